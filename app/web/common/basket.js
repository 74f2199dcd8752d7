// The chosen papers. The browser keeps them.

import { postIds } from "./api.js";
import { byId, checkbox, html } from "./dom.js";
import { recall, remember } from "./storage.js";
import { number, titleOf } from "./wording.js";

/**
 * @typedef {object} Basket
 * @property {string[]} ids
 * @property {string[]} missing Not in the index now. They may come back, as a PDF does with the owner's token.
 * @property {string[]} before What "Undo" goes back to. It grows until it is undone or dismissed.
 */

/** @type {Basket} */
let basket = { ids: [], missing: [], before: [] };

export function basketContents() {
  const held = new Set(basket.ids);
  return { ...basket, takenOut: basket.before.filter((id) => !held.has(id)) };
}

function paint() {
  const { ids } = basket;
  byId("basket", HTMLAnchorElement).textContent = ids.length > 0 ? `Basket (${number(ids.length)})` : "Basket";
  for (const box of document.querySelectorAll("input[data-work]")) {
    if (box instanceof HTMLInputElement) box.checked = ids.includes(box.dataset.work ?? "");
  }
}

/** @param {Partial<Basket>} changes */
function store(changes) {
  basket = { ...basket, ...changes };
  remember("localStorage", "basket", basket);
  paint();
}

/**
 * A change by the user, which the basket's page follows.
 * @param {Partial<Basket>} changes
 */
function change(changes) {
  store(changes);
  dispatchEvent(new Event("basket"));
}

/** @param {string[]} unwanted */
export function takeOut(unwanted) {
  const going = new Set(unwanted);
  const before = [...new Set([...basket.before, ...basket.ids])];
  change({ ids: basket.ids.filter((id) => !going.has(id)), before });
}

export function undoTakingOut() {
  change({ ids: [...new Set([...basket.before, ...basket.ids])], before: [] });
}

export function forgetTakenOut() {
  change({ before: [] });
}

export function forgetMissing() {
  change({ missing: [] });
}

/**
 * Fetches a page of the basket. Papers that were merged since become one, and removed ones are set aside.
 * @param {Record<string, string>} paging
 * @param {AbortSignal} [signal]
 */
export async function fetchBasket(paging, signal) {
  const asked = basket;
  const reply = await postIds("show", [...asked.ids, ...asked.missing], paging, signal);
  const { seeds: ids = [], unresolved: missing = [] } = reply;
  const isSame = JSON.stringify([ids, missing]) === JSON.stringify([asked.ids, asked.missing]);
  if (basket === asked && !isSame) store({ ids, missing, before: basketContents().takenOut });
  return reply;
}

/** @param {import("./replies.js").Work} work */
export function basketBox(work) {
  const attributes = {
    "data-work": work.id,
    checked: basket.ids.includes(work.id),
    "aria-label": `Save: ${titleOf(work)}`,
  };
  const box = checkbox(attributes, (isChecked) =>
    isChecked ? change({ ids: [...new Set([...basket.ids, work.id])] }) : takeOut([work.id]),
  );
  return html("label", { class: "choice" }, box, html("span", {}, "Save"));
}

function load() {
  const kept = /** @type {Partial<Basket> | string[] | null} */ (recall("localStorage", "basket"));
  basket = { ids: [], missing: [], before: [], ...(Array.isArray(kept) ? { ids: kept } : kept) };
  paint();
}

export function startBasket() {
  // Another tab may change it.
  addEventListener("storage", () => {
    load();
    dispatchEvent(new Event("basket"));
  });
  load();
  // This only corrects the count. The basket's page reports a failure.
  if (basket.ids.length + basket.missing.length > 0) fetchBasket({ limit: "1" }).catch(() => {});
}
