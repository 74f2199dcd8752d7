// The counts beside a search.

import { get } from "../common/api.js";
import { toldApart } from "../common/people.js";
import { apiName, extended, FILTERS, selection } from "../common/search-state.js";

/** @typedef {import("../charts/count-bars.js").Row} Row */
/** @typedef {Record<string, {rows: Row[], distinct: number, total: number}>} Facets */

export const FACET_OPTIONS = { "facet-limit": "7", "all-years": "true" };

/**
 * The parameter that selects exactly the records behind a count.
 * @param {string} field
 * @param {Row} row
 * @param {URLSearchParams} state
 */
export function filterValue(field, { value, id }, state) {
  // A venue's own page filters by its id.
  if (field === "venue" && !state.getAll(field).includes(id ?? "")) return `=${value}`;
  return id ?? value;
}

/**
 * A filtered field is counted again without its own filter, so that its other values stay on offer.
 * @param {string} field
 * @param {URLSearchParams} state
 * @param {import("../common/replies.js").Results} results
 * @param {AbortSignal} signal
 */
async function facetOf(field, state, results, signal) {
  const name = apiName(field);
  const limit = state.get(`more-${field}`);
  const wider = extended(selection(state), { ...FACET_OPTIONS, facet: name, limit: "1" });
  wider.delete(name);
  if (limit) wider.set("facet-limit", limit);
  const reply = state.has(field) || limit ? await get("search", wider, signal) : results;
  const counts = reply.facets?.[name] ?? [];
  // A chosen value keeps its tick box even when it is not among the largest counts.
  const unlisted = new Set(state.getAll(field));
  for (const count of counts) unlisted.delete(filterValue(field, count, state));
  const chosen =
    results.facets?.[name]?.filter((count) => unlisted.has(filterValue(field, count, state))) ?? [];
  const rows = [...counts, ...chosen];
  return {
    rows: field === "author" ? await toldApart(rows, signal) : rows,
    distinct: reply.distinct?.[name] ?? 0,
    total: reply.total,
  };
}

/**
 * @param {URLSearchParams} state
 * @param {import("../common/replies.js").Results} results Under every filter.
 * @param {AbortSignal} signal
 * @returns {Promise<Facets>}
 */
export async function gatherFacets(state, results, signal) {
  const entries = FILTERS.map(async (field) => [field, await facetOf(field, state, results, signal)]);
  return Object.fromEntries(await Promise.all(entries));
}
