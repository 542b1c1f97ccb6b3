// The graph of all play from a small position.
"use strict";

const MOST_NODES = 40;
const MOST_EDGES = 150;
const NODE_HEIGHT = 44;
const LAYER_HEIGHT = 88;
const MARGIN = 12;

/**
 * @typedef {object} GameNode
 * @property {Sum} sum
 * @property {number[]} successors
 */

/**
 * Every position that play from `start` can reach, or null if there are too many.
 * @param {Sum} start
 * @param {number} mostNodes
 * @param {number} mostEdges
 * @returns {?GameNode[]}
 */
function reachable(start, mostNodes, mostEdges) {
  /** @type {GameNode[]} */
  const nodes = [];
  /** @type {Map<string, number>} */
  const places = new Map();
  const placeOf = (/** @type {Sum} */ whole) => {
    // Beside other parts, one without a move changes nothing.
    const parts = essentialParts(whole);
    const sum = parts.length > 0 ? parts : [...whole].sort((a, b) => a - b);
    const place = places.get(sum.join()) ?? nodes.push({ sum, successors: [] }) - 1;
    places.set(sum.join(), place);
    return place;
  };
  placeOf(start);
  let edges = 0;
  for (const node of nodes) {
    node.successors = [...new Set(movesFrom(node.sum).map((move) => placeOf(move.after)))];
    edges += node.successors.length;
    if (nodes.length > mostNodes || edges > mostEdges) {
      return null;
    }
  }
  return nodes;
}

/** @param {Sum} start */
function showGraph(start) {
  const nodes = reachable(start, MOST_NODES, MOST_EDGES);
  const name = nameOfSum(start);
  fillForm("#graph-form", start);
  findElement("#graph-legend").hidden = nodes === null;
  findElement("#drawing").replaceChildren(nodes ? drawGraph(nodes) : "");
  findElement("#graph-summary").textContent = nodes
    ? `Play from ${name} goes down the arrows. A position wins exactly if an arrow leads from it ` +
      `to a loss${game.isMisere ? ", or if it has no move" : ""}.`
    : `The graph of ${name} is too large to read: it has over ${MOST_NODES} positions or over ` +
      `${MOST_EDGES} moves. Choose a smaller position.`;
}

/** @param {GameNode[]} nodes */
function drawGraph(nodes) {
  const widthOf = (/** @type {Sum} */ sum) => Math.max(72, 24 + 8.5 * nameOfSum(sum).length);
  const layout = layOut(nodes.map(({ sum, successors }) => ({ width: widthOf(sum), successors })));
  const topOf = (/** @type {Slot} */ slot) => (layout.layers - 1 - slot.layer) * LAYER_HEIGHT;

  const edges = layout.edges.map(({ to, route }) => {
    const style = isWin(nodes[to].sum) ? "other" : "winning";
    const path = pathAlong(route, topOf);
    return svg("path", { d: path, class: `edge ${style}`, "marker-end": `url(#${style}-head)` });
  });
  const boxes = nodes.map(({ sum, successors }, node) => {
    const slot = layout.nodes[node];
    const box = nodeBox(sum, slot, topOf(slot));
    const targets = successors.map((next) => nameOfSum(nodes[next].sum)).join("; ");
    const outcome = isWin(sum) ? "wins" : "loses";
    box.ariaLabel = `${nameOfSum(sum)} ${outcome}. ${targets ? `Moves: ${targets}` : "No move"}.`;
    const pick = (/** @type {boolean} */ isPicked) => () =>
      layout.edges.forEach(({ from }, at) => {
        edges[at].classList.toggle("picked", isPicked && from === node);
        edges[at].classList.toggle("faded", isPicked && from !== node);
      });
    ["pointerenter", "focus"].forEach((event) => box.addEventListener(event, pick(true)));
    ["pointerleave", "blur"].forEach((event) => box.addEventListener(event, pick(false)));
    return { box, slot };
  });
  boxes.sort((a, b) => b.slot.layer - a.slot.layer || a.slot.x - b.slot.x);

  const width = layout.width + 2 * MARGIN;
  const height = (layout.layers - 1) * LAYER_HEIGHT + NODE_HEIGHT + 2 * MARGIN;
  const picture = svg(
    "svg",
    { viewBox: `${-width / 2} ${-MARGIN} ${width} ${height}`, role: "group" },
    svg("defs", {}, arrowhead("other"), arrowhead("winning")),
    ...edges,
    ...boxes.map(({ box }) => box),
  );
  picture.style.setProperty("--width", `${width}`);
  picture.style.setProperty("--height", `${height}`);
  return picture;
}

/**
 * A loss has round ends and a win has corners.
 * @param {Sum} sum
 * @param {Slot} slot
 * @param {number} top
 */
function nodeBox(sum, { x, width }, top) {
  const wins = isWin(sum);
  const caption = `${wins ? "W" : "L"}${game.isMisere ? "" : `, g = ${valueOfSum(sum)}`}`;
  const radius = wins ? 4 : NODE_HEIGHT / 2;
  return svg(
    "g",
    { class: `node ${wins ? "win" : "loss"}`, tabindex: 0, role: "img" },
    svg("rect", { x: x - width / 2, y: top, width, height: NODE_HEIGHT, rx: radius }),
    svg("text", { x, y: top + 19, class: "name" }, nameOfSum(sum)),
    svg("text", { x, y: top + 36 }, caption),
  );
}

/**
 * @param {Slot[]} route
 * @param {(slot: Slot) => number} topOf
 */
function pathAlong(route, topOf) {
  /** @type {(slot: Slot, other: Slot) => number} Where an edge to `other` meets `slot`. */
  const port = (slot, other) => {
    const most = Math.max(0, slot.width / 2 - 16);
    return slot.x + Math.min(most, Math.max(-most, (other.x - slot.x) / 4));
  };
  const curves = route.slice(1).map((lower, step) => {
    const upper = route[step];
    const [startX, startY] = [port(upper, lower), topOf(upper) + NODE_HEIGHT];
    const [endX, endY] = [port(lower, upper), topOf(lower) - (lower.width > 0 ? 8 : 0)];
    const middle = (startY + endY) / 2;
    const curve = `C ${startX} ${middle} ${endX} ${middle} ${endX} ${endY}`;
    return `${step === 0 ? "M" : "L"} ${startX} ${startY} ${curve}`;
  });
  return curves.join(" ");
}

/** @param {string} style */
function arrowhead(style) {
  const size = { markerUnits: "userSpaceOnUse", markerWidth: 10, markerHeight: 10 };
  return svg(
    "marker",
    { id: `${style}-head`, class: style, refX: 1, refY: 5, orient: 90, ...size },
    svg("path", { d: "M 0 0 L 9 5 L 0 10 Z" }),
  );
}
