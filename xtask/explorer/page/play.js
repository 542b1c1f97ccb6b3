// A game against an opponent that plays perfectly.
"use strict";

/** A larger number is not drawn as counters. */
const MOST_COUNTERS = 60;

/**
 * @typedef {object} Turn
 * @property {boolean} isYours
 * @property {Sum} before
 * @property {Move} move
 */

class PlayView {
  /** @type {Sum} */
  #start = [];
  #youStart = true;
  /** @type {Turn[]} */
  #turns = [];
  #showsHint = false;

  constructor() {
    onSubmit("#play-form", (sum) => {
      this.begin(sum);
      findElement("#status").focus();
    });
    findElement("#undo").addEventListener("click", () => this.#undo());
    findElement("#hint-button").addEventListener("click", () => {
      this.#showsHint = !this.#showsHint;
      this.#show();
      findElement("#hint").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Sum} sum */
  begin(sum) {
    fillForm("#play-form", sum);
    this.#start = sum;
    this.#youStart = findAs("#you-start", HTMLInputElement).checked;
    this.#turns = [];
    this.#showsHint = false;
    if (!this.#youStart) {
      this.#reply();
    }
    this.#show();
  }

  get #sum() {
    return this.#turns.at(-1)?.move.after ?? this.#start;
  }

  /** @param {Move} move */
  #play(move) {
    this.#turns.push({ isYours: true, before: this.#sum, move });
    this.#reply();
    this.#show();
    findElement("#status").focus();
  }

  /** With no winning move, the computer leaves as many moves as it can, in the hope of a mistake. */
  #reply() {
    const before = this.#sum;
    const choices = (/** @type {Move} */ { after }) =>
      after.reduce((total, id) => total + game.positions[id].moves.length, 0);
    const move =
      winningMoves(before).at(0) ??
      movesFrom(before)
        .sort((a, b) => choices(b) - choices(a))
        .at(0);
    if (move) {
      this.#turns.push({ isYours: false, before, move });
    }
  }

  /** Takes back the user's last move, and the reply to it. */
  #undo() {
    this.#turns.length = this.#turns.map((turn) => turn.isYours).lastIndexOf(true);
    this.#show();
    if (findAs("#undo", HTMLButtonElement).disabled) {
      findElement("#status").focus();
    }
  }

  #show() {
    const sum = this.#sum;
    const last = this.#turns.at(-1);
    const isOver = !sum.some(hasMoves);
    const play = (/** @type {Move} */ move) => this.#play(move);
    findElement("#status").textContent = isOver
      ? resultText(last ? !last.isYours : this.#youStart)
      : "Your turn";
    findElement("#latest").textContent =
      this.#turns
        .slice(last?.isYours ? -1 : -2)
        .map(turnText)
        .join(" ") || (isOver ? "" : "Choose a part, and what you leave of it.");

    const moves = movesFrom(sum);
    const cards = sum.map((id, index) => {
      const buttons = moves
        .filter((move) => move.index === index)
        .map((move) => moveButton(id, move, play));
      const offset = index - (last?.move.index ?? 0);
      return partCard(id, buttons, offset >= 0 && offset < (last?.move.leaves.length ?? 0));
    });
    findElement("#board").replaceChildren(...cards);

    const showsHint = this.#showsHint && !isOver;
    findElement("#hint").hidden = !showsHint;
    findElement("#hint").replaceChildren(...(showsHint ? hintFor(sum, play) : []));
    const hintButton = findAs("#hint-button", HTMLButtonElement);
    hintButton.textContent = showsHint ? "Hide the hint" : "Hint";
    hintButton.ariaExpanded = String(showsHint);
    hintButton.disabled = isOver;
    findAs("#undo", HTMLButtonElement).disabled = !this.#turns.some((turn) => turn.isYours);

    /** @type {(label: string, position: Sum) => HTMLElement} */
    const entry = (label, position) =>
      html("li", {}, html("small", {}, label), " ", html("span", {}, nameOfSum(position)));
    findElement("#history").replaceChildren(
      entry("Start", this.#start),
      ...this.#turns.map(({ isYours, move }) => entry(isYours ? "You" : "Computer", move.after)),
    );
  }
}

/** @param {boolean} isYourTurn */
function resultText(isYourTurn) {
  if (game.isMisere) {
    return isYourTurn ? "You win: you cannot move." : "The computer wins: it cannot move.";
  }
  return isYourTurn ? "The computer wins: you cannot move." : "You win: the computer cannot move.";
}

/** @param {Turn} turn */
function turnText({ isYours, before, move }) {
  const player = isYours ? "You" : "The computer";
  return `${player} moved from ${nameOf(before[move.index])} to ${nameOfSum(move.leaves)}.`;
}

/**
 * @param {Id} id
 * @param {Move} move
 * @param {(move: Move) => void} play
 */
function moveButton(id, move, play) {
  const element = button(() => play(move), nameOfSum(move.leaves));
  element.ariaLabel = `Move from ${nameOf(id)} to ${nameOfSum(move.leaves)}`;
  return element;
}

/**
 * @param {Id} id
 * @param {HTMLElement[]} buttons
 * @param {boolean} isNew Whether the last move left it.
 */
function partCard(id, buttons, isNew) {
  const piles = game.positions[id].numbers.map((number, at) => {
    const count = Number(number) <= MOST_COUNTERS ? Number(number) : 0;
    const counters = Array.from({ length: count }, () => html("i"));
    const label = game.parameters ? `${game.parameters[at]} = ${number}` : number;
    return html("p", {}, hasHeaps ? "" : html("small", {}, label), html("span", {}, ...counters));
  });
  return html(
    "section",
    { class: `part${isNew ? " new" : ""}${buttons.length > 0 ? "" : " finished"}` },
    html("h3", {}, html("span", {}, nameOf(id)), isNew ? html("small", {}, "new") : ""),
    html("div", { class: "counters", "aria-hidden": "true" }, ...piles),
    html("small", {}, buttons.length > 0 ? "Leave:" : "No move"),
    html("div", { class: "buttons" }, ...buttons),
  );
}
