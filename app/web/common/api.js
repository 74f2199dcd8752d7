// Requests to the server.

import { currentToken, forgetToken } from "./token.js";

/** @typedef {import("./replies.js").Replies} Replies */
/** @typedef {URLSearchParams | Record<string, string>} Query */

/** A request that failed, in words meant for the reader. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string} hint
   * @param {number} status The HTTP status, or 0 when nothing answered.
   */
  constructor(message, hint, status) {
    super(message);
    this.hint = hint;
    this.status = status;
  }
}

/**
 * @param {keyof Replies | "pdf"} route
 * @param {Query} query
 */
export function apiUrl(route, query) {
  return `/api/${route}?${new URLSearchParams(query)}`;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function request(url, options) {
  const token = currentToken();
  const headers = new Headers(token === null ? {} : { Authorization: `Bearer ${token}` });
  const response = await fetch(url, { ...options, headers }).catch(() => {
    options.signal?.throwIfAborted();
    throw new ApiError("The server did not answer", "Is citedex serve still running?", 0);
  });
  if (response.ok) return response;
  if (response.status === 401) {
    forgetToken(token);
    const hint = "Open the address that citedex serve printed, or reload to go on without PDFs and notes.";
    throw new ApiError("The server has a new token", hint, response.status);
  }
  /** @type {{error?: string, hint?: string}} */
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? response.statusText, body.hint ?? "", response.status);
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function get(route, query, signal) {
  return (await request(apiUrl(route, query), { signal })).json();
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Query} query
 * @param {BodyInit} body
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function post(route, query, body, signal) {
  return (await request(apiUrl(route, query), { method: "POST", body, signal })).json();
}

/**
 * @param {string} url
 * @param {BodyInit} [body]
 */
export async function getFile(url, body) {
  return (await request(url, body === undefined ? {} : { method: "POST", body })).blob();
}

/** @param {string} id */
export async function getBibtex(id) {
  return (await request(apiUrl("show", { id, format: "bibtex" }), {})).text();
}

/**
 * @param {"show" | "related-to-ids"} route
 * @param {string[]} ids
 * @param {Record<string, string>} options
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./replies.js").Results>}
 */
export async function postIds(route, ids, options, signal) {
  const url = `/api/${route}?${new URLSearchParams(options)}`;
  return (await request(url, { method: "POST", body: ids.join("\n"), signal })).json();
}

/**
 * @param {Blob} bibliography
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 * @returns {Promise<import("./replies.js").CheckReport>}
 */
export async function check(bibliography, options, signal) {
  const url = `/api/check?${new URLSearchParams(options)}`;
  return (await request(url, { method: "POST", body: bibliography, signal })).json();
}

/** Makes a source of signals in which each new one cancels the one before. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
