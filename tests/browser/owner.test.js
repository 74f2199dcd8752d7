// What the owner's token opens on the page, and where the token never shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, assertResults, named, work } from "./visitor.js";

const OPEN = "Tiny Arenas for Bees";
const PRIVATE = "Unpublished Arenas for Wasps";
const RECORDS = [
  work("bees", OPEN, ["Wen Tarn"], "Toy Journal", 2015),
  { ...work("wasps", PRIVATE, ["Una Vex"], "", 2020), extracted: true },
];

async function exportedIds(page) {
  await page.getByText("Export", { exact: true }).click();
  const link = named(page, "link", "JSON Lines");
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  assert.equal(download.suggestedFilename(), "citedex.jsonl");
  const text = readFileSync(await download.path(), "utf8");
  const lines = text.trim().split("\n");
  return lines.map((line) => JSON.parse(line).id).sort();
}

describe("the owner's token", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  test("is needed to list and export what a PDF gave", NEEDS_CHROMIUM, () =>
    site.visit("/?q=arenas", async (page) => {
      await assertResults(page, [OPEN]);
      assert.deepEqual(await exportedIds(page), ["bees"]);
    }),
  );

  test("leaves the address, is in no link or cookie, and outlasts a reload", NEEDS_CHROMIUM, () =>
    site.visit(`${site.ownerUrl}&q=arenas`, async (page) => {
      await assertResults(page, [OPEN, PRIVATE]);
      assert.equal(page.url(), `${site.url}?q=arenas`);
      assert.ok(!(await page.content()).includes(new URL(site.ownerUrl).searchParams.get("token")));
      assert.deepEqual(await page.context().cookies(), []);
      await page.reload();
      await assertResults(page, [OPEN, PRIVATE]);
      assert.deepEqual(await exportedIds(page), ["bees", "wasps"]);
    }),
  );

  test("of an earlier server is reported once, and then forgotten", () =>
    site.visit(
      "/?token=old&q=arenas",
      async (page) => {
        await arriveAt(page, "The server has a new token");
        await page.reload();
        await assertResults(page, [OPEN]);
      },
      { refusal: 401 },
    ));

  test("is mentioned without it wherever nothing matches, whether or not a PDF would", () =>
    site.visit("/", async (page) => {
      async function advice(address) {
        await page.goto(address);
        await arriveAt(page, "No results");
        return page.locator(".notice").textContent();
      }
      const withheld = await advice(`${site.url}?q=wasps`);
      assert.match(withheld, /also searches your PDFs/u);
      assert.equal(await advice(`${site.url}?q=zzyzx`), withheld);
      assert.doesNotMatch(await advice(`${site.ownerUrl}&q=zzyzx`), /PDFs/u);
    }));
});
