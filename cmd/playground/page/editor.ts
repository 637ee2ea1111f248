// The source pane: CodeMirror, with a history for each file.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { type Asker, assistance, diagnosticOf } from "./assistance";
import { part } from "./dom";
import { dialect } from "./language";
import { decode, type Decoded } from "./project";
import type { Change, Problem, ProjectFile, Stretch } from "./protocol";

export interface EditorListener {
  onEdit(data: ProjectFile["data"]): void;
  onCursor(): void;
  ask: Asker;
}

interface Buffer {
  state: EditorState;
  encode: Decoded["encode"];
}

export class Editor {
  private view = new EditorView({ parent: part("#editor") });
  private buffers = new Map<string, Buffer>();
  private shown: Buffer | undefined;
  private extensions: Extension;

  constructor(private listener: EditorListener) {
    this.extensions = [
      lineNumbers(), lintGutter(), highlightSpecialChars(), highlightActiveLine(), drawSelection(), EditorView.lineWrapping,
      history(), bracketMatching(), closeBrackets(), dialect, assistance(listener.ask),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Source" }),
      EditorView.updateListener.of((update) => this.updated(update)),
    ];
  }

  get position(): number {
    return this.view.state.selection.main.head;
  }

  get isReadOnly(): boolean {
    return this.view.state.readOnly;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Forgets all files, for another project. */
  clear(): void {
    this.buffers.clear();
  }

  forget(name: string): void {
    this.buffers.delete(name);
  }

  show({ name, data }: ProjectFile): void {
    let buffer = this.buffers.get(name);
    if (!buffer) {
      const { text, encode } = decode(data);
      buffer = { encode, state: EditorState.create({ doc: text, extensions: [this.extensions, EditorState.readOnly.of(!encode)] }) };
      this.buffers.set(name, buffer);
    }
    this.shown = buffer;
    this.view.setState(buffer.state);
  }

  showProblems(problems: Problem[]): void {
    const isInText = (problem: Problem) => problem.to <= this.view.state.doc.length; // in a file that is not UTF-8 they may stray
    this.view.dispatch(setDiagnostics(this.view.state, problems.filter(isInText).map(diagnosticOf)));
  }

  /** Makes some changes as one step of the history, and puts the cursor after the first, or else at some position. */
  change(changes: Change[], position?: number): void {
    const anchor = position ?? this.view.state.changes(changes).mapPos(changes[0]?.to ?? 0, 1);
    this.view.dispatch({ changes, selection: { anchor }, scrollIntoView: true, annotations: isolateHistory.of("full") });
  }

  insert(text: string): void {
    const { from, to } = this.view.state.selection.main;
    this.change([{ from, to, insert: text }]);
  }

  replaceAll(data: Uint8Array): void {
    this.change([{ from: 0, to: this.view.state.doc.length, insert: decode(data).text }], 0);
  }

  select({ from, to }: Stretch): void {
    const end = this.view.state.doc.length;
    this.view.dispatch({ selection: { anchor: Math.min(from, end), head: Math.min(to, end) }, scrollIntoView: true });
  }

  /** Undoes a step or redoes it, and reports whether there was one. */
  step(isRedo: boolean): boolean {
    return (isRedo ? redo : undo)(this.view);
  }

  private updated(update: ViewUpdate): void {
    if (!this.shown) {
      return;
    }
    this.shown.state = update.state;
    if (update.docChanged && this.shown.encode) {
      this.listener.onEdit(this.shown.encode(this.text));
    } else if (update.selectionSet) {
      this.listener.onCursor();
    }
  }
}
