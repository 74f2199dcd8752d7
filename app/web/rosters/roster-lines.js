// Shows whom each line of a list means, and lets the user settle a line.

import { get, latestOnly } from "../common/api.js";
import { announce, button, checkbox, html } from "../common/dom.js";
import { errorNotice } from "../common/notices.js";
import { numberedName, personNote } from "../common/people.js";
import { address } from "../common/router.js";
import { growingList } from "../common/tables.js";
import { capitalised, counted, number } from "../common/wording.js";
import { meaningOf, settle } from "./roster.js";

/** @typedef {import("./roster.js").Roster} Roster */
/** @typedef {import("../common/replies.js").ListLine} ListLine */
/** @typedef {(people: import("../common/replies.js").Reading[] | undefined) => void} Choose */

const CANDIDATES = 10;
const DOUBTFUL = ["likely", "ambiguous", "unknown"];

/** @param {ListLine} line */
function givenName({ name, ids = [], email = "" }) {
  return name || ids.join(" ") || email;
}

/**
 * @param {import("../common/replies.js").Profile} person
 * @param {Choose} choose
 */
function candidate(person, choose) {
  const name = numberedName(person);
  const note = [counted(person.records, "record"), personNote(person)].filter(Boolean).join(" · ");
  const pick = button(name, () => choose([{ id: person.id, name, count: person.records }]));
  return html("li", {}, pick, html("small", {}, note));
}

/**
 * The people whom a line may mean. Another name or an id can be looked up in its place.
 * @param {ListLine} line
 * @param {Choose} choose
 * @param {boolean} isSettled
 */
function chooser(line, choose, isSettled) {
  const nextSignal = latestOnly();
  const input = html("input", { value: givenName(line), required: true, "aria-label": "Name, id or ORCID" });
  const form = html("form", { class: "one-field" }, input, html("button", {}, "Look up"));
  const found = html("div");

  async function lookUp() {
    const signal = nextSignal();
    try {
      const query = { q: input.value, limit: String(CANDIDATES), "facet-limit": "2" };
      const { authors, total } = await get("author", query, signal);
      const rows = authors.map((person) => candidate(person, choose));
      const summary =
        total > rows.length
          ? `The first ${rows.length} of ${number(total)}. Add dblp’s number to the name, or give an id.`
          : `${number(total)} in the index.`;
      found.replaceChildren(html("p", { class: "none" }, summary), html("ul", {}, rows));
      announce(summary);
    } catch (error) {
      if (!signal.aborted) found.replaceChildren(errorNotice(error, "h2", () => void lookUp()));
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void lookUp();
  });
  void lookUp();
  const ways = [
    button("Leave this line out", () => choose([])),
    isSettled && button("Undo my choice", () => choose(undefined)),
  ];
  return html("div", { class: "chooser" }, form, found, html("p", { class: "chips" }, ways));
}

/**
 * @param {Roster} roster
 * @param {ListLine} line
 * @param {() => void} onSettle
 */
function lineRow(roster, line, onSettle) {
  const row = html("li");
  const toggle = button("Choose", flip, { "aria-label": `Choose who ${givenName(line)} is` });

  function flip() {
    if (toggle.ariaExpanded === "true") return close();
    toggle.ariaExpanded = "true";
    const { status } = meaningOf(roster, line);
    row.append(chooser(line, choose, status !== line.status));
  }

  /** @type {Choose} */
  function choose(people) {
    settle(roster, line, people);
    close();
    onSettle();
    announce(`${givenName(line)}: ${meaningOf(roster, line).status}`);
  }

  function close() {
    paint();
    toggle.focus();
  }

  function paint() {
    const { status, people } = meaningOf(roster, line);
    const meant = people.map(({ id, name, count }) =>
      html(
        "p",
        {},
        html("a", { href: address({ person: id }) }, name),
        " ",
        html("a", { class: "count", href: address({ author: id, sort: "year" }) }, counted(count, "record")),
      ),
    );
    toggle.ariaExpanded = "false";
    row.replaceChildren(
      html("span", { class: "name" }, givenName(line), " ", html("small", {}, line.affiliation)),
      html("span", { class: "badge", "data-status": status }, capitalised(status)),
      html("div", { class: "meant" }, meant),
      toggle,
    );
  }

  paint();
  return row;
}

/**
 * Such as "5 lines: 3 found, 2 ambiguous".
 * @param {Roster} roster
 */
export function rosterSummary(roster) {
  const statuses = roster.lines.map((line) => meaningOf(roster, line).status);
  const counts = ["found", "chosen", ...DOUBTFUL, "left out"].flatMap((status) => {
    const count = statuses.filter((one) => one === status).length;
    return count > 0 ? [`${number(count)} ${status}`] : [];
  });
  return `${counted(statuses.length, "line")}: ${counts.join(", ")}`;
}

/**
 * @param {Roster} roster
 * @param {() => void} onSettle
 */
export function rosterLines(roster, onSettle) {
  const output = html("div");

  /** @param {boolean} onlyDoubtful */
  function show(onlyDoubtful) {
    const lines = roster.lines.filter(
      (line) => !onlyDoubtful || DOUBTFUL.includes(meaningOf(roster, line).status),
    );
    const options = { label: "Lines", className: "roster", step: 100 };
    output.replaceChildren(growingList(lines, (line) => lineRow(roster, line, onSettle), options));
  }

  show(false);
  const filter = html("label", { class: "choice" }, checkbox({}, show), "Only the lines in doubt");
  return html("div", {}, html("p", { class: "chips" }, filter), output);
}
