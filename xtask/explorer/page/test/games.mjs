// The games of the browser tests, with rules and a search that share nothing with the explorer.

/** @typedef {number[]} Part */
/** @typedef {Part[]} Sum */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string[]} command The explorer's arguments.
 * @property {boolean} isMisere
 * @property {(part: Part) => Sum[]} moves What each move leaves.
 * @property {string[]} starts Sums to play, as a student would type them.
 */

/** @param {number} end */
const below = (end) => Array.from({ length: Math.max(0, end) }, (_, number) => number);

/** @type {Game} */
export const KAYLES = {
  name: "Kayles",
  command: ["kayles"],
  isMisere: false,
  moves: ([pins]) =>
    [1, 2].flatMap((hit) => below(pins - hit + 1).map((left) => [[left], [pins - hit - left]])),
  starts: ["11", "3 + 5 + 7", "1 4", "2+7", "0"],
};

/** @type {Game} */
export const WYTHOFF = {
  name: "Wythoff's game",
  command: [
    `rust: // Wythoff's game
     // A move takes any amount from one of two heaps, or equal amounts from both.
     moves.to_range((0..a).map(|less| [less, b]));
     moves.to_range((0..b).map(|less| [a, less]));
     moves.to_range((1..=a.min(b)).map(|take| [a - take, b - take]));`,
    "--columns=a=0..80,b=0..80",
  ],
  isMisere: false,
  moves: ([a, b]) => [
    ...below(a).map((less) => [[less, b]]),
    ...below(b).map((less) => [[a, less]]),
    ...below(Math.min(a, b)).map((take) => [[a - take - 1, b - take - 1]]),
  ],
  starts: ["7,9", "(8, 13)", "(3, 4) + (2, 5)"],
};

/** @type {Game} */
export const MISERE_NIM = {
  name: "misère Nim",
  command: ["rust: moves.to_range(0..n)", "--misere", "--title=Nim"],
  isMisere: true,
  moves: ([heap]) => below(heap).map((less) => [[less]]),
  starts: ["1 + 3 + 5 + 7", "1 + 1", "1 + 1 + 1", "3 + 4 + 5", "0"],
};

/** @type {Game} */
export const MISERE_KAYLES = {
  ...KAYLES,
  name: "misère Kayles",
  command: ["kayles", "--misere"],
  isMisere: true,
  starts: ["1 + 5", "12", "2 + 6"],
};

/** @type {Game} */
export const STAIRCASE = {
  name: "staircase Nim",
  command: [
    `rust: // Staircase Nim
     for step in 0..heaps.len() {
         for take in 1..=heaps[step] {
             let mut next = heaps.to_vec();
             next[step] -= take;
             if step > 0 { next[step - 1] += take }
             moves.to(next);
         }
     }`,
    "--heaps",
  ],
  isMisere: false,
  moves: (steps) =>
    steps.flatMap((count, step) =>
      below(count).map((left) => [
        steps.map((it, at) => (at === step ? left : it + (at === step - 1 ? count - left : 0))),
      ]),
    ),
  starts: ["2, 3, 1", "[2, 1, 2, 1]", "[1, 2] + [0, 1, 3]"],
};

/**
 * The same text for two sums that differ only in order and in empty heaps.
 * @param {Sum} sum
 */
export function keyOf(sum) {
  return sum
    .map(String)
    .filter((part) => part !== "0")
    .sort()
    .join(" + ");
}

/**
 * @param {Game} game
 * @param {Sum} sum
 */
export function sumsAfter(game, sum) {
  return sum.flatMap((part, index) =>
    game.moves(part).map((leaves) => [...sum.slice(0, index), ...leaves, ...sum.slice(index + 1)]),
  );
}

/**
 * Tells whether the player to move wins, by playing out the whole sum.
 * @param {Game} game
 */
export function searchOf(game) {
  /** @type {Map<string, boolean>} */
  const known = new Map();
  /** @type {(sum: Sum) => boolean} */
  const wins = (sum) => {
    let result = known.get(keyOf(sum));
    if (result === undefined) {
      const next = sumsAfter(game, sum);
      result = next.length === 0 ? game.isMisere : next.some((it) => !wins(it));
      known.set(keyOf(sum), result);
    }
    return result;
  };
  return wins;
}

/**
 * Reads a sum as the page writes it.
 * @param {string} text
 * @returns {Sum}
 */
export function readSum(text) {
  return text === "nothing"
    ? []
    : text.split("+").map((it) => (it.match(/\d+/g) ?? []).map(Number));
}
