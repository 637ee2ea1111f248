// What clicks and keys do on a board: with an editor they use a tool, and without one they make a list of points.

import { cardAround } from "./board.js";
import { find, part, toast } from "./dom.js";
import { ask, known, playground } from "./server.js";

/** @import { Card } from "./board.js" */

const listField = find(document, "#list", HTMLInputElement);

/** @type {Card | undefined} The one that has the picked points. */
let picking;
let isDragging = false;
let isListCopied = false;

/** @type {(card: Card | undefined, names: string[]) => void} */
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
  isListCopied = false;
  find(document, "#copy", HTMLButtonElement).disabled = names.length === 0;
}

function copyList() {
  listField.select();
  isListCopied = true;
  navigator.clipboard.writeText(listField.value).then(() => toast("Copied"), () => toast("Press Ctrl+C to copy the list"));
}

// Each edit waits for the one before, since it works on that one's text.
let edits = Promise.resolve();

/** The board of the latest click. The editor's cursor comes there, but the page must not move under the pointer. */
export const lastClick = { board: -1, until: 0 };

/** @type {(edit: () => Promise<object>) => void} */
function enqueue(edit) {
  edits = edits.then(edit).then(() => toast(""), (/** @type {Error} */ error) => toast(error.message));
}

/** @type {(card: Card, tool: string, names: string[]) => void} */
export function use(card, tool, names) {
  const board = card.figure.id;
  enqueue(async () => {
    Object.assign(lastClick, { board, until: Infinity });
    return ask("click", { board, tool, names }).finally(() => { lastClick.until = performance.now() + 700; });
  });
}

/** Starts a click or a drag at the pointer. In a list, a click on a point that it has takes that out. @param {Card} card */
function beginClick(card) {
  const name = card.nameOf(card.pointer);
  if (name !== undefined) {
    isDragging = !card.picked.includes(name);
    pick(card, isDragging ? [...card.picked, name] : card.picked.filter((other) => other !== name));
  }
}

/** @type {(card: Card, event: PointerEvent) => void} */
function drag(card, event) {
  const from = card.pointer;
  const to = card.spotUnder(event);
  if (from?.across === to?.across && from?.down === to?.down) {
    return;
  }
  card.point(to);
  if (!isDragging || !from || !to) {
    return;
  }
  // A quick pointer passes points without an event.
  const steps = Math.max(Math.abs(to.across - from.across), Math.abs(to.down - from.down));
  for (let step = 1; step <= steps; step++) {
    const between = (/** @type {number} */ a, /** @type {number} */ b) => Math.round(a + ((b - a) * step) / steps);
    const name = card.nameOf({ across: between(from.across, to.across), down: between(from.down, to.down) });
    if (name !== undefined && !card.picked.includes(name)) {
      pick(card, [...card.picked, name]);
    }
  }
}

/** @param {Card} card */
function endClick(card) {
  if (isDragging && known.book.editable) {
    use(card, find(document, "#tools :checked", HTMLInputElement).value, card.picked);
  }
  cancelClick();
}

function cancelClick() {
  isDragging = false;
  if (known.book.editable) {
    pick(undefined, []);
  }
}

const arrows = new Map([
  ["ArrowLeft", { across: -1, down: 0 }], ["ArrowRight", { across: 1, down: 0 }],
  ["ArrowUp", { across: 0, down: -1 }], ["ArrowDown", { across: 0, down: 1 }],
]);

/** Reports whether a key means something on a board. @type {(card: Card, key: string) => boolean} */
function pressOnBoard(card, key) {
  const step = arrows.get(key);
  if (step) {
    const next = card.pointer ? { across: card.pointer.across + step.across, down: card.pointer.down + step.down } : { across: 0, down: 0 };
    card.point(card.nameOf(next) ? next : card.pointer);
  } else if (key === "Enter" || key === " ") {
    beginClick(card);
    endClick(card);
  } else if (key === "PageDown" || key === "PageUp") {
    const boards = [...document.querySelectorAll(".board")].filter((board) => board instanceof HTMLElement);
    boards[boards.indexOf(card.board) + (key === "PageDown" ? 1 : -1)]?.focus();
  } else if (key === "z") {
    card.toggleSize();
  } else {
    return false;
  }
  return true;
}

/** Reports whether a key that is pressed with Ctrl or Command means something. @type {(event: KeyboardEvent) => boolean} */
function pressWithControl(event) {
  const key = event.key.toLowerCase();
  if (known.book.editable && (key === "z" || key === "y")) {
    enqueue(() => ask("undo", { isRedo: key === "y" || event.shiftKey }));
    return true;
  }
  const copiesList = key === "c" && listField.value !== "" && document.getSelection()?.type !== "Range";
  if (copiesList) {
    copyList();
    picking?.board.focus({ preventScroll: true });
  }
  return copiesList;
}

/** Reports whether a key means something here. @type {(event: KeyboardEvent) => boolean} */
function press(event) {
  const card = cardAround(event.target);
  if (event.ctrlKey || event.metaKey) {
    return pressWithControl(event);
  }
  if (card && event.target === card.board && pressOnBoard(card, event.key)) {
    return true;
  }
  if (event.key === "Escape") {
    isDragging = false;
    pick(undefined, []);
    return false;
  }
  // With Caps Lock on, a key still chooses its own tool.
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  const tools = [...document.querySelectorAll("#tools input")].filter((tool) => tool instanceof HTMLInputElement);
  const tool = tools.find((candidate) => candidate.dataset.key === key) ?? tools.find((candidate) => candidate.dataset.key === key.toLowerCase());
  if (tool) {
    tool.checked = true;
  }
  return tool !== undefined;
}

/** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointerout", act: (card: Card, event: PointerEvent) => void) => void} */
function onBoards(type, act) {
  part("#pages").addEventListener(type, (event) => {
    const card = cardAround(event.target);
    if (card && event.target === card.board) {
      act(card, event);
    }
  });
}

export function startTools() {
  if (playground?.invitesMoves()) {
    find(document, '#tools [value="move"]', HTMLInputElement).checked = true;
  }
  onBoards("pointerdown", (card, event) => {
    if (event.button === 0) {
      card.board.setPointerCapture(event.pointerId);
      card.point(card.spotUnder(event));
      beginClick(card);
    }
  });
  onBoards("pointermove", drag);
  onBoards("pointerup", endClick);
  onBoards("pointerout", (card) => card.point(undefined));
  const pages = part("#pages");
  pages.addEventListener("pointercancel", cancelClick);
  pages.addEventListener("focusout", (event) => cardAround(event.target)?.point(undefined));
  pages.addEventListener("redrawn", (event) => {
    if (isListCopied && cardAround(event.target) === picking) { // the list has been pasted
      pick(undefined, []);
    }
  });
  document.addEventListener("keydown", (event) => {
    const isInField = event.target === part("#search") || event.target === part("#outline");
    if (!isInField && !event.altKey && press(event)) {
      event.preventDefault();
      event.stopPropagation(); // VS Code would act on it too
    }
  });
  document.addEventListener("copy", (event) => { isListCopied ||= event.target === listField; });
  part("#clear").addEventListener("click", () => pick(undefined, []));
  part("#copy").addEventListener("click", copyList);
}
