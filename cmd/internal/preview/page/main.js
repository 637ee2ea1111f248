// Following the server: the book as it changes, and the editor's cursor.

import { nearCards } from "./board.js";
import { bringIntoView, part, setText } from "./dom.js";
import { fillOutline, goToStart, startNavigation } from "./navigation.js";
import { cardsById, entries, refreshPages } from "./pages.js";
import { startSaving } from "./saving.js";
import { known, nextState, Refusal } from "./server.js";
import { adviceFor, showNotice, showProblems, startStatus } from "./status.js";
import { lastClick, startTools } from "./tools.js";

/** @import { Book, State } from "./server.js" */

/** The editor's cursor. isSeen says that the page has gone to its board since it last moved. */
const cursor = { board: -1, moves: 0, isSeen: true };
let hasPages = false;

function showCursor() {
  const card = cardsById.get(cursor.board);
  const before = document.querySelector("figure.current");
  if (before !== card?.element) {
    before?.classList.remove("current");
    card?.element.classList.add("current");
  }
  if (!card || cursor.isSeen) {
    return;
  }
  cursor.isSeen = true;
  if (lastClick.board !== cursor.board || performance.now() > lastClick.until) {
    bringIntoView(card.element, "nearest");
  }
}

function onPages() {
  part("#empty").hidden = cardsById.size > 0;
  fillOutline();
  showProblems();
  if (!hasPages && entries.length > 0) {
    hasPages = true;
    goToStart();
  }
  showCursor();
}

/** @param {Book} book */
function showBook(book) {
  known.book = book;
  document.title = `${book.title} – gobantex`;
  setText(part("#title"), book.title);
  part("#tools").hidden = !book.editable;
  part("#picker").hidden = book.editable;
  document.body.classList.toggle("editable", book.editable);
  for (const card of [cardsById.get(cursor.board), ...nearCards]) { // the one at the cursor first
    void card?.fetch();
  }
  showProblems();
  void refreshPages(onPages);
}

/** @param {State} state */
function showState(state) {
  cursor.isSeen &&= cursor.moves === state.moves && cursor.board === state.focus;
  [cursor.board, cursor.moves] = [state.focus, state.moves];
  if (state.book) {
    showBook(state.book);
  }
  showNotice(state.warning);
  showCursor();
}

async function follow() {
  for (let version = -1; ;) {
    try {
      const state = await nextState(version, known.book.edition);
      version = state.version;
      showState(state);
    } catch (error) {
      showNotice(error instanceof Refusal ? adviceFor(error) : String(error));
      version = -1;
      await new Promise((resolve) => window.setTimeout(resolve, 2000));
    }
  }
}

startTools();
startNavigation();
startStatus();
startSaving();
void follow();
