// Saves and opens files. A link cannot send the owner's token, so the page fetches them.

import { apiUrl, getFile } from "./api.js";
import { byId, html } from "./dom.js";
import { errorNotice } from "./notices.js";
import { currentToken } from "./token.js";

const TIME_TO_SAVE_MS = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

/**
 * Runs `transfer`, and says so at the top of the page if it fails.
 * @param {() => Promise<void>} transfer
 */
async function reportingFailure(transfer) {
  document.getElementById("download-failure")?.remove();
  try {
    await transfer();
  } catch (error) {
    const failure = errorNotice(error, "h2", () => void reportingFailure(transfer));
    failure.id = "download-failure";
    byId("main", HTMLElement).prepend(failure);
    failure.scrollIntoView({ block: "center" });
  }
}

/** @param {HTMLAnchorElement} link */
async function openInNewTab(link) {
  // A browser opens a tab only during the click, so that comes before the fetch.
  const tab = open();
  try {
    // The address is never revoked, since the viewer needs it to reload and to save.
    (tab ?? window).location.assign(URL.createObjectURL(await getFile(link.href)) + link.hash);
  } catch (error) {
    tab?.close();
    throw error;
  }
}

/**
 * A link that opens a work's PDF in a new tab, or null if the work has none. Its address holds no token.
 * @param {import("./replies.js").Work} work
 * @param {object} [options]
 * @param {number} [options.page]
 * @param {string} [options.label]
 * @param {string} [options.className]
 */
export function pdfLink(work, { page, label = page ? `p. ${page}` : "PDF", className } = {}) {
  if (!work.snippets && !work.sources?.some((path) => /\.pdf$/iu.test(path))) return null;
  const href = apiUrl("pdf", { id: work.id }) + (page ? `#page=${page}` : "");
  const link = html("a", { href, class: className }, label);
  /** @param {MouseEvent} event */
  function follow(event) {
    const isContextMenu = event.button > 1;
    if (isContextMenu) return;
    event.preventDefault();
    void reportingFailure(() => openInNewTab(link));
  }
  link.addEventListener("click", follow);
  link.addEventListener("auxclick", follow);
  return link;
}

/**
 * Fetches the file of a link to the API, if the click was on one.
 * @param {MouseEvent} event
 * @param {string} [body] To post with the request.
 */
export function downloadClicked(event, body) {
  const link = event.target instanceof Element && event.target.closest('a[download][href^="/api/"]');
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  event.preventDefault();
  void reportingFailure(async () => save(await getFile(link.href, body), link.download));
}

/** Takes over the owner's downloads. */
export function startDownloads() {
  document.addEventListener("click", (event) => currentToken() !== null && downloadClicked(event));
}
