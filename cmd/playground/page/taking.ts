// What comes in: files that are dropped or chosen, a record that is pasted, a link, an example. None replaces unsaved work unasked.

import { answerTo, complain, find, part, tell } from "./dom";
import { exampleAt, examples } from "./examples";
import { downloadProject } from "./giving";
import { projectIn } from "./link";
import { filesOf, type Project, projectOf } from "./project";
import type { ProjectFile } from "./protocol";
import type { Workbench } from "./workbench";

/** Opens a project, unless the author would rather keep the present one, and reports whether it has. what names the new one. */
async function replace(bench: Workbench, project: Project, what: string): Promise<boolean> {
  if (bench.project.isUnsaved) {
    part("#newcomer").textContent = what;
    const answer = await answerTo(find("#replacing", HTMLDialogElement));
    if (answer === "download") {
      await downloadProject(bench, true);
    } else if (answer !== "replace") {
      return false;
    }
  }
  tell("");
  void bench.open(project);
  return true;
}

/** Makes a project of some files. kind is that of the document for records, or empty. */
async function take(bench: Workbench, given: ProjectFile[], what: string, kind = ""): Promise<boolean> {
  const { main, isDraft, notes, files } = await bench.ask("take", { kind }, given);
  if (main === "") {
    bench.edited(files);
    bench.showFileBar();
    tell(`The project now has ${files.map((file) => file.name).join(", ")}.`);
    return true;
  }
  const isOpen = await replace(bench, projectOf(main, files, isDraft ? "draft" : "files"), what);
  if (isOpen && isDraft) {
    find("#kind", HTMLSelectElement).value = kind;
    tell([`${main} is written for ${what}`, ...notes].join("; ") + ".");
  }
  return isOpen;
}

/** These are the worker's limits too. Here they spare the reading. */
const [mostFiles, mostBytes] = [2000, 100 << 20];

async function takeFiles(bench: Workbench, chosen: File[]): Promise<void> {
  if (chosen.length > mostFiles || chosen.reduce((size, file) => size + file.size, 0) > mostBytes) {
    throw new Error(`that is refused: the limits are ${mostFiles} files and ${mostBytes >> 20} MB`);
  }
  const read = async (file: File) => {
    const data = await file.arrayBuffer().catch(() => { throw new Error(`${file.name} cannot be read; if it is a folder, drop a zip of it`); });
    return { name: file.name, data: new Uint8Array(data) };
  };
  await take(bench, await Promise.all(chosen.map(read)), chosen.length === 1 ? chosen[0]?.name ?? "" : `${chosen.length} files`);
}

/** Returns the name of a file for some text, if that is a game record or a Sensei's diagram. */
function nameOfRecord(text: string): string | undefined {
  if (/^\s*\(\s*;\s*[A-Za-z]+\s*\[/.test(text)) {
    return "pasted.sgf";
  }
  return /^\s*\$\$.*\r?\n\s*\$\$.*[.,XO] [.,XO]|^\s*\$\$.*\r?\n\s*\$\$ *[+-]-/.test(text) ? "pasted.txt" : undefined;
}

/** Takes the files of a drop or a paste, or its text if that is a record. All else is the editor's. */
function receive(bench: Workbench, event: Event, transfer: DataTransfer | null): void {
  const text = transfer?.getData("text/plain") ?? "";
  const before = bench.editor.text.slice(0, bench.editor.position);
  const isForEnvironment = before.lastIndexOf("\\begin{pgfgosgf}") > before.lastIndexOf("\\end{pgfgosgf}");
  const name = isForEnvironment ? undefined : nameOfRecord(text);
  const files = [...transfer?.files ?? []];
  if (name !== undefined) {
    take(bench, [{ name, data: new TextEncoder().encode(text) }], "the pasted record").catch(complain);
  } else if (files.length > 0 && (event.type === "drop" || text === "")) { // a word processor copies a picture with its text
    takeFiles(bench, files).catch(complain);
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a document, the page's own or that of the preview, take drops and pastes. */
export function takeIn(bench: Workbench, target: Document): void {
  let timer = 0;
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      part("#drop").hidden = false;
      window.clearTimeout(timer);
      timer = window.setTimeout(() => { part("#drop").hidden = true; }, 200);
    }
  }, true);
  target.addEventListener("drop", (event) => receive(bench, event, event.dataTransfer), true);
  target.addEventListener("paste", (event) => receive(bench, event, event.clipboardData), true);
}

/** Returns the project of the link in the address, if there is one, and takes that out: a reload is to bring back the work. */
export async function takeLink(): Promise<Project | undefined> {
  const hash = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  return projectIn(hash).catch((error: unknown) => void complain(error));
}

export async function offerLink(bench: Workbench, linked: Project | undefined): Promise<void> {
  if (linked) {
    await replace(bench, linked, "the document of this link");
  }
}

export function startTaking(bench: Workbench): void {
  takeIn(bench, document);
  window.addEventListener("hashchange", () => takeLink().then((linked) => offerLink(bench, linked)).catch(complain));

  const picker = find("#picker", HTMLInputElement);
  part("#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    takeFiles(bench, [...picker.files ?? []]).catch(complain).finally(() => { picker.value = ""; });
  });

  part("#examples").append(...examples.map((example, index) => {
    const button = Object.assign(document.createElement("button"), { textContent: example.title });
    button.addEventListener("click", () => {
      part("#examples").hidePopover();
      replace(bench, exampleAt(index), "the example").catch(complain);
    });
    return button;
  }));

  const kind = find("#kind", HTMLSelectElement);
  kind.addEventListener("change", () => {
    const records = filesOf(bench.project).filter((file) => file.name !== bench.project.main);
    take(bench, records, "the same records", kind.value).catch(complain);
  });
}
