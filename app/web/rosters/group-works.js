// The works of a list of people.

import { linkBars } from "../charts/count-bars.js";
import { yearChart } from "../charts/year-chart.js";
import { post } from "../common/api.js";
import { html, section } from "../common/dom.js";
import { postedDownload } from "../common/intake.js";
import { pager } from "../common/pager.js";
import { address, navigate } from "../common/router.js";
import { extended, selection } from "../common/search-state.js";
import { counted } from "../common/wording.js";
import { workList } from "../common/works.js";
import { filterChips } from "../search/filter-chips.js";
import { listOf } from "./roster.js";

/** @typedef {import("../common/replies.js").Reading} Reading */
/** @typedef {import("../common/replies.js").Count} Count */
/** @typedef {(people: Reading[], state: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>} GroupView */

const WORKS_IN_A_PAGE = 20;

/** @param {URLSearchParams} state */
export function pageOf(state) {
  return Math.max(1, Number.parseInt(state.get("page") ?? "", 10) || 1);
}

/**
 * @param {Reading[]} people
 * @param {URLSearchParams} state
 * @param {Record<string, string>} options
 * @returns {["search", URLSearchParams, string]}
 */
export function searchOf(people, state, options) {
  return ["search", extended(selection(state), options), listOf(people)];
}

/**
 * Under a filter, the other venue of a joint event is left out, since its link would find more than its count.
 * @param {Count[]} counts
 * @param {URLSearchParams} state
 */
export function venuesOffered(counts, state) {
  return counts.filter(({ value }) => !state.has("venue") || state.getAll("venue").includes(`=${value}`));
}

/** @type {GroupView} */
export async function groupWorks(people, state, signal) {
  const page = pageOf(state);
  const paging = { limit: String(WORKS_IN_A_PAGE), offset: String((page - 1) * WORKS_IN_A_PAGE) };
  const options = { ...paging, sort: "year", facet: "year,venue", "all-years": "true" };
  const { total, hits, facets } = await post(...searchOf(people, state, options), signal);
  const downloads = [
    postedDownload("Download as CSV", "works.csv", () =>
      searchOf(people, state, { sort: "year", format: "csv" }),
    ),
    postedDownload("BibTeX", "works.bib", () => searchOf(people, state, { sort: "year", format: "bibtex" })),
  ];
  const perYear = yearChart(facets.year ?? [], {
    noun: "record",
    total,
    onPick: (year) => navigate(address({ year }, state)),
  });
  const venues = linkBars(venuesOffered(facets.venue ?? [], state), ({ value }) =>
    address({ venue: `=${value}` }, state),
  );
  return html(
    "div",
    { class: "columns" },
    html(
      "div",
      {},
      html("div", { class: "toolbar" }, html("h2", {}, counted(total, "record")), total > 0 && downloads),
      await filterChips(state, signal),
      workList(hits, "Works"),
      pager(state, page, Math.ceil(total / WORKS_IN_A_PAGE)),
    ),
    html(
      "div",
      { class: "side" },
      perYear && section("Records per year", perYear),
      Boolean(facets.venue?.length) && section("Main venues", venues),
    ),
  );
}
