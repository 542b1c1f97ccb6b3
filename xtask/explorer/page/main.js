// Starts the three views, and shows the one that the address names.
"use strict";

const VIEWS = ["table", "graph", "play"];
/** Only this many of the smallest rows are considered as the first position to show. */
const MOST_CANDIDATES = 400;

/**
 * The winning row with the largest graph that is within the limits, or else the first row.
 * @param {number} mostNodes
 * @param {number} mostEdges
 */
function exampleRow(mostNodes, mostEdges) {
  // The explorer numbers the positions from the smallest on.
  const candidates = [...game.rows].sort((a, b) => a - b).slice(0, MOST_CANDIDATES);
  let best = { id: game.rows[0], size: 0 };
  for (const id of candidates.filter((it) => isWin([it]))) {
    const size = reachable([id], mostNodes, mostEdges)?.length ?? 0;
    best = size > best.size ? { id, size } : best;
  }
  return best.id;
}

/** A position for the first game. A single heap is often won in one move, so there it is a sum. */
function exampleSum() {
  const heaps = ["3", "5", "7"].flatMap((heap) => idsByNumbers.get(heap) ?? []).filter(hasMoves);
  const isSolved = !game.isMisere || misereValues.has(essentialParts(heaps).join());
  return hasHeaps && heaps.length > 1 && isSolved ? heaps : [exampleRow(80, Infinity)];
}

function showView() {
  const shown = VIEWS.find((view) => location.hash === `#${view}`) ?? VIEWS[0];
  for (const view of VIEWS) {
    findElement(`#${view}-view`).hidden = view !== shown;
    findElement(`nav [href="#${view}"]`).ariaCurrent = view === shown ? "page" : null;
  }
}

/**
 * @param {string} view
 * @param {string} focused The selector of the element that gets the focus.
 */
function goTo(view, focused) {
  location.hash = view;
  showView();
  findElement(focused).focus();
}

function startPage() {
  document.title = game.title;
  findElement("#title").textContent = game.title;
  findElement("#rules").textContent = game.rules;
  findElement("#code").hidden = game.code === null;
  findElement("#code-text").textContent = game.code;
  findElement("#limits").textContent = game.limits;
  addEventListener("hashchange", showView);
  showView();

  const table = new TableView(exampleRow(20, 90));
  const play = new PlayView();
  play.begin(exampleSum());
  showGraph([exampleRow(9, 20)]);
  onSubmit("#graph-form", showGraph);
  findElement("#to-graph").addEventListener("click", () => {
    showGraph([table.chosen]);
    goTo("graph", "#graph-form button");
  });
  findElement("#to-play").addEventListener("click", () => {
    play.begin([table.chosen]);
    goTo("play", "#status");
  });
}

startPage();
