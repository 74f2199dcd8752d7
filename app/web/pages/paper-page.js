// One record: its details and its place among the citations.

import { citationMap } from "../charts/citation-map.js";
import { yearChart } from "../charts/year-chart.js";
import { get } from "../common/api.js";
import { basketBox } from "../common/basket.js";
import { button, html, joined, section, webLink } from "../common/dom.js";
import { pdfLink } from "../common/downloads.js";
import { address, navigate } from "../common/router.js";
import { fieldQuery } from "../common/search-state.js";
import { kindOf, number, titleOf } from "../common/wording.js";
import { badges, byline, copyBibtexButton, doiUrl, venueAndYear, workList } from "../common/works.js";

/** @typedef {import("../common/replies.js").Work} Work */
/** @typedef {import("../common/replies.js").Results} Results */

const LIST_SIZE = 8;
const LONGEST_LIST = "1000";
// The note that stands for an entry that a PDF's numbering skips.
const GAP = /^\[(\d+)\] \(missed when the PDF was read\)$/u;

/** @param {string[]} urls */
function linkList(urls = []) {
  const rows = urls.map((url) => html("div", {}, webLink(url)));
  return rows.length > 0 ? html("div", {}, rows) : "";
}

/** @param {Work} work */
function details(work) {
  const fields = {
    Volume: work.volume,
    Number: work.number,
    Pages: work.pages,
    Editors: work.authors?.length ? work.editors?.map(({ name }) => name).join(", ") : "",
    Series: work.series,
    Publisher: work.publisher,
    School: work.school,
    ISBN: work.isbn,
    Keywords: work.keywords?.join(", "),
    Note: work.note,
    "Open access": linkList(work.open_access),
    Links: linkList(work.urls),
    Sources: linkList(work.sources),
    Id: html("code", {}, work.id),
  };
  const rows = Object.entries(fields).flatMap(([name, value]) =>
    value ? [html("div", {}, html("dt", {}, name), html("dd", {}, value))] : [],
  );
  return section("Details", html("dl", { class: "details" }, rows));
}

/** @param {Work} work */
function header(work) {
  return html(
    "div",
    { class: "subject" },
    html(
      "p",
      { class: "eyebrow" },
      joined([kindOf(work), work.extracted && "read off a PDF, and may be wrong"], " · "),
    ),
    html("h1", {}, titleOf(work)),
    byline(work),
    html("p", { class: "facts" }, html("span", {}, joined(venueAndYear(work), " · ")), badges(work)),
    work.abstract && html("p", { class: "abstract" }, work.abstract),
    html(
      "div",
      { class: "actions" },
      pdfLink(work, { label: "Open the PDF", className: "button primary" }),
      work.doi &&
        html("a", { class: "button primary", href: doiUrl(work.doi), rel: "noreferrer" }, `DOI ${work.doi}`),
      copyBibtexButton(work, ""),
      basketBox(work),
    ),
  );
}

/**
 * The works, each with the text of the reference that was taken for it.
 * @param {Results} results
 * @param {string} label
 */
function listWithPrinted({ hits, printed = [] }, label) {
  const list = workList(hits, label);
  const rows = [...list.querySelectorAll("li")];
  for (const { id, text } of printed) {
    const row = rows[hits.findIndex((hit) => hit.id === id)];
    row?.append(html("p", { class: "printed" }, `Printed as: ${text}`));
  }
  const rest = rows.slice(LIST_SIZE);
  for (const row of rest) row.remove();
  const more = button(`Show ${number(rest.length)} more`, () => {
    list.append(...rest);
    more.remove();
    rest[0]?.querySelector("a")?.focus();
  });
  return html("div", {}, list, rest.length > 0 && html("p", { class: "chips" }, more));
}

/**
 * @param {string} summary
 * @param {string[]} texts
 */
function foldedList(summary, texts) {
  const rows = texts.map((text) => html("li", {}, text));
  return (
    rows.length > 0 &&
    html("details", { class: "unresolved" }, html("summary", {}, summary), html("ul", {}, rows))
  );
}

/**
 * What a list of references has beside the works that it leads to.
 * @param {Work} work
 * @param {Results} references
 */
function unlinked(work, { unresolved = [] }) {
  const gaps = unresolved.flatMap((text) => GAP.exec(text)?.[1] ?? []);
  const absent = unresolved.filter((text) => !GAP.test(text));
  const whole = (work.references ?? []).flatMap(({ text }) => text ?? []);
  const warning = `The list has gaps. Missed when the PDF was read: no. ${gaps.join(", ")}.`;
  return [
    gaps.length > 0 && html("p", { class: "chips remark unresolved" }, warning),
    foldedList(`${number(absent.length)} not in the index`, absent),
    foldedList("The list as printed", whole),
  ];
}

/**
 * @param {string} title
 * @param {Results} results
 * @param {string} all The address of the search that finds them all.
 * @param {string} whenEmpty
 * @param {import("../common/dom.js").Child[]} more
 */
function neighbours(title, results, all, whenEmpty, more = []) {
  const { total, hits } = results;
  return section(
    title,
    total > 0
      ? [
          listWithPrinted(results, title),
          html(
            "a",
            { class: "button", href: all },
            total > hits.length ? `See all ${number(total)}` : "Filter or export",
          ),
        ]
      : html("p", { class: "none" }, whenEmpty),
    more,
  );
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function paperPage(state, signal) {
  const work = await get("show", { id: state.get("paper") ?? "" }, signal);
  const list = { id: work.id, limit: String(LIST_SIZE) };
  // A search would show the rest of the references without their printed text.
  const isPrinted = work.references?.some(({ text }) => text);
  const [references, citing, related, versions] = await Promise.all([
    get("refs", { ...list, sort: "citations", ...(isPrinted && { limit: LONGEST_LIST }) }, signal),
    get("cited-by", { ...list, sort: "citations", facet: "year", "all-years": "true" }, signal),
    get("related", list, signal),
    Promise.all((work.versions ?? []).map((id) => get("show", { id }, signal))),
  ]);
  /** @type {(field: string, more?: Record<string, string>) => string} */
  const searchFor = (field, more) => address({ q: fieldQuery(field, work.id), ...more });
  const mostCited = references.hits.slice(0, LIST_SIZE);
  const map = citationMap(work, { references: mostCited, citing: citing.hits, related: related.hits });
  const perYear = yearChart(citing.facets?.year ?? [], {
    noun: "citation",
    total: citing.total,
    onPick: (year) => navigate(searchFor("cites", { year })),
  });

  const content = html(
    "article",
    {},
    html(
      "div",
      { class: "columns" },
      html("div", {}, header(work), details(work)),
      html("div", { class: "side" }, perYear && section("Citations per year", perYear)),
    ),
    versions.length > 0 && section("Other versions", workList(versions, "Other versions")),
    map && html("div", { class: "wide-only" }, section("Citation neighbourhood", map)),
    html(
      "div",
      { class: "thirds" },
      neighbours(
        "References",
        references,
        searchFor("citedby", { sort: "citations" }),
        "The index holds none of its references.",
        unlinked(work, references),
      ),
      neighbours(
        "Cited by",
        citing,
        searchFor("cites", { sort: "citations" }),
        "No record in the index cites it.",
      ),
      neighbours(
        "Related",
        related,
        searchFor("related"),
        "No record shares its references or is cited with it.",
      ),
    ),
  );
  return { title: titleOf(work), content };
}
