// The open project. It keeps the editor, the worker, the preview and the saved work in step.

import { showPoints } from "./assistance";
import { complain, find, part, tell } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { exampleAt } from "./examples";
import { Frame } from "./frame";
import { filesOf, namesToEdit, type Project } from "./project";
import type { Place, ProjectFile, Routes, Wish } from "./protocol";
import { Storage } from "./storage";

export class Workbench {
  project: Project = exampleAt(0);
  readonly storage = new Storage();
  readonly engine = new Engine({
    onSlow: (isSlow) => { part("#slow").hidden = !isSlow; },
    onFailure: (message) => this.stop(`gobantex has stopped: ${message}.`),
  });
  readonly editor = new Editor({
    onEdit: (data) => this.edited([{ name: this.project.current, data }]),
    onCursor: () => this.watchCursor(true),
    ask: (route, position) => this.askAt(route, position),
  });
  readonly frame = new Frame({
    send: (route, text) => this.engine.send({ route, text, files: [] }),
    click: (ask) => this.click(ask),
    step: (isRedo) => this.step(isRedo),
  });

  /** Says that the worker has the project, but for the unsent files. */
  private isKnown = false;
  private unsent = new Set<string>();
  /** Counts the changes that the worker must be told of. */
  private revision = 0;
  private syncing: Promise<void> | undefined;
  private cursorTimer = 0;
  /** Says that the preview has yet to follow a move of the cursor. */
  private isMoveUntold = false;

  get place(): Place {
    return { file: this.project.current, position: this.editor.position };
  }

  /** Puts a project in the place of the open one. */
  open(project: Project): Promise<void> {
    this.project = project;
    this.isKnown = false;
    this.unsent.clear();
    this.storage.restart(project);
    this.editor.clear();
    return this.showFile(project.current);
  }

  showFile(name: string): Promise<void> {
    this.project.current = name;
    this.editor.show({ name, data: this.project.files.get(name) ?? new Uint8Array() });
    this.showFileBar();
    this.save();
    return this.sync();
  }

  /** Makes the editor's file the one that the book starts from. */
  takeAsMain(): Promise<void> {
    this.project.main = this.project.current;
    this.isKnown = false;
    return this.showFile(this.project.current);
  }

  /** Adds some files to the project, or puts them in the place of its own. */
  add(files: ProjectFile[]): void {
    files.forEach((file) => this.editor.forget(file.name));
    this.edited(files);
    void this.showFile(this.project.current);
  }

  /** Takes the new content of some files. */
  private edited(files: ProjectFile[]): void {
    for (const { name, data } of files) {
      this.project.files.set(name, data);
      this.unsent.add(name);
    }
    this.project.isUnsaved = true;
    void this.sync();
    this.save(files.map((file) => file.name));
  }

  /** Says that the author has a copy of the project as it is now. */
  markSaved(): void {
    this.project.isUnsaved = false;
    this.save();
  }

  /** Ends the run that is going on. The next edit starts another. */
  stop(reason: string): void {
    this.isKnown = false;
    this.engine.stop();
    part("#preview").classList.add("stopped");
    tell(`${reason} Your text is kept, and the next edit runs it again.`, "problem");
  }

  /** Asks the worker, once that has the latest text. */
  async ask<R extends keyof Routes>(route: R, question: Routes[R][0], files?: ProjectFile[]): Promise<Routes[R][1] & { files: ProjectFile[] }> {
    await this.syncing;
    return this.engine.ask(route, question, files);
  }

  /** Makes sure that the worker has the project, also after it has been stopped. */
  async resume(): Promise<void> {
    await (this.isKnown ? this.syncing : this.sync());
  }

  private showFileBar(): void {
    const names = namesToEdit(this.project);
    const chooser = find("#file", HTMLSelectElement);
    chooser.replaceChildren(...names.map((name) => new Option(name, name, false, name === this.project.current)));
    chooser.disabled = names.length === 1;
    part("#read-only").hidden = !this.editor.isReadOnly;
    this.showActions();
  }

  /** Shows the controls that the editor's text has a use for. */
  private showActions(): void {
    const { current, main, origin } = this.project;
    const text = this.editor.text;
    const readsRecord = /\\sgf(?!answers)/.test(text);
    part("#as-main").hidden = current === main || !/^[^%\n]*\\documentclass/m.test(text);
    part("#kind").hidden = origin !== "draft" || current !== main || !readsRecord;
    part("#write-out").hidden = this.editor.isReadOnly || !readsRecord;
  }

  private save(changed?: string[]): void {
    this.storage.save(this.project, changed).catch(() => tell("This browser cannot keep your work. Download it before you leave.", "problem"));
  }

  /** Has the worker read the project as it is now. While it is at that, further calls count as one. */
  private sync(): Promise<void> {
    this.revision++;
    this.syncing ??= this.catchUp().catch((error: unknown) => this.giveUp(error)).finally(() => { this.syncing = undefined; });
    return this.syncing;
  }

  private giveUp(error: unknown): void {
    this.isKnown = false;
    part("#loading").hidden = true;
    complain(error);
  }

  private async catchUp(): Promise<void> {
    for (let sent = -1; sent !== this.revision;) {
      sent = this.revision;
      const isNew = !this.isKnown;
      const files = filesOf(this.project, this.unsent);
      this.unsent.clear();
      this.isKnown = true;
      part("#loading").hidden &&= !isNew; // the boards of the project before must take no click
      const opening = isNew ? this.engine.ask("open", { main: this.project.main }, filesOf(this.project)) : undefined;
      const [, answer] = await Promise.all([opening, this.engine.ask("edit", this.place, files)]);
      if (isNew) {
        await this.frame.restart(this.project.origin === "example");
        part("#loading").hidden = true;
        part("#preview").classList.remove("stopped");
      }
      this.frame.announce(answer.version);
      if (sent === this.revision) {
        this.editor.showProblems(answer.problems);
        this.watchCursor(false);
      }
    }
  }

  /** Asks what is at the cursor, once that rests. So the picture of a keystroke comes first. */
  private watchCursor(isMove: boolean): void {
    const rest = 80;
    this.isMoveUntold ||= isMove;
    window.clearTimeout(this.cursorTimer);
    this.cursorTimer = window.setTimeout(async () => {
      const hasMoved = this.isMoveUntold;
      this.isMoveUntold = false;
      this.showActions();
      const answer = this.isKnown && await this.ask("cursor", { ...this.place, hasMoved }).catch(() => undefined);
      if (answer) {
        this.frame.announce(answer.version);
        showPoints(answer);
      }
    }, rest);
  }

  private async askAt<R extends "complete" | "explain">(route: R, position: number): Promise<Routes[R][1] | undefined> {
    return this.isKnown ? this.ask(route, { file: this.project.current, position }).catch(() => undefined) : undefined;
  }

  private async click(ask: () => Promise<Wish>): Promise<void> {
    await this.syncing;
    const revision = this.revision;
    const wish = await ask();
    if (revision !== this.revision) {
      throw new Error("the text has just changed; click again");
    }
    if (wish.file !== "" && wish.file !== this.project.current) {
      void this.showFile(wish.file);
    }
    if (wish.changes && this.editor.isReadOnly) {
      throw new Error(`${wish.file} is not in UTF-8, so it can only be shown here`);
    } else if (wish.changes) {
      this.editor.change(wish.changes);
    } else if (wish.selection) {
      this.editor.select(wish.selection);
    }
    await this.syncing; // the next click must see this one
  }

  private async step(isRedo: boolean): Promise<void> {
    if (!this.editor.step(isRedo)) {
      throw new Error(`there is nothing to ${isRedo ? "redo" : "undo"} in ${this.project.current}`);
    }
    await this.syncing;
  }
}
