// A ranked list of counts, each with a bar in proportion.

import { html } from "../common/dom.js";
import { counted, number } from "../common/wording.js";

/** @typedef {import("../common/replies.js").Count & {note?: string}} Row */

/** @param {{value: string, note?: string}} row */
export function rowName({ value, note }) {
  return html("span", { class: "name" }, value, note && [" ", html("small", {}, note)]);
}

/** @param {Row} row */
export function rowCount({ count }) {
  return html("span", { class: "count" }, number(count));
}

/**
 * @param {Row[]} rows
 * @param {(row: Row) => HTMLElement} makeRow
 */
export function countBars(rows, makeRow) {
  const largest = Math.max(1, ...rows.map(({ count }) => count));
  const items = rows.map((row) => {
    const element = makeRow(row);
    element.style.setProperty("--share", `${(100 * row.count) / largest}%`);
    return html("li", {}, element);
  });
  return html("ul", { class: "count-bars" }, items);
}

/**
 * @param {Row[]} rows
 * @param {(row: Row) => string} records The address of just the records that a row counts.
 * @param {(row: Row) => string} [profile] Where its name leads, if elsewhere.
 */
export function linkBars(rows, records, profile) {
  return countBars(rows, (row) => {
    if (!profile) return html("a", { href: records(row) }, rowName(row), " ", rowCount(row));
    const label = `${counted(row.count, "record")} with ${row.value}`;
    return html(
      "div",
      {},
      html("a", { class: "name", href: profile(row) }, rowName(row)),
      html("a", { class: "count", href: records(row), "aria-label": label }, number(row.count)),
    );
  });
}
