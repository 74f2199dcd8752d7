// Each submission's reviewers, with the papers that show their expertise, and their conflicts.

import { html } from "../common/dom.js";
import { address } from "../common/router.js";
import { growingList } from "../common/tables.js";
import { capitalised, counted, titleOf } from "../common/wording.js";

/** @typedef {import("../common/replies.js").Review} Review */
/** @typedef {Review["submissions"][number]} Submission */
/** @typedef {Submission["reviewers"][number]} Reviewer */
/** @typedef {Map<string, Review["works"][number]>} Works */

/** @param {Reviewer["conflicts"][number]} conflict */
function conflictLine({ author, reason, detail }) {
  const causes = {
    author: `Author ${author}`,
    "joint paper": `Joint paper with ${author}`,
    affiliation: `Same institution as ${author}`,
  };
  const badge = html("span", { class: "badge not_found" }, "Conflict");
  return html("li", {}, badge, " ", causes[reason], detail && ` (${detail})`);
}

/**
 * @param {Reviewer} reviewer
 * @param {Works} works
 */
function reviewerRow({ id, name, score, papers, conflicts }, works) {
  const evidence = papers.map((paper) => {
    const work = works.get(paper) ?? { id: paper, title: "" };
    const link = html("a", { href: address({ paper }) }, titleOf(work));
    return html("li", {}, link, work.year ? ` · ${work.year}` : "");
  });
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
    html("ul", {}, conflicts.map(conflictLine), evidence),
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

/** @param {Review} review */
export function reviewReport({ submissions, works, hints = [] }) {
  const byId = new Map(works.map((work) => [work.id, work]));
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
