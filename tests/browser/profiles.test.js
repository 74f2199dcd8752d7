// What profiles and year charts count.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Site } from "./site.js";
import { arriveAt, assertListed, named, work } from "./visitor.js";

const PONDS = "Generative Models for Ponds";
const RECORDS = [
  work("published", PONDS, ["Odo Plaum"], "Toy Journal", 2020),
  work("posted", PONDS, ["Odo Plaum"], "CoRR", 2019),
  ...Array.from({ length: 300 }, (_, n) =>
    work(`s${n}`, `Sieves ${n}`, ["Una Vex"], "Toy Letters", n < 40 ? undefined : 2021 + (n % 4), [
      n % 2 ? "published" : "posted",
    ]),
  ),
];

describe("a profile", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("lists and counts a preprint and its publication as one work", () =>
    site.visit("/?person=Odo+Plaum", async (page) => {
      await arriveAt(page, "Odo Plaum");
      await assertListed(page, "Most cited", [PONDS]);
      await assertListed(page, "Newest", [PONDS]);
      await named(named(page, "list", "Most cited"), "link", "Cited by 300").waitFor();
      assert.equal(await page.getByText("with no year").count(), 0);
      await named(page, "link", "Browse 1 record").click();
      await arriveAt(page, "1 result");
    }));

  for (const [query, noun] of [
    ["person=Una+Vex", "records"],
    ["source=Toy+Letters", "records"],
    ["paper=published", "citations"],
    ["q=sieves", "results"],
    ["q=sieves&year=2022", "results"],
  ]) {
    test(`says what the year chart of ${query} leaves out`, () =>
      site.visit(`/?${query}`, (page) => page.getByText(`Not shown: 40 ${noun} with no year`).waitFor()));
  }
});
