// Plays whole games by clicking, and checks every move against an independent search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, onPage } from "./browser.mjs";
import { KAYLES, MISERE_KAYLES, MISERE_NIM, STAIRCASE, WYTHOFF } from "./games.mjs";
import { keyOf, readSum, searchOf, sumsAfter } from "./games.mjs";

/** @typedef {import("./browser.mjs").Page} Page */
/** @typedef {import("./games.mjs").Game} Game */
/** @typedef {import("./games.mjs").Sum} Sum */

/** @param {Page} page */
async function boardOf(page) {
  return (await page.locator(".part h3 span").allTextContents()).flatMap(readSum);
}

/** @param {Sum[]} sums */
function distinct(sums) {
  return [...new Set(sums.map(keyOf))].sort();
}

/**
 * The board must offer exactly the legal moves, and the hint exactly the winning ones.
 * @param {Page} page
 * @param {Game} game
 * @param {(sum: Sum) => boolean} wins
 */
async function checkOffers(page, game, wins) {
  const sum = await boardOf(page);
  for (const [index, part] of sum.entries()) {
    const offered = await page.locator(".part").nth(index).locator("button").allTextContents();
    assert.deepEqual(distinct(offered.map(readSum)), distinct(game.moves(part)));
  }
  const hinted = (await page.locator("#hint button").allTextContents()).map((text) => {
    const [[from], leaves] = text.split(" → ").map(readSum);
    const index = sum.findIndex((part) => String(part) === String(from));
    return [...sum.filter((_, at) => at !== index), ...leaves];
  });
  assert.deepEqual(distinct(hinted), distinct(sumsAfter(game, sum).filter((it) => !wins(it))));
}

for (const game of [KAYLES, WYTHOFF, MISERE_NIM, MISERE_KAYLES, STAIRCASE]) {
  test(`${game.name}: whoever should win does`, () =>
    onPage(game.command, async (page) => {
      const wins = searchOf(game);
      const winners = new Set();
      let seed = 1;
      for (const start of game.starts) {
        for (const starter of ["You", "The computer"]) {
          await page.getByRole("link", { name: "Play" }).click();
          await page.getByLabel(starter, { exact: true }).check();
          await enter(page, "Play", start);
          assert.equal(await page.locator("#hint").textContent(), "");
          const hint = page.getByRole("button", { name: "Hint" });
          if (await hint.isEnabled()) {
            await hint.click();
          }
          while ((await page.locator("#status").textContent()) === "Your turn") {
            await checkOffers(page, game, wins);
            const hinted = await page.locator("#hint button").all();
            const choices = hinted.length > 0 ? hinted : await page.locator(".part button").all();
            seed = (seed * 48271) % 2147483647;
            await choices[seed % choices.length].click();
          }

          const history = (await page.locator("#history span").allTextContents()).map(readSum);
          assert.deepEqual(history[0].flat(), start.match(/\d+/g)?.map(Number));
          history.slice(1).forEach((sum, turn) => {
            assert.ok(distinct(sumsAfter(game, history[turn])).includes(keyOf(sum)));
            assert.equal(wins(sum), !wins(history[turn]), "a won position was given away");
          });
          assert.deepEqual(sumsAfter(game, history[history.length - 1]), []);
          const winner = wins(history[0]) === (starter === "You") ? "You win" : "The computer wins";
          assert.equal((await page.locator("#status").innerText()).split(":")[0], winner);
          winners.add(`${starter}: ${winner}`);
        }
      }
      assert.equal(winners.size, 4, "each player must both win and lose as the starter");
    }));
}

test("the computer wins after one mistake, and undo takes the mistake back", () =>
  onPage(KAYLES.command, async (page) => {
    await enter(page, "Play", "4");
    const undo = page.getByRole("button", { name: "Undo" });
    assert.ok(await undo.isDisabled());
    await page.getByRole("button", { name: "Move from 4 to 3" }).click();
    assert.deepEqual(await boardOf(page), [[1], [1]]);
    await page.locator(".part button").first().click();
    assert.match(await page.locator("#status").innerText(), /^The computer wins/);
    await undo.click();
    await undo.click();
    assert.deepEqual(await boardOf(page), [[4]]);
    assert.ok(await undo.isDisabled());
  }));

test("values are hidden until the hint shows them with their XOR", () =>
  onPage(KAYLES.command, async (page) => {
    await enter(page, "Play", "3 + 5 + 7");
    assert.doesNotMatch(await page.locator("main").innerText(), /value|XOR|wins/i);
    await page.getByRole("button", { name: "Hint" }).click();
    assert.deepEqual((await page.locator("#hint tr").allInnerTexts()).slice(1), [
      "3\t3\t011",
      "5\t4\t100",
      "7\t2\t010",
      "XOR\t5\t101",
    ]);
  }));

test("a sum that cannot be played gets its reason, and the game goes on", () =>
  onPage(MISERE_NIM.command, async (page) => {
    await enter(page, "Play", "２，０３");
    for (const [typed, reason] of Object.entries({
      "": "Write a position like",
      "-3": "Write a position like",
      1.5: "Write a position like",
      "99999999999999999999": "99999999999999999999 is not on this page",
      "1 1 1 1 1 1 1": "at most 6 parts",
      "150 + 151": "150 + 151 is too large",
    })) {
      await enter(page, "Play", typed);
      assert.ok((await page.locator("#play-form .error").innerText()).includes(reason), typed);
      assert.deepEqual(await boardOf(page), [[2], [3]]);
    }
  }));
