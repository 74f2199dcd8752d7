// What the search box offers: only what leads to records.

import { get } from "../common/api.js";
import { numberedName, personNote, toldApart } from "../common/people.js";
import { address, currentState } from "../common/router.js";
import { isFiltered, isSearch, withClosedEnd, withOpenEnd } from "../common/search-state.js";
import { number, titleOf } from "../common/wording.js";

/** @typedef {{kind: string, value: string, note?: string, count: string, url: string}} Completion */
/** @typedef {import("../charts/count-bars.js").Row} Row */

const OF_A_KIND = "3";
const LONGEST_NAME = 4;

/**
 * A search for `text` under the filters that are in force.
 * @param {string} text
 */
export function searchAddress(text) {
  const state = currentState();
  return address({ q: text.trim() && text, exact: "" }, isSearch(state) ? state : undefined);
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Row[]>}
 */
async function peopleSpeltLike(text, signal) {
  const { authors } = await get("author", { q: text, limit: OF_A_KIND, "facet-limit": "2" }, signal);
  return authors.map((one) => ({
    id: one.id,
    value: numberedName(one),
    note: personNote(one),
    count: one.records,
  }));
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Completion[]>}
 */
async function papersLike(text, signal) {
  const options = { q: withOpenEnd(text) ?? text, exact: "true", limit: OF_A_KIND };
  const { hits } = await get("search", options, signal);
  // An exact search lists each version of a work.
  const works = hits.filter(
    ({ id }, place) => !hits.slice(0, place).some(({ versions }) => versions?.includes(id)),
  );
  return works.map((work) => ({
    kind: "Paper",
    value: titleOf(work),
    note: [work.authors?.[0]?.name, work.venue_name, work.year].filter(Boolean).join(" · "),
    count: "",
    url: address({ paper: work.id }),
  }));
}

/**
 * @param {string} kind
 * @param {Row[]} rows
 * @param {(id: string) => string} link
 * @returns {Completion[]}
 */
function offers(kind, rows, link) {
  // A search also finds what its words are taken to mean, so the count of the words alone would mislead.
  return rows.map((row) => ({
    ...row,
    kind,
    count: row.id ? number(row.count) : "",
    url: link(row.id ?? row.value),
  }));
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function gather(text, signal) {
  const length = text.trim().split(/\s+/u).length;
  const [{ words, people, venues }, papers] = await Promise.all([
    get("suggest", { q: text, limit: OF_A_KIND }, signal),
    length > 1 ? papersLike(text, signal) : [],
  ]);
  const mayBeMisspelt = people.length + papers.length === 0 && length > 1 && length <= LONGEST_NAME;
  const persons = await (mayBeMisspelt ? peopleSpeltLike(text, signal) : toldApart(people, signal));
  const shared = people.find(({ value }, place) => people[place + 1]?.value === value)?.value;
  // Words are completed against the whole index, and under a filter they may find nothing.
  const queries = isFiltered(currentState())
    ? []
    : words.filter(({ value }) => value.toLowerCase() !== text.toLowerCase());
  return [
    ...offers("Search", queries, (query) => searchAddress(withClosedEnd(query))),
    ...offers("Person", persons, (person) => address({ person })),
    ...(shared
      ? [{ kind: "People", value: `All named ${shared}`, count: "", url: address({ people: shared }) }]
      : []),
    ...offers("Venue", venues, (source) => address({ source })),
    ...papers,
  ];
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Completion[]>}
 */
export async function completionsOf(text, signal) {
  // The results report a failure; completions need not report it again.
  return text.trim() ? gather(text, signal).catch(() => []) : [];
}
