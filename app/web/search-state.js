// How the address of a search becomes a request. `partial` in it says that the last word is unfinished.

export const FILTERS = ["year", "venue", "author", "type"];
const SHORTEST_PREFIX = 3;

/** @param {URLSearchParams} state */
export function isSearch(state) {
  return ["q", "sort", ...FILTERS].some((name) => state.has(name));
}

/**
 * The query that text stands for while its last word is still being typed.
 * @param {string} text
 */
export function whileTyping(text) {
  // The words of an open phrase are searched as they would be once it is closed.
  if (text.split('"').length % 2 === 0) return `${text}"`;
  const word = text.split(/\s/u).at(-1) ?? "";
  if (!/^(title:)?[\p{L}\p{M}\p{N}]+$/u.test(word)) return text;
  const isOperator = ["AND", "OR", "NOT"].includes(word);
  const isShort = [...word.replace("title:", "")].length < SHORTEST_PREFIX;
  if (!isOperator && !isShort) return `${text}*`;
  return text
    .slice(0, -word.length)
    .trimEnd()
    .replace(/(^| )(AND|OR|NOT|\|)$/u, "");
}

/**
 * The parameters that choose and order a search's records.
 * @param {URLSearchParams} state
 * @param {string} query
 */
export function selection(state, query) {
  const chosen = [...state].filter(([name, value]) => value && (name === "sort" || FILTERS.includes(name)));
  return new URLSearchParams([["q", query], ...chosen]);
}

/**
 * @param {URLSearchParams} parameters
 * @param {Record<string, string>} more
 */
export function extended(parameters, more) {
  return new URLSearchParams([...parameters, ...Object.entries(more)]);
}
