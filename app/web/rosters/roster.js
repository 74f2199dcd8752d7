// A list of people, with whom each line means. The tab keeps it over a reload, since it is too long for an address.

import { post } from "../common/api.js";
import { recall, remember } from "../common/storage.js";

/** @typedef {import("../common/replies.js").ListLine} ListLine */
/** @typedef {import("../common/replies.js").Reading} Reading */

/**
 * @typedef {object} Roster
 * @property {string} name Under which it is kept.
 * @property {string} text
 * @property {ListLine[]} lines As the server read them.
 * @property {Record<string, Reading[]>} choices The user's, by `keyOf` a line. An empty one leaves the line out.
 */

/** @param {string[][]} rows */
function csv(rows) {
  /** @param {string} cell */
  const quoted = (cell) => (/[",;\t]/u.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => `${row.map(quoted).join()}\n`).join("");
}

/**
 * A choice follows its line when the list is edited.
 * @param {ListLine} line
 */
function keyOf({ name, affiliation, email, ids }) {
  return JSON.stringify([name, affiliation, email, ids]);
}

/**
 * @param {ListLine[]} lines
 * @param {Roster["choices"]} choices
 */
function sheetOf(lines, choices) {
  const rows = lines.flatMap((line) => {
    const choice = choices[keyOf(line)];
    if (choice?.length === 0) return [];
    // Several ids in one cell would mean several people, so each kind has its column.
    const [id = "", dblp = "", orcid = ""] = choice
      ? [choice.map((one) => one.id).join(" ")]
      : (line.ids ?? []);
    return [[line.name, line.affiliation ?? "", line.email ?? "", id, dblp, orcid]];
  });
  return csv([["name", "affiliation", "email", "id", "dblp", "orcid"], ...rows]);
}

/**
 * @param {string} name
 * @returns {Roster} Its lines are yet to be identified.
 */
export function keptRoster(name) {
  const kept = /** @type {Partial<Roster> | null} */ (recall("sessionStorage", name));
  return { name, text: kept?.text ?? "", choices: kept?.choices ?? {}, lines: [] };
}

/** @param {Roster} roster */
function keep({ name, text, choices }) {
  remember("sessionStorage", name, { text, choices });
}

/**
 * Gives the roster another list. A file, which may be a workbook, is kept as CSV.
 * @param {Roster} roster
 * @param {string | Blob} list
 * @param {AbortSignal} signal
 */
export async function identify(roster, list, signal) {
  const isText = typeof list === "string";
  if (isText && list === roster.text && roster.lines.length > 0) return;
  roster.lines = isText && !list.trim() ? [] : (await post("author-batch", {}, list, signal)).people;
  roster.text = isText ? list : sheetOf(roster.lines, {});
  keep(roster);
}

/**
 * @param {Roster} roster
 * @param {ListLine} line
 * @param {Reading[] | undefined} people Undefined takes the choice back.
 */
export function settle(roster, line, people) {
  if (people) roster.choices[keyOf(line)] = people;
  else delete roster.choices[keyOf(line)];
  keep(roster);
}

/**
 * @param {Roster} roster
 * @param {ListLine} line
 * @returns {{status: ListLine["status"] | "chosen" | "left out", people: Reading[]}}
 */
export function meaningOf({ choices }, line) {
  const choice = choices[keyOf(line)];
  if (!choice) return { status: line.status, people: line.taken_for };
  return { status: choice.length > 0 ? "chosen" : "left out", people: choice };
}

/**
 * Everybody whom a line means, once each.
 * @param {Roster} roster
 */
export function peopleOf(roster) {
  const people = roster.lines.flatMap((line) => meaningOf(roster, line).people);
  return [...new Map(people.map((one) => [one.id, one])).values()];
}

/**
 * The list with the user's choices in it.
 * @param {Roster} roster
 */
export function settledList({ lines, choices }) {
  return sheetOf(lines, choices);
}

/**
 * A list of just these people.
 * @param {Reading[]} people
 */
export function listOf(people) {
  return csv([["name", "id"], ...people.map(({ name, id }) => [name, id])]);
}
