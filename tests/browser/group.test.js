// A list of people: who they are, their works and their counts.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertAccessible, downloadedLines, drop } from "./looks.js";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, named, work } from "./visitor.js";

const letters = (n) => [...String(n).padStart(3, "0")].map((digit) => "bdfgklmnpr"[digit] + "a").join("");
const CROWD = Array.from({ length: 1000 }, (_, n) => `Ada Mo${letters(n)}`);
const byNamesake = (id, homonym) => ({
  ...work(id, `Tide Tables ${id}`, [], "Toy Journal", 2020),
  authors: [{ name: "Li Mo", homonym }],
});
const RECORDS = [
  ...Array.from({ length: 40 }, (_, n) => {
    const names = n % 4 ? ["Wen Tarn"] : ["Wen Tarn", "Odo Plaum"];
    return work(`s${n}`, `Sieves ${n}`, names, n % 2 ? "Toy Letters" : "Toy Journal", 2001 + (n % 20));
  }),
  work("undated", "Sieves Some Day", ["Odo Plaum"], "Toy Journal"),
  ...["a", "b"].map((id) => byNamesake(id, "0001")),
  ...["c", "d", "e"].map((id) => byNamesake(id, "0002")),
  ...CROWD.map((name, n) => work(`c${n}`, `Moss ${n}`, [name], "Moss Notes", 2000 + (n % 20))),
];
const MARKUP = "<img src=x>";
const LIST = `Wen Tarn\nOdo Plaum (Heath College, Oslo)\nLi Mo\n${MARKUP}`;

async function paste(page, list = LIST) {
  await named(page, "textbox", "People").fill(list);
  await named(page, "button", "Look them up").press("Enter");
}

describe("a list of people", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("has a line settled by keyboard, for its works, its CSV and a reload", NEEDS_CHROMIUM, () =>
    site.visit("/", async (page) => {
      await named(page, "link", "List people").click();
      await paste(page);
      await page.getByText("4 lines: 2 found, 1 ambiguous, 1 unknown").first().waitFor();
      await named(page, "list", "Lines").getByText(MARKUP).waitFor();
      await named(page, "button", "Choose who Li Mo is").press("Enter");
      await named(page, "button", "Li Mo 0002").press("Enter");
      assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Choose who Li Mo is");
      const sheet = await downloadedLines(page, "Download as CSV");
      assert.match(sheet[2], /Odo Plaum,"Heath College, Oslo"/u);
      assert.match(sheet[3], /,Li Mo,,,name:Li_Mo_0002,found,/u);
      await page.reload();
      await named(page, "link", "Works").click();
      await named(page, "heading", "44 records").waitFor();
      assert.equal((await downloadedLines(page, "Download as CSV")).length, 1 + 44);
      await named(page, "link", "Names").click();
      await named(page, "button", "Choose who Wen Tarn is").click();
      await named(page, "button", "Leave this line out").click();
      await named(page, "link", "Works").click();
      await named(page, "heading", "14 records").waitFor();
    }),
  );

  test("has counts that equal the lists behind them", () =>
    site.visit("/?group", async (page) => {
      await paste(page);
      for (const [view, link, heading] of [
        ["By year", "11 records by Odo Plaum", "11 results"],
        ["By year", "2 records by Wen Tarn in 2020", "2 results"],
        ["By year", "18 records by Wen Tarn in 2001–2009", "18 results"],
        ["By year", "18 records by everybody in 2001–2009", "18 records"],
        ["By venue", "11 records by Odo Plaum in Toy Journal", "11 results"],
        ["By venue", "21 records by everybody in Toy Journal", "21 records"],
      ]) {
        await named(page, "link", view).click();
        await named(page, "link", link).click();
        await named(page, "heading", heading).waitFor();
        await page.goBack();
        await page.getByRole("table").waitFor();
      }
    }));

  test("may be a dropped table of 1,000", NEEDS_CHROMIUM, () =>
    site.visit("/?group", async (page) => {
      const rows = CROWD.map((name) => `${name},${"Department of Small Plants ".repeat(3)}`);
      await drop(named(page, "textbox", "People"), { "staff.csv": `name,affiliation\n${rows.join("\n")}` });
      await named(page, "button", "Show 100 more of 1,000").click();
      assert.equal(await named(page, "list", "Lines").getByRole("listitem").count(), 200);
      await named(page, "link", "By year").click();
      await named(page, "link", "1,000 records by everybody").waitFor();
      await named(page, "link", "Page 20").click();
      await named(page, "link", `1 record by ${CROWD[999]} in 2019`).waitFor();
      assert.equal((await downloadedLines(page, "Download as CSV")).length, 1 + 1000);
    }),
  );

  test("that names nobody gets the server's hint", () =>
    site.visit(
      "/?group",
      async (page) => {
        await paste(page, "# a remark");
        await page.getByRole("alert").getByText("Give a name, an id or an ORCID a line.").waitFor();
        await arriveAt(page, "A list of people");
      },
      { refusal: 400 },
    ));

  test("passes axe-core and fits a phone", NEEDS_CHROMIUM, () =>
    site.visit("/?group", async (page) => {
      await paste(page);
      await named(page, "button", "Choose who Li Mo is").click();
      await named(page, "button", "Li Mo 0001").waitFor();
      await assertAccessible(page);
      for (const [view, heading] of [
        ["Works", "41 records"],
        ["By year", "Records of 2 people by year"],
      ]) {
        await named(page, "link", view).click();
        await named(page, "heading", heading).waitFor();
        await assertAccessible(page);
      }
    }),
  );
});
