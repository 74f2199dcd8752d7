// The map of a subject: where to start reading, who works on it and where, and how it has grown.

import { linkBars } from "../charts/count-bars.js";
import { trend } from "../charts/trend.js";
import { get } from "../common/api.js";
import { html, section } from "../common/dom.js";
import { notice } from "../common/notices.js";
import { toldApart } from "../common/people.js";
import { address, navigate } from "../common/router.js";
import { extended, fieldQuery, selection, withClosedEnd } from "../common/search-state.js";
import { plainHint, sizeOf } from "../common/wording.js";
import { workList } from "../common/works.js";
import { filterChips } from "../search/filter-chips.js";

/** @typedef {import("../common/replies.js").Replies["topic"]} Topic */

const TITLE = "Map a subject";
const INTRODUCTION =
  "Name a subject in a few words. Its map shows the papers to start with, surveys, recent work, its people and venues, and how it has grown.";

/** @param {URLSearchParams} state */
function subjectForm(state) {
  const input = html("input", {
    "aria-label": "Subject",
    value: state.get("map") ?? "",
    placeholder: "query optimization",
    required: true,
  });
  const form = html("form", { class: "one-field" }, input, html("button", {}, "Map it"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) navigate(address({ map: input.value.trim() }, state));
  });
  return form;
}

/**
 * Says where the subject was not read just as typed.
 * @param {URLSearchParams} state
 * @param {Topic} topic
 */
function readingNotes(state, { topic, corrected, suggestion, dropped, expanded = [], hints = [] }) {
  const notes = [
    topic && "These are the works closest to the subject, and need not hold every word.",
    corrected && !topic && `Nothing matches “${state.get("map")}”, so this is the map of “${corrected}”.`,
    suggestion && [
      "Far more records match ",
      html("a", { href: address({ map: suggestion }, state) }, suggestion),
    ],
    dropped && `Left out: ${dropped.join(", ")}`,
    ...expanded.map(({ word, to }) => `Also matching ${word} as “${to}”`),
    ...hints.map(plainHint),
  ];
  return notes.map((note) => note && html("p", { class: "corrected none" }, note));
}

/** @param {Topic} topic */
function readingLists({ start, surveys, recent }) {
  return Object.entries({ "Start here": start, Surveys: surveys, "Recent work": recent }).map(
    ([title, works]) => works.length > 0 && section(title, workList(works, title)),
  );
}

/**
 * @param {Topic} topic
 * @param {URLSearchParams} search The address of the subject's records.
 * @param {AbortSignal} signal
 */
async function surroundings({ authors, venues, terms }, search, signal) {
  /** @type {(field: string, value: string) => string} */
  const within = (field, value) =>
    // A second filter on a field would widen the search, and not narrow it.
    search.has(field)
      ? address({ q: `(${search.get("q")}) ${fieldQuery(field, value)}` }, search)
      : address({ [field]: value }, search);
  const people = linkBars(
    await toldApart(authors, signal),
    ({ id, value }) => within("author", id ?? value),
    ({ id, value }) => address({ person: id ?? value }),
  );
  const places = linkBars(venues, ({ value }) => within("venue", `=${value}`));
  const words = terms.map((map) => html("li", {}, html("a", { href: address({ map }) }, map)));
  return [
    authors.length > 0 && section("People", people),
    venues.length > 0 && section("Venues", places),
    terms.length > 0 && section("Other words", html("ul", { class: "terms" }, words)),
  ];
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function topicPage(state, signal) {
  const typed = state.get("map")?.trim();
  if (!typed) {
    const header = [html("h1", {}, TITLE), html("p", { class: "none" }, INTRODUCTION), subjectForm(state)];
    return { title: TITLE, content: html("div", { class: "check-page subject" }, header) };
  }
  const request = extended(selection(state), { q: typed, limit: "5", "facet-limit": "8" });
  request.delete("sort");
  const topic = await get("topic", request, signal);
  const answered = topic.corrected ?? typed;
  const subject = topic.topic ? typed : answered;
  const search = extended(state, { q: withClosedEnd(answered) });
  search.delete("map");

  const browse = `Browse ${sizeOf(topic, "record")}`;
  const header = html(
    "div",
    { class: "subject" },
    html("p", { class: "eyebrow" }, "Map of a subject"),
    html("h1", {}, subject),
    readingNotes(state, topic),
    await filterChips(state, signal),
    html(
      "div",
      { class: "actions" },
      topic.total > 0 && html("a", { class: "button primary", href: address({}, search) }, browse),
      subjectForm(state),
    ),
  );
  const body =
    topic.total === 0
      ? notice("h2", "Nothing matches", html("p", {}, "Try fewer words, or other ones."))
      : [
          trend(topic, (year) => address({ year }, search)),
          html(
            "div",
            { class: "columns" },
            html("div", {}, readingLists(topic)),
            html("div", { class: "side" }, await surroundings(topic, search, signal)),
          ),
        ];
  return { title: `Map of ${subject}`, content: html("div", { class: "topic-page" }, header, body) };
}
