// Explains who wins a sum, and with which moves.
"use strict";

/**
 * @param {Sum} sum It is the user's turn, and there is a move.
 * @param {(move: Move) => void} play
 */
function hintFor(sum, play) {
  const moves = winningMoves(sum).map((move) => {
    const text = `${nameOf(sum[move.index])} → ${nameOfSum(move.leaves)}`;
    const before = game.positions[sum[move.index]].value;
    const effect = game.isMisere
      ? `leaves ${nameOfSum(move.after)}`
      : `its value goes from ${before} to ${workingOf(move.leaves)}`;
    return html(
      "li",
      {},
      button(() => play(move), text),
      " ",
      html("small", {}, effect),
    );
  });
  return [
    html("h2", {}, moves.length > 0 ? "You can win" : "You cannot win against best play"),
    game.isMisere ? "" : xorTable(sum),
    html("p", {}, reasonFor(sum)),
    html("ul", {}, ...moves),
  ];
}

/** @param {Sum} sum */
function reasonFor(sum) {
  if (game.isMisere) {
    const rule = "In misère play no XOR decides a sum, so the whole position was searched.";
    return isWin(sum)
      ? `${rule} These moves leave the computer a loss:`
      : `${rule} Every move leaves the computer a win.`;
  }
  return isWin(sum)
    ? "The XOR is not 0. These moves win, since they make it 0:"
    : "The XOR is 0. Every move changes the value of one part, so none keeps the XOR at 0.";
}

/**
 * The value of each part and their XOR, in decimal and in binary.
 * @param {Sum} sum
 */
function xorTable(sum) {
  const values = sum.map((id) => game.positions[id].value);
  const digits = Math.max(0, ...values).toString(2).length;
  /** @type {(label: string, value: number) => HTMLElement} */
  const line = (label, value) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      html("td", {}, `${value}`),
      html("td", { class: "binary" }, value.toString(2).padStart(digits, "0")),
    );
  const lines = sum.map((id, index) => line(nameOf(id), values[index]));
  const table = tableOf(["Part", "Value", "In binary"], lines);
  table.append(html("tfoot", {}, line("XOR", valueOfSum(sum))));
  return table;
}
