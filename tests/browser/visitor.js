// Records to serve, and what a visitor looks for. Everything is found by its role and name.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function work(id, title, names, venue, year, cited = []) {
  const references = cited.map((other) => ({ identifiers: [`doi:10.5555/${other}`] }));
  const authors = names.map((name) => ({ name }));
  return { id, type: "article", doi: `10.5555/${id}`, title, authors, venue, year, references };
}

export const named = (scope, role, name) => scope.getByRole(role, { name, exact: true });
export const searchBox = (page) => named(page, "combobox", "Search");
export const arriveAt = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

export async function downloaded(page, role, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, role, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function assertListed(page, list, titles) {
  const shown = await named(page, "list", list).getByRole("heading").allTextContents();
  assert.deepEqual(shown.sort(), [...titles].sort());
}

export async function assertResults(page, titles) {
  await arriveAt(page, titles.length === 1 ? "1 result" : `${titles.length} results`);
  await assertListed(page, "Results", titles);
}
