// Finds and makes elements. Text goes in only as text, never as markup.
"use strict";

/** @typedef {Node | string} Child */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function findAs(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/** @param {string} selector */
function findElement(selector) {
  return findAs(selector, HTMLElement);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string[]} headings
 * @param {HTMLElement[]} lines
 */
function tableOf(headings, lines) {
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...lines));
}

/**
 * @param {() => void} action
 * @param {...Child} children
 */
function button(action, ...children) {
  const element = html("button", { type: "button" }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Gives the sum that is typed into a form to `use`, or shows why it cannot be used.
 * @param {string} form Its selector.
 * @param {(sum: Sum) => void} use It may throw an `InputError`.
 */
function onSubmit(form, use) {
  findElement(form).addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      use(parseSum(findAs(`${form} [name=position]`, HTMLInputElement).value));
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      findElement(`${form} .error`).textContent = error.message;
    }
  });
}

/**
 * @param {string} form Its selector.
 * @param {Sum} sum
 */
function fillForm(form, sum) {
  findAs(`${form} [name=position]`, HTMLInputElement).value = nameOfSum(sum);
  findElement(`${form} .error`).textContent = "";
}
