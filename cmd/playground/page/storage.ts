// The work that survives a reload, in the browser's own database. It is a stored format: see docs/formats.md.
// Each page writes to a slot of its own, so no tab overwrites the work of another.

import { createStore, delMany, get, getMany, keys, promisifyRequest, set } from "idb-keyval";
import { filesOf, type Project, type ProjectHead } from "./project";
import type { ProjectFile } from "./protocol";

const version = 1;
const store = createStore("gobantex-playground", "work");

/** What is saved at each keystroke, under "work SLOT". The files that it lacks are under "base SLOT", which is saved once. */
export interface Work extends ProjectHead {
  version: number;
  slot: string;
  savedAt: number;
  edited: ProjectFile[];
}

const keysOf = (slot: string) => [`work ${slot}`, `base ${slot}`] as const;

export class Storage {
  private readonly slot = `${Date.now()}-${Math.random()}`;
  private edited = new Set<string>();
  private hasBase = false;
  /** The slot whose work this page has taken over. It goes with the next save. */
  private taken: string | undefined;

  /** Returns the work of other pages, the latest first. That of a later version is only counted, and never touched. */
  async others(): Promise<{ works: Work[]; foreign: number }> {
    const names = (await keys<string>(store)).filter((key) => key.startsWith("work "));
    const all = (await getMany<Work | undefined>(names, store)).filter((work) => work !== undefined);
    const works = all.filter((work) => work.version === version && work.slot !== this.slot).sort((a, b) => b.savedAt - a.savedAt);
    return { works, foreign: all.filter((work) => work.version !== version).length };
  }

  /** Picks the work that a page starts with: its own from before a reload, or else the latest. Unsaved work goes first. */
  async choose(works: Work[]): Promise<Work | undefined> {
    const own = works.filter((work) => work.slot === sessionStorage.getItem("gobantex-slot"));
    const chosen = [...own, ...works].find((work) => work.isUnsaved) ?? own[0] ?? works[0];
    await delMany(works.filter((work) => work !== chosen && !work.isUnsaved).flatMap((work) => keysOf(work.slot)), store);
    return chosen;
  }

  async load({ slot, main, current, origin, isUnsaved, edited }: Work): Promise<Project> {
    const base = await get<ProjectFile[]>(keysOf(slot)[1], store) ?? [];
    return { main, current, origin, isUnsaved, slot, files: new Map([...base, ...edited].map((file) => [file.name, file.data])) };
  }

  /** Says that what is saved from now on is another project. */
  restart(project: Project): void {
    this.hasBase = false;
    this.taken = project.slot;
    this.edited.clear();
  }

  /** Saves a project, of which some files have changed since the last call. */
  async save(project: Project, changed: string[] = []): Promise<void> {
    changed.forEach((name) => this.edited.add(name));
    const { main, current, origin, isUnsaved } = project;
    const work: Work = { version, slot: this.slot, savedAt: Date.now(), main, current, origin, isUnsaved, edited: filesOf(project, this.edited) };
    const [workKey, baseKey] = keysOf(this.slot);
    const base = this.hasBase ? undefined : filesOf(project);
    const stale = this.taken === undefined ? [] : keysOf(this.taken);
    [this.hasBase, this.taken] = [true, undefined];
    sessionStorage.setItem("gobantex-slot", this.slot);
    const bases = await store("readwrite", async (table) => {
      stale.forEach((key) => table.delete(key));
      if (base) {
        table.put(base, baseKey);
      }
      table.put(work, workKey);
      const count = table.count(baseKey);
      table.transaction.commit(); // so that it ends also if the page is left at once
      await promisifyRequest(table.transaction);
      return count.result;
    });
    if (bases === 0) { // another tab has taken the slot over
      await set(baseKey, filesOf(project), store);
    }
  }
}
