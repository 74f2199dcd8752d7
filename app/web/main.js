// Shows the page that the address names, and puts the focus and the scroll position where they belong.

import { checkPage } from "./check/check-page.js";
import { latestOnly } from "./common/api.js";
import { startBasket } from "./common/basket.js";
import { announce, byId, html } from "./common/dom.js";
import { startDownloads } from "./common/downloads.js";
import { errorNotice, notice } from "./common/notices.js";
import { currentState, startRouter } from "./common/router.js";
import { isSearch } from "./common/search-state.js";
import { takeTokenFromAddress } from "./common/token.js";
import { basketPage } from "./pages/basket-page.js";
import { candidatesPage } from "./pages/candidates-page.js";
import { homePage } from "./pages/home-page.js";
import { paperPage } from "./pages/paper-page.js";
import { personPage, venuePage } from "./pages/profile-page.js";
import { topicPage } from "./pages/topic-page.js";
import { groupPage } from "./rosters/group-page.js";
import { reviewersPage } from "./rosters/reviewers-page.js";
import { startSearchBox } from "./search/search-box.js";
import { searchPage } from "./search/search-page.js";

const PATIENCE_MS = 1500;
const main = byId("main", HTMLElement);
const input = byId("query", HTMLInputElement);
const nextSignal = latestOnly();
let patience = 0;

function missingPage() {
  const title = "There is nothing at this address";
  return { title, content: notice("h1", title, html("a", { href: "/" }, "Go to the first page")) };
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
function peoplePage(state, signal) {
  return candidatesPage("author", state.get("people") ?? "", signal);
}

/** @param {URLSearchParams} state */
function pageFor(state) {
  if (location.pathname !== "/") return missingPage;
  if (state.has("basket")) return basketPage;
  if (state.has("people")) return peoplePage;
  if (state.has("paper")) return paperPage;
  if (state.has("person")) return personPage;
  if (state.has("source")) return venuePage;
  if (state.has("check")) return checkPage;
  if (state.has("map")) return topicPage;
  if (state.has("group")) return groupPage;
  if (state.has("reviewers")) return reviewersPage;
  return isSearch(state) ? searchPage : homePage;
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("./common/router.js").View>}
 */
async function load(state, signal) {
  try {
    return await pageFor(state)(state, signal);
  } catch (error) {
    const content = errorNotice(error, "h1", () => void show("link"));
    return { title: "Error", content };
  }
}

function admitWaiting() {
  const message = "The server has not answered yet";
  main.replaceChildren(notice("h1", message), html("div", { class: "skeleton" }));
  announce(message);
}

function focusHeading() {
  const heading = main.querySelector("h1") ?? main;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** @param {import("./common/router.js").Cause} cause */
async function show(cause) {
  const signal = nextSignal();
  const state = currentState();
  if (cause !== "typing") input.value = state.get("q") ?? "";
  main.ariaBusy = "true";
  // Keystrokes do not put this off, or old results would stand under new text for as long as one types.
  patience ||= setTimeout(admitWaiting, PATIENCE_MS);
  const focusedBefore = document.activeElement;
  const view = await load(state, signal);
  if (signal.aborted) return;
  clearTimeout(patience);
  patience = 0;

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
  // The reader may have tabbed to the masthead while the page was loading.
  const hasMovedOn = document.activeElement !== focusedBefore && document.activeElement !== document.body;
  if (cause === "typing" || isEditing || hasMovedOn) return;
  if (pageFor(state) === homePage) input.focus();
  else focusHeading();
}

// Following the link itself would add a step to the history.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  focusHeading();
});
takeTokenFromAddress();
startDownloads();
startBasket();
startSearchBox(byId("search", HTMLFormElement), input, byId("completions", HTMLUListElement));
startRouter((cause) => void show(cause));
