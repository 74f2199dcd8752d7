// Records in a list, and the parts of one that other pages share.

import { getBibtex } from "./api.js";
import { basketBox } from "./basket.js";
import { announce, button, html, joined } from "./dom.js";
import { pdfLink } from "./downloads.js";
import { address, currentState } from "./router.js";
import { fieldQuery } from "./search-state.js";
import { kindOf, number, titleOf } from "./wording.js";

/** @typedef {import("./replies.js").Work} Work */

const PEOPLE_IN_A_LIST = 8;
const SIDE_TRACKS = ["companion", "findings", "front matter"];
const CONFIRMATION_MS = 2000;
const WEB_ADDRESS = /^https?:\/\//iu;
const ARXIV_ID = /^(?:10\.48550\/arxiv\.|https?:\/\/arxiv\.org\/(?:abs|pdf)\/)([\w./-]+)$/iu;
const PDF_ADDRESS = /\.pdf($|[?#])/iu;

/**
 * @param {string} text
 * @param {import("./replies.js").Span[]} spans In order, and not overlapping.
 */
function highlighted(text, spans = []) {
  let done = 0;
  const parts = spans.flatMap(([begin, end]) => {
    const before = text.slice(done, begin);
    done = end;
    return [before, html("mark", {}, text.slice(begin, end))];
  });
  return [...parts, text.slice(done)];
}

/**
 * The authors, or else the editors, folded if they are many. One that matched the query is always shown.
 * @param {Work} work
 */
export function byline(work) {
  const people = work.authors?.length ? work.authors : (work.editors ?? []);
  const names = html("span");
  // A name that is there because of a filter is no news.
  const isMarked = !currentState().has("author");
  let isFolded = false;
  const toggle = button("", flip, { class: "quiet" });

  function flip() {
    isFolded = !isFolded;
    const links = people.flatMap(({ name, id }, index) => {
      const spans = work.highlights?.authors?.[index];
      return !isFolded || index < PEOPLE_IN_A_LIST || spans?.length
        ? [html("a", { href: address({ person: id ?? name }) }, highlighted(name, isMarked ? spans : []))]
        : [];
    });
    names.replaceChildren(html("span", {}, joined(links, ", ")));
    toggle.textContent = isFolded ? `and ${number(people.length - links.length)} more` : "Show fewer";
    toggle.hidden = isFolded && links.length === people.length;
    toggle.ariaExpanded = String(!isFolded);
  }

  flip();
  const role = people === work.editors && " (ed.)";
  return people.length > 0 && html("p", { class: "byline" }, names, " ", toggle, role);
}

/**
 * The short name. A workshop keeps its own, so that its papers do not pass for the conference's.
 * @param {Work} work
 */
function venueLabel({ venue = "", venue_name: name, track = "" }) {
  if (!name || track === "workshop") return venue;
  return SIDE_TRACKS.includes(track) ? `${name} (${track})` : name;
}

/**
 * A link to the venue, and the year unless its name holds that.
 * @param {Work} work
 * @param {string} label
 */
export function venueAndYear(
  { venue = "", venue_id: id, venue_name: name, track, year, highlights },
  label = venue,
) {
  const spans = label === venue ? highlights?.venue : [];
  // The page of the conference at which a workshop was held is not the workshop's.
  const isPart = track === "workshop" && venue.includes("@") && venue !== name;
  return [
    label &&
      html("a", { href: address(isPart ? { venue } : { source: id ?? venue }) }, highlighted(label, spans)),
    year && !label.split(/\W/u).includes(String(year)) ? String(year) : "",
  ];
}

/** @param {Work} work */
export function badges({ id, withdrawn, cited_by: inside, cited_from_outside: outside }) {
  const citing = address({ q: fieldQuery("cites", id), sort: "citations" });
  return [
    withdrawn && html("span", { class: "badge bad" }, "Withdrawn"),
    inside ? html("a", { class: "badge", href: citing }, `Cited by ${number(inside)}`) : "",
    outside ? html("span", {}, `Cited by ${number(outside)} outside the index`) : "",
  ];
}

/** @param {string} doi */
export function doiUrl(doi) {
  return `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * Copies a record's BibTeX. Where the browser withholds the clipboard, as it does from a plain HTTP page on another machine, the entry is shown selected instead.
 * @param {Work} work
 * @param {string} className
 * @param {string} [key] The key to give it, in place of its own.
 */
export function copyBibtexButton(work, className, key) {
  const label = "Cite";
  const control = button(label, fetchAndCopy, { class: className, title: "Copy its BibTeX entry" });
  const entry = html("pre");

  /** @param {string} bibtex */
  async function copy(bibtex) {
    try {
      await navigator.clipboard.writeText(bibtex);
      return "BibTeX copied";
    } catch {
      entry.textContent = bibtex;
      (control.closest(".work-foot") ?? control.parentElement)?.after(entry);
      getSelection()?.selectAllChildren(entry);
      return "Copy it from below";
    }
  }

  /** @param {string} bibtex */
  const keyed = (bibtex) => bibtex.replace(/^(@\w+\{)([^,]*)/mu, (_, start, own) => start + (key ?? own));

  async function fetchAndCopy() {
    const outcome = await getBibtex(work.id)
      .then(keyed)
      .then(copy, () => "Could not fetch it");
    control.textContent = outcome;
    announce(outcome);
    setTimeout(() => (control.textContent = label), CONFIRMATION_MS);
  }
  return control;
}

/**
 * The best way to read a work: the user's own PDF, a free copy, or else the publisher's page.
 * @param {Work} work
 */
function readingLink(work) {
  const pages = [...(work.open_access ?? []), ...(work.urls ?? [])].filter((url) => WEB_ADDRESS.test(url));
  const arxiv = [work.doi ?? "", ...pages].map((text) => ARXIV_ID.exec(text)?.[1]).find(Boolean);
  const places = {
    PDF: pages.find((url) => PDF_ADDRESS.test(url)) ?? (arxiv && `https://arxiv.org/pdf/${arxiv}`),
    DOI: work.doi && doiUrl(work.doi),
    Link: pages[0],
  };
  const [label, href] = Object.entries(places).find(([, url]) => url) ?? [];
  return pdfLink(work) ?? (href && html("a", { href, rel: "noreferrer" }, label));
}

/** @param {Work} work */
function snippets(work) {
  return work.snippets?.map(({ page, text, highlights }) =>
    html("p", { class: "snippet" }, pdfLink(work, { page }), " ", highlighted(text, highlights)),
  );
}

/**
 * A row stands for a work's preprints and published forms together, and its page lists them.
 * @param {Work} work
 */
function versionsLink({ id, versions = [] }) {
  return (
    versions.length > 0 && html("a", { href: address({ paper: id }) }, `${versions.length + 1} versions`)
  );
}

/**
 * @param {Work} work
 * @param {string} [key] For its BibTeX.
 */
export function workSummary(work, key) {
  const [venue, year] = venueAndYear(work, venueLabel(work));
  const facts = [venue || work.school, year, kindOf(work)];
  return html(
    "div",
    { class: "work" },
    html(
      "h3",
      {},
      html("a", { href: address({ paper: work.id }) }, highlighted(titleOf(work), work.highlights?.title)),
    ),
    byline(work),
    snippets(work),
    html(
      "div",
      { class: "work-foot" },
      html("p", { class: "facts" }, html("span", {}, joined(facts, " · ")), badges(work), versionsLink(work)),
      html(
        "div",
        { class: "work-actions" },
        readingLink(work),
        copyBibtexButton(work, "", key),
        basketBox(work),
      ),
    ),
  );
}

/**
 * @param {Work[]} works
 * @param {string} label
 */
export function workList(works, label) {
  return html(
    "ol",
    { class: "works", "aria-label": label },
    works.map((work) => html("li", {}, workSummary(work))),
  );
}
