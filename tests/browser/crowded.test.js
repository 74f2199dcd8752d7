// The page on data with namesakes, long names and thousands of hits.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, assertListed, downloaded, named, searchBox, work } from "./visitor.js";

const TOPICS = "Bees Wasps Ants Moths Gnats Fleas Ticks Mites Slugs Snails".split(" ");
const venueOf = (n) => `International Transactions on the Counting of Very Small Animals: ${TOPICS[n % 10]}`;
const numbered = (record, homonym) => ({
  ...record,
  authors: [{ name: "Wen Tarn", homonym }, ...record.authors],
});
const CROWD = Array.from({ length: 132 }, (_, n) => `Ada Crowd${n}`);
const RECORDS = [
  ...Array.from({ length: 2000 }, (_, n) =>
    numbered(
      work(`s${n}`, `Generative Sieves ${n}`, [n % 4 ? "Una Vex" : "Odo Plaum"], venueOf(n), 2000 + (n % 20)),
      n % 2 ? "0001" : "0002",
    ),
  ),
  work("ai", "Generative AI for Ponds", ["Odo Plaum"], "Toy Journal", 2020),
  work("air", "Generative Airflow", ["Ilka Quist"], "Toy Workshop", 2021, ["ai"]),
  work("posted", "Generative AI for Ponds", ["Odo Plaum"], "CoRR", 2026),
  work("crowd", "A Census of Reeds", CROWD, "Toy Journal", 2019, ["ai"]),
].map((record) => (record.id === "posted" ? { ...record, doi: "" } : record));

const entry = (key, n, year) =>
  `@article{${key}, title={Generative Sieves ${n}}, journal={${venueOf(n)}},` +
  ` author={Wen Tarn and ${n % 4 ? "Una Vex" : "Odo Plaum"}}, year={${year}}}\n`;
const BIBLIOGRAPHY =
  entry("17", 1, 2002) +
  entry("mine", 2, 2003) +
  Array.from({ length: 120 }, (_, n) => entry(`k${n}`, n + 100, 2000 + (n % 20))).join("") +
  "@article{lost, title={Nowhere to Be Found}, author={No Body}, year={1999}}";

const click = (page, role, name) => named(page, role, name).click();

async function exportedIds(page) {
  await page.getByText("Export", { exact: true }).click();
  const lines = (await downloaded(page, "link", "JSON Lines")).trim().split("\n");
  return lines.map((line) => JSON.parse(line).id).sort();
}

function upload(page) {
  const file = { name: "refs.bib", mimeType: "text/plain", buffer: Buffer.from(BIBLIOGRAPHY) };
  return page.getByLabel("A file to check").setInputFiles(file);
}

describe("a crowded page", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("counts and exports the query in the box", NEEDS_CHROMIUM, () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("generative ai");
      await arriveAt(page, "1 result");
      await page.reload();
      assert.deepEqual(await exportedIds(page), ["ai"]);
    }),
  );

  test("filters the corrected query, and can search as typed", () =>
    site.visit("/?q=generative+seives", async (page) => {
      await click(page, "checkbox", "Odo Plaum 500");
      await arriveAt(page, "500 results");
      assert.equal(await searchBox(page).inputValue(), "generative sieves");
      await page.goBack();
      await click(page, "link", "Search as typed");
      await arriveAt(page, "No results");
    }));

  test("offers only what has results, and papers and misspelt people", () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("ponds a");
      await page
        .getByRole("option", { name: /^Paper Generative AI for Ponds/ })
        .first()
        .waitFor();
      const searches = await page.getByRole("option", { name: /^Search/ }).allTextContents();
      assert.deepEqual(searches, ["Search ponds ai "]);
      await searchBox(page).fill("ilka quits");
      await page.getByRole("option", { name: /^Person Ilka Quist/ }).click();
      await arriveAt(page, "Ilka Quist");
    }));

  test("shows more of a facet, and keeps a tick that the server has not yet answered", () =>
    site.visit("/?q=sieves", async (page) => {
      await click(page, "link", "More of the 10 venues");
      await named(page, "link", "Fewer venues").waitFor();
      const boxes = named(page, "region", "Venue").getByRole("checkbox");
      assert.equal(await boxes.count(), 10);
      await boxes.evaluateAll((all) => all.slice(0, 2).forEach((box) => box.click()));
      await arriveAt(page, "400 results");
    }));

  test("takes old results away when the server stalls", () =>
    site.visit("/?q=sieves", async (page) => {
      await arriveAt(page, "2,000 results");
      await page.route("**/api/**", () => {});
      await searchBox(page).fill("ponds");
      await arriveAt(page, "The server has not answered yet");
    }));

  test("tells namesakes apart, and each number leads to that many records", () =>
    site.visit("/?q=sieves", async (page) => {
      await page.getByRole("checkbox", { name: /^Wen Tarn 0002 International/ }).click();
      await named(page, "link", "Remove author Wen Tarn 0002").waitFor();
      await page.goto(`${site.url}?person=Wen+Tarn`);
      await arriveAt(page, "People named like Wen Tarn");
      await page.getByRole("link", { name: /^Wen Tarn 0002/ }).click();
      await click(page, "link", "500 records with Odo Plaum");
      await arriveAt(page, "500 results");
    }));

  test("calls a preprint so, and links one that was posted years later", () =>
    site.visit("/?paper=posted", async (page) => {
      await page.getByText("Preprint", { exact: true }).waitFor();
      await assertListed(page, "Other versions", ["Generative AI for Ponds"]);
    }));

  test("takes a half-typed author as the start of a name", () =>
    site.visit("/", async (page) => {
      await searchBox(page).fill("author:qui");
      await page.getByText("Showing results for author:qui*").waitFor();
      await arriveAt(page, "1 result");
    }));

  test("keeps to the main track", () =>
    site.visit("/?q=generative+-sieves", async (page) => {
      await click(page, "checkbox", "Main track only");
      await arriveAt(page, "1 result");
    }));

  test("has a page for an unknown address", () =>
    site.visit("/pid/0/0", (page) => arriveAt(page, "There is nothing at this address"), {
      refusal: 404,
    }));

  test(
    "checks a file in batches, and downloads it with the accepted fixes after a reload",
    NEEDS_CHROMIUM,
    () =>
      site.visit("/?check", async (page) => {
        await upload(page);
        await page.getByText("123 references checked, 3 to look at").waitFor();
        await named(page, "checkbox", "Accept this fix").last().click();
        await page.reload();
        await click(page, "checkbox", "Only problems");
        const rows = page.getByRole("listitem");
        assert.equal(await rows.count(), 3);
        assert.match(await rows.first().textContent(), /^Differs17/);
        assert.match(await rows.last().textContent(), /Nowhere to Be Found/);
        const one = BIBLIOGRAPHY.replace(entry("mine", 2, 2003), entry("mine", 2, 2002));
        assert.equal(await downloaded(page, "button", "Download with 1 of 2 fixes"), one);
        await click(page, "button", "Accept all fixes");
        const both = one.replace(entry("17", 1, 2002), entry("17", 1, 2001));
        assert.equal(await downloaded(page, "button", "Download with 2 of 2 fixes"), both);
      }),
  );

  test("offers no fix that the download would not have", () =>
    site.visit("/?check", async (page) => {
      await named(page, "textbox", "Bibliography").fill(entry("mine", 2, 2003).replace(/journal=\{.*?\},/u, ""));
      await click(page, "button", "Check");
      await page.getByText("There is no fix").waitFor();
      assert.equal(await named(page, "checkbox", "Accept this fix").count(), 0);
    }));

  test("copies BibTeX under the author's key", NEEDS_CHROMIUM, () =>
    site.visit(
      "/?check",
      async (page) => {
        await named(page, "textbox", "Bibliography").fill(entry("mine", 2, 2003));
        await click(page, "button", "Check");
        await click(page, "button", "Cite");
        await named(page, "button", "BibTeX copied").waitFor();
        assert.match(await page.evaluate("navigator.clipboard.readText()"), /^@article\{mine,/);
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    ),
  );

  test("exports a basket", NEEDS_CHROMIUM, () =>
    site.visit("/?q=airflow", async (page) => {
      await click(page, "checkbox", "Save: Generative Airflow");
      await page.goto(`${site.url}?paper=crowd`);
      await click(page, "checkbox", "Save: A Census of Reeds");
      await click(page, "link", "Basket (2)");
      await arriveAt(page, "2 papers in the basket");
      assert.deepEqual(await exportedIds(page), ["air", "crowd"]);
    }),
  );

  test("folds a long byline", () =>
    site.visit("/?paper=crowd", async (page) => {
      await click(page, "button", "and 124 more");
      await named(page, "link", CROWD.at(-1)).waitFor();
      await click(page, "button", "Show fewer");
      assert.equal(await named(page, "link", CROWD.at(-1)).count(), 0);
    }));

  test("reaches the years by keyboard in a few steps", () =>
    site.visit("/?q=sieves", async (page) => {
      await arriveAt(page, "2,000 results");
      for (const key of [...Array(6).fill("Tab"), "ArrowLeft", "Shift+ArrowLeft", "Enter"])
        await page.keyboard.press(key);
      await arriveAt(page, "200 results");
      assert.equal(new URL(page.url()).searchParams.get("year"), "2017..2018");
    }));

  const PAGES = [
    "",
    "q=generative+seives&year=2001",
    "paper=ai",
    "person=Odo+Plaum",
    "people=Wen+Tarn",
    "source=Toy+Journal",
    "check",
    "basket",
  ];
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 320],
  ]) {
    test(`every page fits ${width} pixels and passes axe-core, in ${colorScheme}`, () =>
      site.visit(
        "/",
        async (page) => {
          for (const query of PAGES) {
            await page.goto(`${site.url}?${query}`);
            await page.getByRole("heading", { level: 1 }).waitFor();
            if (query === "check") {
              await named(page, "textbox", "Bibliography").fill(entry("mine", 2, 2003));
              await click(page, "button", "Check");
              await named(page, "region", "Verdicts").waitFor();
            }
            await page.evaluate(axe.source);
            const { violations } = await page.evaluate("axe.run()");
            assert.deepEqual(
              violations.map(({ id, nodes }) => `${query}: ${id}: ${nodes[0].html}`),
              [],
            );
            assert.equal(
              await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth),
              0,
              query,
            );
          }
        },
        { colorScheme, viewport: { width, height: 740 } },
      ));
  }
});
