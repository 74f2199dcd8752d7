// Takes submissions and a committee, and shows who should review each. Submissions are only held in memory.

import { get, latestOnly, post } from "../common/api.js";
import { announce, button, html } from "../common/dom.js";
import { intakeField, postedDownload } from "../common/intake.js";
import { errorNotice } from "../common/notices.js";
import { counted } from "../common/wording.js";
import { reviewReport } from "./review-report.js";
import { rosterLines, rosterSummary } from "./roster-lines.js";
import { identify, keptRoster, settledList } from "./roster.js";

const TITLE = "Find reviewers";
const INTRODUCTION =
  "Drop the submissions as PDFs, a table or HotCRP’s JSON, and paste the committee. Without a committee, people from the index are proposed. The server stores nothing.";
const SUBMISSIONS_EXAMPLE =
  "ID,Title,Authors,Abstract\n12,Faster Sieves for Graphs,Ada Fenn (Marsh Institute),We sieve sparse graphs.";
const COMMITTEE_EXAMPLE = "Barbara Liskov\nMichael Stonebraker (MIT) <ms@example.org>";

const roster = keptRoster("committee");
const nextSignal = latestOnly();
const committeeOutput = html("div");
const output = html("div");
/** @type {Map<string, File>} By name, so that a file that is dropped again replaces its older self. */
const files = new Map();
const fileList = html("p", { class: "chips" });
const submissions = intakeField(
  { id: "submissions", label: "Submissions", placeholder: SUBMISSIONS_EXAMPLE, multiple: true },
  addFiles,
);
const committee = intakeField(
  { id: "committee", label: "Committee", placeholder: COMMITTEE_EXAMPLE },
  ([file]) => void attempt((signal) => seat(file, signal)),
);
const limit = html("input", { type: "number", min: 1, max: 50, value: 5, required: true });
const years = html("input", { type: "number", min: 0, max: 99, value: 4, required: true });
const yearsNote = html("p", { class: "chips none" });

/** @param {number} lastYear Of the index. */
function explainYears(lastYear) {
  const thisYear = new Date().getFullYear();
  const [end, name] = lastYear < thisYear ? [lastYear, "the index’s last year"] : [thisYear, "this year"];
  yearsNote.textContent =
    years.valueAsNumber > 0
      ? `Joint papers of ${end - years.valueAsNumber} and later are conflicts. The years count back from ${end}, ${name}, or from a submission’s own year if that is earlier.`
      : "Joint papers of any year are conflicts.";
}

/** @param {File[]} added */
function addFiles(added) {
  for (const file of added) files.set(file.name, file);
  const names = files.size > 3 ? counted(files.size, "file") : [...files.keys()].join(", ");
  fileList.replaceChildren(html("span", { class: "name" }, names), button("Remove", removeFiles));
  announce(`Added ${names}`);
}

function removeFiles() {
  files.clear();
  fileList.replaceChildren();
  submissions.text.focus();
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
async function attempt(work) {
  const signal = nextSignal();
  const skeleton = html("div", { class: "skeleton" });
  output.replaceChildren(skeleton);
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) output.replaceChildren(errorNotice(error, "h2", () => void attempt(work)));
  }
  skeleton.remove();
}

/**
 * @param {string | Blob} list
 * @param {AbortSignal} signal
 */
async function seat(list, signal) {
  await identify(roster, list, signal);
  committee.text.value = roster.text;
  const summary = html("summary");
  const summarise = () => (summary.textContent = `The committee has ${rosterSummary(roster)}`);
  summarise();
  const lines = rosterLines(roster, () => {
    summarise();
    // The ranking was of another committee.
    nextSignal();
    output.replaceChildren(
      html("p", {}, button("Rank again with these choices", rank, { class: "primary" })),
    );
  });
  const advice = "An ambiguous or unknown member scores 0 until you choose who it is.";
  const details = html(
    "details",
    { class: "committee" },
    summary,
    html("p", { class: "none" }, advice),
    lines,
  );
  committeeOutput.replaceChildren(roster.lines.length > 0 ? details : "");
}

function formBody() {
  const body = new FormData();
  for (const file of files.values()) body.append("submissions", file);
  if (submissions.text.value.trim()) body.append("submissions", submissions.text.value);
  if (roster.lines.length > 0) body.append("committee", settledList(roster));
  return body;
}

function rank() {
  const isMissing = files.size === 0 && !submissions.text.value.trim();
  submissions.text.setCustomValidity(isMissing ? "Paste the submissions, or choose their files." : "");
  const isReady = submissions.text.reportValidity();
  submissions.text.setCustomValidity("");
  if (!isReady) return;
  announce("Ranking");
  void attempt(async (signal) => {
    await seat(committee.text.value, signal);
    const body = formBody();
    const query = { limit: limit.value, "conflict-years": years.value };
    const review = await post("reviewers", query, body, signal);
    // HotCRP wants a preference of every member.
    const sheet = { ...query, format: "csv", limit: body.has("committee") ? "0" : query.limit };
    const download = postedDownload("Download CSV for HotCRP", "reviewers.csv", () => [
      "reviewers",
      sheet,
      body,
    ]);
    const heading = html("h2", { tabindex: -1 }, counted(review.submissions.length, "submission"));
    const report = await reviewReport(review, signal);
    output.replaceChildren(html("div", { class: "toolbar" }, heading, download), report);
    heading.focus();
  });
}

/** @param {number} lastYear Of the index. */
function build(lastYear) {
  explainYears(lastYear);
  years.addEventListener("input", () => explainYears(lastYear));
  committee.text.value = roster.text;
  submissions.element.append(fileList);
  const form = html(
    "form",
    {},
    html("div", { class: "thirds" }, submissions.element, committee.element),
    html(
      "p",
      { class: "review-options" },
      html("label", {}, "Reviewers to show ", limit),
      html("label", {}, "Years in which a joint paper is a conflict (0 is any) ", years),
    ),
    yearsNote,
    html("button", { class: "primary" }, TITLE),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    rank();
  });
  const header = html(
    "div",
    { class: "subject" },
    html("h1", {}, TITLE),
    html("p", { class: "none" }, INTRODUCTION),
  );
  return html("div", { class: "reviewers-page" }, header, form, committeeOutput, output);
}

/** @type {HTMLElement | undefined} */
let content;

/**
 * @param {URLSearchParams} _state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function reviewersPage(_state, signal) {
  // Built once, so that the ranking is still there after a look at a reviewer or a paper.
  content ??= build((await get("info", {}, signal)).last_year || Infinity);
  return { title: TITLE, content };
}
