// How a subject has grown: its records in each year, and their share of all that year's records.

import { html, section, svg } from "../common/dom.js";
import { navigate } from "../common/router.js";
import { countLink, table } from "../common/tables.js";
import { number } from "../common/wording.js";
import { yearChart } from "./year-chart.js";

/** @typedef {import("../common/replies.js").Replies["topic"]} Topic */

const HEIGHT = 100;
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

/** @param {Topic["years"]} years In order, and not empty. */
function shareChart(years) {
  const shares = new Map(years.map(({ year, share }) => [year, share]));
  const [first, last] = [Math.min(...shares.keys()), Math.max(...shares.keys())];
  const peak = years.reduce((best, one) => (one.share > best.share ? one : best));
  const peakText = `Peak: ${percent.format(peak.share)} in ${peak.year}`;
  // A year with no record is drawn at zero, and not bridged.
  const points = Array.from(
    { length: last - first + 1 },
    (_, x) => `${x},${HEIGHT * (1 - (shares.get(first + x) ?? 0) / peak.share)}`,
  ).join(" ");
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${last - first} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `Share of each year’s records, ${first} to ${last}. ${peakText}`,
    },
    svg("polygon", { points: `0,${HEIGHT} ${points} ${last - first},${HEIGHT}` }),
    svg("polyline", { points }),
  );
  const axis = [first, last].map((year) => html("span", {}, String(year)));
  return html(
    "div",
    { class: "share-chart" },
    html("div", { class: "readout", "aria-hidden": "true" }, peakText),
    plot,
    html("div", { class: "axis", "aria-hidden": "true" }, axis),
  );
}

/**
 * @param {Topic} topic
 * @param {(years: string) => string} records The address of the subject's records in these years.
 */
export function trend({ years, total }, records) {
  if (years.length === 0) return null;
  const counts = years.map(({ year, count }) => ({ value: String(year), count }));
  const rows = years.map(({ year, count, share, records: all }) => [
    String(year),
    countLink(count, records(String(year)), `in ${year}`),
    `${percent.format(share)} of ${number(all)}`,
  ]);
  return html(
    "div",
    { class: "trend" },
    html(
      "div",
      { class: "thirds" },
      section(
        "Records per year",
        yearChart(counts, { noun: "record", total, onPick: (year) => navigate(records(year)) }),
      ),
      years.length > 1 && section("Share of each year’s records", shareChart(years)),
    ),
    html(
      "details",
      {},
      html("summary", {}, "The trend as a table"),
      table("Trend", ["Year", "Records", "Share"], rows.reverse()),
    ),
  );
}
