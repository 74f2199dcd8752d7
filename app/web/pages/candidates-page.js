// The people or venues that a name may mean.

import { linkBars } from "../charts/count-bars.js";
import { get } from "../common/api.js";
import { html } from "../common/dom.js";
import { notice } from "../common/notices.js";
import { numberedName, personNote } from "../common/people.js";
import { address } from "../common/router.js";
import { number } from "../common/wording.js";

const MOST_LISTED = 500;

/**
 * @param {"author" | "venue"} route
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function candidatesPage(route, name, signal) {
  const reply = await get(route, { q: name, limit: String(MOST_LISTED), "facet-limit": "2" }, signal);
  /** @type {import("../common/replies.js").Profile[]} */
  const candidates = "authors" in reply ? reply.authors : reply.venues;
  const isPerson = route === "author";
  if (candidates.length === 0) {
    const title = `No such ${isPerson ? "person" : "venue"} is in the index`;
    return { title, content: notice("h1", title, html("p", {}, "Search for the name instead.")) };
  }
  const rows = candidates.map((one) => ({
    id: one.id,
    value: numberedName(one),
    note: isPerson ? personNote(one) : one.full_names?.[0],
    count: one.records,
  }));
  const title = `${isPerson ? "People" : "Venues"} named like ${name}`;
  const content = html(
    "div",
    { class: "check-page subject" },
    html("h1", {}, title),
    reply.total > rows.length && html("p", {}, `The first ${number(rows.length)} of ${number(reply.total)}`),
    linkBars(rows, ({ id = "" }) => address({ [isPerson ? "person" : "source"]: id })),
  );
  return { title, content };
}
