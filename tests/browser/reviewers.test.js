// Reviewers and conflicts for submissions.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertAccessible, downloadedLines, drop } from "./looks.js";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, named, work } from "./visitor.js";

const byNamesake = (id, title, homonym) => ({
  ...work(id, title, [], "Toy Journal", 2024),
  authors: [{ name: "Li Mo", homonym }],
});
const RECORDS = [
  work("joint", "Graph Sieves for Sparse Networks", ["Wen Tarn", "Ada Fenn"], "Toy Journal", 2025),
  work("stream", "Streaming Graph Sieves", ["Wen Tarn"], "Toy Journal", 2023),
  work("cuts", "Sparse Cuts in Road Networks", ["Odo Plaum"], "Toy Journal", 2024),
  work("off, topic", "Knitting for Herons", ["Odo Plaum", "Ada Fenn"], "Toy Journal", 2022),
  byNamesake("tides", "Tide Tables", "0001"),
  byNamesake("peat", "Peat and Moss in Cold Bogs", "0002"),
];
const TITLE = "Faster Sieves for Graphs <img src=x onerror=alert(1)>";
const HEADER = "ID,Title,Authors,Abstract\n";
const FILES = {
  "sieves.csv": `${HEADER}12,${TITLE},Ada Fenn,We sieve sparse graphs.\n`,
  "moss.csv": `${HEADER}15,How Moss Survives,Una Vex (Heath College),Moss grows in peat.\n`,
};
const COMMITTEE = "Wen Tarn\nOdo Plaum (Heath College) <odo@example.org>\nLi Mo\n";

const best = (page, id) => named(page, "list", `Reviewers of ${id}`).getByRole("listitem").first();

async function rank(page, committee) {
  await drop(named(page, "textbox", "Submissions"), FILES);
  await named(page, "textbox", "Committee").fill(committee);
  await named(page, "button", "Find reviewers").press("Enter");
  await named(page, "heading", "2 submissions").waitFor();
}

describe("reviewers", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("come with their papers and conflicts, and outlast a look at a paper", () =>
    site.visit("/", async (page) => {
      await named(page, "link", "Reviewers").click();
      await page.getByLabel("Reviewers to show").fill("1");
      await rank(page, COMMITTEE);
      await page.getByRole("heading", { name: "12 Faster Sieves for Graphs" }).waitFor();
      assert.match(await best(page, 12).textContent(), /^Wen Tarn.*Conflict Joint paper with Ada Fenn/u);
      await page.getByText("1 more member with a conflict").last().click();
      assert.match(
        await named(page, "list", "More conflicts of 15").textContent(),
        /^Odo Plaum.*as Una Vex/u,
      );
      await named(best(page, 12), "link", "Streaming Graph Sieves").click();
      await arriveAt(page, "Streaming Graph Sieves");
      await page.goBack();
      await named(page, "heading", "2 submissions").waitFor();
    }));

  test("are ranked again once a member is settled", NEEDS_CHROMIUM, () =>
    site.visit("/?reviewers", async (page) => {
      await rank(page, COMMITTEE);
      await page.getByText("The committee has 3 lines: 2 found, 1 ambiguous").press("Enter");
      await named(page, "button", "Choose who Li Mo is").press("Enter");
      await named(page, "button", "Li Mo 0002").press("Enter");
      await named(page, "button", "Rank again with these choices").press("Enter");
      assert.match(await best(page, 15).textContent(), /^Li Mo.*Peat and Moss in Cold Bogs/u);
      await assertAccessible(page);
    }),
  );

  test("of a committee of 500 are all in the CSV", NEEDS_CHROMIUM, () =>
    site.visit("/?reviewers", async (page) => {
      const others = Array.from({ length: 497 }, (_, n) => `Una Far${n} <${"u".repeat(140)}@example.org>`);
      await rank(page, COMMITTEE + others.join("\n"));
      const sheet = await downloadedLines(page, "Download CSV for HotCRP");
      assert.equal(sheet.length, 1 + 2 * 500);
      assert.equal(sheet.filter((row) => row.startsWith("15,conflict,odo@example.org,Odo Plaum")).length, 1);
    }),
  );

  test("are proposed without a committee", () =>
    site.visit("/?reviewers", async (page) => {
      await rank(page, "");
      assert.match(await best(page, 15).textContent(), /^Li Mo/u);
    }));

  test("of unreadable submissions give way to the server's hint", () =>
    site.visit(
      "/?reviewers",
      async (page) => {
        await named(page, "textbox", "Submissions").fill("Hello");
        await named(page, "button", "Find reviewers").click();
        await page.getByRole("alert").getByText("CSV with the header id,title,abstract").waitFor();
      },
      { refusal: 400 },
    ));

  test("have a conflict's paper as a link, and the page says from which year such papers count", () =>
    site.visit("/?reviewers", async (page) => {
      await page.getByText("Joint papers of 2021 and later are conflicts").waitFor();
      await page.getByLabel("Years in which").fill("3");
      await page.getByText("of 2022 and later are conflicts. The years count back from 2025").waitFor();
      await rank(page, COMMITTEE);
      const conflict = page.getByText("Joint paper with Ada Fenn (Knitting for Herons · 2022)");
      await named(conflict, "link", "Knitting for Herons").click();
      await arriveAt(page, "Knitting for Herons");
    }));
});
