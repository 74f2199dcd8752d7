// Checking files that are long, large or not in UTF-8.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { NEEDS_CHROMIUM, Site } from "./site.js";
import { downloaded, named, work } from "./visitor.js";

const COUNT = 2273;
const CATALOGUE = Array.from(
  { length: COUNT },
  (_, n) =>
    `<article key="journals/toy/V${n}"><author>Una Vex</author><title>Generative Sieves ${n}.</title>` +
    "<year>2001</year><journal>Toy Journal</journal></article>\n",
);
const entry = (n, year = 2001, more = "") =>
  `@article{k${n}, title={Generative Sieves ${n}}, author={Una Vex}, journal={Toy Journal}, year={${year}}${more}}\n`;
const withWrongYears = (wrong) =>
  `% Für mich\n${CATALOGUE.map((_, n) => entry(n, wrong.includes(n) ? 2002 : 2001)).join("% Next\n")}% End\n`;

function upload(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByLabel("A file to check").setInputFiles(file);
}

describe("checking", () => {
  const site = new Site();
  before(async () => {
    await site.start([work("mine", "Unpublished Arenas for Wasps", ["Wen Tarn"], "Toy Letters", 2020)]);
    site.run("index", site.write("dblp.xml", `<?xml version="1.0"?>\n<dblp>\n${CATALOGUE.join("")}</dblp>\n`));
  });
  after(() => site.stop());

  test("gives the hint on a Latin-1 file, and takes its encoding", NEEDS_CHROMIUM, () =>
    site.visit(
      "/?check",
      async (page) => {
        await upload(page, "old.bib", Buffer.from(entry(1, 2002, ", note={Größe}"), "latin1"));
        await page.getByRole("alert").getByText("windows-1252 under “Encoding”").waitFor();
        await page.getByLabel("Encoding").selectOption("windows-1252");
        await page.getByText("1 reference checked").waitFor();
        await page.reload();
        await named(page, "button", "Accept all fixes").click();
        const copy = await downloaded(page, "button", "Download with 1 of 1 fixes");
        assert.equal(copy, entry(1, 2001, ", note={Größe}"));
      },
      { refusal: 400 },
    ),
  );

  test("downloads more entries than one request takes, with just the accepted fixes", NEEDS_CHROMIUM, () =>
    site.visit("/?check", async (page) => {
      page.setDefaultTimeout(90_000);
      await upload(page, "long.bib", withWrongYears([0, 1999, 2000, 2272]));
      await page.locator("#status", { hasText: "2,273 references checked, 4 to look at" }).waitFor();
      // Finding by role is slow among so many rows.
      for (const place of [0, 1, 3]) await page.locator(".fixes input").nth(place).click();
      const copy = await downloaded(page, "button", "Download with 3 of 4 fixes");
      assert.equal(copy, withWrongYears([2000]));
    }),
  );

  test("finds a key that is used again a hundred entries on", () =>
    site.visit("/?check", async (page) => {
      const entries = Array.from({ length: 110 }, (_, n) => entry(n));
      await upload(page, "twice.bib", entries.join("").replace("{k105,", "{K2,"));
      await page.getByText("The entry in line 3 has the same key.").waitFor();
    }));

  test("gives the limit on size in MiB", () =>
    site.visit(
      "/?check",
      async (page) => {
        await upload(page, "huge.bib", entry(1).repeat(25_000));
        await page.getByRole("alert").getByText("larger than 2 MiB").waitFor();
      },
      { refusal: 413 },
    ));

  test("goes on with the new file after a reload during its check", () =>
    site.visit("/?check", async (page) => {
      await upload(page, "first.bib", entry(1));
      await page.getByText("1 reference checked").waitFor();
      await page.route("**/api/check?*", () => {}, { times: 1 });
      await Promise.all([page.waitForRequest("**/api/check?*"), upload(page, "second.bib", entry(2) + entry(3))]);
      await page.reload();
      await page.getByText("2 references checked").waitFor();
      assert.deepEqual(await page.getByText(/^Verdicts on/u).allTextContents(), ["Verdicts on second.bib"]);
    }));

  test("explains each status, and lists exactly what a fix writes", () =>
    site.visit("/?check", async (page) => {
      const others =
        "@article{own, title={Unpublished Arenas for Wasps}, author={Wen Tarn}, year=2020}\n" +
        "@article{lost, title={Nowhere to Be Seen}, author={No Body}, year=1999}";
      await upload(page, "all.bib", entry(1) + entry(2, 2001, ", pages={1--9}") + entry(3, 2002) + others);
      await page.getByText("5 references checked, 3 to look at").waitFor();
      const badges = await page.locator(".verdict .badge").allTextContents();
      assert.deepEqual(badges, ["Correct", "Found", "Differs", "Only in your files", "Not found"]);
      assert.equal(await named(page, "group", "Changes").textContent(), "Year becomes: 2001");
      await page.getByText("nothing confirms it").waitFor();
      await page.getByText("The index may lack the work").waitFor();
    }));

  test("lists just the entries that a chip counts, and has no red for one that is not found", () =>
    site.visit("/?check", async (page) => {
      const lost = "@article{lost, title={Nowhere to Be Seen}, author={No Body}, year=1999}";
      await upload(page, "some.bib", entry(1) + entry(2) + entry(3, 2002) + lost);
      const keys = page.locator(".verdict-head .none:visible");
      for (const [chip, listed] of [
        ["2 correct", ["k1", "k2"]],
        ["1 not found", ["lost"]],
        ["1 with a fix", ["k3"]],
        ["1 with a fix", ["k1", "k2", "k3", "lost"]],
      ]) {
        await named(page, "button", chip).click();
        assert.deepEqual(await keys.allTextContents(), listed);
      }
      const colour = (locator) => locator.evaluate((one) => globalThis.getComputedStyle(one).color);
      assert.equal(await colour(page.getByText("Not found", { exact: true })), await colour(keys.first()));
    }));

  test("names the file, keeps a long key whole, and counts no fixes where there are none", () =>
    site.visit("/?check", async (page) => {
      const key = "DBLP:journals/toy/VexTarnPlaumQuist2001";
      await upload(page, "right.bib", entry(1).replace("k1", key));
      await named(page, "button", "Download as BibTeX").waitFor();
      assert.equal(await named(page, "button", "Accept all fixes").count(), 0);
      assert.ok((await page.getByText(key).boundingBox()).height < 30);
      assert.ok(await page.locator("form").getByText("right.bib").isVisible());
    }));
});
