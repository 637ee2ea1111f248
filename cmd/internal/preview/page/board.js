// A card is one board with its caption and its problems. It fetches its picture only near the screen.

import { bringIntoView, find, make, part, setLines, setText, textOf, wordsOf } from "./dom.js";
import { ask, known } from "./server.js";

/** @import { Figure, Picture, Problem } from "./server.js" */
/** @typedef {{across: number, down: number}} Spot A point, counted from the upper left one. */

/** @type {WeakMap<Element, Card>} */
const cardsByElement = new WeakMap();

/** @type {(target: EventTarget | null) => Card | undefined} */
export function cardAround(target) {
  const element = target instanceof Element ? target.closest("figure") : null;
  return element ? cardsByElement.get(element) : undefined;
}

/** @type {Set<Card>} */
export const nearCards = new Set();

const nearScreen = new IntersectionObserver((changes) => {
  for (const change of changes) {
    const card = cardAround(change.target);
    if (card && change.isIntersecting) {
      nearCards.add(card);
      void card.fetch();
    } else if (card) {
      nearCards.delete(card);
    }
  }
}, { rootMargin: "400px" });

export class Card {
  /** @type {Picture | undefined} */
  picture;
  /** @type {Spot | undefined} */
  pointer;
  /** @type {string[]} The points of the list, or of a drag. */
  picked = [];
  /** @type {Problem[]} */
  problems = [];
  fetchedEdition = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    this.figure = figure;
    this.element = find(document.importNode(find(document, "#card", HTMLTemplateElement).content, true), "figure", HTMLElement);
    this.board = find(this.element, ".board", HTMLElement);
    cardsByElement.set(this.element, this);
    nearScreen.observe(this.element);
  }

  /** @param {Figure} figure */
  update(figure) {
    this.figure = figure;
    setText(find(this.element, ".name", HTMLElement), figure.name ?? "");
    setLines(find(this.element, ".head", HTMLElement), figure.head);
    setLines(find(this.element, "figcaption", HTMLElement), figure.caption);
    setLines(find(this.element, ".comments", HTMLElement), figure.comments);
    this.board.ariaLabel = textOf(figure.caption) || figure.name || "Board";
    this.element.classList.toggle("graph", figure.isGraph === true);
    // The width is settled before the picture comes, so that the rows do not change under the reader.
    const [across, down] = figure.isGraph ? [26, 8] : [figure.columns + 1.4, figure.rows + 1.4];
    const step = Math.min(32, Math.max(20, 400 / across));
    this.element.style.setProperty("--width", `${Math.round(across * step)}px`);
    if (!this.picture) {
      this.element.style.setProperty("--ratio", String(across / down));
    }
  }

  remove() {
    nearScreen.unobserve(this.element);
    nearCards.delete(this);
    this.element.remove();
  }

  /** @param {Problem[]} problems */
  setProblems(problems) {
    if (problems.length + this.problems.length > 0) {
      this.problems = problems;
      this.listProblems();
    }
  }

  listProblems() {
    const most = 4;
    const all = [...this.problems, ...(this.picture?.problems ?? [])];
    const items = all.slice(0, most).map((problem) => make("li", problem.severity, wordsOf(problem)));
    if (all.length > most) {
      items.push(make("li", "", `and ${all.length - most} more`));
    }
    find(this.element, "ul", HTMLElement).replaceChildren(...items);
    this.element.classList.toggle("wrong", all.some((problem) => problem.severity === "error"));
  }

  async fetch() {
    const edition = known.book.edition;
    if (this.fetchedEdition === edition) {
      return;
    }
    this.fetchedEdition = edition;
    const picture = await ask("picture", { board: this.figure.id }).catch(() => undefined);
    if (picture && this.fetchedEdition === edition) {
      this.show(picture);
    }
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.picture;
    this.picture = picture.svg === "" && before ? { ...before, problems: picture.problems } : picture;
    if (this.picture.svg !== "" && this.picture.svg !== before?.svg) {
      // As an image, an SVG can do nothing but show.
      find(this.board, "img", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
      this.element.style.setProperty("--ratio", String(picture.width / picture.height));
      this.element.dispatchEvent(new Event("redrawn", { bubbles: true }));
    }
    setText(find(this.element, ".place", HTMLElement), picture.place);
    this.listProblems();
    this.drawPoints();
  }

  toggleSize() {
    const isLarge = this.element.classList.toggle("large");
    find(this.element, ".enlarge", HTMLElement).ariaPressed = String(isLarge);
    bringIntoView(this.element, "nearest");
  }

  /** @type {(spot: Spot | undefined) => string | undefined} */
  nameOf(spot) {
    return spot && this.picture?.names[spot.down]?.[spot.across];
  }

  /** @type {(event: PointerEvent) => Spot | undefined} */
  spotUnder(event) {
    if (!this.picture) {
      return undefined;
    }
    const box = this.board.getBoundingClientRect();
    const { width, height, left, top, xStep, yStep } = this.picture;
    const across = Math.round((((event.clientX - box.left) / box.width) * width - left) / xStep);
    const down = Math.round((((event.clientY - box.top) / box.height) * height - top) / yStep);
    return this.nameOf({ across, down }) ? { across, down } : undefined;
  }

  /** @param {Spot | undefined} spot */
  point(spot) {
    this.pointer = spot;
    setText(part("#point"), this.nameOf(spot) ?? "");
    this.drawPoints();
  }

  drawPoints() {
    const rings = [];
    for (const [down, names] of (this.picked.length > 0 ? this.picture?.names ?? [] : []).entries()) {
      for (const [across, name] of names.entries()) {
        if (this.picked.includes(name)) {
          rings.push(this.ring({ across, down }, "picked", known.book.editable ? "" : String(this.picked.indexOf(name) + 1)));
        }
      }
    }
    const name = this.nameOf(this.pointer);
    if (this.pointer && name) {
      rings.push(this.ring(this.pointer, "pointer", name));
    }
    find(this.board, ".points", HTMLElement).replaceChildren(...rings);
  }

  /** @type {(spot: Spot, kind: string, label: string) => HTMLElement} */
  ring(spot, kind, label) {
    const ring = make("div", kind, "");
    ring.dataset.label = label;
    if (this.picture) {
      const { width, height, left, top, xStep, yStep } = this.picture;
      ring.style.left = `${(100 * (left + spot.across * xStep)) / width}%`;
      ring.style.top = `${(100 * (top + spot.down * yStep)) / height}%`;
      ring.style.width = `${(100 * xStep) / width}%`;
      ring.style.height = `${(100 * xStep) / height}%`;
    }
    return ring;
  }
}
