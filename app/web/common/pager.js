// Links to the pages of a long list.

import { html } from "./dom.js";
import { address } from "./router.js";
import { number } from "./wording.js";

const phone = matchMedia("(max-width: 30rem)");

/**
 * The first page, the last, and a run around the current one.
 * @param {number} page
 * @param {number} pages
 */
function pagesOffered(page, pages) {
  const length = Math.min(pages, phone.matches ? 3 : 5);
  const start = Math.max(1, Math.min(page - Math.floor(length / 2), pages - length + 1));
  const run = Array.from({ length }, (_, step) => start + step);
  return [...new Set([1, ...run, pages])];
}

/**
 * @param {URLSearchParams} state
 * @param {number} page
 * @param {number} pages
 */
export function pager(state, page, pages) {
  if (pages < 2) return null;
  /** @type {(target: number, text: string, attributes: import("./dom.js").Attributes) => HTMLElement} */
  const link = (target, text, attributes) =>
    html("a", { href: address({ page: target > 1 ? String(target) : "" }, state), ...attributes }, text);
  const numbers = pagesOffered(page, pages).flatMap((target, place, all) => [
    target > (all[place - 1] ?? 0) + 1 && html("span", { "aria-hidden": "true" }, "…"),
    link(target, number(target), {
      "aria-label": `Page ${number(target)}`,
      "aria-current": target === page && "page",
    }),
  ]);
  return html(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    page > 1 && link(page - 1, "Previous", { class: "button", rel: "prev" }),
    html("div", {}, numbers),
    page < pages && link(page + 1, "Next", { class: "button", rel: "next" }),
  );
}
