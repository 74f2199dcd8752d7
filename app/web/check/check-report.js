// The verdicts of a check, and the controls that narrow them and correct the bibliography.

import { latestOnly } from "../common/api.js";
import { button, checkbox, html, section } from "../common/dom.js";
import { save } from "../common/downloads.js";
import { errorNotice } from "../common/notices.js";
import { number } from "../common/wording.js";
import { correctedCopy, fixablePlaces, keepChoices } from "./check-job.js";
import { needsAttention, STATUSES, unreadableRow, verdictOf, verdictRow } from "./verdicts.js";

/** @typedef {import("./check-job.js").Job} Job */

const nextSignal = latestOnly();

/** @param {Job} job */
function tally({ entries, skipped }) {
  /** @type {(count: number, name: string, style: string) => HTMLElement | false} */
  const badge = (count, name, style) =>
    count > 0 && html("span", { class: `badge ${style}` }, `${number(count)} ${name.toLowerCase()}`);
  const standing = entries.filter((entry) => !entry.withdrawn);
  return [
    ...STATUSES.flatMap((status) => {
      const names = standing.filter((entry) => entry.status === status).map(verdictOf);
      return [...new Set(names)].map((name) => badge(names.filter((one) => one === name).length, name, status));
    }),
    badge(entries.length - standing.length, "withdrawn", "not_found"),
    badge(skipped.length, "unreadable", "not_found"),
  ];
}

/**
 * @param {Job} job
 * @param {HTMLElement} failure Where to say what went wrong.
 */
async function download(job, failure) {
  failure.replaceChildren();
  if (!job.source) return failure.append("The file was too large to keep over a reload. Choose it again.");
  try {
    const name = `${job.name.replace(/\.\w+$/u, "") || "references"}-corrected.bib`;
    save(new Blob([await correctedCopy(job, job.source, nextSignal())]), name);
  } catch (error) {
    failure.append(errorNotice(error, "h2", () => void download(job, failure)));
  }
}

/**
 * A report that grows: call `update` whenever the job has more entries.
 * @param {Job} job
 */
export function checkReport(job) {
  const counts = html("p", { class: "chips" });
  const progress = html("p", { class: "chips" });
  const failure = html("div");
  const list = html("ol", { class: "works" }, job.skipped.map(unreadableRow));
  /** @type {Map<number, HTMLInputElement>} */
  const boxes = new Map();
  let shown = 0;

  /** @param {number[]} places */
  function accept(places) {
    job.accepted = places;
    keepChoices(job);
    const chosen = new Set(places);
    for (const [place, box] of boxes) box.checked = chosen.has(place);
    save.textContent = `Download with ${number(places.length)} of ${number(boxes.size)} fixes`;
  }

  /** @param {number} place */
  function acceptBox(place) {
    const box = checkbox({}, (isChecked) =>
      accept([...job.accepted.filter((other) => other !== place), ...(isChecked ? [place] : [])]),
    );
    boxes.set(place, box);
    return html("label", { class: "choice" }, box, "Accept this fix");
  }

  const acceptAll = button("Accept all fixes", () => accept(fixablePlaces(job)));
  const save = button("", () => download(job, failure), { class: "primary" });
  const narrow = checkbox({}, (isChecked) => list.classList.toggle("only-problems", isChecked));

  function update() {
    for (const entry of job.entries.slice(shown)) {
      const row = verdictRow(entry, entry.fixes !== undefined && acceptBox(shown));
      row.classList.toggle("all-right", !needsAttention(entry));
      list.append(row);
      shown++;
    }
    counts.replaceChildren(...tally(job).filter((badge) => badge !== false));
    const bar = html("progress", { value: shown, max: job.total, "aria-label": "Progress" });
    progress.replaceChildren(
      ...(shown < job.total ? [bar, `${number(shown)} of ${number(job.total)} checked`] : []),
    );
    save.disabled = shown < job.total;
    acceptAll.disabled = save.disabled || boxes.size === 0;
    accept(job.accepted);
  }

  const element = section(
    job.name ? `Verdicts on ${job.name}` : "Verdicts",
    counts,
    progress,
    html(
      "p",
      { class: "chips" },
      html("label", { class: "choice" }, narrow, "Only problems"),
      acceptAll,
      save,
    ),
    job.reading.encoding && html("p", { class: "chips none" }, "The download is in UTF-8."),
    failure,
    list,
  );
  update();
  return { element, update };
}
