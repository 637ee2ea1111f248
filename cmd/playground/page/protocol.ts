// What the page and the worker say to each other. The types are those of the Go files in internal/session.

export interface ProjectFile {
  name: string;
  data: Uint8Array<ArrayBuffer>;
}

/** A place in a file, as CodeMirror counts. */
export interface Place {
  file: string;
  position: number;
}

export interface Stretch {
  from: number;
  to: number;
}

export interface Change extends Stretch {
  insert: string;
}

export interface Problem extends Stretch {
  severity: "error" | "warning" | "hint";
  code: string;
  message: string;
  fix?: Change & { title: string };
}

export interface Choice {
  text: string;
  detail: string;
  meaning: string;
  kind: "command" | "key" | "value" | "label" | "file";
}

/** The coordinate list at the cursor. */
export interface PointList {
  points: { name: string; isInItem: boolean }[];
  count: number;
  isOrdered: boolean;
}

/** What the editor is to do for a click in the preview. There is no file if it is to do nothing. */
export interface Wish {
  file: string;
  changes?: Change[];
  selection?: Stretch;
}

/** The question and the answer of each route, but for those of the preview. */
export interface Routes {
  open: [{ main: string }, object];
  take: [{ kind: string }, { main: string; isDraft: boolean; notes: string[] }];
  edit: [Place, { version: number; problems: Problem[] }];
  cursor: [Place & { hasMoved: boolean }, PointList & { version: number }];
  complete: [Place, Stretch & { choices: Choice[] }];
  explain: [Place, Stretch & { lines: string[] }];
  writeOut: [Place, object];
  export: [{ asSource: boolean }, { isRefresh: boolean; needsLuaLaTeX: boolean; warnings: string[] }];
  import: [object, { source: string }];
}

export interface Question {
  route: string;
  text: string;
  files: ProjectFile[];
}

/** The text is JSON if the status is 200, and else a message. */
export interface Reply {
  status: number;
  text: string;
  files: ProjectFile[];
}

/** A worker gets one start, with the program if an earlier worker has compiled that, and then questions. It answers them in order. */
export type ToWorker = { start: WebAssembly.Module | undefined } | { question: Question };
export type FromWorker = { started: WebAssembly.Module } | { reply: Reply } | { failure: string };
