// Each submission's reviewers, with the papers that show their expertise, and their conflicts.

import { postIds } from "../common/api.js";
import { html } from "../common/dom.js";
import { address } from "../common/router.js";
import { growingList } from "../common/tables.js";
import { capitalised, counted, titleOf } from "../common/wording.js";

/** @typedef {import("../common/replies.js").Review} Review */
/** @typedef {Review["submissions"][number]} Submission */
/** @typedef {Submission["reviewers"][number]} Reviewer */
/** @typedef {Map<string, Review["works"][number]>} Works */
/** @typedef {Reviewer["conflicts"][number]} Conflict */

const WORKS_IN_A_REQUEST = 1000;
const PAPER_DETAILS = new Map([
  ["joint paper", /^(?<before>)(?<id>.+?)(?:, \d+)?(?<after>; the name fits several people)?$/u],
  ["author", /^(?<before>of a work with this title: )(?<id>.+?)(?:, \d+)?$/u],
]);

/**
 * The id of the paper that a conflict's detail names, with the words around it.
 * @param {Conflict} conflict
 */
function paperIn({ reason, detail = "" }) {
  return PAPER_DETAILS.get(reason)?.exec(detail)?.groups;
}

/**
 * The reply has the titles of the reviewers' closest papers, but not of those behind their conflicts.
 * @param {Review} review
 * @param {AbortSignal} signal
 * @returns {Promise<Works>}
 */
async function worksOf({ submissions, works }, signal) {
  const known = new Map(works.map((work) => [work.id, work]));
  const people = submissions.flatMap(({ reviewers, more_conflicts: more = [] }) => [...reviewers, ...more]);
  const named = people.flatMap(({ conflicts }) => conflicts.flatMap((one) => paperIn(one)?.id ?? []));
  const wanted = [...new Set(named)].filter((id) => !known.has(id));
  while (wanted.length > 0) {
    const ids = wanted.splice(0, WORKS_IN_A_REQUEST);
    const { hits } = await postIds("show", ids, { limit: String(ids.length) }, signal);
    for (const work of hits) known.set(work.id, { ...work, title: titleOf(work) });
  }
  return known;
}

/**
 * @param {string} paper
 * @param {Works} works
 */
function paperLink(paper, works) {
  const work = works.get(paper) ?? { id: paper, title: "" };
  return [html("a", { href: address({ paper }) }, titleOf(work)), work.year ? ` · ${work.year}` : ""];
}

/**
 * @param {Conflict} conflict
 * @param {Works} works
 */
function conflictLine(conflict, works) {
  const { author, reason, detail } = conflict;
  const paper = paperIn(conflict);
  const grounds = paper ? [paper.before, ...paperLink(paper.id, works), paper.after] : [detail];
  const causes = {
    author: `Author ${author}`,
    "joint paper": `Joint paper with ${author}`,
    affiliation: `Same institution as ${author}`,
  };
  const badge = html("span", { class: "badge bad" }, "Conflict");
  return html("li", {}, badge, " ", causes[reason], detail && [" (", ...grounds, ")"]);
}

/**
 * @param {Reviewer} reviewer
 * @param {Works} works
 */
function reviewerRow({ id, name, score, papers, conflicts }, works) {
  const evidence = papers.map((paper) => html("li", {}, paperLink(paper, works)));
  const causes = conflicts.map((conflict) => conflictLine(conflict, works));
  const person = id ? html("a", { href: address({ person: id }) }, name) : `${name} (not identified)`;
  const meter = html("meter", { value: score, "aria-hidden": "true" });
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("b", {}, person),
      html("p", { class: "count" }, meter, ` Score ${score.toFixed(2)}`),
    ),
    html("ul", {}, causes, evidence),
  );
}

/**
 * @param {Submission} submission
 * @param {Works} works
 */
function submissionRow({ id, title, has_authors: hasAuthors, reviewers, more_conflicts: more = [] }, works) {
  /** @type {(people: Reviewer[], label: string) => HTMLElement} */
  const list = (people, label) =>
    html(
      "ol",
      { class: "reviewers", "aria-label": `${label} ${id}` },
      people.map((one) => reviewerRow(one, works)),
    );
  return html(
    "li",
    { class: "work" },
    html("h3", {}, html("span", { class: "none" }, id), " ", title),
    !hasAuthors && html("p", { class: "none" }, "No authors are given, so conflicts may be missed."),
    list(reviewers, "Reviewers of"),
    more.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, `${counted(more.length, "more member")} with a conflict`),
        list(more, "More conflicts of"),
      ),
  );
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export async function reviewReport(review, signal) {
  const { submissions, hints = [] } = review;
  const byId = await worksOf(review, signal);
  // The committee's own list shows its doubtful lines, and a bare id would be read as a count.
  const remarks = hints
    .filter((hint) => !/^line \d/u.test(hint))
    .map((hint) => (hint.startsWith("skipped") ? hint : hint.replace(/: (?=\d)/u, ": submission ")));
  const options = { label: "Submissions", className: "works", step: 20 };
  return html(
    "div",
    {},
    remarks.map((remark) => html("p", { class: "corrected" }, capitalised(remark))),
    growingList(submissions, (submission) => submissionRow(submission, byId), options),
  );
}
