// The work that survives a reload, in the browser's own database. It is a stored format: see docs/playground.md.

import { createStore, getMany, promisifyRequest } from "idb-keyval";
import { filesOf, type Project, type ProjectHead } from "./project";
import type { ProjectFile } from "./protocol";

const version = 1;
const store = createStore("gobantex-playground", "work");

/** What is saved at each keystroke. The files that it lacks are those of the base, which is saved once. */
interface Work extends ProjectHead {
  version: number;
  /** Tells the project, since another tab may have saved its own in between. */
  id: string;
  edited: ProjectFile[];
}

export class Storage {
  private id = "";
  private edited = new Set<string>();
  private isForeign = false;

  /** Returns the saved project, if there is one. That of a later version is an error, and is never replaced. */
  async load(): Promise<Project | undefined> {
    const [work, base] = await getMany(["work", "base"], store) as [Work | undefined, ProjectFile[] | undefined];
    if (!work) {
      return undefined;
    }
    this.isForeign = work.version !== version;
    if (this.isForeign) {
      throw new Error(`the saved work has version ${work.version}, and this playground reads ${version}`);
    }
    const { main, current, origin, isUnsaved } = work;
    const files = new Map([...base ?? [], ...work.edited].map((file) => [file.name, file.data]));
    return { main, current, origin, isUnsaved, files };
  }

  /** Says that what is saved from now on is another project. */
  restart(): void {
    this.id = `${Date.now()}-${Math.random()}`;
    this.edited.clear();
  }

  /** Saves a project, of which some files have changed since the last call. */
  async save(project: Project, changed: string[] = []): Promise<void> {
    if (this.isForeign) {
      return;
    }
    changed.forEach((name) => this.edited.add(name));
    const { main, current, origin, isUnsaved } = project;
    const work: Work = { version, id: this.id, main, current, origin, isUnsaved, edited: filesOf(project, this.edited) };
    await store("readwrite", (table) => {
      const stored = table.get("work") as IDBRequest<Work | undefined>;
      stored.onsuccess = () => {
        if (stored.result?.id !== work.id) {
          table.put(filesOf(project), "base");
        }
        table.put(work, "work");
      };
      return promisifyRequest(table.transaction);
    });
  }
}
