// The real program serving some records, and a browser to visit it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import playwright from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = resolve(process.env.CITEDEX_PROGRAM ?? join(ROOT, "build/citedex"));
const BROWSER = process.env.CITEDEX_BROWSER ?? "chromium";
const IS_FIREFOX = BROWSER.startsWith("firefox");
export const NEEDS_CHROMIUM = { skip: IS_FIREFOX && "the driver has no downloads or clipboard in Firefox" };
const PATIENCE_MS = 15_000;

function launchBrowser() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, BROWSER))
    .find(existsSync);
  assert.ok(executablePath, `${BROWSER} is not on PATH`);
  // A stock Firefox is driven through WebDriver BiDi.
  if (IS_FIREFOX) return playwright._bidiFirefox.launch({ executablePath, channel: "moz-firefox" });
  const unused = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return playwright.chromium.launch({
    executablePath,
    args: unused.map((feature) => `--disable-${feature}`),
  });
}

export class Site {
  async start(records, serveOptions = []) {
    this.folder = mkdtempSync(join(tmpdir(), "citedex-browser-"));
    const options = ["--index", join(this.folder, "index"), "--format", "json"];
    const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    execFileSync(PROGRAM, ["index", "-", ...options], { input });
    const stdio = ["ignore", "pipe", "inherit"];
    this.server = spawn(PROGRAM, ["serve", "--port", "0", ...options, ...serveOptions], { stdio });
    this.stopped = once(this.server, "exit");
    for await (const line of createInterface(this.server.stdout)) {
      ({ url: this.url, owner_url: this.ownerUrl } = JSON.parse(line));
      break;
    }
    assert.ok(this.url, "the server did not start");
    this.browser = await launchBrowser();
  }

  /** Runs a command on the index that is being served. */
  run(...command) {
    execFileSync(PROGRAM, [...command, "--index", join(this.folder, "index")], { stdio: "pipe" });
  }

  /** Gives the path of a new file. */
  write(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  async stop() {
    await this.browser?.close();
    this.server?.kill();
    await this.stopped;
    rmSync(this.folder, { recursive: true });
  }

  /** Runs `act` on a fresh page. An outside request, a dialog or an error in the console fails the test. */
  async visit(address, act, { refusal = 0, ...contextOptions } = {}) {
    const page = await this.browser.newPage(contextOptions);
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => {
      const isExpected = refusal && message.text().includes(String(refusal));
      if (message.type() === "error" && !isExpected) faults.push(message.text());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => {
      faults.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    await page.route(
      (url) => !url.href.startsWith(this.url),
      (route) => {
        faults.push(`outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    try {
      await page.goto(new URL(address, this.url).href);
      await act(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  }
}
