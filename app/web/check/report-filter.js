// The counts over a check's verdicts. Each one narrows the list to the rows that it counts.

import { button, checkbox, html } from "../common/dom.js";
import { number } from "../common/wording.js";
import { LABELS } from "./verdicts.js";

export const FIXABLE = "With a fix";
export const PROBLEM = "Problem";

/** One choice holds at a time, so that the list is always as long as the chosen count. */
export function reportFilter() {
  /** @type {Map<HTMLElement, (string | false)[]>} */
  const rows = new Map();
  /** @type {string | null} */
  let chosen = null;
  const chips = [...LABELS.keys(), FIXABLE].map((tag) => {
    const attributes = { class: `badge ${LABELS.get(tag) ?? ""}` };
    return { tag, chip: button("", () => choose(chosen === tag ? null : tag), attributes) };
  });
  const problems = checkbox({}, (isChecked) => choose(isChecked ? PROBLEM : null));

  /** @param {string | null} tag */
  function choose(tag) {
    chosen = tag;
    paint();
  }

  function paint() {
    for (const [row, tags] of rows) row.hidden = chosen !== null && !tags.includes(chosen);
    for (const { tag, chip } of chips) {
      const count = [...rows.values()].filter((tags) => tags.includes(tag)).length;
      chip.textContent = `${number(count)} ${tag.toLowerCase()}`;
      chip.hidden = count === 0;
      chip.setAttribute("aria-pressed", String(tag === chosen));
    }
    problems.checked = chosen === PROBLEM;
  }

  const element = html(
    "div",
    { class: "chips", role: "group", "aria-label": "Show only" },
    chips.map(({ chip }) => chip),
    html("label", { class: "choice" }, problems, "Only problems"),
  );
  return { element, rows, paint };
}
