// Tables of counts, and long lists that are shown a part at a time.

import { button, html } from "./dom.js";
import { counted, number } from "./wording.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A table that scrolls sideways where it does not fit. The first cell of a row is its heading.
 * @param {string} label
 * @param {string[]} headings
 * @param {(Child | Child[])[][]} rows
 */
export function table(label, headings, rows) {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...others]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      others.map((cell) => html("td", {}, cell)),
    ),
  );
  const scroller = html(
    "div",
    { class: "count-table", role: "group", "aria-label": label, tabindex: 0 },
    html("table", { "aria-label": label }, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)),
  );
  // A phone shows no scroll bar until the table is moved.
  const sign = html("p", { class: "more-columns", hidden: true }, "Scroll sideways for more columns →");
  new ResizeObserver(() => (sign.hidden = scroller.scrollWidth <= scroller.clientWidth)).observe(scroller);
  return html("div", {}, sign, scroller);
}

/**
 * A count that leads to its records. Zero is left blank.
 * @param {number} count
 * @param {string} href
 * @param {string} which Such as "in 2020", for a reader who hears the link alone.
 */
export function countLink(count, href, which) {
  const label = `${counted(count, "record")} ${which}`;
  return count > 0 && html("a", { class: "count-link", href, "aria-label": label }, number(count));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => HTMLLIElement} makeRow
 * @param {{label: string, className: string, step: number}} options `step` is how many come at a time.
 */
export function growingList(items, makeRow, { label, className, step }) {
  const list = html("ol", { class: className, "aria-label": label });
  const more = button("", () => grow()?.focus());

  function grow() {
    const rows = items.slice(list.children.length, list.children.length + step).map(makeRow);
    list.append(...rows);
    const left = items.length - list.children.length;
    more.textContent = `Show ${number(Math.min(step, left))} more of ${number(items.length)}`;
    more.hidden = left === 0;
    rows[0]?.setAttribute("tabindex", "-1");
    return rows[0];
  }

  grow();
  return html("div", {}, list, more);
}
