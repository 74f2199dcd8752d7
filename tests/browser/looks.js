// What every page must pass, and what a visitor saves from one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { named } from "./visitor.js";

/** Runs axe-core in both themes, on a wide screen and at 320 px, where nothing may stick out either. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [320, "dark"],
    [1280, "light"],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${width}: ${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  }
}

export async function downloadedLines(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    named(page, "button", button).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  return text.trim().split(/\r?\n/u);
}

/** Drops files, given as their texts by their names. */
export async function drop(target, files) {
  const dataTransfer = await target.page().evaluateHandle((given) => {
    const transfer = new globalThis.DataTransfer();
    for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent("drop", { dataTransfer });
}
