// The owner's token. It is in no cookie, since a browser sends those to every port of this machine.

import { recall, remember } from "./storage.js";

/** @type {string | null} For a browser that keeps nothing. */
let unkept = null;

/** @param {string | null} token */
function keep(token) {
  unkept = remember("localStorage", "token", token) ? null : token;
}

export function currentToken() {
  const kept = unkept ?? recall("localStorage", "token");
  return typeof kept === "string" ? kept : null;
}

/** Moves the token out of the address that the server printed, so that no copied address has it. */
export function takeTokenFromAddress() {
  const url = new URL(location.href);
  const token = url.searchParams.get("token");
  if (token === null) return;
  keep(/^[!-~]+$/u.test(token) ? token : null);
  url.searchParams.delete("token");
  history.replaceState(null, "", url);
}

/** @param {string | null} refused Another tab may have brought a newer one since. */
export function forgetToken(refused) {
  if (currentToken() === refused) keep(null);
}
