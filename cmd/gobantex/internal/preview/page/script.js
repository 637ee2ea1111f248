// The preview's page. The types of the server's answers are those of display.go and board.go.

/** @typedef {{severity: string, message: string, place: string, board: number}} Problem */
/** @typedef {{title: string, caption: string, place: string, columns: number, rows: number}} Entry */
/** @typedef {{edition: number, title: string, editable: boolean, stale: boolean, boards: Entry[], problems: Problem[]}} Book */
/** @typedef {{version: number, focus: number, book: Book | null}} State */
/**
 * @typedef {{svg: string, width: number, height: number, left: number, top: number, xStep: number, yStep: number,
 *   names: string[][], problems: Problem[]}} Picture
 */
/** @typedef {{across: number, down: number}} Spot A point, counted from the upper left one. */
/** @typedef {{id: number, ok: boolean, text: string}} Reply */
/**
 * @typedef {object} Routes The question and the answer of each route.
 * @property {[{version: number, edition: number}, State]} state
 * @property {[{board: number}, Picture]} picture
 * @property {[{board: number, tool: string, names: string[]}, object]} click
 */

// Talking to the server. In VS Code the extension relays each question.

const relay = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
// A page that is loaded anew must not take the replies to the one before.
let lastId = Date.now();

if (relay) {
  window.addEventListener("message", (/** @type {MessageEvent<Reply>} */ event) => {
    waiting.get(event.data.id)?.(event.data);
    waiting.delete(event.data.id);
  });
}

/** @type {(route: string, body: string) => Promise<Reply>} */
async function send(route, body) {
  const id = ++lastId;
  if (!relay) {
    const response = await fetch(route, { method: "POST", body });
    return { id, ok: response.ok, text: await response.text() };
  }
  return new Promise((resolve) => {
    waiting.set(id, resolve);
    relay.postMessage({ id, route, body });
  });
}

/** @type {<R extends keyof Routes>(route: R, question: Routes[R][0]) => Promise<Routes[R][1]>} */
async function ask(route, question) {
  const reply = await send(route, JSON.stringify(question));
  if (!reply.ok) {
    throw new Error(reply.text.trim());
  }
  return JSON.parse(reply.text);
}

// The parts of the page.

/** @type {<T extends Element>(parent: ParentNode, selector: string, type: new () => T) => T} */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page lacks ${selector}`);
  }
  return element;
}

const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);
const listField = find(document, "#list", HTMLInputElement);
const chosenTool = () => find(document, "#tools :checked", HTMLInputElement).value;

/** @type {(element: Element, text: string) => void} */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {(list: Element, problems: Problem[]) => void} */
function showProblems(list, problems) {
  if (problems.length === 0 && !list.firstChild) {
    return;
  }
  list.replaceChildren(...problems.map((problem) => {
    const item = document.createElement("li");
    item.className = problem.severity;
    item.textContent = `${problem.place}: ${problem.severity}: ${problem.message}`;
    return item;
  }));
}

let toastTimer = 0;

/** @type {(text: string) => void} */
function toast(text) {
  part("#toast").textContent = text;
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => part("#toast").replaceChildren(), 5000);
}

// The boards.

/** @type {Book} */
let book = { edition: 0, title: "", editable: false, stale: false, boards: [], problems: [] };
/** @type {Card[]} */
const cards = [];
/** @type {WeakMap<Element, Card>} */
const cardOf = new WeakMap();

// Only the boards near the screen have their pictures fetched.
const nearScreen = new IntersectionObserver((changes) => {
  for (const change of changes) {
    cardOf.get(change.target)?.setNear(change.isIntersecting);
  }
}, { rootMargin: "400px" });

const usualStep = 12.5;

/** A card is one board with its caption and problems. */
class Card {
  /** @type {Picture | undefined} */
  picture;
  /** @type {Spot | undefined} */
  pointer;
  /** @type {string[]} The points of the list, or of a drag. */
  picked = [];
  /** @type {Problem[]} */
  problems = [];
  isNear = false;
  isDragging = false;
  fetchedEdition = 0;

  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.figure = find(document.importNode(find(document, "#card", HTMLTemplateElement).content, true), "figure", HTMLElement);
    this.board = find(this.figure, ".board", HTMLElement);
    this.board.addEventListener("pointerdown", (event) => this.press(event));
    this.board.addEventListener("pointermove", (event) => this.drag(event));
    this.board.addEventListener("pointerup", () => this.release());
    this.board.addEventListener("pointercancel", () => this.cancel());
    this.board.addEventListener("pointerleave", () => this.point(undefined));
    this.board.addEventListener("blur", () => this.point(undefined));
    this.board.addEventListener("keydown", (event) => this.key(event));
    cardOf.set(this.figure, this);
    nearScreen.observe(this.figure);
  }

  /** @type {(entry: Entry, problems: Problem[]) => void} */
  update(entry, problems) {
    setText(find(this.figure, "b", HTMLElement), entry.title);
    setText(find(this.figure, "span", HTMLElement), entry.place);
    setText(find(this.figure, "figcaption", HTMLElement), entry.caption);
    this.board.ariaLabel = `${entry.title} ${entry.caption}`;
    this.problems = problems;
    this.listProblems();
    if (!this.picture) {
      this.resize((entry.columns + 0.4) * usualStep, (entry.rows + 0.4) * usualStep, usualStep);
    }
    void this.fetch();
  }

  listProblems() {
    showProblems(find(this.figure, "ul", HTMLElement), [...this.problems, ...(this.picture?.problems ?? [])]);
  }

  /** @type {(width: number, height: number, step: number) => void} */
  resize(width, height, step) {
    const pixelsPerStep = 32;
    this.board.style.width = `${(width / step) * pixelsPerStep}px`;
    this.board.style.aspectRatio = `${width} / ${height}`;
  }

  /** @param {boolean} isNear */
  setNear(isNear) {
    this.isNear = isNear;
    void this.fetch();
  }

  async fetch() {
    const edition = book.edition;
    if (!this.isNear || this.fetchedEdition === edition) {
      return;
    }
    this.fetchedEdition = edition;
    const picture = await ask("picture", { board: this.number }).catch(() => undefined);
    if (!picture || this.fetchedEdition !== edition) {
      return;
    }
    if (picture.svg !== "" && picture.svg !== this.picture?.svg) {
      // As an image, an SVG can do nothing but show.
      find(this.board, "img", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
      this.resize(picture.width, picture.height, picture.xStep || usualStep); // a graph has no grid
    }
    this.picture = picture.svg === "" && this.picture ? { ...this.picture, problems: picture.problems } : picture;
    this.listProblems();
    this.drawPoints();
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
    const discs = [];
    for (const [down, names] of (this.picture?.names ?? []).entries()) {
      for (const [across, name] of names.entries()) {
        if (this.picked.includes(name)) {
          discs.push(this.disc({ across, down }, "picked", book.editable ? "" : String(this.picked.indexOf(name) + 1)));
        }
      }
    }
    if (this.pointer && this.nameOf(this.pointer)) {
      discs.push(this.disc(this.pointer, "pointer", ""));
    }
    find(this.board, ".points", HTMLElement).replaceChildren(...discs);
  }

  /** @type {(spot: Spot, kind: string, text: string) => HTMLElement} */
  disc(spot, kind, text) {
    const disc = document.createElement("div");
    disc.className = kind;
    disc.textContent = text;
    disc.dataset.name = this.nameOf(spot);
    if (this.picture) {
      const { width, height, left, top, xStep, yStep } = this.picture;
      disc.style.left = `${(100 * (left + spot.across * xStep)) / width}%`;
      disc.style.top = `${(100 * (top + spot.down * yStep)) / height}%`;
      disc.style.width = `${(100 * xStep) / width}%`;
      disc.style.height = `${(100 * xStep) / height}%`;
    }
    return disc;
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button === 0) {
      this.board.setPointerCapture(event.pointerId);
      this.point(this.spotUnder(event));
      this.begin();
    }
  }

  /** Starts a click or a drag at the pointer. In a list, a click on a point that it has takes that out. */
  begin() {
    const name = this.nameOf(this.pointer);
    if (name === undefined) {
      return;
    }
    this.isDragging = !this.picked.includes(name);
    pick(this, this.isDragging ? [...this.picked, name] : this.picked.filter((other) => other !== name));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const from = this.pointer;
    const to = this.spotUnder(event);
    if (from?.across === to?.across && from?.down === to?.down) {
      return;
    }
    this.point(to);
    if (!this.isDragging || !from || !to) {
      return;
    }
    // A quick pointer passes points without an event.
    const steps = Math.max(Math.abs(to.across - from.across), Math.abs(to.down - from.down));
    for (let step = 1; step <= steps; step++) {
      const between = (/** @type {number} */ a, /** @type {number} */ b) => Math.round(a + ((b - a) * step) / steps);
      const name = this.nameOf({ across: between(from.across, to.across), down: between(from.down, to.down) });
      if (name !== undefined && !this.picked.includes(name)) {
        pick(this, [...this.picked, name]);
      }
    }
  }

  release() {
    if (this.isDragging && book.editable) {
      click(this.number, this.picked);
    }
    this.cancel();
  }

  cancel() {
    this.isDragging = false;
    if (book.editable) {
      pick(this, []);
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = arrows.get(event.key);
    if (step) {
      const next = this.pointer ? { across: this.pointer.across + step.across, down: this.pointer.down + step.down } : { across: 0, down: 0 };
      this.point(this.nameOf(next) ? next : this.pointer);
    } else if (event.key === "Enter" || event.key === " ") {
      this.begin();
      this.release();
    } else if (event.key === "PageDown" || event.key === "PageUp") {
      cards[this.number + (event.key === "PageDown" ? 1 : -1)]?.board.focus();
    } else {
      return;
    }
    event.preventDefault();
  }
}

const arrows = new Map([
  ["ArrowLeft", { across: -1, down: 0 }], ["ArrowRight", { across: 1, down: 0 }],
  ["ArrowUp", { across: 0, down: -1 }], ["ArrowDown", { across: 0, down: 1 }],
]);

/** @type {Card | undefined} */
let picking;

/** Sets the picked points, which are on one board at a time.
 * @type {(card: Card | undefined, names: string[]) => void} */
function pick(card, names) {
  if (picking && picking !== card) {
    picking.picked = [];
    picking.drawPoints();
  }
  picking = card;
  if (card) {
    card.picked = names;
    card.drawPoints();
  }
  listField.value = names.join(", ");
}

// Each edit waits for the one before, since it works on that one's text.
let edits = Promise.resolve();

/** @type {(board: number, names: string[]) => void} */
function click(board, names) {
  const tool = chosenTool();
  edits = edits.then(async () => {
    await ask("click", { board, tool, names }).catch((/** @type {Error} */ error) => toast(error.message));
  });
}

/** @param {Book} next */
function showBook(next) {
  book = next;
  document.title = `${book.title} – gobantex`;
  setText(part("#title"), book.title);
  part("#tools").hidden = !book.editable;
  part("#picker").hidden = book.editable;
  part("#boards").classList.toggle("stale", book.stale);
  for (const card of cards.splice(book.boards.length)) {
    nearScreen.unobserve(card.figure);
    card.figure.remove();
  }
  const problems = Map.groupBy(book.problems, (problem) => problem.board);
  showProblems(part("#problems"), problems.get(-1) ?? []);
  for (const [number, entry] of book.boards.entries()) {
    const card = cards[number] ?? new Card(number);
    if (number === cards.length) {
      cards.push(card);
      part("#boards").append(card.figure);
    }
    card.update(entry, problems.get(number) ?? []);
  }
}

/** @param {boolean} isConnected */
function showNotice(isConnected) {
  let text = "";
  if (!isConnected) {
    text = "gobantex has stopped. These are its last pictures.";
  } else if (book.stale) {
    text = "The document has an error. These are its last good pictures.";
  } else if (book.edition > 0 && book.boards.length === 0) {
    text = "This document has no board yet.";
  }
  setText(part("#notice"), text);
  part("#notice").hidden = text === "";
}

/** @param {number} focus */
function showFocus(focus) {
  const before = document.querySelector("figure.current");
  const figure = cards[focus]?.figure;
  if (before !== figure) {
    before?.classList.remove("current");
    figure?.classList.add("current");
    figure?.scrollIntoView({ block: "nearest" });
  }
}

async function follow() {
  for (let version = -1; ;) {
    const state = await ask("state", { version, edition: book.edition }).catch(() => undefined);
    if (state?.book) {
      showBook(state.book);
    }
    showNotice(state !== undefined);
    if (state) {
      version = state.version;
      showFocus(state.focus);
    } else {
      await new Promise((resolve) => window.setTimeout(resolve, 2000));
    }
  }
}

document.addEventListener("keydown", (event) => {
  const tools = [...document.querySelectorAll("#tools input")].filter((tool) => tool instanceof HTMLInputElement);
  const tool = tools.find((candidate) => candidate.dataset.key === event.key);
  if (tool && !event.ctrlKey && !event.metaKey && !event.altKey) {
    tool.checked = true;
  } else if (event.key === "Escape") {
    picking?.cancel();
    pick(undefined, []);
  }
});
part("#clear").addEventListener("click", () => pick(undefined, []));
part("#copy").addEventListener("click", () => {
  listField.select();
  navigator.clipboard.writeText(listField.value).then(() => toast("Copied"), () => toast("Press Ctrl+C to copy the list"));
});
void follow();
