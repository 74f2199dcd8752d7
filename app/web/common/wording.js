// Numbers and record fields as the page words them.

const numbers = new Intl.NumberFormat("en");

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
