// Finding the parts of the page, and filling them with text.

/** @import { Line, Problem } from "./server.js" */

/** @type {<T extends Element>(parent: ParentNode, selector: string, type: new () => T) => T} */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page lacks ${selector}`);
  }
  return element;
}

/** @type {(selector: string) => HTMLElement} */
export const part = (selector) => find(document, selector, HTMLElement);

/** @type {(tag: string, className: string, text: string) => HTMLElement} */
export function make(tag, className, text) {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {(lines: Line[] | undefined) => string} */
export const textOf = (lines) => (lines ?? []).map((line) => line.map((run) => run.text).join("")).join(" ");

/** @type {(run: Line[number]) => Node} */
function nodeOf(run) {
  if (run.stone) {
    const stone = make("span", `stone ${run.stone}${run.text.length > 2 ? " long" : ""}`, run.text);
    stone.role = "img";
    stone.ariaLabel = `${run.stone} ${run.text}`;
    return stone;
  }
  const className = [run.strong ? "strong" : "", run.emphasised ? "emphasised" : ""].join(" ").trim();
  return className === "" ? document.createTextNode(run.text) : make("span", className, run.text);
}

/** @type {(element: Element, lines: Line[] | undefined) => void} */
export function setLines(element, lines) {
  element.replaceChildren(...(lines ?? []).map((line) => {
    const span = make("span", "line", "");
    span.append(...line.map(nodeOf));
    return span;
  }));
}

/** @type {(problem: Problem) => string} */
export const wordsOf = (problem) => `${problem.place}: ${problem.severity}: ${problem.message}`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let toastTimer = 0;

/** Shows a message for as long as it takes to read. @type {(text: string) => void} */
export function toast(text) {
  part("#toast").textContent = text;
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => part("#toast").replaceChildren(), 3000 + 60 * text.length);
}

let isHolding = () => false;

/**
 * Scrolls to an element, and holds it there for a moment, while the pictures around it arrive. The reader's own hand ends that.
 * @type {(element: Element, block: ScrollLogicalPosition, offset?: number) => void}
 */
export function bringIntoView(element, block, offset = 0) {
  const until = performance.now() + 1000;
  const holds = () => performance.now() < until;
  isHolding = holds;
  const scroll = () => {
    if (isHolding === holds && holds()) {
      element.scrollIntoView({ block });
      window.scrollBy(0, offset);
      requestAnimationFrame(scroll);
    }
  };
  scroll();
}

for (const hand of ["wheel", "pointerdown", "keydown", "touchstart"]) {
  window.addEventListener(hand, () => { isHolding = () => false; }, { capture: true, passive: true });
}
