// Writes a page with the explorer, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "sg-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
/** @type {Map<string, string>} The address of the page for each command. */
const pages = new Map();

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} command */
function addressOf(command) {
  let address = pages.get(command.join());
  if (address === undefined) {
    const file = join(folder, `${pages.size}.html`);
    execFileSync("cargo", ["xtask", "explore", ...command, "--html", file], {
      env: { ...process.env, SG_EXPLORE_SLOW_MACHINE: "1", SG_EXPLORE_CACHE: folder },
      stdio: "pipe",
    });
    assert.ok(statSync(file).size < 2_000_000);
    address = pathToFileURL(file).href;
    pages.set(command.join(), address);
  }
  return address;
}

/**
 * Runs `use` on the page of `command`. It fails if the console shows anything, or if the page
 * makes a request.
 * @param {string[]} command
 * @param {(page: Page) => Promise<void>} use
 */
export async function onPage(command, use) {
  const address = addressOf(command);
  const page = await browser.newPage();
  /** @type {string[]} */
  const seen = [];
  page.on("console", (message) => seen.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => seen.push(`error: ${error.stack}`));
  page.on("request", (request) => seen.push(request.url()));
  try {
    await page.goto(address);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(seen, [address]);
  }
}

/**
 * Opens a view, and submits a position in its form.
 * @param {Page} page
 * @param {"Table" | "Graph" | "Play"} view
 * @param {string} position
 */
export async function enter(page, view, position) {
  await page.getByRole("link", { name: view }).click();
  const field = page.locator(`#${view.toLowerCase()}-form [name=position]`);
  await field.fill(position);
  await field.press("Enter");
}
