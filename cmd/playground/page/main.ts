// The start of the page: its controls, and the project that it opens on.

import { startDivider } from "./divider";
import { answerTo, complain, find, part, tell } from "./dom";
import { exampleAt } from "./examples";
import { downloadProject, startGiving } from "./giving";
import type { Project } from "./project";
import { offerLink, startTaking, takeIn, takeLink } from "./taking";
import { Workbench } from "./workbench";

const bench = new Workbench();

/** Gives the browser's keys for opening, saving and printing to the project. */
function pressWithControl(event: KeyboardEvent): void {
  const actions = new Map([
    ["o", async () => part("#open").click()], ["s", () => downloadProject(bench, false)], ["p", () => bench.frame.print()],
  ]);
  const act = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey ? actions.get(event.key) : undefined;
  if (act) {
    event.preventDefault();
    event.stopPropagation();
    act().catch(complain);
  }
}

function startControls(): void {
  const chooser = find("#file", HTMLSelectElement);
  chooser.addEventListener("change", () => void bench.showFile(chooser.value));
  part("#as-main").addEventListener("click", () => void bench.takeAsMain());
  part("#undo").addEventListener("click", () => bench.editor.step(false));
  part("#redo").addEventListener("click", () => bench.editor.step(true));
  part("#slow button").addEventListener("click", () => bench.stop("The run is stopped."));
  part("#message button").addEventListener("click", () => tell(""));
  part("#help").addEventListener("click", () => void answerTo(find("#helping", HTMLDialogElement)));
  document.addEventListener("keydown", pressWithControl, true);
  bench.frame.element.addEventListener("load", () => {
    const preview = bench.frame.element.contentDocument;
    if (preview) {
      takeIn(bench, preview);
      preview.addEventListener("keydown", pressWithControl, true);
      preview.addEventListener("pointerdown", () => [part("#examples"), part("#downloads")].forEach((menu) => menu.hidePopover()));
    }
  });
}

async function savedProject(): Promise<Project | undefined> {
  try {
    const { works, foreign } = await bench.storage.others();
    const chosen = await bench.storage.choose(works);
    if (foreign > 0) {
      tell("This browser has work from a later version of the playground. It is kept, but cannot be opened here.");
    } else if (works.some((work) => work !== chosen && work.isUnsaved)) {
      tell("This browser has more unsaved work, from another tab. You find it under Examples.");
    }
    return chosen && await bench.storage.load(chosen);
  } catch (error) {
    tell(`Your work cannot be kept in this browser: ${error instanceof Error ? error.message : String(error)}. Download it before you leave.`, "problem");
    return undefined;
  }
}

async function start(): Promise<void> {
  startControls();
  startDivider();
  startTaking(bench);
  startGiving(bench);
  const [saved, linked] = await Promise.all([savedProject(), takeLink()]);
  if (saved?.isUnsaved) {
    void bench.open(saved);
    await offerLink(bench, linked);
  } else {
    await bench.open(linked ?? saved ?? exampleAt(0));
  }
}

start().catch(complain);
