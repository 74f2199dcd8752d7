// What stands in for content when there is none, or when it could not be had.

import { ApiError } from "./api.js";
import { button, html } from "./dom.js";
import { capitalised } from "./wording.js";

/**
 * @param {"h1" | "h2"} level
 * @param {string} title
 * @param {...import("./dom.js").Child} advice
 */
export function notice(level, title, ...advice) {
  return html("div", { class: "notice" }, html(level, {}, title), advice);
}

/**
 * @param {unknown} error
 * @param {"h1" | "h2"} level
 * @param {() => void} retry Offered unless the request itself was at fault.
 */
export function errorNotice(error, level, retry) {
  const failure = error instanceof ApiError ? error : new ApiError("Something went wrong", String(error), 0);
  const isLasting = failure.status >= 400 && failure.status < 500;
  const hint = failure.hint && html("p", {}, capitalised(failure.hint));
  const element = notice(level, capitalised(failure.message), hint, !isLasting && button("Try again", retry));
  element.classList.add("error");
  element.role = "alert";
  return element;
}
