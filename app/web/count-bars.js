// A ranked list of counts, each with a bar in proportion.

import { html } from "./dom.js";
import { number } from "./wording.js";

/** @typedef {import("./replies.js").Count} Count */

/**
 * @param {Count[]} counts
 * @param {(count: Count) => HTMLElement} makeRow The link or label that the count is added to.
 */
export function countBars(counts, makeRow) {
  const largest = Math.max(1, ...counts.map(({ count }) => count));
  const items = counts.map((count) => {
    const row = makeRow(count);
    row.append(" ", html("span", { class: "count" }, number(count.count)));
    row.style.setProperty("--share", `${(100 * count.count) / largest}%`);
    return html("li", {}, row);
  });
  return html("ul", { class: "count-bars" }, items);
}

/**
 * @param {Count[]} counts
 * @param {(count: Count) => string} link
 */
export function linkBars(counts, link) {
  return countBars(counts, (count) =>
    html("a", { href: link(count), title: count.value }, html("span", { class: "name" }, count.value)),
  );
}
