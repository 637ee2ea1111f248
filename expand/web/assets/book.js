// Lets a reader step through the boards of a book made by gobantex, and try its problems.
// It knows no rules of Go: each move comes with all that it changes.
"use strict";
(() => {
  /**
   * A spot is a point of the picture, counted from 1 along the rows. A stone is "", or "b" or "w" and its number.
   * @typedef {{from: number, at?: number, elsewhere?: boolean, stone?: string, changes: Record<number, string>,
   *   remark?: number, signs?: {at: number, text: string}[], outcome?: 1 | 2}} Step
   * @typedef {{problem?: boolean, grid: [number, number, number, number], pieces: {shapes: string[], ink: string}[],
   *   columns: string[], top: number, bottom: number, printed: Record<number, string>, steps: Step[]}} Play
   * @typedef {Record<"black" | "white" | "pass" | "elsewhere" | "start" | "previous" | "next" | "whole" |
   *   "correct" | "wrong" | "variation" | "notCovered" | "takeBack" | "yourMove", string>} Words
   */

  const ICONS = {
    start: "M3 3h2v10H3zM13 3v10L6 8z",
    previous: "M11 3v10L4 8z",
    next: "M5 3v10l7-5z",
    whole: "M11 3h2v10h-2zM3 3v10l7-5z",
  };

  /** @param {string} tag @param {string} className */
  const make = (tag, className) => Object.assign(document.createElement(tag), { className });

  /** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
  function addShape(parent, tag, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    return parent.appendChild(shape);
  }

  /** A picture on which any step of its play can be shown. */
  class Board {
    /** @param {HTMLElement} frame @param {SVGSVGElement} svg @param {Play} play @param {Words} words */
    constructor(frame, svg, play, words) {
      this.frame = frame;
      this.svg = svg;
      this.play = play;
      this.words = words;
      this.overlay = addShape(svg, "g", { "text-anchor": "middle" });
      this.controls = make("span", "controls");
      this.status = make("span", "status");
      this.status.setAttribute("role", "status");
      frame.after(this.controls);
    }

    /** @param {keyof ICONS} icon @param {string} label @param {() => void} act */
    addButton(icon, label, act) {
      const button = Object.assign(document.createElement("button"), { type: "button", title: label, onclick: act });
      button.setAttribute("aria-label", label);
      addShape(addShape(button, "svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }), "path", { d: ICONS[icon] });
      this.controls.append(button);
    }

    /** @param {number} index @returns {Step} */
    step(index) {
      return this.play.steps[index] ?? { from: 0, changes: {} };
    }

    /** @param {number} index @returns {Record<number, string>} */
    positionAt(index) {
      const line = [this.step(index).changes];
      for (; index > 0; index = this.step(index).from) line.unshift(this.step(this.step(index).from).changes);
      return Object.assign({}, ...line);
    }

    /** Returns the column and the row of a spot, from 0. @param {number} spot @returns {[number, number]} */
    cellOf(spot) {
      const width = this.play.columns.length;
      return [(spot - 1) % width, Math.floor((spot - 1) / width)];
    }

    /** Returns 0 outside the picture. @param {number} column @param {number} row */
    spotAt(column, row) {
      const { columns, top, bottom } = this.play;
      return columns[column] && row >= 0 && row <= top - bottom ? row * columns.length + column + 1 : 0;
    }

    /** @param {number} spot */
    placeOf(spot) {
      const [left, top, across, down] = this.play.grid;
      const [column, row] = this.cellOf(spot);
      return { x: left + column * across, y: top + row * down };
    }

    /** @param {number} spot */
    nameOf(spot) {
      const [column, row] = this.cellOf(spot);
      return `${this.play.columns[column]}${this.play.top - row}`;
    }

    /** @param {string} stone */
    sideOf(stone) {
      return `${stone[0] === "b" ? this.words.black : this.words.white} ${stone.slice(1)}`.trim();
    }

    /** Returns such as "Black 5: D4". @param {number} index */
    describe(index) {
      const { stone, at, elsewhere } = this.step(index);
      const away = elsewhere ? this.words.elsewhere : this.words.pass;
      return stone ? `${this.sideOf(stone)}: ${at ? this.nameOf(at) : away}` : this.words.start;
    }

    /** @param {number} spot @param {string} text @param {Record<string, string>} look */
    addText(spot, text, look) {
      const size = this.play.grid[2] * Math.min(0.62, 1.2 / text.length);
      addShape(this.overlay, "text", { ...this.placeOf(spot), dy: ".35em", "font-size": size, ...look }).textContent = text;
    }

    /** @param {number} spot @param {string} stone @param {string} className */
    addStone(spot, stone, className) {
      const piece = this.play.pieces[stone[0] === "b" ? 0 : 1];
      for (const id of piece?.shapes ?? []) addShape(this.overlay, "use", { href: "#" + id, ...this.placeOf(spot), class: className });
      if (piece && stone.length > 1) this.addText(spot, stone.slice(1), { fill: piece.ink });
    }

    /** @param {number} spot @param {string} className */
    addRing(spot, className) {
      const { x, y } = this.placeOf(spot);
      const step = this.play.grid[2];
      return addShape(this.overlay, "circle", { cx: x, cy: y, r: step * 0.45, "stroke-width": step * 0.12, class: className });
    }

    /** Shows a step, or without one the picture as it is printed. @param {number} [index] */
    draw(index) {
      const position = index === undefined ? this.play.printed : this.positionAt(index);
      const { at, signs = [] } = this.step(index ?? 0);
      this.overlay.replaceChildren();
      for (const [key, printed] of Object.entries(this.play.printed)) {
        const spot = Number(key);
        const stone = position[spot] ?? "";
        for (const shape of this.svg.querySelectorAll(".p" + key)) shape.classList.toggle("gone", stone !== printed);
        const hasSign = signs.some((sign) => sign.at === spot);
        if (stone && stone !== printed) this.addStone(spot, hasSign ? stone.slice(0, 1) : stone, "");
      }
      for (const sign of signs) this.addText(sign.at, sign.text, { class: position[sign.at]?.[0] === "b" ? "sign on-black" : "sign" });
      if (at) this.addRing(at, "latest");
    }
  }

  /** Makes a figure go through its moves, and returns what shows one. @param {Board} board */
  function replay(board) {
    const { frame, words } = board;
    const whole = board.play.steps.length; // it follows the last move
    let shown = whole;
    const show = (/** @type {number} */ index) => {
      shown = index;
      board.draw(index === whole ? undefined : index);
      board.status.textContent = index === whole ? "" : board.describe(index);
    };
    const start = () => show(0);
    const previous = () => show(Math.max(shown - 1, 0));
    const next = () => show(shown === whole ? 1 : shown + 1);
    const end = () => show(whole);
    board.addButton("start", words.start, start);
    board.addButton("previous", words.previous, previous);
    board.addButton("next", words.next, next);
    board.addButton("whole", words.whole, end);
    board.controls.append(board.status);
    const keys = new Map([["Home", start], ["ArrowLeft", previous], ["ArrowRight", next], ["End", end], ["Escape", end]]);
    frame.tabIndex = -1;
    frame.onkeydown = board.controls.onkeydown = (event) => {
      const act = event.altKey || event.metaKey ? undefined : keys.get(event.key);
      if (act) event.preventDefault();
      act?.();
    };
    let touchedAt = 0;
    frame.onpointerdown = (event) => void (touchedAt = event.clientX);
    frame.onpointerup = (event) => { // a tap goes on, as a swipe to the left does
      if (event.button === 0) (event.clientX - touchedAt > 30 ? previous : next)();
    };
    return show;
  }

  /** Lets the reader play a problem. @param {Board} board @param {Element[]} remarks */
  function pose(board, remarks) {
    const { frame, words, play, status } = board;
    const solver = board.step(1).stone?.slice(0, 1) ?? "b";
    const isSolvers = (/** @type {number} */ index) => board.step(index).stone?.[0] === solver;
    const choicesAt = (/** @type {number} */ index) => [...play.steps.keys()].filter((i) => i > 0 && board.step(i).from === index);
    let shown = 0;
    let timer = 0;
    let cursor = 1;
    let isOffTrack = false;

    /** @param {string} className @param {string} text */
    const tell = (className, text) => status.append(Object.assign(make("span", className), { textContent: text }), " ");

    const invite = () => tell(`invitation to-${solver}`, words.yourMove);

    /** Shows a step, adds what is to be said of it, and has the reply follow. @param {number} index */
    function show(index) {
      const { remark = 0, outcome = 0 } = board.step(index);
      const choices = choicesAt(index);
      const mayPlay = choices.some((i) => isSolvers(i) && board.step(i).at);
      const reply = mayPlay && !isSolvers(index) ? undefined : (choices.find((i) => !isSolvers(i)) ?? (mayPlay ? undefined : choices[0]));
      shown = index;
      isOffTrack = false;
      board.draw(index || undefined);
      if (index > 0) tell(board.step(index).at ? "unseen" : "said", board.describe(index));
      else invite();
      if (choices.length === 0) tell(`outcome outcome-${outcome}`, [words.variation, words.correct, words.wrong][outcome] ?? "");
      status.append(remarks[remark - 1]?.cloneNode(true) ?? "");
      timer = reply && index > 0 ? window.setTimeout(show, 450, reply) : 0;
    }

    function restartAt(/** @type {number} */ index) {
      clearTimeout(timer);
      status.replaceChildren();
      show(index);
    }

    function playAt(/** @type {number} */ spot) {
      const choices = choicesAt(shown);
      if (timer || !spot || choices.length === 0 || board.positionAt(shown)[spot]) return;
      const choice = choices.find((i) => isSolvers(i) && board.step(i).at === spot);
      if (choice) return restartAt(choice);
      board.draw(shown || undefined);
      board.addStone(spot, solver, "tried");
      status.replaceChildren();
      tell("outcome outcome-0", words.notCovered);
      isOffTrack = true;
    }

    function takeBack() {
      let index = shown;
      while (!isOffTrack && index > 0 && !(isSolvers(index) && board.step(index).at)) index = board.step(index).from;
      restartAt(isOffTrack ? shown : board.step(index).from);
    }

    board.addButton("start", words.start, () => restartAt(0));
    board.addButton("previous", words.takeBack, takeBack);
    board.controls.after(status);
    invite();
    frame.classList.add("posed");
    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.setAttribute("aria-label", `${words.yourMove}: ${board.sideOf(solver)}. ${board.svg.getAttribute("aria-label")}`);
    frame.onclick = (event) => {
      const [left, top, across, down] = play.grid;
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.svg.getScreenCTM()?.inverse());
      playAt(board.spotAt(Math.round((x - left) / across), Math.round((y - top) / down)));
    };
    const arrows = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);
    const pointed = make("span", "unseen");
    pointed.setAttribute("aria-live", "polite");
    board.controls.append(pointed);
    frame.onkeydown = (event) => {
      const [right, down] = arrows.get(event.key) ?? [];
      const [column, row] = board.cellOf(cursor);
      if (right !== undefined && down !== undefined) {
        cursor = board.spotAt(column + right, row + down) || cursor;
        const stone = board.positionAt(shown)[cursor];
        pointed.textContent = `${board.nameOf(cursor)} ${stone ? board.sideOf(stone) : ""}`;
      } else if (event.key === "Enter" || event.key === " ") playAt(cursor);
      else if (event.key === "Backspace") takeBack();
      else if (event.key === "Escape" || event.key === "Home") restartAt(0);
      else return;
      event.preventDefault();
      frame.querySelector(".cursor")?.remove();
      board.svg.append(board.addRing(cursor, "cursor"));
    };
  }

  /** Shows a copy of a board that is out of sight, clear of the words that name it. @param {Element} book @param {Element} frame @param {Element} link */
  function peek(book, frame, link) {
    const { top, bottom, width, height } = frame.getBoundingClientRect();
    if (height > 0 && top > -height / 10 && bottom < innerHeight + height / 10) return;
    const copy = make("div", link.getBoundingClientRect().top > innerHeight * 0.47 ? "peek above" : "peek");
    copy.style.width = `min(${width || 300}px, 92vw, ${(44 * width) / height || 44}vh)`;
    copy.append(frame.querySelector("svg")?.cloneNode(true) ?? "");
    book.append(copy);
  }

  /** Opens the fold that the address leads into, which not every browser does. */
  function unfold() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details");
    if (!fold || fold.open) return;
    fold.open = true;
    target?.scrollIntoView();
  }

  for (const book of document.querySelectorAll(".gobantex:not(.ready)")) {
    if (!(book instanceof HTMLElement)) continue;
    book.classList.add("ready");
    /** @type {Words} */
    const words = JSON.parse(book.dataset["words"] ?? "{}");
    /** @type {Map<Element, (index: number) => void>} */
    const replays = new Map();
    for (const data of book.querySelectorAll(".drawing > script")) {
      const frame = data.parentElement;
      const svg = frame?.querySelector("svg");
      if (!frame || !svg) continue;
      const board = new Board(frame, svg, JSON.parse(data.textContent ?? ""), words);
      if (board.play.problem) pose(board, [...(frame.closest("figure")?.querySelectorAll(".remarks > *") ?? [])]);
      else replays.set(frame, replay(board));
    }
    const closePeek = () => book.querySelector(".peek")?.remove();
    /** Returns the move in the text that an event is on, and its board. @param {Event} event */
    const mentionOf = (event) => {
      const link = event.target instanceof Element ? event.target.closest("a.move") : null;
      const frame = document.getElementById(link?.getAttribute("href")?.slice(1) ?? "")?.querySelector(".drawing");
      return link && frame && replays.has(frame) ? { link, frame } : undefined;
    };
    book.addEventListener("keydown", (event) => {
      const mention = mentionOf(event);
      if (event.key === "Escape") closePeek();
      if (!mention || event.altKey || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
      mention.frame.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
      closePeek();
      peek(book, mention.frame, mention.link);
    });
    book.addEventListener("click", (event) => {
      const mention = mentionOf(event);
      closePeek();
      if (!mention) return;
      event.preventDefault();
      replays.get(mention.frame)?.(Number(mention.link.getAttribute("data-step")));
      peek(book, mention.frame, mention.link);
    });
  }
  addEventListener("hashchange", unfold);
  unfold();
})();
