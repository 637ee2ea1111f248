// What is wrong, at the top of the screen: the connection, and the problems of the book.

import { bringIntoView, counted, make, part, setText, wordsOf } from "./dom.js";
import { cardsById } from "./pages.js";
import { ask, known, relay } from "./server.js";

/** @import { Problem, Refusal } from "./server.js" */

/** Returns how to get back to a server that has refused the page. @type {(refusal: Refusal) => string} */
export function adviceFor(refusal) {
  if (relay) {
    return "gobantex has stopped. To go on, run the command “gobantex: Restart the Server”.";
  }
  if (refusal.status === 0) {
    const start = known.book.editable ? "Open the preview from your editor again." : `Run “gobantex preview ${known.book.title}” again, and open the address that it prints.`;
    return `gobantex has stopped, and these are its last pages. ${start}`;
  }
  return "gobantex has been started again, at a new address. Open the one that it has printed, or that your editor gives.";
}

/** @param {string} text */
export function showNotice(text) {
  setText(part("#notice"), text);
  part("#notice").hidden = text === "";
}

/** @type {(problem: Problem) => HTMLElement} */
function itemOf(problem) {
  const item = make("li", problem.severity, "");
  const button = make("button", "", wordsOf(problem));
  button.addEventListener("click", () => {
    const card = cardsById.get(problem.board);
    if (card) {
      bringIntoView(card.element, "nearest");
    }
    if (known.book.editable) {
      ask("reveal", { problem: known.book.problems.indexOf(problem) }).catch(() => undefined); // its place is in the text
    }
  });
  item.append(button);
  return item;
}

/** Lists all problems if the reader has asked for that, and else only the first error. */
function listProblems() {
  const most = 300;
  const rank = (/** @type {Problem} */ problem) => ["error", "warning", "hint"].indexOf(problem.severity);
  const sorted = known.book.problems.toSorted((a, b) => rank(a) - rank(b));
  const isOpen = part("#count").ariaExpanded === "true";
  const listed = isOpen ? sorted.slice(0, most) : sorted.slice(0, 1).filter((problem) => problem.severity === "error");
  const items = listed.map(itemOf);
  if (isOpen && sorted.length > most) {
    items.push(make("li", "", `and ${sorted.length - most} more`));
  }
  if (known.book.stale && listed.length > 0) {
    items[0]?.append(make("span", "aside", "The pages are those from before this error."));
  }
  part("#problems").replaceChildren(...items);
}

export function showProblems() {
  const bySeverity = Map.groupBy(known.book.problems, (problem) => problem.severity);
  const present = /** @type {const} */ (["error", "warning", "hint"]).filter((severity) => bySeverity.has(severity));
  const count = part("#count");
  setText(count, present.map((severity) => counted(bySeverity.get(severity)?.length ?? 0, severity)).join(", "));
  count.className = present[0] ?? "";
  count.hidden = present.length === 0;
  listProblems();
  const byBoard = Map.groupBy(known.book.problems, (problem) => problem.board);
  for (const [id, card] of cardsById) {
    card.setProblems(byBoard.get(id) ?? []);
  }
}

export function startStatus() {
  part("#count").addEventListener("click", () => {
    part("#count").ariaExpanded = String(part("#count").ariaExpanded !== "true");
    listProblems();
  });
}
