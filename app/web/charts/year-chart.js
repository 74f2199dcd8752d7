// A histogram of years, on which a range can be dragged, or chosen with the arrow keys, Shift and Enter.

import { html, svg } from "../common/dom.js";
import { counted, number } from "../common/wording.js";

/** @typedef {[from: number, to: number]} YearRange */

const HEIGHT = 100;
const LOWEST_BAR = 2;
// Keeps the bars of a short run of years from growing into blocks.
const FEWEST_YEARS = 10;
const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["Home", -Infinity],
  ["End", Infinity],
]);

/**
 * @param {string} text "2009", "2009..2012", "2009.." or "..2012".
 * @returns {YearRange}
 */
export function parseYears(text) {
  const [from, to = from] = text.split("..");
  return [Number(from) || -Infinity, Number(to) || Infinity];
}

/** @param {YearRange} range */
export function yearsParameter([from, to]) {
  if (from === to) return String(from);
  const ends = [from, to].map((year) => (Number.isFinite(year) ? year : ""));
  return ends.some(Boolean) ? ends.join("..") : "";
}

/**
 * @param {import("../common/replies.js").Count[]} counts
 * @param {object} options
 * @param {string} options.noun What is counted, in the singular.
 * @param {(years: string) => void} options.onPick Given the year parameter of a click or a drag.
 * @param {YearRange} [options.chosen]
 * @param {number} [options.total] Of the list that `counts` describes, so that the undated are owned up to.
 */
export function yearChart(counts, { noun, onPick, chosen = [-Infinity, Infinity], total = 0 }) {
  const undated = counts.reduce((rest, { count }) => rest - count, total);
  const caveat =
    undated > 0 ? html("p", { class: "axis" }, `Not shown: ${counted(undated, noun)} with no year`) : null;
  const byYear = new Map(counts.map(({ value, count }) => [Number(value), count]));
  if (byYear.size === 0) return caveat;
  const last = Math.max(...byYear.keys());
  const earliest = Math.min(...byYear.keys());
  const first = Math.min(earliest, last - FEWEST_YEARS + 1);
  const span = last - first + 1;
  const peak = Math.max(...byYear.values());
  const peakText = `Peak: ${number(peak)} in ${[...byYear].find(([, count]) => count === peak)?.[0]}`;

  const bars = [...byYear].map(([year, count]) => {
    const height = Math.max(LOWEST_BAR, (count / peak) * HEIGHT);
    return { year, bar: svg("rect", { x: year - first + 0.1, y: HEIGHT - height, width: 0.8, height }) };
  });
  const label = `Histogram of ${noun}s per year, ${earliest} to ${last}. ${peakText}`;
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${span} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": first,
      "aria-valuemax": last,
      "aria-valuenow": last,
    },
    bars.map(({ bar }) => bar),
  );
  const readout = html("div", { class: "readout", "aria-hidden": "true" });
  /** @type {number | undefined} */
  let anchor;
  let cursor = last;

  /** @param {YearRange} range */
  function paint([from, to]) {
    for (const { year, bar } of bars) bar.classList.toggle("outside", year < from || year > to);
  }

  function rest() {
    anchor = undefined;
    readout.textContent = peakText;
    paint(chosen);
  }

  /**
   * From where the drag began, if one has, to the pointer.
   * @param {PointerEvent} event
   * @returns {YearRange}
   */
  function rangeAt(event) {
    const { left, width } = plot.getBoundingClientRect();
    const year = Math.min(last, Math.max(first, first + Math.floor(((event.clientX - left) / width) * span)));
    return [Math.min(anchor ?? year, year), Math.max(anchor ?? year, year)];
  }

  /** @param {YearRange} range */
  function point([from, to]) {
    const within = [...byYear].reduce(
      (sum, [year, count]) => (year >= from && year <= to ? sum + count : sum),
      0,
    );
    readout.textContent = `${from === to ? from : `${from}–${to}`}: ${counted(within, noun)}`;
    plot.ariaValueText = readout.textContent;
    if (anchor !== undefined) paint([from, to]);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = STEPS.get(event.key);
    if (step !== undefined) {
      event.preventDefault();
      const next = Math.min(last, Math.max(first, cursor + step));
      anchor = event.shiftKey ? (anchor ?? cursor) : next;
      cursor = next;
      plot.ariaValueNow = String(cursor);
    }
    /** @type {YearRange} */
    const range = [Math.min(anchor ?? cursor, cursor), Math.max(anchor ?? cursor, cursor)];
    if (event.key === "Enter") onPick(yearsParameter(range));
    else point(range);
  }

  plot.addEventListener("keydown", onKey);
  plot.addEventListener("blur", rest);
  plot.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    [anchor] = rangeAt(event);
    plot.setPointerCapture(event.pointerId);
  });
  plot.addEventListener("pointermove", (event) => point(rangeAt(event)));
  plot.addEventListener("pointerup", (event) => {
    if (anchor !== undefined) onPick(yearsParameter(rangeAt(event)));
    anchor = undefined;
  });
  plot.addEventListener("pointerleave", rest);
  rest();

  return html(
    "div",
    { class: "year-chart" },
    readout,
    plot,
    html(
      "div",
      { class: "axis", "aria-hidden": "true" },
      html("span", {}, String(first)),
      html("span", {}, String(last)),
    ),
    caveat,
  );
}
