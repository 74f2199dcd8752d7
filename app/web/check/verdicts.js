// The verdict on one reference.

import { html } from "../common/dom.js";
import { capitalised } from "../common/wording.js";
import { workSummary } from "../common/works.js";

/** @typedef {import("../common/replies.js").CheckedEntry} CheckedEntry */

const VERDICTS = {
  ok: "Correct",
  differs: "Differs",
  unsure: "Unsure",
  own: "Only in your files",
  not_found: "Not found",
};

// Every label that a row can have, with the class of its badge.
export const LABELS = new Map([
  [VERDICTS.ok, "ok"],
  ["Found", "ok"],
  [VERDICTS.differs, "differs"],
  [VERDICTS.unsure, "unsure"],
  [VERDICTS.own, "own"],
  [VERDICTS.not_found, "not_found"],
  ["Withdrawn", "bad"],
  ["Unreadable", "bad"],
]);

const EXPLANATIONS = {
  ok: "",
  differs: "",
  unsure: "The closest record, which may be another work:",
  own: "No catalogue in the index has this work, so nothing confirms it. Your own files have:",
  not_found: "No record is like this entry. The index may lack the work, so it need not be wrong.",
};

/**
 * A printed reference is given a number, which is no key of its author's.
 * @param {CheckedEntry} entry
 */
function ownKey({ key, text }) {
  return text && /^\d+$/u.test(key) ? undefined : key;
}

/** @param {CheckedEntry} entry */
export function needsAttention(entry) {
  const isSecondKey = (entry.duplicate_of && ownKey(entry)) || entry.key_taken_in_line;
  return Boolean(entry.status !== "ok" || entry.published || entry.withdrawn || isSecondKey);
}

/**
 * An entry is called correct only if every field was confirmed.
 * @param {CheckedEntry} entry
 */
export function verdictOf({ status, unconfirmed, withdrawn }) {
  if (withdrawn) return "Withdrawn";
  return status === "ok" && unconfirmed ? "Found" : VERDICTS[status];
}

/** @param {CheckedEntry} entry */
function placeOf(entry) {
  if (entry.page) return `No. ${entry.key}, page ${entry.page}`;
  return ownKey(entry) ?? `Line ${entry.line ?? entry.key}`;
}

/**
 * @param {string} label
 * @param {string} [place]
 */
function rowHead(label, place) {
  const badge = html("span", { class: `badge ${LABELS.get(label)}` }, label);
  return html("p", { class: "verdict-head" }, badge, html("span", { class: "none" }, place));
}

/** @param {NonNullable<CheckedEntry["differences"]>} differences */
function differenceTable(differences) {
  const headings = ["Field", "Yours", "In the index"].map((name) => html("th", { scope: "col" }, name));
  const rows = differences.map(({ field, given, found }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, capitalised(field)),
      html("td", {}, String(given)),
      html("td", {}, String(found)),
    ),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows));
}

/**
 * @param {NonNullable<CheckedEntry["fixes"]>} fixes
 * @param {import("../common/dom.js").Child} control
 */
function fixList(fixes, control) {
  const rows = fixes.map(({ field, to }) =>
    html("p", {}, capitalised(field), to ? [" becomes: ", html("b", {}, to)] : " is removed"),
  );
  const list = html("div", { role: "group", "aria-label": "Changes" }, rows);
  return html("div", { class: "fixes" }, html("p", {}, "The fix changes only this:"), list, control);
}

/**
 * @param {CheckedEntry} entry
 * @param {import("../common/dom.js").Child} control
 */
export function verdictRow(entry, control) {
  const { status, match, published, differences, unconfirmed } = entry;
  /** @param {string} text */
  const remark = (text) => html("p", { class: "none" }, text);
  return html(
    "li",
    { class: "verdict" },
    rowHead(verdictOf(entry), placeOf(entry)),
    html(
      "div",
      {},
      html("p", {}, entry.text ?? entry.title ?? ""),
      EXPLANATIONS[status] && remark(EXPLANATIONS[status]),
      match && workSummary(match, ownKey(entry)),
      differences.length > 0 && differenceTable(differences),
      entry.fixes && fixList(entry.fixes, control),
      status === "differs" &&
        !entry.fixes &&
        remark("There is no fix: it may be another publication, or the record may be wrong."),
      unconfirmed && remark(`The index cannot confirm: ${unconfirmed.join(", ")}.`),
      entry.key_taken_in_line !== undefined &&
        remark(`The entry in line ${entry.key_taken_in_line} has the same key.`),
      entry.duplicate_of && remark(`The same work as entry ${entry.duplicate_of}.`),
      published &&
        remark(
          published.id === match?.id
            ? "That is the published form of the preprint cited."
            : "This preprint has been published since:",
        ),
      published && published.id !== match?.id && workSummary(published, ownKey(entry)),
    ),
  );
}

/** @param {import("../common/replies.js").SkippedEntry} entry */
export function unreadableRow({ line, key, message }) {
  return html(
    "li",
    { class: "verdict" },
    rowHead("Unreadable", key),
    html("p", {}, line ? `Line ${line}: ${message}` : message),
  );
}
