// Shows the page that the address names, and puts the focus and the scroll position where they belong.

import { latestOnly } from "./api.js";
import { checkPage } from "./check-page.js";
import { announce, byId } from "./dom.js";
import { homePage } from "./home-page.js";
import { errorNotice } from "./notices.js";
import { paperPage } from "./paper-page.js";
import { personPage, venuePage } from "./profile-page.js";
import { currentState, startRouter } from "./router.js";
import { startSearchBox } from "./search-box.js";
import { searchPage } from "./search-page.js";
import { isSearch } from "./search-state.js";

const main = byId("main", HTMLElement);
const input = byId("query", HTMLInputElement);
const nextSignal = latestOnly();

/** @param {URLSearchParams} state */
function pageFor(state) {
  if (state.has("paper")) return paperPage;
  if (state.has("person")) return personPage;
  if (state.has("source")) return venuePage;
  if (state.has("check")) return checkPage;
  return isSearch(state) ? searchPage : homePage;
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("./router.js").View>}
 */
async function load(state, signal) {
  try {
    return await pageFor(state)(state, signal);
  } catch (error) {
    const content = errorNotice(error, "h1", () => void show("link"));
    return { title: "Error", content };
  }
}

function focusHeading() {
  const heading = main.querySelector("h1") ?? main;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** @param {import("./router.js").Cause} cause */
async function show(cause) {
  const signal = nextSignal();
  const state = currentState();
  if (cause !== "typing") input.value = state.get("q") ?? "";
  main.ariaBusy = "true";
  const view = await load(state, signal);
  if (signal.aborted) return;

  // A control with an id that the new view also has, such as a facet, keeps the focus.
  const focusedId = main.contains(document.activeElement) && document.activeElement?.id;
  const isEditing = document.activeElement === input && input.value !== (state.get("q") ?? "");
  main.replaceChildren(view.content);
  main.ariaBusy = "false";
  document.title = view.title ? `${view.title} – citedex` : "citedex";
  announce(view.announcement ?? "");

  const kept = focusedId && cause === "link" && document.getElementById(focusedId);
  if (kept) {
    kept.focus();
    return;
  }
  scrollTo(0, history.state?.scroll ?? 0);
  if (cause === "typing" || isEditing) return;
  if (pageFor(state) === homePage) input.focus();
  else focusHeading();
}

// Following the link itself would add a step to the history.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  focusHeading();
});
startSearchBox(byId("search", HTMLFormElement), input, byId("completions", HTMLUListElement));
startRouter((cause) => void show(cause));
