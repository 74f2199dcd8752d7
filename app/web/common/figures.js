// A row of headline numbers.

import { html } from "./dom.js";
import { number } from "./wording.js";

/** @param {Record<string, number | string | undefined>} values By their labels. Zero and unknown are left out. */
export function figures(values) {
  const items = Object.entries(values).map(([label, value]) =>
    value
      ? html(
          "div",
          {},
          html("dt", {}, label),
          html("dd", {}, typeof value === "number" ? number(value) : value),
        )
      : null,
  );
  return html("dl", { class: "figures" }, items);
}
