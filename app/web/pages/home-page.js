// The first page: what the index holds, and how to ask it.

import { linkBars } from "../charts/count-bars.js";
import { yearChart } from "../charts/year-chart.js";
import { get } from "../common/api.js";
import { html, section } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { notice } from "../common/notices.js";
import { address, navigate } from "../common/router.js";
import { workList } from "../common/works.js";

const EXAMPLES = {
  "query optimization": "Every word",
  "why are tests flaky?": "A question",
  '"neural network"': "A phrase",
  "hetero*": "A prefix",
  "gpu OR fpga": "Either word",
  "cache -web": "Without a word",
  "author:Codd": "A person",
  "venue:VLDB year:2010..": "Venue and years",
};

function examples() {
  const rows = Object.entries(EXAMPLES).flatMap(([q, meaning]) => [
    html("dt", {}, html("a", { href: address({ q }) }, html("code", {}, q))),
    html("dd", {}, meaning),
  ]);
  return section("Ways to search", html("dl", { class: "examples" }, rows));
}

/**
 * @param {URLSearchParams} _state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function homePage(_state, signal) {
  const info = await get("info", {}, signal);
  if (info.records === 0) {
    return {
      title: "",
      content: notice(
        "h1",
        "The index is empty",
        html("p", {}, "Get all of dblp with ", html("code", {}, "citedex update"), "."),
        html("p", {}, "Add your own records with ", html("code", {}, "citedex index FILE"), "."),
      ),
    };
  }
  const sort = info.citations > 0 ? "citations" : "year";
  const listTitle = info.citations > 0 ? "Most cited" : "Newest";
  const { total, hits, facets } = await get(
    "search",
    { q: "", sort, limit: "5", facet: "year,venue", "facet-limit": "7", "all-years": "true" },
    signal,
  );
  const perYear = yearChart(facets?.year ?? [], {
    noun: "record",
    total,
    onPick: (year) => navigate(address({ year })),
  });
  const content = html(
    "div",
    {},
    html(
      "div",
      { class: "hero" },
      html(
        "div",
        {},
        html("h1", {}, "Find the paper, and what came of it"),
        html(
          "p",
          {},
          "Search titles, people and venues as you type, and follow citations in both directions.",
        ),
        figures({
          Records: info.records,
          People: info.people,
          Venues: info.venues,
          Citations: info.citations,
        }),
      ),
      perYear && section("Records per year", perYear),
    ),
    html(
      "div",
      { class: "columns" },
      section(
        listTitle,
        workList(hits, listTitle),
        html("a", { class: "button", href: address({ sort }) }, "Browse all records"),
      ),
      html(
        "div",
        { class: "side" },
        examples(),
        facets?.venue?.length
          ? section(
              "Largest venues",
              linkBars(facets.venue, ({ id, value }) => address({ source: id ?? value })),
            )
          : null,
      ),
    ),
  );
  return { title: "", content };
}
