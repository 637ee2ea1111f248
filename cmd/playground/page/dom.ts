// Finding the parts of the page, and telling the author things. All that is shown is set as text.

import { Stop } from "./engine";

export function find<T extends Element>(selector: string, type: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page lacks ${selector}`);
  }
  return element;
}

export const part = (selector: string) => find(selector, HTMLElement);

export function make(tag: string, className: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Shows a message above the panes, until it is closed or the next one comes. An empty one takes it away. */
export function tell(text: string, kind: "news" | "problem" = "news"): void {
  part("#message").className = kind;
  part("#message").hidden = text === "";
  part("#message span").textContent = text;
}

export function complain(error: unknown): void {
  if (error instanceof Stop) {
    return;
  }
  const text = error instanceof Error ? error.message : String(error);
  const startsWithName = /^\S+\.\w+[ :]/.test(text);
  tell(startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1), "problem");
}

/** Shows a dialog, and returns the value of the button that has closed it, or "" after Escape. */
export function answerTo(dialog: HTMLDialogElement): Promise<string> {
  dialog.showModal();
  // The event "close" comes later than these, and may be that of the time before.
  return new Promise((resolve) => {
    dialog.onsubmit = (event) => resolve(event.submitter?.getAttribute("value") ?? "");
    dialog.oncancel = () => resolve("");
  });
}
