// A row of results: its marks, its actions, its versions and its snippets. Also the pager and the File facet.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pdfOf } from "./pdf.js";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, assertListed, named, work } from "./visitor.js";

const BEES = "The Art of Arenas for Bees";
const bees = work("bees", BEES, ["Wen Tarn"], "Toy Journal", 2015);
const RECORDS = [
  bees,
  { ...bees, id: "posted", doi: "", venue: "CoRR", year: 2014 },
  { ...work("free", "Free Arenas", ["Una Vex"], "Fen", 2016), urls: ["https://arxiv.org/abs/1601.00001"] },
  { ...work("bare", "Bare Arenas", ["Odo Plaum"], "Fen", 2017), doi: "" },
  ...Array.from({ length: 400 }, (_, n) => work(`s${n}`, `Sieves ${n}`, ["Ilka Quist"], "Bog", 2000)),
];
const PROSE = Array(8).fill("Water is led through the reeds, and we measure how much of it comes out.");
const PAPER = [
  ["Sluices for Small Ponds", "Odo Plaum", "Abstract", ...PROSE],
  [...PROSE, "We offer an ablation of the weirs."],
];

const marks = (page) => page.getByRole("mark").allTextContents();
const rowOf = (page, title) => page.getByRole("listitem").filter({ hasText: title });

describe("a row", () => {
  const site = new Site();
  before(async () => {
    await site.start(RECORDS, ["--full-text"]);
    site.run("index", site.write("sluices.pdf", pdfOf(PAPER)));
    for (const [folder, name] of [["thesis", "refs"], ["talk", "refs"], ["notes", "old"]]) {
      mkdirSync(join(site.folder, folder));
      site.run("index", site.write(`${folder}/${name}.bib`, `@misc{${folder}, title={Moss ${folder}}}`));
    }
  });
  after(() => site.stop());

  test("marks the words that were sought, and no small word or filter", () =>
    site.visit("/?q=art+of+arenas&venue=Toy+Journal&author=Wen+Tarn", async (page) => {
      await arriveAt(page, "1 result");
      assert.deepEqual(await marks(page), ["Art", "Arenas"]);
    }));

  test("has a title in the colour of links, and its actions in columns", () =>
    site.visit("/?q=arenas", async (page) => {
      await arriveAt(page, "3 results");
      const colour = (name) =>
        named(page, "link", name).evaluate((link) => globalThis.getComputedStyle(link).color);
      assert.equal(await colour(BEES), await colour("DOI"));
      assert.notEqual(await colour(BEES), await colour("Wen Tarn"));
      const lefts = await named(page, "button", "Cite").evaluateAll((all) => all.map((one) => one.offsetLeft));
      assert.deepEqual(lefts, Array(3).fill(lefts[0]));
      const pdf = named(rowOf(page, "Free Arenas"), "link", "PDF");
      assert.equal(await pdf.getAttribute("href"), "https://arxiv.org/pdf/1601.00001");
    }));

  test("stands for all versions of a work, and leads to them", () =>
    site.visit("/?q=bees", async (page) => {
      await arriveAt(page, "1 result");
      await named(page, "link", "2 versions").click();
      await arriveAt(page, BEES);
      await assertListed(page, "Other versions", [BEES]);
    }));

  test("marks a snippet, and opens the owner's PDF at its page with no token in a link", NEEDS_CHROMIUM, () =>
    site.visit(`${site.ownerUrl}&q=ablation+of+weirs`, async (page) => {
      await arriveAt(page, "1 result");
      assert.deepEqual(await marks(page), ["ablation", "weirs"]);
      assert.ok(!(await page.content()).includes(new URL(site.ownerUrl).searchParams.get("token")));
      await page.evaluate("window.open = () => ({ location: { assign: (url) => (window.opened = url) } })");
      for (const [name, address] of [["p. 2", /^blob:.*#page=2$/u], ["PDF", /^blob:[^#]*$/u]]) {
        await page.evaluate("window.opened = ''");
        const [reply] = await Promise.all([page.waitForResponse("**/api/pdf?*"), named(page, "link", name).click()]);
        assert.equal(reply.headers()["content-type"], "application/pdf");
        assert.match(await (await page.waitForFunction(() => globalThis.opened)).jsonValue(), address);
      }
    }),
  );

  test("is followed by the numbers of the first, the last and the nearest pages", () =>
    site.visit("/?q=sieves&page=10", async (page) => {
      await arriveAt(page, "400 results");
      const pages = await named(page, "navigation", "Pages").getByRole("link").allTextContents();
      assert.deepEqual(pages, ["Previous", "1", "8", "9", "10", "11", "12", "20", "Next"]);
    }));

  test("is filtered by the shortest name that tells its file from the others", () =>
    site.visit(`${site.ownerUrl}&q=moss`, async (page) => {
      await arriveAt(page, "3 results");
      const files = await named(page, "region", "File").locator("label").allTextContents();
      assert.deepEqual(files.sort(), ["old.bib 1", "talk/refs.bib 1", "thesis/refs.bib 1"]);
      await named(page, "checkbox", "old.bib 1").click();
      await named(page, "link", "Remove file old.bib").waitFor();
    }));
});
