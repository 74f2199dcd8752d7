// The page of a PDF's record: its file and its references.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pdfOf } from "./pdf.js";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, named, work } from "./visitor.js";

const TITLE = "Sluices for Small Ponds";
const LINKED = "Wen Tarn. Tiny arenas for bees. Toy Journal, 2015.";
const PROSE = Array(8).fill("Water is led through the reeds, and we measure how much of it comes out.");
const PAGES = [
  [TITLE, "Odo Plaum", "Abstract", ...PROSE],
  [
    ...PROSE,
    "We offer an ablation study.",
    "References",
    `[1] ${LINKED}`,
    "[2] Una Vex. Quiet moons of glass. Glass Letters, 1999.",
    "[4] Ilka Quist. A census of rushes. Marsh Letters, 2003.",
    "[5] Ilka Quist. A second look at sedges. Marsh Letters, 2004.",
  ],
];

async function startWithPdf(site, options) {
  await site.start([work("bees", "Tiny Arenas for Bees", ["Wen Tarn"], "Toy Journal", 2015)], options);
  site.run("index", site.write("sluices.pdf", pdfOf(PAGES)));
}

function visitPaper(site, act, options) {
  const arriveAndAct = async (page) => {
    await named(page, "link", TITLE).click();
    await arriveAt(page, TITLE);
    await act(page);
  };
  return site.visit(`${site.ownerUrl}&q=sluices`, arriveAndAct, options);
}

async function tabOpenedBy(page, link) {
  const [tab] = await Promise.all([page.waitForEvent("popup"), named(page, "link", link).click()]);
  await tab.waitForURL(/^blob:/u);
  return tab;
}

describe("a PDF's record", () => {
  const site = new Site();
  before(() => startWithPdf(site, ["--full-text"]));
  after(() => site.stop());

  test("opens the PDF, by a link that holds no token", NEEDS_CHROMIUM, () =>
    visitPaper(site, async (page) => {
      const token = new URL(site.ownerUrl).searchParams.get("token");
      const copied = await named(page, "link", "Open the PDF").evaluate((link) => link.href);
      assert.equal((await fetch(copied)).status, 403);
      const tab = await tabOpenedBy(page, "Open the PDF");
      assert.equal(await tab.evaluate("document.contentType"), "application/pdf");
      assert.ok(!(tab.url() + page.url() + (await page.content())).includes(token));
    }),
  );

  test("opens at a snippet's page", NEEDS_CHROMIUM, () =>
    site.visit(`${site.ownerUrl}&q=text:ablation`, async (page) => {
      assert.match((await tabOpenedBy(page, "p. 2")).url(), /#page=2$/u);
    }),
  );

  test("shows what was printed for a linked reference, and the gap in the list", () =>
    visitPaper(site, async (page) => {
      const row = named(page, "list", "References").getByRole("listitem");
      await named(row, "link", "Tiny Arenas for Bees").waitFor();
      await row.getByText(`Printed as: [1] ${LINKED}`).waitFor();
      await page.getByText("Missed when the PDF was read: no. 3.").waitFor();
      await page.getByText("3 not in the index").waitFor();
    }));
});

describe("a long list of references", () => {
  const site = new Site();
  const cited = Array.from({ length: 30 }, (_, n) => work(`s${n}`, `Sieves ${n}`, ["Una Vex"], "Toy Journal", 2001));
  const references = cited.map(({ doi, title }) => ({ identifiers: [`doi:${doi}`], text: `Vex, ${title}` }));
  before(() => site.start([...cited, { ...work("survey", "A Survey", ["Wen Tarn"], "", 2020), references }]));
  after(() => site.stop());

  test("has the printed text of each", () =>
    site.visit("/?paper=survey", async (page) => {
      await named(page, "button", "Show 22 more").click();
      const list = named(page, "list", "References");
      const titles = await list.getByRole("heading").allTextContents();
      assert.equal(titles.length, 30);
      const expected = titles.map((title) => `Printed as: Vex, ${title}`);
      assert.deepEqual(await list.getByText("Printed as").allTextContents(), expected);
    }));
});

describe("a server that gives no whole papers", () => {
  const site = new Site();
  before(() => startWithPdf(site, []));
  after(() => site.stop());

  test("says how to get them", NEEDS_CHROMIUM, () =>
    visitPaper(
      site,
      async (page) => {
        await named(page, "link", "Open the PDF").click();
        await page.getByRole("alert").getByText("Start it with --full-text").waitFor();
      },
      { refusal: 403 },
    ),
  );
});
