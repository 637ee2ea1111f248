// What comes in: files that are dropped or chosen, a record that is pasted, a link, an example. None replaces unsaved work unasked.

import { answerTo, complain, find, make, part, tell } from "./dom";
import { exampleAt, examples } from "./examples";
import { downloadProject } from "./giving";
import { projectIn } from "./link";
import { filesOf, type Project, projectOf } from "./project";
import type { ProjectFile } from "./protocol";
import type { Workbench } from "./workbench";

/** What else a newcomer can do than replace the project, in the words of its button. */
interface Joining {
  label: string;
  /** The project's files that it would replace. */
  replaced: string[];
  join(): Promise<void> | void;
}

/** Opens a project, unless the author would rather keep the present one, and reports whether it has. what names the new one. */
async function replace(bench: Workbench, project: Project, what: string, joining?: Joining): Promise<boolean> {
  const { isUnsaved, origin } = bench.project;
  if (isUnsaved || joining && origin !== "example") {
    part("#newcomer").textContent = what;
    part("#unsaved").hidden = part('#replacing [value="download"]').hidden = !isUnsaved;
    const replaced = joining?.replaced.join(", ");
    Object.assign(part("#replaced"), { hidden: !replaced, textContent: `Adding would replace your ${replaced}, with any edits.` });
    Object.assign(part('#replacing [value="join"]'), { hidden: !joining, textContent: joining?.label, className: replaced ? "danger" : "" });
    const answer = await answerTo(find("#replacing", HTMLDialogElement));
    if (answer === "download") {
      await downloadProject(bench, true);
    } else if (answer === "join") {
      await joining?.join();
      return false;
    } else if (answer !== "replace") {
      return false;
    }
  }
  tell("");
  void bench.open(project);
  return true;
}

function add(bench: Workbench, files: ProjectFile[]): void {
  bench.add(files);
  tell(`The project now has ${files.map((file) => file.name).join(", ")}.`);
}

/** Gives loose files their names in the project: that of the one file which has the same, or else one beside the main file. */
function placed(project: Project, files: ProjectFile[]): ProjectFile[] {
  return files.map(({ name, data }) => {
    const namesakes = [...project.files.keys()].filter((other) => `/${other}`.endsWith(`/${name}`));
    return { name: namesakes.length === 1 ? namesakes[0] ?? name : project.main.replace(/[^/]*$/, "") + name, data };
  });
}

/** Returns the names of the project's files that would get another content from some placed ones. */
function replacedBy(project: Project, files: ProjectFile[]): string[] {
  const differs = ({ name, data }: ProjectFile) => {
    const own = project.files.get(name);
    return own !== undefined && (own.length !== data.length || own.some((byte, index) => byte !== data[index]));
  };
  return files.filter(differs).map((file) => file.name);
}

/** Makes a project of some files. kind is that of the document for records, or empty. */
async function take(bench: Workbench, given: ProjectFile[], what: string, joining?: Joining, kind = ""): Promise<void> {
  const { main, isDraft, notes, files } = await bench.ask("take", { kind }, given);
  if (main === "") {
    add(bench, files);
  } else if (await replace(bench, projectOf(main, files, isDraft ? "draft" : "files"), what, joining) && isDraft) {
    find("#kind", HTMLSelectElement).value = kind;
    tell([`${main} is written for ${what}`, ...notes].join("; ") + ".");
  }
}

async function takePasted(bench: Workbench, record: ProjectFile): Promise<void> {
  const join = async () => bench.editor.insert((await bench.ask("import", {}, [record])).source);
  await take(bench, [record], "the pasted record", bench.editor.isReadOnly ? undefined : { label: "Insert it as a board", replaced: [], join });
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
  const files = await Promise.all(chosen.map(read));
  const additions = placed(bench.project, files);
  const replaced = replacedBy(bench.project, additions);
  const join = () => add(bench, additions);
  if (files.every((file) => /\.(png|jpe?g|pdf|eps|svg|bib|bst|sty|cls|otf|ttf)$/i.test(file.name))) { // these make no project
    return replaced.length === 0 || window.confirm(`Replace your ${replaced.join(", ")}?`) ? join() : undefined;
  }
  const label = replaced.length === 0 ? "Add to the project" : "Add and overwrite";
  const joining = files.some((file) => /\.zip$/i.test(file.name)) ? undefined : { label, replaced, join };
  await take(bench, files, files.length === 1 ? files[0]?.name ?? "" : `${files.length} files`, joining);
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
    takePasted(bench, { name, data: new TextEncoder().encode(text) }).catch(complain);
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

/** Returns an item of the menu that opens a project. */
function itemFor(bench: Workbench, title: string, what: string, get: () => Promise<Project>): HTMLElement {
  const button = make("button", "", title);
  button.addEventListener("click", () => {
    part("#examples").hidePopover();
    get().then((project) => replace(bench, project, what)).catch(complain);
  });
  return button;
}

/** Puts the unsaved work of other tabs, open or closed, under the examples. */
async function listOtherWork(bench: Workbench): Promise<void> {
  const unsaved = (await bench.storage.others()).works.filter((work) => work.isUnsaved);
  part("#other-work").replaceChildren(...unsaved.map((work) => {
    const item = itemFor(bench, work.main, "the work of another tab", () => bench.storage.load(work));
    item.append(make("small", "", `Unsaved work of ${new Date(work.savedAt).toLocaleString()}`));
    return item;
  }));
}

export function startTaking(bench: Workbench): void {
  takeIn(bench, document);
  window.addEventListener("hashchange", () => takeLink().then((linked) => offerLink(bench, linked)).catch(complain));

  const picker = find("#picker", HTMLInputElement);
  part("#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    takeFiles(bench, [...picker.files ?? []]).catch(complain).finally(() => { picker.value = ""; });
  });

  part("#examples").prepend(...examples.map((example, index) => itemFor(bench, example.title, "the example", async () => exampleAt(index))));
  part("#examples").addEventListener("beforetoggle", () => void listOtherWork(bench).catch(() => undefined)); // the start has told of a failure

  const kind = find("#kind", HTMLSelectElement);
  kind.addEventListener("change", () => {
    const records = filesOf(bench.project).filter((file) => file.name !== bench.project.main);
    take(bench, records, "the same records", undefined, kind.value).catch(complain);
  });
}
