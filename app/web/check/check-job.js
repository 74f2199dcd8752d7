// The check of one bibliography: its verdicts as they come, the fixes accepted, and the corrected copy.

import { ApiError, check } from "../common/api.js";
import { recall, remember } from "../common/storage.js";

/**
 * What is to be checked.
 * @typedef {object} Order
 * @property {string} name Of the file, or "" for pasted text.
 * @property {Blob | null} source Null after a reload, if it was too large to keep.
 * @property {{encoding?: string, from?: string}} reading How the server is to read it.
 * @property {number[]} accepted The places of the entries to correct.
 */

/**
 * @typedef {object} Verdicts
 * @property {import("../common/replies.js").CheckedEntry[]} entries
 * @property {import("../common/replies.js").SkippedEntry[]} skipped
 * @property {number} total
 */

/** @typedef {Order & Verdicts} Job */

const BATCH = 100;
const MOST_AT_ONCE = 2000;
const TOO_SLOW = 422;

/**
 * The server sees only the repeats within a batch.
 * @param {Job} job
 */
function markRepeats({ entries }) {
  /** @type {Map<string, string>} */
  const firstKeys = new Map();
  for (const entry of entries) {
    if (!entry.match || entry.status === "unsure") continue;
    entry.duplicate_of = firstKeys.get(entry.match.id);
    if (!entry.duplicate_of) firstKeys.set(entry.match.id, entry.key);
  }
}

/**
 * The same holds for keys that are used twice. Only BibTeX's must be unique.
 * @param {Job} job
 */
function markKeyClashes({ name, entries }) {
  if (!/\.bib$/iu.test(name)) return;
  /** @type {Map<string, number | undefined>} */
  const firstLines = new Map();
  for (const entry of entries) {
    const key = entry.key.toLowerCase();
    if (firstLines.has(key)) entry.key_taken_in_line = firstLines.get(key);
    else firstLines.set(key, entry.line);
  }
}

/**
 * Yields the job after each batch, so that no request is long and none meets a limit.
 * @param {Order} order
 * @param {Blob} source
 * @param {AbortSignal} signal
 */
export async function* checkInBatches(order, source, signal) {
  /** @type {Job} */
  const job = { ...order, entries: [], skipped: [], total: 0 };
  do {
    const part = { offset: String(job.entries.length), limit: String(BATCH) };
    const reply = await check(source, { ...job.reading, ...part }, signal);
    job.entries.push(...reply.entries);
    job.skipped = reply.skipped;
    job.total = reply.total ?? 0;
    markRepeats(job);
    markKeyClashes(job);
    yield job;
  } while (job.entries.length < job.total);
}

/** @param {Job} job */
export function fixablePlaces({ entries }) {
  return entries.flatMap(({ fixes }, place) => (fixes ? [place] : []));
}

/**
 * Asks for it in the largest pieces that the server manages.
 * @param {Job} job
 * @param {Blob} source
 * @param {AbortSignal} signal
 */
export async function correctedCopy(job, source, signal) {
  const accepted = new Set(job.accepted);
  let copy = "";
  let offset = 0;
  let size = MOST_AT_ONCE;
  do {
    // Whatever was not accepted is kept, even if the index has gained a fix for it since.
    const places = [...Array(Math.min(size, job.total - offset)).keys()];
    const keep = places.filter((place) => !accepted.has(offset + place)).join();
    const part = { offset: String(offset), limit: String(size), keep };
    try {
      copy += (await check(source, { ...job.reading, ...part, fix: "true", problems: "true" }, signal)).fixed;
      offset += size;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== TOO_SLOW || size <= BATCH) throw error;
      size = Math.ceil(size / 4);
    }
  } while (offset < job.total);
  return copy;
}

/** @param {Order} order */
export function keepChoices({ name, reading, accepted }) {
  remember("sessionStorage", "order", { name, reading, accepted });
}

/**
 * For a reload of this tab. It takes the place of all that was kept of an earlier check.
 * @param {Order} order
 * @param {Blob} source
 * @param {AbortSignal} signal
 */
export async function keepOrder(order, source, signal) {
  remember("sessionStorage", "verdicts", null);
  remember("sessionStorage", "source", null);
  keepChoices(order);
  const bytes = new Uint8Array(await source.arrayBuffer());
  signal.throwIfAborted();
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  remember("sessionStorage", "source", { type: source.type, data });
}

/** @param {Job} job */
export function keepVerdicts({ entries, skipped, total }) {
  remember("sessionStorage", "verdicts", { entries, skipped, total });
}

/** The verdicts are null if the check had not ended, or if they were too large to keep. */
export function keptCheck() {
  const choices = /** @type {Omit<Order, "source"> | null} */ (recall("sessionStorage", "order"));
  const kept = /** @type {{type: string, data: string} | null} */ (recall("sessionStorage", "source"));
  const verdicts = /** @type {Verdicts | null} */ (recall("sessionStorage", "verdicts"));
  const source =
    kept && new Blob([Uint8Array.from(kept.data, (byte) => byte.charCodeAt(0))], { type: kept.type });
  return choices && { order: { ...choices, source }, verdicts };
}
