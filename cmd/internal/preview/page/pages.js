// The headings, paragraphs and figures of the book, in order.

import { Card } from "./board.js";
import { make, part, setLines, textOf } from "./dom.js";
import { ask } from "./server.js";

/** @import { Block, Pages } from "./server.js" */
/** @typedef {{block: Block, element: HTMLElement, text: string, card?: Card}} Entry text is all that it says, for a search. */

/** @type {Entry[]} */
export const entries = [];
/** @type {Map<number, Card>} */
export const cardsById = new Map();

let printing = 0;

/** @type {(block: Block) => Entry} */
function entryOf(block) {
  const figure = block.figure;
  if (!figure) {
    const element = make(block.level ? `h${Math.min(6, block.level + 1)}` : "p", block.centred ? "centred" : "", "");
    setLines(element, block.lines);
    return { block, element, text: textOf(block.lines) };
  }
  const card = cardsById.get(figure.id) ?? new Card(figure);
  cardsById.set(figure.id, card);
  card.update(figure);
  const text = [figure.name ?? "", textOf(figure.head), textOf(figure.caption), textOf(figure.comments)].join(" ");
  return { block, element: card.element, text, card };
}

/** Puts some blocks in place of those that have changed. A card that stays is not moved, or it would lose the keyboard. @param {Pages} pages */
function splice(pages) {
  const fresh = pages.blocks.map(entryOf);
  const later = entries.splice(entries.length - pages.keptAfter);
  const replaced = entries.splice(pages.keptBefore);
  const staying = new Set(fresh.map((entry) => entry.element));
  for (const old of replaced.filter((entry) => !staying.has(entry.element))) {
    old.element.remove();
    old.card?.remove();
    cardsById.delete(old.card?.figure.id ?? -1);
  }
  const container = part("#pages");
  const last = entries.at(-1);
  let next = last ? last.element.nextElementSibling : container.firstElementChild;
  for (const entry of fresh) {
    if (entry.element === next) {
      next = next.nextElementSibling;
    } else {
      container.insertBefore(entry.element, next);
    }
  }
  for (const entry of [...fresh, ...later]) {
    entries.push(entry);
  }
  printing = pages.printing;
}

let isFetching = false;
let isOutdated = false;

/** Brings the pages up to date, and then calls back. While it is at that, further calls count as one. @param {() => void} onChange */
export async function refreshPages(onChange) {
  isOutdated = true;
  while (isOutdated && !isFetching) {
    [isOutdated, isFetching] = [false, true];
    const pages = await ask("pages", { printing }).catch(() => undefined);
    isFetching = false;
    if (pages) {
      splice(pages);
      onChange();
    }
  }
}
