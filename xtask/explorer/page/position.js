// One position of the table: who wins it, its moves, and their mex.
"use strict";

/**
 * Who wins a position, and why.
 * @param {Id} id
 */
function verdictOn(id) {
  const { value, moves } = game.positions[id];
  const outcome = value === 0 ? "loses" : "wins";
  const heading = game.isMisere
    ? `The player to move ${outcome}`
    : `g(${game.positions[id].numbers.join(", ")}) = ${value}: the player to move ${outcome}`;
  let reason = `The value is the mex: the least number that no move reaches. Here that is ${value}.`;
  if (moves.length === 0) {
    reason = `There is no move, and whoever cannot move ${outcome}.`;
  } else if (game.isMisere) {
    reason = `${value === 0 ? "No" : "Some"} move leaves the opponent a loss.`;
  }
  return [html("h2", {}, heading), html("p", {}, reason)];
}

/**
 * A line for each value that a move reaches, and one for the mex.
 * @param {Id} id
 */
function movesByValue(id) {
  const { value: mex, moves } = game.positions[id];
  const values = new Set([...moves.map(valueOfSum), ...(game.isMisere ? [] : [mex])]);
  const lines = [...values]
    .sort((a, b) => a - b)
    .map((value) => {
      const chips = moves.filter((sum) => valueOfSum(sum) === value).map(moveChip);
      const label = game.isMisere ? ["A loss", "A win"][value] : `${value}`;
      return html(
        "tr",
        chips.length > 0 ? {} : { class: "mex" },
        html("th", { scope: "row" }, label),
        html("td", {}, ...(chips.length > 0 ? chips : ["No move, so this is the mex"])),
      );
    });
  return tableOf([game.isMisere ? "For the opponent" : "Value", "What a move leaves"], lines);
}

/** @param {Sum} sum */
function moveChip(sum) {
  const working =
    sum.length > 1 && !game.isMisere ? html("small", {}, `values ${workingOf(sum)}`) : "";
  return html("span", { class: isWin(sum) ? "chip" : "chip loss" }, nameOfSum(sum), working);
}
