// Getting about in the book: the search, the outline, the link to a board, and the place that a reload comes back to.

import { cardAround } from "./board.js";
import { bringIntoView, find, part, setText, textOf, toast } from "./dom.js";
import { entries } from "./pages.js";
import { known, playground, relay } from "./server.js";
import { use } from "./tools.js";

/** @import { Entry } from "./pages.js" */

const searchField = find(document, "#search", HTMLInputElement);
const outline = find(document, "#outline", HTMLSelectElement);

/** Makes "Dia. 3" and "dia 3" alike, and "é" and "e". @type {(text: string) => string} */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[\s.,:·]+/g, " ").toLowerCase().trim();

/** @type {Entry | undefined} */
let found;

/** Goes so many matches on from the one that was found last, or with 0 to the first. @param {number} steps */
function search(steps) {
  const wanted = folded(searchField.value);
  // "Problem 4" is not in "Problem 41".
  const pattern = new RegExp(wanted.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`) + (/\d$/.test(wanted) ? "(?!\\d)" : ""), "u");
  const matches = wanted === "" ? [] : entries.filter((entry) => pattern.test(folded(entry.text)));
  const index = steps === 0 || !found ? 0 : (matches.indexOf(found) + steps + matches.length) % matches.length;
  found?.element.classList.remove("found");
  found = matches[index];
  setText(part("#matches"), wanted === "" ? "" : `${found ? index + 1 : 0} of ${matches.length}`);
  if (found) {
    found.element.classList.add("found");
    bringIntoView(found.element, "center");
  }
}

/** @type {Entry[]} Those that the outline lists. */
let outlined = [];

/** Lists the headings, and under one that has many figures every twentieth of those. */
export function fillOutline() {
  const stride = 20;
  /** @type {{entry: Entry, level: number, text: string}[]} */
  const items = [];
  let [level, figures] = [0, 0];
  for (const entry of entries) {
    const name = textOf(entry.block.figure?.caption?.slice(0, 1));
    if (entry.block.level) {
      [level, figures] = [entry.block.level, 0];
      items.push({ entry, level, text: entry.text });
    } else if (name !== "" && figures++ % stride === 0 && figures > 1) {
      items.push({ entry, level: level + 1, text: name });
    }
  }
  const levels = [...new Set(items.map((item) => item.level))].sort();
  const labels = ["Outline", ...items.map((item) => "\u2003".repeat(levels.indexOf(item.level)) + item.text)];
  outlined = items.map((item) => item.entry);
  outline.hidden = items.length === 0;
  if (labels.join("\n") !== [...outline.options].map((option) => option.textContent).join("\n")) {
    outline.replaceChildren(...labels.map((label) => new Option(label)));
  }
}

const figures = () => entries.filter((entry) => entry.card);

/** Returns what follows the # of a link to a figure: its name, unless an earlier one has that, or else its number. @param {Entry} entry */
function anchorOf(entry) {
  const name = entry.block.figure?.name;
  const isNamed = name !== undefined && figures().find((other) => other.block.figure?.name === name) === entry;
  return encodeURIComponent(isNamed ? name : `board-${figures().indexOf(entry) + 1}`);
}

/** Reports whether the address leads to a board. */
function followLink() {
  const anchor = new URLSearchParams(`to=${location.hash.slice(1)}`).get("to");
  const number = Number(/^board-(\d+)$/.exec(anchor ?? "")?.[1]);
  const entry = figures().find((figure) => figure.block.figure?.name === anchor) ?? figures()[number - 1];
  document.querySelector(".linked")?.classList.remove("linked");
  if (entry) {
    entry.element.classList.add("linked");
    bringIntoView(entry.element, "center");
  }
  return entry !== undefined;
}

/** @typedef {{title: string, index: number, offset: number}} Bookmark The block at the top of the screen, and how far into it that is. */

function saveBookmark() {
  const edge = part("#top").getBoundingClientRect().bottom;
  let [low, high] = [0, entries.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = (entries[middle]?.element.getBoundingClientRect().bottom ?? 0) > edge ? [low, middle] : [middle + 1, high];
  }
  const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  /** @type {Bookmark} */
  const bookmark = { title: known.book.title, index: low, offset: padding - (entries[low]?.element.getBoundingClientRect().top ?? 0) };
  if (relay) {
    relay.setState(JSON.stringify(bookmark));
  } else {
    history.replaceState(JSON.stringify(bookmark), "");
  }
}

/** Goes to where the reader was before a reload, or else to where the address leads. The pages must be there. */
export function goToStart() {
  if (playground) { // its frame is loaded anew only for another project
    return;
  }
  /** @type {Bookmark | null} */
  const bookmark = JSON.parse((relay ? relay.getState() : history.state) ?? "null");
  const entry = bookmark?.title === known.book.title ? entries[bookmark.index] : undefined;
  if (bookmark && entry) {
    bringIntoView(entry.element, "start", bookmark.offset);
  } else {
    followLink();
  }
  let timer = 0;
  window.addEventListener("scroll", () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(saveBookmark, 150);
  });
}

/** @param {MouseEvent} event */
function clickOnHeading(event) {
  const card = cardAround(event.target);
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const entry = entries.find((candidate) => candidate.card === card);
  if (!card || !button || !entry) {
    return;
  }
  if (button.matches(".enlarge")) {
    card.toggleSize();
  } else if (button.matches(".link")) {
    history.replaceState(null, "", `#${anchorOf(entry)}`);
    navigator.clipboard.writeText(location.href).then(() => toast("The link is copied"), () => toast("The address now leads to this board"));
  } else if (button.matches(".place") && known.book.editable) {
    use(card, "", []);
  }
}

export function startNavigation() {
  history.scrollRestoration = "manual";
  document.body.classList.toggle("in-panel", relay !== undefined);
  document.body.classList.toggle("in-playground", playground !== undefined);
  window.addEventListener("hashchange", followLink);
  part("#pages").addEventListener("click", clickOnHeading);
  searchField.addEventListener("input", () => search(0));
  searchField.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      search(event.shiftKey ? -1 : 1);
    } else if (event.key === "Escape") {
      (found?.card?.board ?? part("#pages")).focus({ preventScroll: true });
    }
  });
  outline.addEventListener("change", () => {
    const entry = outlined[outline.selectedIndex - 1];
    outline.selectedIndex = 0;
    part("#pages").focus({ preventScroll: true });
    if (entry) {
      bringIntoView(entry.element, "start");
    }
  });
  document.addEventListener("keydown", (event) => {
    const isFindInPanel = relay && event.key === "f" && (event.ctrlKey || event.metaKey); // a panel has no search of its own
    if (isFindInPanel || event.key === "/" && event.target !== searchField) {
      event.preventDefault();
      event.stopPropagation();
      searchField.focus();
      searchField.select();
    }
  });
  new ResizeObserver(() => document.documentElement.style.setProperty("--top", `${part("#top").offsetHeight}px`)).observe(part("#top"));
}
