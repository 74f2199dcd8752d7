// The search page on a phone.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { Site } from "./site.js";
import { arriveAt, named, work } from "./visitor.js";

const HEIGHT = 700;
const FINGER = 44;
const RECORDS = Array.from({ length: 1540 }, (_, n) =>
  work(`s${n}`, `Sieves ${n}`, [`Una Vex${n % 7}`], `Ponds ${"ABCDEFGHIJKLMNOPQRST"[n % 20]}`, 2000 + (n % 20)),
);

async function assertOnScreen(locator, width) {
  const box = await locator.boundingBox();
  const isWithin = box.x >= 0 && box.x + box.width <= width && box.y >= 0 && box.y + box.height <= HEIGHT;
  assert.ok(isWithin, `${locator} is at ${JSON.stringify(box)}`);
}

async function assertExportFits(page, width) {
  await page.getByText("Export", { exact: true }).click();
  await assertOnScreen(named(page, "link", "JSON Lines"), width);
}

async function assertFingerSized(locator) {
  const sizes = await locator.evaluateAll((all) =>
    all.map((one) => [one.textContent, Math.min(one.offsetWidth, one.offsetHeight)]),
  );
  assert.notEqual(sizes.length, 0);
  assert.deepEqual(
    sizes.filter(([, size]) => size < FINGER),
    [],
  );
}

describe("a phone", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());
  const visit = (width, address, act) => site.visit(address, act, { viewport: { width, height: HEIGHT } });

  for (const width of [320, 360, 390]) {
    test(`of ${width} pixels shows the export menu whole, and has room for a finger`, () =>
      visit(width, "/?q=sieves&page=40", async (page) => {
        await arriveAt(page, "1,540 results");
        await assertFingerSized(page.locator(".work-actions > *, .pager a, .toolbar > :not(h1)"));
        const rows = await page.locator(".pager div a").evaluateAll((all) => all.map((one) => one.offsetTop));
        assert.equal(new Set(rows).size, 1);
        await page.locator(".work-actions input").first().check();
        await assertExportFits(page, width);
        await named(page, "link", "Basket (1)").click();
        await arriveAt(page, "1 paper in the basket");
        await assertExportFits(page, width);
      }));

    test(`of ${width} pixels filters in a sheet, and pages to the first result`, () =>
      visit(width, "/?q=sieves", async (page) => {
        await named(page, "button", "Filters").click();
        const sheet = named(page, "dialog", "Filters");
        await assertFingerSized(sheet.locator("label"));
        await named(sheet, "checkbox", "Ponds A 77").click();
        await assertOnScreen(named(sheet, "button", "Show 77 results"), width);
        await named(sheet, "button", "Show 77 results").click();
        await named(page, "link", "Next").click();
        await page.locator("[aria-current=page]", { hasText: "2" }).waitFor();
        assert.equal(await sheet.count(), 0);
        await assertOnScreen(page.getByRole("heading", { level: 3 }).first(), width);
      }));
  }

  test("keeps its place in the sheet, which passes axe-core and closes with Escape", () =>
    visit(360, "/?q=sieves", async (page) => {
      await named(page, "button", "Filters").click();
      const author = named(page, "checkbox", "Una Vex6 220");
      await author.scrollIntoViewIfNeeded();
      const place = await author.boundingBox();
      await author.click();
      await named(page, "button", "Show 220 results").waitFor();
      assert.deepEqual(await author.boundingBox(), place);
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate("axe.run('dialog')")).violations, []);
      await page.keyboard.press("Escape");
      await page.locator("button:focus", { hasText: "Filters" }).waitFor();
    }));
});
