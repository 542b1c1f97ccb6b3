// The table, the graph, and what holds for every view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, onPage } from "./browser.mjs";
import { KAYLES, MISERE_NIM, STAIRCASE, WYTHOFF, readSum, searchOf } from "./games.mjs";

test("the table of Kayles has its values, its period and the mex of a heap", () =>
  onPage(KAYLES.command, async (page) => {
    const values = await page.locator("#grid b").allTextContents();
    assert.equal(values.slice(0, 12).join(" "), "0* 1 2 3* 1 4 3* 2 1 4* 2 6*");
    assert.equal(values.slice(72, 84).join(" "), "4 1 2 8 1 4 7 2 1 8 2 7");
    assert.match(
      await page.locator("#pattern").innerText(),
      /n = 71 .* period 12\. This is proved/,
    );
    await page.getByRole("button", { name: "4 wins, value 1", exact: true }).click();
    const lines = await page.locator("#mex tbody tr").all();
    const texts = lines.map((line) =>
      line.locator("th, .chip, td:not(:has(.chip))").allInnerTexts(),
    );
    assert.deepEqual(await Promise.all(texts), [
      ["0", "1 + 1\nvalues 1 XOR 1 = 0"],
      ["1", "No move, so this is the mex"],
      ["2", "2"],
      ["3", "3", "1 + 2\nvalues 1 XOR 2 = 3"],
    ]);
  }));

test("a table that is cut says so, and a pattern says how far it was tested", () =>
  onPage(WYTHOFF.command, async (page) => {
    assert.match(await page.locator("#limits").innerText(), /a = 0 to (\d+), b = 0 to \1\. Larger/);
    assert.match(await page.locator("#formula").innerText(), /not proved[^]*it held for/);
    assert.equal(await page.title(), "Wythoff's game");
    assert.match(await page.locator("#rules").innerText(), /^A move takes .* cannot move loses\.$/);
  }));

for (const game of [KAYLES, WYTHOFF, MISERE_NIM, STAIRCASE]) {
  test(`${game.name}: the graph marks wins and losses, and each view fits a phone`, () =>
    onPage(game.command, async (page) => {
      await page.setViewportSize({ width: 360, height: 740 });
      for (const view of ["Table", "Play", "Graph"]) {
        await page.getByRole("link", { name: view }).click();
        await page.locator(`#${view.toLowerCase()}-view`).waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
      }
      const wins = searchOf(game);
      const nodes = await page.locator(".node").all();
      assert.ok(nodes.length >= 5);
      for (const node of nodes) {
        const [name, caption] = await node.locator("text").allTextContents();
        assert.equal(caption[0], wins(readSum(name)) ? "W" : "L", name);
      }
    }));
}

test("the graph of a sum has each position and move once, unless it is too large", () =>
  onPage(MISERE_NIM.command, async (page) => {
    await enter(page, "Graph", "2 + 1");
    const names = await page.locator(".node .name").allTextContents();
    assert.deepEqual(names.sort(), ["0", "1", "1 + 1", "1 + 2", "2"]);
    assert.equal(await page.locator(".edge").count(), 7);
    assert.equal(await page.locator(".edge.winning").count(), 3);
    await enter(page, "Graph", "100");
    assert.match(await page.locator("#graph-summary").innerText(), /too large to read/);
  }));

test("the keyboard alone chooses a position and wins it", () =>
  onPage(WYTHOFF.command, async (page) => {
    /** @param {string} selector */
    const tabTo = async (selector) => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        assert.ok(presses < 30, `Tab does not reach ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("#grid button");
    const keys = [...Array(30).fill(["Up", "Left"]).flat(), "Down", "Down", "Right", "Right"];
    for (const key of keys) {
      await page.keyboard.press(`Arrow${key}`);
    }
    assert.match(await page.locator("#position").innerText(), /^g\(2, 2\) = 1/);
    for (const selector of ["#to-play", "#hint-button", "#hint li:last-child button"]) {
      await tabTo(selector);
      await page.keyboard.press("Enter");
    }
    assert.match(await page.locator("#status").innerText(), /^You win/);
  }));

test("the text of a rule stays text", () => {
  const text = `</script><img src="a.png"> <!--<script> &amp; $& <script src="main.js"></script>`;
  const code = `// ${text}\nif n > 0 { moves.to(n - 1) }`;
  return onPage([`rust:${code}`, `--where=true // ${text}`], async (page) => {
    assert.equal(await page.locator("h1").textContent(), text);
    assert.equal(await page.locator("#code-text").textContent(), code);
    assert.ok((await page.locator("#limits").innerText()).includes(text));
    assert.equal(await page.locator("img").count(), 0);
  });
});
