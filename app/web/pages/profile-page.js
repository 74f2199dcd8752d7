// The pages of a person and of a venue.

import { linkBars } from "../charts/count-bars.js";
import { yearChart } from "../charts/year-chart.js";
import { get } from "../common/api.js";
import { html, section, webLink } from "../common/dom.js";
import { exportMenu } from "../common/export-menu.js";
import { figures } from "../common/figures.js";
import { numberedName, toldApart } from "../common/people.js";
import { address, navigate } from "../common/router.js";
import { fieldQuery } from "../common/search-state.js";
import { counted } from "../common/wording.js";
import { workList } from "../common/works.js";
import { candidatesPage } from "./candidates-page.js";

/** @typedef {import("../common/replies.js").Profile} Profile */

/**
 * @typedef {object} Kind
 * @property {string} noun
 * @property {string} filter Selects its records in a search.
 * @property {string} peopleTitle
 * @property {string} venuesTitle
 */

/** @type {Kind} */
const PERSON = {
  noun: "Person",
  filter: "author",
  peopleTitle: "Co-authors",
  venuesTitle: "Venues",
};
/** @type {Kind} */
const VENUE = {
  noun: "Venue",
  filter: "venue",
  peopleTitle: "Main authors",
  venuesTitle: "With its joint events",
};

/** @param {Profile} profile */
function identity({
  name,
  aliases = [],
  affiliations = [],
  orcids = [],
  urls = [],
  full_names: fullNames,
  ...more
}) {
  const links = new Set([...orcids.map((orcid) => `https://orcid.org/${orcid}`), ...urls]);
  const lines = [
    more.is_disambiguation &&
      "These papers are by several people of this name, whom dblp has not yet told apart.",
    fullNames?.[0],
    more.former_names?.length ? `Formerly ${more.former_names.join(", ")}` : "",
    more.coauthors && aliases.length > 0 && `Also written ${aliases.join(", ")}`,
    affiliations.join("; "),
    links.size > 0 &&
      [...links].map((url) =>
        webLink(url, url.includes("orcid.org/") ? url.replace(/^\w+:\/\//u, "") : url.split("/")[2]),
      ),
    more.coauthors && html("a", { href: address({ people: name }) }, `All named ${name}`),
  ];
  return lines.map((line) => line && html("p", { class: "facts" }, line));
}

/** @param {Profile} profile */
function activeYears({ first_year: first, last_year: last }) {
  return first && (first === last ? String(first) : `${first}–${last}`);
}

/**
 * @param {Kind} kind
 * @param {Profile} profile
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
async function profilePage(kind, profile, signal) {
  const own = { [kind.filter]: profile.id };
  const [people, newest, mostCited] = await Promise.all([
    toldApart(profile.coauthors ?? profile.authors ?? [], signal),
    get("search", { ...own, sort: "year", limit: "10" }, signal),
    profile.citations ? get("search", { ...own, sort: "citations", limit: "5" }, signal) : null,
  ]);
  const perYear = yearChart(profile.years ?? [], {
    noun: "record",
    total: profile.records,
    onPick: (year) => navigate(address({ ...own, year })),
  });
  /** @type {(field: string, value: string) => string} */
  const within = (field, value) =>
    address(field === kind.filter ? { ...own, q: fieldQuery(field, value) } : { ...own, [field]: value });

  const header = html(
    "div",
    { class: "subject" },
    html("p", { class: "eyebrow" }, profile.is_disambiguation ? "Disambiguation page" : kind.noun),
    html("h1", {}, numberedName(profile)),
    identity(profile),
    figures({
      Records: profile.records,
      Citations: profile.citations,
      "h-index": profile.is_disambiguation ? 0 : profile.h_index,
      Years: activeYears(profile),
    }),
    html(
      "div",
      { class: "actions" },
      html(
        "a",
        { class: "button primary", href: address({ ...own, sort: "year" }) },
        `Browse ${counted(profile.records, "record")}`,
      ),
      exportMenu("search", new URLSearchParams(own)),
    ),
  );
  const content = html(
    "article",
    { class: "columns" },
    html(
      "div",
      {},
      header,
      perYear && section("Records per year", perYear),
      mostCited &&
        section(
          "Most cited",
          workList(
            mostCited.hits.filter((hit) => hit.cited_by),
            "Most cited",
          ),
        ),
      section("Newest", workList(newest.hits, "Newest")),
    ),
    html(
      "div",
      { class: "side" },
      people.length > 0 &&
        section(
          kind.peopleTitle,
          linkBars(
            people,
            ({ id, value }) => within("author", id ?? value),
            ({ id, value }) => address({ person: id ?? value }),
          ),
        ),
      profile.venues?.some(({ id }) => id !== profile.id)
        ? section(
            kind.venuesTitle,
            linkBars(profile.venues, ({ value }) => within("venue", `=${value}`)),
          )
        : null,
    ),
  );
  return { title: numberedName(profile), content };
}

/**
 * The one that a name can only mean, if there is one.
 * @param {Profile[]} candidates The likeliest first.
 */
function certain([first, second]) {
  return first?.is_exact && !second?.is_exact ? first : undefined;
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
export async function personPage(state, signal) {
  const q = state.get("person") ?? "";
  const person = certain((await get("author", { q, limit: "2" }, signal)).authors);
  return person ? profilePage(PERSON, person, signal) : candidatesPage("author", q, signal);
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
export async function venuePage(state, signal) {
  const q = state.get("source") ?? "";
  const venue = certain((await get("venue", { q, limit: "2" }, signal)).venues);
  return venue ? profilePage(VENUE, venue, signal) : candidatesPage("venue", q, signal);
}
