// The verdicts of a check, and the controls that narrow them and correct the bibliography.

import { latestOnly } from "../common/api.js";
import { button, checkbox, html, section } from "../common/dom.js";
import { save } from "../common/downloads.js";
import { errorNotice } from "../common/notices.js";
import { number } from "../common/wording.js";
import { correctedCopy, fixablePlaces, keepChoices } from "./check-job.js";
import { FIXABLE, PROBLEM, reportFilter } from "./report-filter.js";
import { needsAttention, unreadableRow, verdictOf, verdictRow } from "./verdicts.js";

/** @typedef {import("./check-job.js").Job} Job */

const nextSignal = latestOnly();

/**
 * @param {number} accepted
 * @param {number} offered
 */
function downloadLabel(accepted, offered) {
  if (offered === 0) return "Download as BibTeX";
  return accepted === 0 ? "Download without fixes" : `Download with ${number(accepted)} of ${number(offered)} fixes`;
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
  const filter = reportFilter();
  const progress = html("p", { class: "chips" });
  const failure = html("div");
  for (const entry of job.skipped) filter.rows.set(unreadableRow(entry), ["Unreadable", PROBLEM]);
  const list = html("ol", { class: "works" }, [...filter.rows.keys()]);
  /** @type {Map<number, HTMLInputElement>} */
  const boxes = new Map();
  let shown = 0;

  /** @param {number[]} places */
  function accept(places) {
    job.accepted = places;
    keepChoices(job);
    const chosen = new Set(places);
    for (const [place, box] of boxes) box.checked = chosen.has(place);
    save.textContent = downloadLabel(places.length, boxes.size);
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

  function update() {
    for (const entry of job.entries.slice(shown)) {
      const hasFix = entry.fixes !== undefined;
      const row = verdictRow(entry, hasFix && acceptBox(shown));
      filter.rows.set(row, [verdictOf(entry), hasFix && FIXABLE, needsAttention(entry) && PROBLEM]);
      list.append(row);
      shown++;
    }
    filter.paint();
    const bar = html("progress", { value: shown, max: job.total, "aria-label": "Progress" });
    progress.replaceChildren(
      ...(shown < job.total ? [bar, `${number(shown)} of ${number(job.total)} checked`] : []),
    );
    save.disabled = shown < job.total;
    acceptAll.disabled = save.disabled;
    acceptAll.hidden = boxes.size === 0;
    accept(job.accepted);
  }

  const element = section(
    job.name ? `Verdicts on ${job.name}` : "Verdicts",
    filter.element,
    progress,
    html("p", { class: "chips" }, acceptAll, save),
    job.reading.encoding && html("p", { class: "chips none" }, "The download is in UTF-8."),
    failure,
    list,
  );
  update();
  return { element, update };
}
