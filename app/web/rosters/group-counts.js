// Tables of each listed person's records by year and by venue.

import { post } from "../common/api.js";
import { html } from "../common/dom.js";
import { postedDownload } from "../common/intake.js";
import { pager } from "../common/pager.js";
import { address } from "../common/router.js";
import { countLink, table } from "../common/tables.js";
import { number } from "../common/wording.js";
import { filterChips } from "../search/filter-chips.js";
import { pageOf, searchOf, venuesOffered } from "./group-works.js";

/** @typedef {import("../common/replies.js").Count} Count */

const PEOPLE_IN_A_PAGE = 50;
const COLUMNS = 12;

/**
 * A column of a table of counts.
 * @typedef {object} Column
 * @property {string} heading
 * @property {Record<string, string>} filter Selects its records.
 * @property {Count[]} counts The values of the facet that it adds up.
 */

/**
 * The latest years, and one column for all before them.
 * @param {Count[]} counts
 * @returns {Column[]}
 */
function yearColumns(counts) {
  const years = [...counts].sort((a, b) => Number(b.value) - Number(a.value));
  const earlier = years.length > COLUMNS ? years.splice(COLUMNS - 1) : [];
  const columns = years.map((year) => ({
    heading: year.value,
    filter: { year: year.value },
    counts: [year],
  }));
  if (earlier.length === 0) return columns;
  const [first, last] = [earlier[earlier.length - 1].value, earlier[0].value];
  return [
    ...columns,
    { heading: `${first}–${last}`, filter: { year: `${first}..${last}` }, counts: earlier },
  ];
}

/**
 * @param {Count[]} counts
 * @param {URLSearchParams} state
 * @returns {Column[]}
 */
function venueColumns(counts, state) {
  return venuesOffered(counts, state).map((venue) => ({
    heading: venue.value,
    filter: { venue: `=${venue.value}` },
    counts: [venue],
  }));
}

/**
 * A row's total and its count in each column, as links.
 * @param {Column[]} columns
 * @param {object} row
 * @param {string} row.name
 * @param {number} row.total
 * @param {(value: Count) => number} row.countOf
 * @param {(filter: Column["filter"]) => string} row.records
 */
function countCells(columns, { name, total, countOf, records }) {
  const cells = columns.map(({ heading, filter, counts }) => {
    const count = counts.reduce((sum, value) => sum + countOf(value), 0);
    return countLink(count, records(filter), `by ${name} in ${heading}`);
  });
  return [countLink(total, records({}), `by ${name}`) || "0", ...cells];
}

/**
 * @param {"year" | "venue"} field
 * @param {(counts: Count[], state: URLSearchParams) => Column[]} columnsOf
 * @param {string} note Says why a row's cells may not add up to its total.
 * @returns {import("./group-works.js").GroupView}
 */
function countsBy(field, columnsOf, note) {
  return async (people, state, signal) => {
    const page = pageOf(state);
    const facet = { facet: field, "facet-limit": String(COLUMNS), "all-years": "true" };
    const all = await post(...searchOf(people, state, { ...facet, "count-by": "author" }), signal);
    const totals = new Map(all.counts?.map((row) => [row.author_id, row.count]));
    const columns = columnsOf(all.facets[field] ?? [], state);
    const shown = people.slice((page - 1) * PEOPLE_IN_A_PAGE, page * PEOPLE_IN_A_PAGE);
    // Every venue of fifty people may be more rows than the server gives.
    const inColumns = new URLSearchParams(state);
    inColumns.delete(field);
    for (const { filter } of columns) inColumns.append(field, filter[field]);
    const byBoth = { "count-by": `author,${field}` };
    const { counts = [] } =
      shown.length > 0 && columns.length > 0 ? await post(...searchOf(shown, inColumns, byBoth), signal) : {};
    const cells = new Map(counts.map((row) => [`${row.author_id} ${row[field]}`, row.count]));

    const rows = shown.map(({ id, name }) => [
      html("a", { href: address({ person: id }) }, name),
      ...countCells(columns, {
        name,
        total: totals.get(id) ?? 0,
        countOf: ({ value }) => cells.get(`${id} ${value}`) ?? 0,
        records: (filter) => address({ group: "", author: id, ...filter }, state),
      }),
    ]);
    const everybody = countCells(columns, {
      name: "everybody",
      total: all.total,
      countOf: ({ count }) => count,
      records: (filter) => address({ group: "works", ...filter }, state),
    });
    const download = postedDownload("Download as CSV", `counts-by-${field}.csv`, () =>
      searchOf(people, state, { ...byBoth, format: "csv" }),
    );
    const heading = `Records of ${people.length === 1 ? "1 person" : `${number(people.length)} people`} by ${field}`;
    return html(
      "div",
      {},
      html("div", { class: "toolbar" }, html("h2", {}, heading), download),
      await filterChips(state, signal),
      html(
        "p",
        { class: "none" },
        `A joint work counts for each of its authors, and once for everybody. ${note}`,
      ),
      table(
        `Counts by ${field}`,
        ["Person", "All", ...columns.map((one) => one.heading)],
        [["Everybody", ...everybody], ...rows],
      ),
      pager(state, page, Math.ceil(people.length / PEOPLE_IN_A_PAGE)),
    );
  };
}

export const countsByYear = countsBy("year", yearColumns, "“All” includes the works with no year.");
export const countsByVenue = countsBy("venue", venueColumns, "The CSV has the smaller venues too.");
