// The basket, on more papers than an address could name, and on an index that changes under it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { arriveAt, assertListed, downloaded, named, work } from "./visitor.js";

const SIEVES = Array.from({ length: 1200 }, (_, n) =>
  work(`s${n}`, `Generative Sieves ${n}`, ["Una Vex"], "Toy Journal", 2000 + (n % 20)),
);
const IDS = SIEVES.map(({ id }) => id);
const bare = (id, title) => ({ ...work(id, title, ["Ilka Quist"], "Toy Letters", 2010), doi: "" });
const RECORDS = [
  ...SIEVES,
  work("root", "Foundations of Ponds", ["Odo Plaum"], "Pond Letters", 1990),
  work("bees", "Tiny Arenas", ["Wen Tarn"], "Bee Letters", 2015, ["root"]),
  bare("one", "Counting Reeds"),
  bare("two", "A Census of Rushes"),
];

const saveBox = (page, title) => named(page, "checkbox", `Save: ${title}`);

async function exportedIds(page) {
  await page.getByText("Export", { exact: true }).click();
  const lines = (await downloaded(page, "link", "JSON Lines")).trim();
  return lines.split("\n").map((line) => JSON.parse(line).id);
}

describe("the basket", () => {
  const site = new Site();
  before(() => site.start(RECORDS));
  after(() => site.stop());

  async function fill(page, ids) {
    await page.evaluate(`localStorage.basket = ${JSON.stringify(JSON.stringify(ids))}`);
    await page.goto(`${site.url}?basket`);
  }

  test("holds, pages and exports over a thousand papers", NEEDS_CHROMIUM, () =>
    site.visit("/", async (page) => {
      await fill(page, IDS);
      await arriveAt(page, "1,200 papers in the basket");
      await page.goto(`${site.url}?paper=root`);
      await saveBox(page, "Foundations of Ponds").click();
      await named(page, "link", "Basket (1,201)").click();
      await arriveAt(page, "1,201 papers in the basket");
      assert.deepEqual(await exportedIds(page), [...IDS, "root"]);
      await named(page, "link", "Page 25").click();
      await page.locator("[aria-current=page]", { hasText: "25" }).waitFor();
      await assertListed(page, "Basket", ["Foundations of Ponds"]);
      await saveBox(page, "Foundations of Ponds").click();
      await page.locator("[aria-current=page]", { hasText: "24" }).waitFor();
    }),
  );

  test("undoes its emptying, even after a reload, and the removal of one paper", () =>
    site.visit("/", async (page) => {
      await fill(page, IDS.slice(0, 150));
      await named(page, "button", "Empty it").click();
      await arriveAt(page, "The basket is empty");
      await page.reload();
      await page.getByText("150 papers taken out").waitFor();
      await named(page, "button", "Undo").click();
      await arriveAt(page, "150 papers in the basket");
      await saveBox(page, "Generative Sieves 0").click();
      await arriveAt(page, "149 papers in the basket");
      await named(page, "button", "Undo").click();
      await arriveAt(page, "150 papers in the basket");
      assert.equal(await page.getByRole("heading", { level: 3 }).first().textContent(), "Generative Sieves 0");
    }));

  test("counts and exports merged papers once, and sets removed ones aside", NEEDS_CHROMIUM, () =>
    site.visit("/", async (page) => {
      await fill(page, ["one", "two", "s7", "s8"]);
      await arriveAt(page, "4 papers in the basket");
      site.run("duplicates", "--same", "one", "two");
      site.run("remove", "s7");
      await page.goto(site.url);
      await named(page, "link", "Basket (2)").click();
      await arriveAt(page, "2 papers in the basket");
      await page.getByText("neither counted nor exported: s7").waitFor();
      assert.match((await exportedIds(page)).join(), /^(one|two),s8$/u);
      await page.keyboard.press("Escape");
      await named(page, "button", "Forget it").click();
      await page.getByText("neither counted").waitFor({ state: "detached" });
    }),
  );

  test("says what to read next, and leaves out what it holds", () =>
    site.visit("/", async (page) => {
      await fill(page, ["bees"]);
      await named(page, "list", "What to read next").waitFor();
      await assertListed(page, "What to read next", ["Foundations of Ponds"]);
      await saveBox(page, "Foundations of Ponds").click();
      await arriveAt(page, "2 papers in the basket");
    }));

  test("keeps all that was taken out until it is dismissed", () =>
    site.visit("/", async (page) => {
      await fill(page, IDS.slice(0, 3));
      await named(page, "button", "Empty it").click();
      await page.goto(`${site.url}?paper=root`);
      await saveBox(page, "Foundations of Ponds").check();
      await saveBox(page, "Foundations of Ponds").uncheck();
      await named(page, "link", "Basket").click();
      await named(page, "button", "Undo").click();
      await arriveAt(page, "4 papers in the basket");
      await saveBox(page, "Generative Sieves 0").click();
      await arriveAt(page, "3 papers in the basket");
      await named(page, "button", "Dismiss").click();
      await page.getByText("taken out").waitFor({ state: "detached" });
      await saveBox(page, "Generative Sieves 1").click();
      await page.getByText("1 paper taken out").waitFor();
    }));
});
