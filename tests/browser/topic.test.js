// The map of a subject.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertAccessible } from "./looks.js";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, assertListed, named, searchBox, work } from "./visitor.js";

const FOUNDING = "Graph Sieves <img src=x onerror=alert(1)>";
const SURVEY = "A Survey of Graph Sieves";
const RECORDS = [
  work("first", FOUNDING, ["Ada Fenn"], "Toy Journal", 2001),
  work("survey", SURVEY, ["Ada Fenn"], "Toy Journal", 2012, ["first"]),
  work("undated", "Graph Sieves Some Day", ["Ada Fenn"], "Toy Journal"),
  ...Array.from({ length: 60 }, (_, n) => {
    const [name, venue] = n % 3 ? ["Wen Tarn", "Toy Letters"] : ["Odo Plaum", "Toy Journal"];
    return work(`s${n}`, `Graph Sieves for Sparse Meshes ${n}`, [name], venue, 2010 + (n % 10), ["first"]);
  }),
  ...Array.from({ length: 54 }, (_, n) => work(`m${n}`, `Moss ${n}`, ["Wen Tarn"], "Toy Letters", 2019)),
];

describe("the map of a subject", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("is reached from the navigation by keyboard, and says what it corrected", () =>
    site.visit("/", async (page) => {
      await named(page, "link", "Map a subject").press("Enter");
      await named(page, "textbox", "Subject").fill("graph seives");
      await page.keyboard.press("Enter");
      await arriveAt(page, "graph sieves");
      await page.getByText("Nothing matches “graph seives”").waitFor();
      assert.equal(
        await named(page, "list", "Start here").getByRole("heading").first().textContent(),
        FOUNDING,
      );
      await assertListed(page, "Surveys", [SURVEY]);
      await page.getByText("1 record with no year").waitFor();
      await page.getByRole("img", { name: /^Share of each year’s records, 2001 to 2019/u }).waitFor();
      await named(page, "link", "sparse meshes").click();
      await arriveAt(page, "sparse meshes");
    }));

  test("keeps the focus on its link while the first page loads", () =>
    site.visit("/", async (page) => {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route("**/api/**", (route) => held.then(() => route.continue()));
      await page.reload();
      await named(page, "link", "Map a subject").focus();
      release();
      await page.locator("main[aria-busy=false]").waitFor();
      assert.equal(await page.locator(":focus").textContent(), "Map a subject");
    }));

  test("has counts that equal the lists behind them", () =>
    site.visit("/?map=graph+sieves", async (page) => {
      const counts = {
        "Browse 63 records": 63,
        "40 records with Wen Tarn": 40,
        "Toy Journal 23": 23,
        "6 records in 2019": 6,
      };
      for (const [link, count] of Object.entries(counts)) {
        await page.getByText("The trend as a table").click();
        await named(page, "cell", "10% of 60").waitFor();
        await named(page, "link", link).click();
        await arriveAt(page, `${count} results`);
        await page.goBack();
      }
    }));

  test("is reached from a search with its filters, and left by the search box", () =>
    site.visit("/?q=graph+sieves&year=2019&sort=year", async (page) => {
      await named(page, "link", "Map this subject").click();
      await named(page, "link", "Browse 6 records").waitFor();
      await searchBox(page).fill("moss");
      await arriveAt(page, "54 results");
    }));

  test("says so when nothing matches", () =>
    site.visit("/?map=zzyzx", (page) => named(page, "heading", "Nothing matches").waitFor()));

  test("passes axe-core and fits a phone", NEEDS_CHROMIUM, () =>
    site.visit("/?map=graph+sieves", async (page) => {
      await page.getByText("The trend as a table").click();
      await assertAccessible(page);
    }),
  );
});
