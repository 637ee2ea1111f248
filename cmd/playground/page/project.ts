// The files that the author works on, and their text for the editor.

import type { ProjectFile } from "./protocol";

/** Where a project comes from. A draft is one that gobantex has written for some records. */
export type Origin = "example" | "link" | "files" | "draft";

export interface ProjectHead {
  main: string;
  /** The file that the editor shows. */
  current: string;
  origin: Origin;
  /** Says that it has edits which have been neither downloaded nor shared. */
  isUnsaved: boolean;
}

export interface Project extends ProjectHead {
  files: Map<string, ProjectFile["data"]>;
  /** Where it was saved, if it has been loaded from there. */
  slot?: string;
}

export function projectOf(main: string, files: ProjectFile[], origin: Origin): Project {
  return { main, current: main, origin, isUnsaved: false, files: new Map(files.map((file) => [file.name, file.data])) };
}

export function filesOf(project: Project, names: Iterable<string> = project.files.keys()): ProjectFile[] {
  return [...names].map((name) => ({ name, data: project.files.get(name) ?? new Uint8Array() }));
}

/** Returns the files that the editor offers: those of text, without the drawings of an export. */
export function namesToEdit(project: Project): string[] {
  const isText = (name: string) => /\.(tex|ltx|sty|cls|tikz|pgfgo|bib|sgf|gib|ngf|ugf|txt)$/i.test(name) && !/(^|\/)gobantex-(drawings|definitions)/.test(name);
  return [...project.files.keys()].filter((name) => isText(name) || name === project.current).sort();
}

/** The text of a file, and how to store it again as it was stored. */
export interface Decoded {
  text: string;
  /** It is undefined for a file that is not UTF-8, which the editor only shows. */
  encode?: (text: string) => ProjectFile["data"];
}

/** Returns the text of a file with its byte order mark, or undefined if it is not UTF-8. */
export function utf8Of(data: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(data);
  } catch {
    return undefined;
  }
}

export function decode(data: Uint8Array): Decoded {
  const stored = utf8Of(data);
  if (stored === undefined) {
    return { text: new TextDecoder("windows-1252").decode(data) };
  }
  const mark = stored.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lineEnd = /\r\n?|\n/.exec(stored)?.[0] ?? "\n";
  return { text: stored.slice(mark.length), encode: (text) => new TextEncoder().encode(mark + text.replaceAll("\n", lineEnd)) };
}
