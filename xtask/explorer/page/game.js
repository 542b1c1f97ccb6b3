// The game as the explorer computed it. The scripts of the page share one scope.
"use strict";

/** @typedef {number} Id An index into `game.positions`. */
/** @typedef {Id[]} Sum Independent positions, side by side. */

/**
 * @typedef {object} Position
 * @property {string[]} numbers
 * @property {number} value In misère play it is 0 for a loss and 1 for a win.
 * @property {Sum[]} moves What each move leaves.
 */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} rules
 * @property {?string} code The rule, if it was written in Rust.
 * @property {boolean} isMisere
 * @property {?string[]} parameters It is null if a position is a list of heaps.
 * @property {string} pattern
 * @property {?string} formula The pattern, if it is not proved, and how far it was tested.
 * @property {string} limits
 * @property {number} width How many heaps stand in a row of the table.
 * @property {number} mostParts The most parts of a sum that can be set up.
 * @property {Id[]} exceptions The heaps that break the proved period.
 * @property {Position[]} positions Every move from one of them leaves others of them.
 * @property {Id[]} rows The positions of the table, in order.
 * @property {Sum[]} winningSums In misère play, each as its sorted parts that have a move.
 * @property {Sum[]} losingSums
 */

/**
 * @typedef {object} Move
 * @property {number} index Which part of the sum is moved in.
 * @property {Sum} leaves What takes its place.
 * @property {Sum} after The whole sum afterwards.
 */

/** @type {Game} */
const game = JSON.parse(document.getElementById("game")?.textContent ?? "");

/** Whether a position is a single heap. */
const hasHeaps = game.parameters?.length === 1;
const idsByNumbers = new Map(game.positions.map((it, id) => [it.numbers.join(), id]));
const misereValues = new Map([
  ...game.losingSums.map((sum) => /** @type {const} */ ([sum.join(), 0])),
  ...game.winningSums.map((sum) => /** @type {const} */ ([sum.join(), 1])),
]);

/** A position that the user typed, and that the page cannot use. */
class InputError extends Error {}

/** @param {Id} id */
function hasMoves(id) {
  return game.positions[id].moves.length > 0;
}

/**
 * The parts that matter, in one order.
 * @param {Sum} sum
 */
function essentialParts(sum) {
  return sum.filter(hasMoves).sort((a, b) => a - b);
}

/**
 * The XOR of the values of the parts. In misère play it is the explorer's value of the whole.
 * @param {Sum} sum
 * @returns {number}
 */
function valueOfSum(sum) {
  if (!game.isMisere) {
    return sum.reduce((total, id) => total ^ game.positions[id].value, 0);
  }
  const value = misereValues.get(essentialParts(sum).join());
  if (value === undefined) {
    throw new InputError(`${nameOfSum(sum)} is too large for this page. Choose a smaller sum.`);
  }
  return value;
}

/**
 * Whether the player to move wins.
 * @param {Sum} sum
 */
function isWin(sum) {
  return valueOfSum(sum) !== 0;
}

/**
 * @param {Sum} sum
 * @returns {Move[]}
 */
function movesFrom(sum) {
  return sum.flatMap((id, index) =>
    game.positions[id].moves.map((leaves) => ({
      index,
      leaves,
      after: [...sum.slice(0, index), ...leaves, ...sum.slice(index + 1)],
    })),
  );
}

/** @param {Sum} sum */
function winningMoves(sum) {
  return movesFrom(sum).filter((move) => !isWin(move.after));
}

/** @param {string[]} numbers */
function nameOfNumbers(numbers) {
  const text = numbers.join(", ");
  if (hasHeaps) {
    return text;
  }
  return game.parameters ? `(${text})` : `[${text}]`;
}

/** @param {Id} id */
function nameOf(id) {
  return nameOfNumbers(game.positions[id].numbers);
}

/** @param {Sum} sum */
function nameOfSum(sum) {
  return sum.map(nameOf).join(" + ") || "nothing";
}

/**
 * The value of a sum with its working, as in "1 XOR 4 = 5".
 * @param {Sum} sum
 */
function workingOf(sum) {
  const terms = sum.map((id) => game.positions[id].value).join(" XOR ");
  return sum.length > 1 ? `${terms} = ${valueOfSum(sum)}` : `${valueOfSum(sum)}`;
}

/**
 * Reads a sum such as "3 + 5" or "(7, 9) + (2, 4)".
 * @param {string} text
 * @returns {Sum}
 * @throws {InputError}
 */
function parseSum(text) {
  const plain = text.normalize("NFKC");
  const parts = plain
    .split(hasHeaps ? /\D/ : /[+)\]]/)
    .map((part) => part.match(/\d+/g) ?? [])
    .filter((numbers) => numbers.length > 0);
  const hasWrongLength = (/** @type {string[]} */ numbers) =>
    game.parameters !== null && numbers.length !== game.parameters.length;
  if (/[^\d\s,+()[\]]/.test(plain) || parts.length === 0 || parts.some(hasWrongLength)) {
    const example = nameOf(game.rows[Math.min(12, game.rows.length - 1)]);
    throw new InputError(`Write a position like ${example}, and + between the parts of a sum.`);
  }
  if (parts.length > game.mostParts) {
    throw new InputError(`A sum may have at most ${game.mostParts} parts.`);
  }
  const sum = parts.map((numbers) => {
    const id = idsByNumbers.get(numbers.map(BigInt).join());
    if (id === undefined) {
      throw new InputError(`${nameOfNumbers(numbers)} is not on this page. Its limits are below.`);
    }
    return id;
  });
  // This fails for a sum that the explorer did not solve.
  valueOfSum(sum);
  return sum;
}
