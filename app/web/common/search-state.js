// How the address of a search becomes a request.

export const FILTERS = ["year", "venue", "author", "type", "file"];
const OPTIONS = ["sort", "exact", "main"];

/** @param {URLSearchParams} state */
export function isSearch(state) {
  // These pages take filters too.
  if (state.has("map") || state.has("group")) return false;
  return ["q", "sort", "main", ...FILTERS].some((name) => state.has(name));
}

/** @param {URLSearchParams} state */
export function isFiltered(state) {
  return ["main", ...FILTERS].some((name) => state.has(name));
}

/**
 * In an address, `source` names a venue's page.
 * @param {string} name
 */
export function apiName(name) {
  return name === "file" ? "source" : name;
}

/**
 * The text with its last word as a prefix, or null if that is no plain word.
 * @param {string} text
 */
export function withOpenEnd(text) {
  return /(^|\s|title:|author:)[\p{L}\p{M}\p{N}]+$/u.test(text) && !/\b(AND|OR|NOT)$/u.test(text)
    ? `${text}*`
    : null;
}

/**
 * The text with a space after its last word, which is then not taken as a prefix.
 * @param {string} text
 */
export function withClosedEnd(text) {
  return withOpenEnd(text) ? `${text} ` : text;
}

/**
 * A query for one value of a field. Two filters on a field mean either value, and this means both.
 * @param {string} field
 * @param {string} value
 */
export function fieldQuery(field, value) {
  return `${field}:"${value.replaceAll('"', " ")}"`;
}

/**
 * The parameters that choose and order a search's records.
 * @param {URLSearchParams} state
 */
export function selection(state) {
  const names = ["q", ...OPTIONS, ...FILTERS];
  const chosen = [...state].filter(([name, value]) => value && names.includes(name));
  return new URLSearchParams(chosen.map(([name, value]) => [apiName(name), value]));
}

/**
 * @param {URLSearchParams} parameters
 * @param {Record<string, string>} more These replace any of the same name.
 */
export function extended(parameters, more) {
  const result = new URLSearchParams(parameters);
  for (const [name, value] of Object.entries(more)) result.set(name, value);
  return result;
}

/**
 * A file's name, with as many of its folders as tell it from the others.
 * @param {string} path
 * @param {string[]} others
 */
export function shortPath(path, others) {
  const parts = path.split("/");
  const endings = parts.map((_, place) => parts.slice(-1 - place).join("/"));
  const isShared = (/** @type {string} */ ending) =>
    others.some((other) => other !== path && `/${other}`.endsWith(`/${ending}`));
  return endings.find((ending) => ending && !isShared(ending)) ?? path;
}
