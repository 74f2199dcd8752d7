// Numbers and record fields as the page words them.

const numbers = new Intl.NumberFormat("en");
// An answer by topic stops at this many works.
const MOST_BY_TOPIC = 1000;

const TYPE_NAMES = new Map([
  ["article", "Article or preprint"],
  ["inproceedings", "Conference paper"],
  ["incollection", "Book chapter"],
  ["inbook", "Part of a book"],
  ["phdthesis", "PhD thesis"],
  ["mastersthesis", "Master’s thesis"],
  ["techreport", "Report"],
  ["misc", "Other"],
]);

/** @param {number} count */
export function number(count) {
  return numbers.format(count);
}

/**
 * @param {number} count
 * @param {string} noun In the singular.
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * How many works a reply has. A limit is not passed off as a count.
 * @param {{total: number, topic?: boolean}} reply
 * @param {string} noun In the singular.
 */
export function sizeOf({ total, topic }, noun) {
  return topic && total >= MOST_BY_TOPIC ? `the closest ${number(total)}` : counted(total, noun);
}

/**
 * The server's hint on a subject's standard works is too terse to stand under a heading.
 * @param {string} hint
 */
export function plainHint(hint) {
  return hint.replace(
    /^(\d+ records?) (lacks?) a word, but the best matches cite (it|them)$/u,
    "Includes $1 that $2 some of your words, because the best matches often cite $3.",
  );
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} type A BibTeX type. */
export function typeName(type) {
  return TYPE_NAMES.get(type) ?? capitalised(type);
}

/** @param {import("./replies.js").Work} work */
export function kindOf({ type = "misc", track }) {
  if (track === "preprint") return "Preprint";
  if (type !== "article") return typeName(type);
  // That track hides whether it was a preprint.
  return track === "withdrawn" ? "Article" : "Journal article";
}

/** @param {import("./replies.js").Work} work */
export function titleOf(work) {
  return work.title || work.id;
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shortened(text, length) {
  const characters = [...text];
  return characters.length <= length
    ? text
    : `${characters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`;
}
