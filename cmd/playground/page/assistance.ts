// The editor's help: problems with their fixes, completion, the meaning of a key, and the points of a list.

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { type Diagnostic, forEachDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { make, part } from "./dom";
import type { Choice, PointList, Problem, Routes } from "./protocol";

/** Asks about a position in the text as it is now. It gives undefined if there is no answer. */
export type Asker = <R extends "complete" | "explain">(route: R, position: number) => Promise<Routes[R][1] | undefined>;

export function diagnosticOf({ from, to, severity, code, message, fix }: Problem): Diagnostic {
  // The problem may have moved with the text before it, and its fix with it.
  const actions = fix && [{
    name: fix.title,
    apply: (view: EditorView, movedTo: number) => {
      view.dispatch({ changes: { from: fix.from + movedTo - from, to: fix.to + movedTo - from, insert: fix.insert } });
      view.focus();
    },
  }];
  return { from, to, severity, message, source: code, actions };
}

/** Makes the fix of the problem at the cursor. */
function fixAtCursor(view: EditorView): boolean {
  const cursor = view.state.selection.main.head;
  let mend: (() => void) | undefined;
  forEachDiagnostic(view.state, ({ actions }, from, to) => {
    const fix = actions?.[0];
    if (fix && from <= cursor && cursor <= to) {
      mend ??= () => fix.apply(view, from, to);
    }
  });
  mend?.();
  return mend !== undefined;
}

const icons: Record<Choice["kind"], string> = { command: "function", key: "property", value: "enum", label: "constant", file: "text" };

async function complete(ask: Asker, context: CompletionContext): Promise<CompletionResult | null> {
  // After "[", "," or "=" comes a blank or a new line as often as a word, and a list that is open would take either.
  if (!context.explicit && !context.matchBefore(/[\\/a-z]$/)) {
    return null;
  }
  const answer = await ask("complete", context.pos);
  if (!answer || answer.choices.length === 0) {
    return null;
  }
  const options = answer.choices.map((choice) => ({ label: choice.text, detail: choice.detail, info: choice.meaning || undefined, type: icons[choice.kind] }));
  return { from: answer.from, options, validFor: /^[a-z][a-z ]*$/ };
}

async function explain(ask: Asker, position: number): Promise<Tooltip | null> {
  const answer = await ask("explain", position);
  if (!answer || answer.lines.length === 0) {
    return null;
  }
  const dom = make("div", "explanation", "");
  dom.append(...answer.lines.map((line) => make("p", "", line)));
  return { pos: answer.from, end: answer.to, above: true, create: () => ({ dom }) };
}

export function assistance(ask: Asker): Extension {
  return [
    autocompletion({ override: [(context) => complete(ask, context)], icons: false }),
    hoverTooltip((_, position) => explain(ask, position)),
    keymap.of([{ key: "Mod-.", run: fixAtCursor }]),
  ];
}

/** Shows the points of the list at the cursor, under the source. */
export function showPoints({ points, count, isOrdered }: PointList): void {
  const items = points.map((point) => make("li", point.isInItem ? "at-cursor" : "", point.name));
  if (count > points.length) {
    items.push(make("li", "more", `and ${count - points.length} more`));
  }
  const counted = count === 1 ? "1 point" : `${count} points`;
  part("#points p").textContent = count === 0 ? "Put the cursor in a list of coordinates to see its points." : `${counted}${isOrdered ? ", numbered in this order" : ""}:`;
  part("#points ol").replaceChildren(...items);
}
