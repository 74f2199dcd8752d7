// Takes a list of people, such as a department, and shows who they are and what they have written.

import { latestOnly } from "../common/api.js";
import { html } from "../common/dom.js";
import { intakeField, postedDownload } from "../common/intake.js";
import { errorNotice, notice } from "../common/notices.js";
import { address, navigate } from "../common/router.js";
import { countsByVenue, countsByYear } from "./group-counts.js";
import { groupWorks } from "./group-works.js";
import { rosterLines, rosterSummary } from "./roster-lines.js";
import { identify, keptRoster, peopleOf, settledList } from "./roster.js";

const TITLE = "A list of people";
const INTRODUCTION =
  "Paste a name, id or ORCID a line, or drop a table with names and affiliations as CSV or .xlsx. The list stays in this tab, and the server stores nothing.";
const EXAMPLE = "Barbara Liskov\nMichael Stonebraker (MIT)\n0000-0002-1825-0097";
const VIEWS = [
  { name: "lines", label: "Names" },
  { name: "works", label: "Works", show: groupWorks },
  { name: "years", label: "By year", show: countsByYear },
  { name: "venues", label: "By venue", show: countsByVenue },
];

const roster = keptRoster("group");
const nextSignal = latestOnly();
const failure = html("div");
const field = intakeField(
  { id: "people", label: "People", placeholder: EXAMPLE },
  ([file]) => void take(file),
);
const form = html("form", {}, field.element, html("button", { class: "primary" }, "Look them up"), failure);

/** @param {string | Blob} list */
async function take(list) {
  const signal = nextSignal();
  failure.replaceChildren(html("div", { class: "skeleton" }));
  try {
    await identify(roster, list, signal);
    field.text.value = roster.text;
    failure.replaceChildren();
    if (form.isConnected) navigate("/?group");
  } catch (error) {
    if (!signal.aborted) failure.replaceChildren(errorNotice(error, "h2", () => void take(list)));
  }
}

field.text.value = roster.text;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void take(field.text.value);
});

/** @param {() => void} onSettle */
function names(onSettle) {
  const download = postedDownload("Download as CSV", "people.csv", () => [
    "author-batch",
    { format: "csv" },
    settledList(roster),
  ]);
  return [html("p", { class: "chips" }, download), rosterLines(roster, onSettle)];
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
async function report(state, signal) {
  await identify(roster, roster.text, signal);
  if (roster.lines.length === 0) return [];
  const view = VIEWS.find(({ name }) => name === state.get("group")) ?? VIEWS[0];
  const tabs = VIEWS.map(({ name, label }) => {
    const current = name === view.name && "page";
    return html(
      "a",
      { id: `group-${name}`, href: address({ group: name }, state), "aria-current": current },
      label,
    );
  });
  const summary = html("p", { class: "roster-summary" });
  const summarise = () => {
    summary.textContent = `${rosterSummary(roster)}. Only found, chosen and likely people are counted.`;
  };
  summarise();
  const top = [summary, html("nav", { class: "tabs", "aria-label": "Views of the list" }, tabs)];
  if (!view.show) return [...top, ...names(summarise)];
  const people = peopleOf(roster);
  if (people.length === 0)
    return [...top, notice("h2", "No line means anybody yet", html("p", {}, "Settle them under “Names”."))];
  return [...top, await view.show(people, state, signal)];
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function groupPage(state, signal) {
  // An error must not take the form away, since the list may be its cause.
  const parts = await report(state, signal).catch((error) => [
    errorNotice(error, "h2", () => navigate(location.href)),
  ]);
  // A page that was overtaken must not take the form from the one that is shown.
  signal.throwIfAborted();
  const entry = [html("p", { class: "none" }, INTRODUCTION), form];
  const hasList = roster.lines.length > 0;
  const header = html(
    "div",
    { class: "subject" },
    html("h1", {}, TITLE),
    hasList ? html("details", {}, html("summary", {}, "Change the list"), entry) : entry,
  );
  const announcement = hasList ? rosterSummary(roster) : "";
  return { title: TITLE, announcement, content: html("div", {}, header, parts) };
}
