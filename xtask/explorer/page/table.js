// The table of values, in which a position is chosen.
"use strict";

/** A table that would have more cells than this, most of them empty, is shown as a list. */
const MOST_CELLS = 60000;
/** The step of each arrow key. */
const ARROWS = new Map([
  ["ArrowUp", { down: -1, across: 0 }],
  ["ArrowDown", { down: 1, across: 0 }],
  ["ArrowLeft", { down: 0, across: -1 }],
  ["ArrowRight", { down: 0, across: 1 }],
]);

class TableView {
  /** @type {Map<Id, HTMLElement>} */
  #cells = new Map();
  /** @type {(Id | undefined)[][]} The position in each cell, by line. */
  #lines = [];
  /** How many numbers each position in the grid has. */
  #length = 0;
  #largest = game.rows.reduce((most, id) => Math.max(most, game.positions[id].value), 1);
  #exceptions = new Set(game.exceptions);

  /** @param {Id} chosen */
  constructor(chosen) {
    this.chosen = chosen;
    findElement("#table-heading").textContent =
      (game.isMisere ? "Who wins" : "Grundy values") + (hasHeaps ? ", below each heap's size" : "");
    findElement("#pattern").textContent = game.pattern;
    findElement("#formula").textContent = game.formula;
    findElement("#formula").hidden = game.formula === null;
    findElement("#table-legend").append(...tableLegend());
    findElement("#grid").addEventListener("keydown", (event) => this.#step(event));

    const lengths = new Set(game.rows.map((id) => game.positions[id].numbers.length));
    const choice = findAs("#length", HTMLSelectElement);
    findElement("#length-choice").hidden = lengths.size < 2;
    choice.append(...[...lengths].map((length) => html("option", {}, `${length}`)));
    choice.addEventListener("change", () => this.choose(rowsOfLength(Number(choice.value))[0]));

    onSubmit("#table-form", (sum) => {
      if (sum.length > 1) {
        throw new InputError("Choose one position here. Sums are under Graph and Play.");
      }
      this.choose(sum[0]);
    });
    this.choose(chosen);
  }

  /** @param {Id} id */
  choose(id) {
    this.chosen = id;
    const { numbers, moves } = game.positions[id];
    if (numbers.length !== this.#length && game.rows.includes(id)) {
      this.#draw(numbers.length);
    }
    const reached = new Set(moves.filter((sum) => sum.length === 1).flat());
    const [first] = this.#cells.keys();
    for (const [other, cell] of this.#cells) {
      cell.setAttribute("aria-pressed", String(other === id));
      cell.classList.toggle("reached", reached.has(other));
      cell.tabIndex = other === (this.#cells.has(id) ? id : first) ? 0 : -1;
    }
    this.#scrollTo(id);
    fillForm("#table-form", [id]);
    findElement("#position").replaceChildren(...verdictOn(id));
    findElement("#mex").replaceChildren(movesByValue(id));
  }

  /**
   * Scrolls the grid alone, so that the page stays where the user is reading.
   * @param {Id} id
   */
  #scrollTo(id) {
    const grid = findElement("#grid");
    const [cell, box] = [
      this.#cells.get(id)?.getBoundingClientRect(),
      grid.getBoundingClientRect(),
    ];
    if (cell && (cell.top < box.top || cell.bottom > box.bottom)) {
      grid.scrollTop += cell.top - (box.top + box.bottom) / 2;
    }
    if (cell && (cell.left < box.left || cell.right > box.right)) {
      grid.scrollLeft += cell.left - (box.left + box.right) / 2;
    }
  }

  /** @param {number} length */
  #draw(length) {
    this.#length = length;
    this.#cells.clear();
    findAs("#length", HTMLSelectElement).value = `${length}`;
    const rows = rowsOfLength(length);
    const grid = (length > 1 ? gridByLastNumber(rows) : null) ?? gridInLines(rows);
    this.#lines = grid.lines.map((line) => line.ids);
    const lines = grid.lines.map(({ label, ids }) =>
      html(
        "tr",
        {},
        ...(label === null ? [] : [html("th", { scope: "row" }, label)]),
        ...Array.from(ids, (id) =>
          html("td", {}, id === undefined ? "" : this.#cell(id, label === null)),
        ),
      ),
    );
    findElement("#grid").replaceChildren(tableOf(grid.headings, lines));
  }

  /**
   * @param {Id} id
   * @param {boolean} showsName
   */
  #cell(id, showsName) {
    const { value } = game.positions[id];
    const text = game.isMisere ? "LW"[value] : `${value}`;
    const cell = button(
      () => this.choose(id),
      showsName ? html("small", {}, nameOf(id)) : "",
      html("b", {}, this.#exceptions.has(id) ? `${text}*` : text),
    );
    const outcome = value === 0 ? "loses" : "wins";
    cell.className = value === 0 ? "loss" : "win";
    cell.ariaLabel = `${nameOf(id)} ${outcome}${game.isMisere ? "" : `, value ${value}`}`;
    cell.style.setProperty("--share", `${game.isMisere ? 0.3 : value / this.#largest}`);
    this.#cells.set(id, cell);
    return cell;
  }

  /**
   * An arrow key chooses the next position in its direction.
   * @param {KeyboardEvent} event
   */
  #step(event) {
    const arrow = ARROWS.get(event.key);
    const from = [...this.#cells].find(([, cell]) => cell === event.target)?.[0];
    if (!arrow || from === undefined || event.altKey) {
      return;
    }
    event.preventDefault();
    const line = this.#lines.findIndex((ids) => ids.includes(from));
    const column = this.#lines[line].indexOf(from);
    for (let steps = 1; steps < Math.max(this.#lines.length, this.#lines[0].length); steps++) {
      const id = this.#lines[line + steps * arrow.down]?.[column + steps * arrow.across];
      if (id !== undefined) {
        this.choose(id);
        this.#cells.get(id)?.focus();
        return;
      }
    }
  }
}

/**
 * @typedef {object} Grid
 * @property {string[]} headings
 * @property {{label: ?string, ids: (Id | undefined)[]}[]} lines
 */

/** @param {number} length */
function rowsOfLength(length) {
  return game.rows.filter((id) => game.positions[id].numbers.length === length);
}

/**
 * @param {Id[]} rows
 * @returns {Grid}
 */
function gridInLines(rows) {
  const lines = [];
  for (let start = 0; start < rows.length; start += game.width) {
    lines.push({ label: null, ids: rows.slice(start, start + game.width) });
  }
  return { headings: [], lines };
}

/**
 * The last number goes across, and the others go down.
 * @param {Id[]} rows
 * @returns {?Grid} It is null if there would be too many cells.
 */
function gridByLastNumber(rows) {
  const lastOf = (/** @type {Id} */ id) => game.positions[id].numbers.slice(-1)[0];
  const across = [...new Set(rows.map(lastOf))].sort((a, b) => Number(BigInt(a) - BigInt(b)));
  /** @type {Map<string, Id[]>} */
  const lines = new Map();
  for (const id of rows) {
    const label = game.positions[id].numbers.slice(0, -1).join(", ");
    const ids = lines.get(label) ?? new Array(across.length);
    ids[across.indexOf(lastOf(id))] = id;
    lines.set(label, ids);
    if (lines.size * across.length > MOST_CELLS) {
      return null;
    }
  }
  const names = game.parameters ?? ["others", "last"];
  const corner = `${names[names.length - 1]} →\n${names.slice(0, -1).join(", ")} ↓`;
  return {
    headings: [corner, ...across],
    lines: [...lines].map(([label, ids]) => ({ label, ids })),
  };
}

function tableLegend() {
  /** @type {(style: string, text: string, meaning: string) => HTMLElement} */
  const key = (style, text, meaning) =>
    html("li", {}, html("span", { class: `key ${style}` }, text), ` ${meaning}`);
  const keys = [
    key("loss", game.isMisere ? "L" : "0", "The player to move loses"),
    game.isMisere ? key("win", "W", "Wins") : key("win", "1", "Wins; darker is larger"),
    key("chosen", "", "Chosen"),
    key("reached", "", "One move away"),
  ];
  return game.exceptions.length > 0 ? [...keys, key("", "*", "Breaks the period")] : keys;
}
