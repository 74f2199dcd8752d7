// The filters beside a search.

import { countBars, rowCount, rowName } from "../charts/count-bars.js";
import { parseYears, yearChart, yearsParameter } from "../charts/year-chart.js";
import { button, byId, checkbox, html, section } from "../common/dom.js";
import { address, currentState, navigate } from "../common/router.js";
import { FILTERS, shortPath } from "../common/search-state.js";
import { capitalised, number, typeName } from "../common/wording.js";
import { filterValue } from "./facet-counts.js";

/** @typedef {import("../charts/count-bars.js").Row} Row */
/** @typedef {import("./facet-counts.js").Facets} Facets */

const GROWTH = 4;
const MOST_VALUES = 10_000;

/**
 * Starts from the filters in the address, which may be a tick ahead of those that were drawn.
 * @param {URLSearchParams} state
 * @param {string} field
 * @param {(values: string[]) => string[]} change
 */
function refine(state, field, change) {
  const now = currentState();
  const filters = Object.fromEntries(["main", ...FILTERS].map((name) => [name, now.getAll(name)]));
  navigate(address({ ...filters, [field]: change(now.getAll(field)) }, state));
}

/**
 * @param {URLSearchParams} state
 * @param {string} field
 * @param {string} value
 */
function filterBox(state, field, value) {
  const attributes = {
    id: `${field}-${encodeURIComponent(value)}`,
    checked: state.getAll(field).includes(value),
  };
  return checkbox(attributes, (isChecked) =>
    refine(state, field, (values) => [...values.filter((other) => other !== value), isChecked ? value : ""]),
  );
}

/**
 * @param {URLSearchParams} state
 * @param {Facets[string]} facet
 */
function yearFacet(state, { rows, total }) {
  const chosen = parseYears(state.get("year") ?? "");
  /** @param {string} year */
  const onPick = (year) => refine(state, "year", () => [year]);
  /** @type {(end: string, year: number) => HTMLInputElement} */
  const yearInput = (end, year) =>
    html("input", {
      id: `year-${end}`,
      type: "number",
      min: 1,
      max: 9999,
      placeholder: end,
      "aria-label": `${end} year`,
      value: Number.isFinite(year) && year,
    });
  const from = yearInput("From", chosen[0]);
  const to = yearInput("To", chosen[1]);
  const form = html(
    "form",
    { class: "year-range" },
    from,
    "–",
    to,
    html("button", { id: "year-apply" }, "Apply"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [low, high] = parseYears(`${from.value}..${to.value}`);
    onPick(yearsParameter([Math.min(low, high), Math.max(low, high)]));
  });
  return section("Year", yearChart(rows, { noun: "result", onPick, chosen, total }), form);
}

/**
 * @param {string} field
 * @param {string} value
 * @param {Row[]} rows All that are listed with it.
 */
function shownName(field, value, rows) {
  if (field === "type") return typeName(value);
  const values = rows.map((row) => row.value);
  return field === "file" ? shortPath(value, values) : value;
}

/**
 * @param {URLSearchParams} state
 * @param {string} field
 * @param {Facets[string]} facet
 */
function listFacet(state, field, { rows, distinct }) {
  if (rows.length === 0 || (field === "file" && distinct < 2 && !state.has(field))) return null;
  const bars = countBars(rows, (row) =>
    html(
      "label",
      { title: field === "file" && row.value },
      filterBox(state, field, filterValue(field, row, state)),
      rowName({ ...row, value: shownName(field, row.value, rows) }),
      " ",
      rowCount(row),
    ),
  );
  const more = `more-${field}`;
  const limit = Math.min(rows.length * GROWTH, MOST_VALUES);
  /** @type {(id: string, value: string, text: string) => HTMLElement} */
  const link = (id, value, text) => html("a", { id, href: address({ [more]: value }, state) }, text);
  return section(
    capitalised(field),
    bars,
    html(
      "p",
      { class: "facts" },
      rows.length < Math.min(distinct, limit) &&
        link(more, String(limit), `More of the ${number(distinct)} ${field}s`),
      state.has(more) && link(`fewer-${field}`, "", `Fewer ${field}s`),
    ),
  );
}

/**
 * @param {URLSearchParams} state
 * @param {Facets} facets
 */
export function facetPanel(state, facets) {
  return html(
    "div",
    { class: "filters" },
    button("Skip to the results", () => byId("results", HTMLElement).focus(), { class: "skip" }),
    html("label", { class: "choice" }, filterBox(state, "main", "true"), "Main track only"),
    Object.entries(facets).map(([field, facet]) =>
      field === "year" ? yearFacet(state, facet) : listFacet(state, field, facet),
    ),
  );
}
