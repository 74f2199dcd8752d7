// A picture of a work's neighbourhood: what it cites on the left, what cites it on the right.

import { html, svg } from "../common/dom.js";
import { address } from "../common/router.js";
import { counted, shortened, titleOf } from "../common/wording.js";

/** @typedef {import("../common/replies.js").Work} Work */
/** @typedef {{work: Work, kind: "reference" | "citing" | "related"}} Neighbour */

const WIDTH = 1080;
const ROWS = 8;
const ROW_HEIGHT = 42;
const PADDING = 16;
const REACH = 210;
// How far the outermost rows bend in towards the centre.
const BEND = 50;
const LABEL_GAP = 20;
const LABEL_LENGTH = 42;
const SMALLEST_RADIUS = 4;
const LARGEST_RADIUS = 14;
const KINDS = { reference: "It cites", citing: "Cites it", related: "Related" };

/** @param {Work} work */
function caption({ authors = [], year }) {
  const name =
    authors[0] && `${shortened(authors[0].name, LABEL_LENGTH / 2)}${authors.length > 1 ? " et al." : ""}`;
  return [name, year].filter(Boolean).join(", ");
}

/**
 * One side's works from oldest to newest, each joined to the centre at (0, 0).
 * @param {Neighbour[]} neighbours
 * @param {-1 | 1} side
 * @param {(work: Work) => number} radius
 */
function fan(neighbours, side, radius) {
  return [...neighbours]
    .sort((a, b) => (a.work.year ?? 0) - (b.work.year ?? 0))
    .map(({ work, kind }, index) => {
      const row = index - (neighbours.length - 1) / 2;
      const x = side * (REACH - BEND * (row / (ROWS / 2)) ** 2);
      const y = row * ROW_HEIGHT;
      const label = { x: x + side * LABEL_GAP, "text-anchor": side < 0 ? "end" : "start" };
      const citations = counted(work.cited_by ?? 0, "citation");
      return svg(
        "a",
        { href: address({ paper: work.id }), class: kind },
        svg(
          "title",
          {},
          `${KINDS[kind]}: ${titleOf(work)} (${citations}${work.withdrawn ? ", withdrawn" : ""})`,
        ),
        svg("path", { d: `M0 0C${x / 2} 0 ${x / 2} ${y} ${x} ${y}` }),
        svg("circle", { cx: x, cy: y, r: radius(work) }),
        svg("text", { ...label, y: y - 2 }, shortened(titleOf(work), LABEL_LENGTH)),
        svg("text", { ...label, y: y + 13, class: "caption" }, caption(work)),
      );
    });
}

/**
 * Related works fill the rows that references and citations leave free.
 * @param {Work} centre
 * @param {{references: Work[], citing: Work[], related: Work[]}} lists Each with its most important first.
 */
export function citationMap(centre, { references, citing, related }) {
  /** @type {(works: Work[], kind: Neighbour["kind"]) => Neighbour[]} */
  const tagged = (works, kind) => works.slice(0, ROWS).map((work) => ({ work, kind }));
  const left = tagged(references, "reference");
  const right = tagged(citing, "citing");
  const drawn = new Set([...left, ...right].map(({ work }) => work.id));
  const spare = tagged(
    related.filter(({ id }) => !drawn.has(id)),
    "related",
  );
  for (const side of [left, right]) side.push(...spare.splice(0, ROWS - side.length));
  const all = [...left, ...right];
  if (all.length === 0) return null;

  const mostCited = Math.max(1, centre.cited_by ?? 0, ...all.map(({ work }) => work.cited_by ?? 0));
  /** @param {Work} work */
  const radius = (work) =>
    SMALLEST_RADIUS + (LARGEST_RADIUS - SMALLEST_RADIUS) * Math.sqrt((work.cited_by ?? 0) / mostCited);
  const height = Math.max(2, left.length, right.length) * ROW_HEIGHT + PADDING;
  const picture = svg(
    "svg",
    {
      viewBox: `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`,
      role: "group",
      "aria-label": "Citation map",
    },
    fan(left, -1, radius),
    fan(right, 1, radius),
    svg("circle", { class: "centre", r: 2 * LARGEST_RADIUS }),
    svg("text", { class: "centre-label", y: 5, "text-anchor": "middle" }, String(centre.year ?? "")),
  );
  const legend = Object.entries(KINDS).map(
    ([kind, name]) =>
      all.some((neighbour) => neighbour.kind === kind) && html("span", { class: `key ${kind}` }, name),
  );
  return html(
    "figure",
    { class: "citation-map" },
    picture,
    html("figcaption", {}, legend, html("span", {}, "Larger circles are cited more")),
  );
}
