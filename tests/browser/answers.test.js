// One request stands behind all that a search shows, and the page says how it read the query.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, named, searchBox, work } from "./visitor.js";

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const classifier = (n) =>
  work(`c${n}`, `Sieve Classifiers for Pond ${n}`, ["Odo Stonebrook"], n % 3 ? "Fen" : "Bog", 2010 + (n % 9));
const RECORDS = [
  ...many(45, classifier),
  // An exact search would count each of these preprints apart from its publication.
  ...many(5, (n) => ({ ...classifier(n), id: `p${n}`, doi: "", venue: "CoRR" })),
  ...many(60, (n) => work(`s${n}`, `Sieve Classic ${n}`, ["Una Stoner"], "Marsh", 2001)),
  ...many(30, (n) => work(`r${n}`, `Draining Reed-Based Ditches ${n}`, ["Wen Tarn"], "Marsh", 2005)),
  ...many(3, (n) => work(`q${n}`, `Speeding Snails ${n}`, ["Ilka Quist"], "Marsh", 2006)),
  work("short", "A Classi of One Sieve", ["Ilka Quist"], "Fen", 2006),
  ...many(1100, (n) => work(`t${n}`, `Warming Tarns ${n}`, ["Ada Fenn"], n < 3 ? "Bog" : "Moor", 2007)),
  ...many(100, (n) => work(`w${n}`, `War of Newts ${n}`, ["Ada Fenn"], n < 1 ? "Bog" : "Moor", 2007)),
  ...many(20, (n) => work(`h${n}`, `Warts ${n}`, ["Ada Fenn"], "Bog", 2007)),
];

async function exportedCount(page) {
  await page.getByText("Export", { exact: true }).click();
  const link = named(page, "link", "JSON Lines");
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFileSync(await download.path(), "utf8").match(/\n/gu).length;
}

describe("the answer to a search", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  for (const typed of ["sieve classif", "stonebr"]) {
    test(`for "${typed}" is the same after Enter, in the export, on page 3 and in a facet`, NEEDS_CHROMIUM, () =>
      site.visit("/", async (page) => {
        await searchBox(page).fill(typed);
        await arriveAt(page, "45 results");
        const drawn = await page.getByRole("heading", { level: 1 }).elementHandle();
        await page.keyboard.press("Enter");
        await drawn.waitForElementState("hidden");
        await arriveAt(page, "45 results");
        assert.equal(await exportedCount(page), 45);
        await named(page, "link", "Page 3").click();
        await page.locator("[aria-current=page]", { hasText: "3" }).waitFor();
        assert.equal(await named(page, "list", "Results").getByRole("listitem").count(), 5);
        await named(page, "checkbox", "Bog 15").click();
        await arriveAt(page, "15 results");
      }),
    );
  }

  test("by topic says so, and can be had as typed", () =>
    site.visit("/?q=how+can+I+drain+ditches+with+snails%3F", async (page) => {
      await page.getByText("Answered by topic. These are the works closest to the subject").waitFor();
      await named(page, "link", "Search as typed").click();
      await arriveAt(page, "No results");
    }));

  test("by topic for want of a match has one notice, and exports what it counts", NEEDS_CHROMIUM, () =>
    site.visit("/?q=speeding+up+reed+in+ditches", async (page) => {
      await page.getByText("Answered by topic. No record holds all these words").waitFor();
      assert.doesNotMatch(await page.getByRole("main").textContent(), /papers on|as typed/u);
      const heading = await page.getByRole("heading", { level: 1 }).textContent();
      assert.equal(heading, `${await exportedCount(page)} results`);
    }),
  );

  test("is completed with a compound as it is written", () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("ree");
      await named(page, "option", "Search reed").waitFor();
      const searches = await page.getByRole("option", { name: /^Search/ }).allTextContents();
      assert.deepEqual(searches, ["Search reed ", "Search reed-based "]);
    }));

  test("is not cut down by one record with the half-typed word, before or after Enter", NEEDS_CHROMIUM, () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("sieve classi");
      await page.getByText("Showing results for sieve classi*").waitFor();
      const drawn = await page.getByRole("heading", { level: 1 }).elementHandle();
      await page.keyboard.press("Enter");
      await drawn.waitForElementState("hidden");
      await arriveAt(page, "106 results");
      assert.equal(await exportedCount(page), 106);
      await named(page, "link", "Search as typed").click();
      await arriveAt(page, "1 result");
    }),
  );

  test("keeps to a whole word that is common, also under a filter, or that a map counted", () =>
    site.visit("/?q=war", async (page) => {
      await arriveAt(page, "100 results");
      await named(page, "checkbox", "Bog 1").click();
      await arriveAt(page, "1 result");
      await page.goto(`${site.url}?map=sieve+classi`);
      await named(page, "link", "Browse 1 record").click();
      await arriveAt(page, "1 result");
    }));

  test("by topic does not give its limit as a count, nor does its map", () =>
    site.visit("/?q=why+are+the+tarns+warming%3F", async (page) => {
      await arriveAt(page, "The closest 1,000");
      await named(page, "link", "Map this subject").click();
      await named(page, "link", "Browse the closest 1,000").waitFor();
    }));

  test("has an Export menu that closes on a click elsewhere, and after a download", NEEDS_CHROMIUM, () =>
    site.visit("/?q=snails", async (page) => {
      await page.getByText("Export", { exact: true }).click();
      assert.ok(await named(page, "link", "RIS").isVisible());
      await page.mouse.click(2, 400);
      assert.ok(await named(page, "link", "RIS").isHidden());
      assert.equal(await exportedCount(page), 3);
      assert.ok(await named(page, "link", "RIS").isHidden());
    }),
  );
});
