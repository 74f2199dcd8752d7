// What tells a person from namesakes.

import { get } from "./api.js";

/** @typedef {import("./replies.js").Count} Count */
/** @typedef {import("./replies.js").Profile} Profile */

const MAIN_VENUES = 2;

/** @param {Profile} person */
export function numberedName({ name, homonym }) {
  return homonym ? `${name} ${homonym}` : name;
}

/** @param {Profile} person */
export function personNote({ is_disambiguation: isShared, affiliations = [], venues = [] }) {
  if (isShared) return "Several people, not yet told apart";
  const names = venues.slice(0, MAIN_VENUES).map(({ value }) => value);
  return [affiliations[0], names.join(", ")].filter(Boolean).join(" · ");
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function personOf(id, signal) {
  const options = { q: id, limit: "1", "facet-limit": String(MAIN_VENUES) };
  return (await get("author", options, signal)).authors[0];
}

/**
 * Gives those who share a name in this list their number and a note.
 * @param {Count[]} counts
 * @param {AbortSignal} signal
 * @returns {Promise<import("../charts/count-bars.js").Row[]>}
 */
export async function toldApart(counts, signal) {
  const rows = [];
  // One at a time, since a long list would fill the server's queue.
  for (const count of counts) {
    const hasNamesake = counts.some((other) => other !== count && other.value === count.value);
    const person = hasNamesake && count.id ? await personOf(count.id, signal) : undefined;
    rows.push(person ? { ...count, value: numberedName(person), note: personNote(person) } : count);
  }
  return rows;
}
