// The results of a search, with their facets.

import { get } from "../common/api.js";
import { html } from "../common/dom.js";
import { exportMenu } from "../common/export-menu.js";
import { notice } from "../common/notices.js";
import { pager } from "../common/pager.js";
import { address, navigate } from "../common/router.js";
import { apiName, extended, FILTERS, isFiltered, selection, withOpenEnd } from "../common/search-state.js";
import { currentToken } from "../common/token.js";
import { capitalised, plainHint, sizeOf } from "../common/wording.js";
import { workList } from "../common/works.js";
import { FACET_OPTIONS, gatherFacets } from "./facet-counts.js";
import { facetPanel } from "./facets.js";
import { filterChips } from "./filter-chips.js";
import { filterSheet } from "./filter-sheet.js";

const PAGE_SIZE = 20;
// A word with this many matches is taken as meant, however many longer words begin with it.
const ENOUGH_MATCHES = 100;
const FAR_MORE = 10;
const ORDERS = { relevance: "Best match", year: "Newest", citations: "Most cited" };

/**
 * Whether a query finds little, and far more with an open end. Filters have no say, so that a tick on a facet
 * cannot change the query that it counted.
 * @param {string} whole
 * @param {string} open
 * @param {AbortSignal} signal
 */
async function isCutShort(whole, open, signal) {
  const [few, many] = await Promise.all([whole, open].map((q) => get("search", { q, limit: "1" }, signal)));
  return few.total < ENOUGH_MATCHES && many.total >= FAR_MORE * few.total && !many.topic;
}

/**
 * Answers the query as it stands, or with its last word as a prefix if it finds nothing or next to nothing.
 * Whichever query is answered, the options are the same, so asking for it again gives the same records.
 * @param {URLSearchParams} state
 * @param {number} page
 * @param {AbortSignal} signal
 */
async function find(state, page, signal) {
  const search = extended(selection(state), {
    ...FACET_OPTIONS,
    facet: FILTERS.map(apiName).join(),
    highlight: "true",
    limit: String(PAGE_SIZE),
    offset: String((page - 1) * PAGE_SIZE),
  });
  const results = await get("search", search, signal);
  if (state.has("exact")) return results;
  /** @param {string} q */
  async function answer(q) {
    const begun = await get("search", extended(search, { q }), signal);
    return begun.total > 0 && !begun.corrected ? { ...begun, corrected: q } : null;
  }

  const { total, corrected, topic } = results;
  const typed = state.get("q") ?? "";
  const unfinished = (total === 0 || corrected) && withOpenEnd(typed);
  const begun = unfinished && unfinished !== corrected && (await answer(unfinished));
  if (begun) return begun;
  const whole = corrected ?? typed;
  const open = !topic && total > 0 && total < ENOUGH_MATCHES && withOpenEnd(whole);
  return (open && (await isCutShort(whole, open, signal)) && (await answer(open))) || results;
}

/** @param {URLSearchParams} state */
function sortControl(state) {
  const options = Object.entries(ORDERS).map(([value, name]) =>
    html("option", { value, selected: value === state.get("sort") }, name),
  );
  const select = html("select", { id: "sort", "aria-label": "Sort by" }, options);
  select.addEventListener("change", () => navigate(address({ sort: select.value }, state)));
  return select;
}

/**
 * @param {URLSearchParams} state
 * @param {number} total
 */
function nothingHere(state, total) {
  if (total > 0)
    return notice(
      "h2",
      "There is no such page",
      html("a", { href: address({}, state) }, "Go to the first page"),
    );
  const advice = isFiltered(state)
    ? "Remove a filter, or try fewer words."
    : "A record must hold every word. Try fewer words, or put OR between them.";
  // This is said of every index, so it does not tell whether this one has anything private.
  const forOwner =
    currentToken() === null &&
    html("p", {}, "If this is your server, the address that citedex serve printed also searches your PDFs.");
  return notice("h2", "Nothing matches", html("p", {}, advice), forOwner);
}

/**
 * @param {URLSearchParams} state
 * @param {boolean} isLastResort Whether the words were tried first, and found nothing.
 */
function topicNote(state, isLastResort) {
  return html(
    "p",
    { class: "by-topic" },
    html("b", {}, "Answered by topic. "),
    isLastResort
      ? "No record holds all these words, so here are the works closest to the subject."
      : [
          "These are the works closest to the subject, and need not hold every word. ",
          html("a", { href: address({ exact: "true" }, state) }, "Search as typed"),
        ],
  );
}

/** @param {URLSearchParams} state */
function mapLink(state) {
  const map = state.get("q");
  const href = address({ map: map ?? "", q: "", sort: "" }, state);
  return map && html("p", { class: "chips" }, html("a", { href }, "Map this subject"));
}

/**
 * Says where the query was not answered just as typed, and offers that.
 * @param {URLSearchParams} state
 * @param {import("../common/replies.js").Replies["search"]} results
 */
function readingNotes(state, { topic, total, corrected, suggestion, dropped, expanded, hints = [] }) {
  const meanings = expanded?.map(({ word, to }) => `${word} as “${to}”`);
  /** @type {(text: string, changes: Record<string, string>) => HTMLElement} */
  const link = (text, changes) => html("a", { href: address(changes, state) }, text);
  const asTyped = topic ? [] : [". ", link("Search as typed", { exact: "true" })];
  const notes = [
    !topic && corrected && ["Showing results for ", link(corrected, { q: corrected }), ...asTyped],
    suggestion && ["Far more records match ", link(suggestion, { q: suggestion })],
    dropped && [`Left out: ${dropped.join(", ")}`],
    meanings && [`Also matching ${meanings.join("; ")}`, ...(corrected ? [] : asTyped)],
    state.has("exact") && ["Searched as typed. ", link("Allow corrections", { exact: "" })],
    ...hints.map((hint) => [plainHint(hint)]),
  ];
  return [
    topic && total > 0 && topicNote(state, Boolean(corrected)),
    ...notes.map((note) => note && html("p", { class: "corrected" }, note)),
  ];
}

/**
 * @param {URLSearchParams} typed
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function searchPage(typed, signal) {
  const page = Math.max(1, Number.parseInt(typed.get("page") ?? "", 10) || 1);
  const results = await find(typed, page, signal);
  const { total, hits, corrected } = results;
  // Every count, link and export is of the query that was answered.
  const state = corrected ? extended(typed, { q: corrected }) : typed;
  const [facets, chips] = await Promise.all([gatherFacets(state, results, signal), filterChips(state, signal)]);
  const size = sizeOf(results, "result");
  const heading = total > 0 ? capitalised(size) : "No results";
  const hasFacets = Object.values(facets).some(({ rows }) => rows.length > 0);
  const filters = hasFacets ? filterSheet(facetPanel(state, facets), total > 0 && size) : null;
  const pages = pager(state, page, Math.ceil(total / PAGE_SIZE));

  const content = html(
    "div",
    { class: hasFacets && "search-page" },
    html(
      "div",
      { class: "summary" },
      html(
        "div",
        { class: "toolbar" },
        html("h1", {}, heading),
        filters?.opener,
        total > 0 && [sortControl(state), exportMenu("search", selection(state))],
      ),
      readingNotes(typed, results),
      total > 1 && mapLink(state),
      chips,
    ),
    filters?.aside,
    html(
      "div",
      { id: "results", tabindex: -1 },
      hits.length > 0
        ? [html("h2", { class: "unseen" }, "Records"), workList(hits, "Results"), pages]
        : nothingHere(state, total),
    ),
  );
  const announcement = corrected && !results.topic ? `${heading} for ${corrected}` : heading;
  return { title: typed.get("q") || heading, announcement, content };
}
