// The address is the whole state of the page: this file makes addresses and moves between them.

/** @typedef {"link" | "typing" | "history"} Cause */

/**
 * What a page gives to be shown.
 * @typedef {object} View
 * @property {string} title
 * @property {HTMLElement} content
 * @property {string} [announcement]
 */

/** @type {(cause: Cause) => void} */
let onChange;
let isTyping = false;

export function currentState() {
  return new URLSearchParams(location.search);
}

/**
 * The address of `base` with some parameters replaced. An empty value removes one.
 * @param {Record<string, string | string[]>} changes
 * @param {URLSearchParams} [base]
 */
export function address(changes, base) {
  const state = new URLSearchParams(base);
  // Any other change makes another list, which starts at its first page.
  state.delete("page");
  for (const [name, values] of Object.entries(changes)) {
    state.delete(name);
    for (const value of [values].flat().filter(Boolean)) state.append(name, value);
  }
  const query = state.toString().replaceAll("%2F", "/").replaceAll("%3A", ":");
  return query ? `/?${query}` : "/";
}

/**
 * @param {string} url
 * @param {Cause} cause
 */
export function navigate(url, cause = "link") {
  const target = new URL(url, location.href);
  // A run of keystrokes, and the Enter that ends it, is one step for the back button.
  if (target.href === location.href || (isTyping && cause === "typing")) {
    history.replaceState(null, "", target);
  } else {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(null, "", target);
  }
  isTyping = cause === "typing";
  onChange(cause);
}

/** Makes the next keystroke start a new step in the history. */
export function endTyping() {
  isTyping = false;
}

/** @param {MouseEvent} event */
function followLink(event) {
  if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (href && (href === "/" || href.startsWith("/?"))) {
    event.preventDefault();
    navigate(href);
  }
}

/** @param {(cause: Cause) => void} show Called now, and whenever the address changes. */
export function startRouter(show) {
  onChange = show;
  history.scrollRestoration = "manual";
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    endTyping();
    show("history");
  });
  show("history");
}
