// On a narrow screen the filters lie in a sheet over the results.

import { button, html } from "../common/dom.js";

const narrowScreen = matchMedia("(max-width: 52rem)");

// A dialog can be opened only once it is in the document, and a custom element is told when that is.
customElements.define(
  "on-arrival",
  class extends HTMLElement {
    connectedCallback() {
      this.dispatchEvent(new Event("arrival"));
    }
  },
);

function openSheet() {
  const sheet = document.querySelector("dialog.sheet[open]");
  return sheet instanceof HTMLDialogElement ? sheet : null;
}

/**
 * The place of the filters beside the results, and the button that shows them in a sheet instead.
 * @param {HTMLElement} filters
 * @param {string | false} found Such as "77 results", or false if these filters leave none.
 */
export function filterSheet(filters, found) {
  const sheet = html("dialog", { class: "sheet", "aria-label": "Filters" });
  const label = found ? `Show ${found}` : "No results: close";
  const done = button(label, () => sheet.close(), { id: "close-filters", class: "primary" });
  const opener = button("Filters", show, { class: "narrow-only", "aria-haspopup": "dialog" });
  const arrival = document.createElement("on-arrival");
  const aside = html("aside", { class: "facets", "aria-label": "Filters" }, filters, sheet, arrival);

  function show() {
    sheet.replaceChildren(html("h2", {}, "Filters"), filters, done);
    sheet.showModal();
  }

  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  sheet.addEventListener("close", () => {
    aside.prepend(filters);
    opener.focus();
  });

  // Each tick draws the page anew, and the new sheet takes over from the old one.
  const scrolled = openSheet()?.querySelector(".filters")?.scrollTop;
  if (scrolled !== undefined) {
    arrival.addEventListener("arrival", () => {
      show();
      filters.scrollTop = scrolled;
    });
  }
  return { aside, opener };
}

narrowScreen.addEventListener("change", () => openSheet()?.close());
