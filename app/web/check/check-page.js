// Takes a bibliography, pasted or as a file, and shows its check.

import { latestOnly } from "../common/api.js";
import { announce, html } from "../common/dom.js";
import { filePicker } from "../common/intake.js";
import { errorNotice, notice } from "../common/notices.js";
import { counted, number } from "../common/wording.js";
import { checkInBatches, keepOrder, keepVerdicts, keptCheck } from "./check-job.js";
import { readingControls, withHintForPage } from "./check-reading.js";
import { checkReport } from "./check-report.js";
import { needsAttention } from "./verdicts.js";

/** @typedef {import("./check-job.js").Order} Order */

const EXAMPLE =
  "E. F. Codd. A relational model of data for large shared data banks. Commun. ACM 13(6), 1970.";
const INTRODUCTION =
  "Paste BibTeX, RIS or a list of references, or choose or drop a .bib, .bbl or PDF. Each entry is matched to the index, and wrong years, names and titles are pointed out. The server stores nothing.";

const nextSignal = latestOnly();
const controls = html("div");
const output = html("div");

/** @param {Order} order */
async function run(order) {
  const { source, name } = order;
  if (!source) {
    const advice = html("p", {}, "It was too large to keep over a reload. Choose it again.");
    return output.replaceChildren(notice("h2", `The check of ${name || "the text"} was cut short`, advice));
  }
  const signal = nextSignal();
  output.replaceChildren(html("div", { class: "skeleton" }));
  announce("Checking");
  let report;
  try {
    await keepOrder(order, source, signal);
    for await (const job of checkInBatches(order, source, signal)) {
      if (report) report.update();
      else output.replaceChildren((report = checkReport(job)).element);
      if (job.entries.length < job.total) continue;
      keepVerdicts(job);
      const problems = job.entries.filter(needsAttention).length + job.skipped.length;
      announce(
        `${counted(job.total + job.skipped.length, "reference")} checked, ${number(problems)} to look at`,
      );
    }
  } catch (error) {
    const failure = errorNotice(withHintForPage(error), "h2", () => void run(order));
    if (!signal.aborted) output.replaceChildren(failure, report?.element ?? "");
  }
}

/** @param {Order} order */
function offerControls(order) {
  controls.replaceChildren(readingControls(order, (reading) => void run({ ...order, reading, accepted: [] })));
}

/**
 * @param {Blob} source
 * @param {string} name
 */
function start(source, name) {
  const order = { source, name, reading: {}, accepted: [] };
  offerControls(order);
  void run(order);
}

/** @param {File} file */
async function take(file) {
  // A copy, since the file may be saved again before the corrected one is asked for.
  start(new Blob([await file.arrayBuffer()], { type: file.type }), file.name);
}

/**
 * Shows this tab's last check again, or runs it again if it had not ended.
 * @param {HTMLTextAreaElement} text
 */
function resume(text) {
  const kept = keptCheck();
  if (!kept) return;
  const { order, verdicts } = kept;
  if (order.source) offerControls(order);
  if (!order.name) void order.source?.text().then((pasted) => (text.value = pasted));
  if (verdicts) output.append(checkReport({ ...order, ...verdicts }).element);
  else void run(order);
}

function build() {
  const text = html("textarea", {
    id: "bibliography",
    rows: 10,
    required: true,
    spellcheck: "false",
    placeholder: EXAMPLE,
  });
  const page = html("div", { class: "check-page" });
  const picker = filePicker(page, { label: "A file to check" }, ([file]) => void take(file));
  const form = html(
    "form",
    {},
    html("label", { for: text.id, class: "eyebrow" }, "Bibliography"),
    text,
    html("p", { class: "chips" }, html("button", { class: "primary" }, "Check"), "or", picker),
  );
  const header = html(
    "div",
    { class: "subject" },
    html("h1", {}, "Check a bibliography"),
    html("p", { class: "none" }, INTRODUCTION),
  );
  page.append(header, form, controls, output);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(new Blob([text.value]), "");
  });
  resume(text);
  return page;
}

/** @type {HTMLElement | undefined} */
let content;

/** @returns {import("../common/router.js").View} */
export function checkPage() {
  // Built once, so that the text and its verdicts are still there after a look at one of the matches.
  content ??= build();
  return { title: "Check a bibliography", content };
}
