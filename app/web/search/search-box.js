// The search box: results as one types, and a combobox of completions.

import { rowName } from "../charts/count-bars.js";
import { latestOnly } from "../common/api.js";
import { html } from "../common/dom.js";
import { currentState, endTyping, navigate } from "../common/router.js";
import { isSearch } from "../common/search-state.js";
import { completionsOf, searchAddress } from "./completions.js";

/** @typedef {import("./completions.js").Completion} Completion */

// This delay is long enough to gather a burst of keystrokes, and too short to notice.
const PAUSE_MS = 40;
const SHORTEST_SEARCH = 3;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} input
 * @param {HTMLUListElement} list
 */
export function startSearchBox(form, input, list) {
  const nextSignal = latestOnly();
  /** @type {Completion[]} */
  let completions = [];
  let active = -1;
  let timer = 0;

  /** @param {number} index Of a completion, or -1 for the typed text. */
  function activate(index) {
    active = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", String(at === index)));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `completion-${index}`);
  }

  /** @param {Completion[]} offered */
  function offer(offered) {
    completions = offered;
    list.replaceChildren(...offered.map(option));
    list.hidden = offered.length === 0;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function close() {
    nextSignal();
    offer([]);
  }

  /**
   * @param {string} url
   * @param {import("../common/router.js").Cause} cause
   */
  function finish(url, cause) {
    clearTimeout(timer);
    close();
    navigate(url, cause);
    endTyping();
  }

  /**
   * @param {Completion} completion
   * @param {number} index
   */
  function option({ kind, value, note, count, url }, index) {
    const element = html(
      "li",
      { id: `completion-${index}`, role: "option" },
      html("span", { class: "kind" }, kind),
      " ",
      rowName({ value, note }),
      " ",
      html("span", { class: "count" }, count),
    );
    element.addEventListener("click", () => finish(url, "link"));
    return element;
  }

  async function complete() {
    const signal = nextSignal();
    const offered = await completionsOf(input.value, signal);
    if (!signal.aborted && document.activeElement === input) offer(offered);
  }

  function search() {
    const text = input.value;
    // The first letter or two say too little to be worth leaving the page for.
    if (text.trim().length >= SHORTEST_SEARCH || isSearch(currentState()))
      navigate(searchAddress(text), "typing");
    void complete();
  }

  input.addEventListener("input", () => {
    activate(-1);
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const stops = completions.length + 1;
    if (list.hidden) void complete();
    else activate(((active + 1 + (event.key === "ArrowDown" ? 1 : stops - 1)) % stops) - 1);
  });
  input.addEventListener("blur", () => {
    close();
    endTyping();
  });
  // Keeps the focus in the box, so that the list is still there when the click ends.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = completions[active];
    if (chosen) finish(chosen.url, "link");
    else finish(searchAddress(input.value), "typing");
  });
  addEventListener("popstate", () => {
    clearTimeout(timer);
    close();
  });
}
