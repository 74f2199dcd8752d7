// Where labels and signs stand, and what they say.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Site } from "./site.js";
import { named, searchBox, work } from "./visitor.js";

const PEOPLE = ["Wen Tarn", "Ada Fenn", "Odo Plaum", "Ilka Quist", "Una Vex", "Nils Sondervik"];
const RECORDS = [
  work("root", "Foundations of Ponds", ["Odo Plaum"], "Pond Letters", 1990),
  ...Array.from({ length: 24 }, (_, n) =>
    work(`s${n}`, `Graph Sieves for Flaky Tests ${n}`, PEOPLE, "Toy Journal", 2000 + (n % 12), ["root"]),
  ),
  ...Array.from({ length: 300 }, (_, n) => work(`f${n}`, `Fern ${n}`, ["Vera Quill"], "Pond Letters", 1990)),
];
const PHONE = { viewport: { width: 320, height: 700 } };

describe("the layout", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("of the first page has a titled chart with its peak above it, and a question to try", () =>
    site.visit("/", async (page) => {
      const chart = named(page, "region", "Records per year");
      const peak = await chart.getByText("Peak: 301 in 1990").boundingBox();
      assert.ok(peak.y + peak.height <= (await chart.getByRole("slider").boundingBox()).y);
      await named(page, "link", "why are tests flaky?").click();
      await page.getByText("Answered by topic").waitFor();
    }));

  test("has completions under the start of the box", () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("gra");
      const list = await named(page, "listbox", "Completions").boundingBox();
      assert.equal(list.x, (await searchBox(page).boundingBox()).x);
    }));

  test("of a map says why it includes a work without the words", () =>
    site.visit("/?map=graph+sieves", (page) =>
      page.getByText("Includes 1 record that lacks some of your words, because").waitFor(),
    ));

  test("on a phone keeps wrapped authors single-spaced", () =>
    site.visit(
      "/?q=flaky&exact=true",
      async (page) => {
        const byline = page.locator(".byline").first();
        await byline.waitFor();
        const tops = await byline.getByRole("link").evaluateAll((all) => all.map((one) => one.offsetTop));
        const [first, second] = new Set(tops);
        assert.ok(second - first <= 21, `the lines are at ${tops}`);
      },
      PHONE,
    ));

  test("of a table says when it has more columns than fit", () =>
    site.visit(
      "/?group",
      async (page) => {
        await named(page, "textbox", "People").fill("Wen Tarn");
        await named(page, "button", "Look them up").click();
        await named(page, "link", "By year").click();
        const sign = page.getByText("Scroll sideways for more columns");
        await sign.waitFor();
        await page.setViewportSize({ width: 1280, height: 700 });
        await sign.waitFor({ state: "hidden" });
      },
      PHONE,
    ));
});
