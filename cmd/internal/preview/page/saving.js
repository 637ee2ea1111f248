// Taking things away: a board as a file, and the pages on paper.

import { cardAround } from "./board.js";
import { find, part, toast } from "./dom.js";
import { cardsById } from "./pages.js";
import { ask, known, playground, relay } from "./server.js";

/** @import { Card } from "./board.js" */

/** @type {(card: Card, format: string) => Promise<void>} */
async function download(card, format) {
  const { data } = await ask("file", { board: card.figure.id, format });
  const content = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const number = [...document.querySelectorAll("figure")].indexOf(card.element) + 1;
  const link = document.createElement("a");
  link.download = `${card.figure.name ?? `${known.book.title.replace(/\.tex$/, "")}-${number}`}.${format}`;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A card has its picture only near the screen, so all are fetched first. */
async function printPages() {
  const cards = [...cardsById.values()];
  for (const [i, card] of cards.entries()) {
    toast(`Drawing board ${i + 1} of ${cards.length}`);
    await card.fetch();
  }
  await Promise.allSettled(cards.map((card) => find(card.board, "img", HTMLImageElement).decode()));
  toast("");
  window.print();
}

export function startSaving() {
  if (relay) { // a panel can do neither
    return;
  }
  playground?.onPrint(printPages);
  const save = (/** @type {Card} */ card, /** @type {string} */ format) => {
    download(card, format).catch((/** @type {Error} */ error) => toast(error.message));
  };
  part("#pages").addEventListener("click", (event) => {
    const card = cardAround(event.target);
    if (card && event.target instanceof HTMLButtonElement && event.target.matches(".save")) {
      save(card, event.target.value);
    }
  });
  document.addEventListener("keydown", (event) => {
    const card = cardAround(event.target);
    const withControl = event.ctrlKey || event.metaKey;
    if (withControl && event.key === "p") {
      event.preventDefault();
      void printPages();
    } else if (card && !withControl && !event.altKey && event.key.toLowerCase() === "d") {
      save(card, event.shiftKey ? "png" : "svg");
    }
  });
}
