// Places the nodes of an acyclic graph in layers, so that every edge points down.
"use strict";

const NODE_GAP = 18;
const BEND_GAP = 9;
const ORDERING_ROUNDS = 6;

/**
 * A node, or a place where the edges into one node pass through a layer.
 * @typedef {object} Slot
 * @property {number} layer 0 is the lowest.
 * @property {number} width It is 0 if only edges pass here.
 * @property {number} x Its centre, from the middle of the picture.
 * @property {Slot[]} above
 * @property {Slot[]} below
 */

/**
 * @typedef {object} Layout
 * @property {Slot[]} nodes
 * @property {{from: number, to: number, route: Slot[]}[]} edges Each route has a slot in every layer.
 * @property {number} layers
 * @property {number} width
 */

/**
 * @param {{width: number, successors: number[]}[]} graph Its first node leads to all the others.
 * @returns {Layout}
 */
function layOut(graph) {
  /** @type {Slot[][]} */
  const layers = [];
  /** @type {(layer: number, width: number) => Slot} */
  const addSlot = (layer, width) => {
    const slot = { layer, width, x: 0, above: [], below: [] };
    (layers[layer] ??= []).push(slot);
    return slot;
  };

  // A node's layer is the length of the longest play from it.
  /** @type {Slot[]} */
  const nodes = [];
  /** @type {(node: number) => Slot} */
  const place = (node) =>
    (nodes[node] ??= addSlot(
      Math.max(0, ...graph[node].successors.map((next) => place(next).layer + 1)),
      graph[node].width,
    ));
  place(0);

  // The edges into one node share their way down to it.
  const ways = nodes.map((slot) => [slot]);
  const edges = graph.flatMap(({ successors }, from) =>
    successors.map((to) => {
      const span = nodes[from].layer - nodes[to].layer;
      while (ways[to].length < span) {
        ways[to].push(addSlot(nodes[to].layer + ways[to].length, 0));
      }
      const route = [nodes[from], ...ways[to].slice(0, span).reverse()];
      route.slice(1).forEach((lower, step) => {
        route[step].below.push(lower);
        lower.above.push(route[step]);
      });
      return { from, to, route };
    }),
  );

  // Sorting each layer by the places of its neighbours removes most crossings.
  layers.forEach(pack);
  for (let round = 0; round < ORDERING_ROUNDS; round++) {
    layers.forEach((layer) => reorder(layer, "below"));
    [...layers].reverse().forEach((layer) => reorder(layer, "above"));
  }
  const reach = layers.flat().map((slot) => Math.abs(slot.x) + slot.width / 2);
  return { nodes, edges, layers: layers.length, width: 2 * Math.max(...reach) };
}

/**
 * @param {Slot[]} layer
 * @param {"above" | "below"} side
 */
function reorder(layer, side) {
  for (const slot of layer.filter((it) => it[side].length > 0)) {
    slot.x = slot[side].reduce((total, neighbour) => total + neighbour.x, 0) / slot[side].length;
  }
  pack(layer.sort((a, b) => a.x - b.x));
}

/**
 * Sets the slots side by side, around the middle.
 * @param {Slot[]} layer
 */
function pack(layer) {
  const room = (/** @type {Slot} */ slot) => slot.width + 2 * (slot.width ? NODE_GAP : BEND_GAP);
  let left = -layer.reduce((total, slot) => total + room(slot), 0) / 2;
  for (const slot of layer) {
    slot.x = left + room(slot) / 2;
    left += room(slot);
  }
}
