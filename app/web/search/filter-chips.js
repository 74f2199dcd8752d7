// The filters in force, each a link that undoes it.

import { get } from "../common/api.js";
import { html } from "../common/dom.js";
import { numberedName, personOf } from "../common/people.js";
import { address } from "../common/router.js";
import { FILTERS, shortPath } from "../common/search-state.js";
import { typeName } from "../common/wording.js";

const FIELDS = [...FILTERS, "main"];

/**
 * @param {string} field
 * @param {string} value
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
async function chipText(field, value, state, signal) {
  if (field === "file") return shortPath(value, state.getAll(field));
  if (field === "author" && /^(dblp|orcid|name):/u.test(value)) {
    const person = await personOf(value, signal);
    return person ? numberedName(person) : value;
  }
  if (field === "venue" && /^\w+\/\S+$/u.test(value)) {
    const [venue] = (await get("venue", { q: value, limit: "1", "facet-limit": "1" }, signal)).venues;
    return venue?.id === value ? venue.name : value;
  }
  if (field === "year")
    return value.replace(/^\.\./u, "up to ").replace(/\.\.$/u, " onwards").replace("..", "–");
  if (field === "main") return "track only";
  return field === "type" ? typeName(value) : value.replace(/^=/u, "");
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 */
export async function filterChips(state, signal) {
  const filters = [...state].filter(([field, value]) => value && FIELDS.includes(field));
  const chips = filters.map(async ([field, value]) => {
    const text = await chipText(field, value, state, signal);
    const href = address({ [field]: state.getAll(field).filter((other) => other !== value) }, state);
    const attributes = { class: "chip", href, "aria-label": `Remove ${field} ${text}` };
    return html("a", attributes, html("span", { class: "kind" }, field), " ", text);
  });
  const cleared = address(Object.fromEntries(FIELDS.map((field) => [field, ""])), state);
  return (
    chips.length > 0 &&
    html(
      "nav",
      { class: "chips", "aria-label": "Active filters" },
      await Promise.all(chips),
      chips.length > 1 && html("a", { href: cleared }, "Clear all"),
    )
  );
}
