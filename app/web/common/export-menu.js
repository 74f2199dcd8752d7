// Links that download the whole of a result.

import { apiUrl } from "./api.js";
import { html } from "./dom.js";
import { extended } from "./search-state.js";

const FORMATS = [
  { format: "bibtex", name: "BibTeX", extension: "bib" },
  { format: "ris", name: "RIS", extension: "ris" },
  { format: "csl", name: "CSL-JSON", extension: "json" },
  { format: "csv", name: "CSV", extension: "csv" },
  { format: "jsonl", name: "JSON Lines", extension: "jsonl" },
];

/**
 * @param {"search" | "show"} route
 * @param {URLSearchParams} search The parameters that choose the records.
 */
export function exportMenu(route, search) {
  const links = FORMATS.map(({ format, name, extension }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: apiUrl(route, extended(search, { format })), download: `citedex.${extension}` },
        name,
      ),
    ),
  );
  const summary = html("summary", { class: "button" }, "Export");
  const menu = html("details", { class: "menu" }, summary, html("ul", {}, links));

  function close() {
    menu.open = false;
    summary.focus();
  }

  for (const link of links) link.addEventListener("click", close);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) menu.open = false;
  });
  return menu;
}

// A press on plain text moves the focus to no element, so "focusout" does not cover it.
document.addEventListener("pointerdown", ({ target }) => {
  const menu = document.querySelector("details.menu[open]");
  if (target instanceof Node && !menu?.contains(target)) menu?.removeAttribute("open");
});
