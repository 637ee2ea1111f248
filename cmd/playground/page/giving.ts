// What the author takes away: the project as a zip or a link, its pages on paper, and its records as source.

import { answerTo, complain, find, part, tell } from "./dom";
import { linkTo } from "./link";
import type { ProjectFile } from "./protocol";
import type { Workbench } from "./workbench";

function download({ name, data }: ProjectFile): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([data], { type: "application/zip" })) });
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadProject(bench: Workbench, asSource: boolean): Promise<void> {
  await bench.resume();
  const { files, isRefresh, needsLuaLaTeX, warnings } = await bench.ask("export", { asSource });
  files.forEach(download);
  bench.markSaved();
  const sentences = [`${files[0]?.name} is downloaded.`];
  if (asSource) {
    sentences.push("It needs gobantex to build.");
  } else {
    sentences.push(isRefresh ? "Unpack it, and upload its files over the old ones in Overleaf." : "In Overleaf, choose New project, then Upload project.");
    sentences.push(...needsLuaLaTeX ? ["Set the project’s compiler to LuaLaTeX."] : []);
  }
  tell([...sentences, ...warnings.slice(0, 3).map((warning) => `But ${warning}.`)].join(" "), warnings.length > 0 ? "problem" : "news");
}

async function share(bench: Workbench): Promise<void> {
  const field = find("#link", HTMLInputElement);
  field.value = new URL(await linkTo(bench.project), location.href).href;
  const closed = answerTo(find("#sharing", HTMLDialogElement));
  field.select();
  part('#sharing [value="copy"]').hidden = !window.isSecureContext; // a page that comes by plain HTTP has no clipboard
  if (await closed === "copy") {
    await navigator.clipboard.writeText(field.value);
    bench.markSaved();
    tell("The link is copied.");
  }
}

async function writeOut(bench: Workbench): Promise<void> {
  await bench.resume();
  const before = bench.editor.text;
  const [file] = (await bench.ask("writeOut", bench.place)).files;
  if (file?.name !== bench.project.current || before !== bench.editor.text) {
    throw new Error("the text has just changed; try again");
  }
  bench.editor.replaceAll(file.data);
  tell("The records are now boards and text that you can edit. Undo brings the commands back.");
}

export function startGiving(bench: Workbench): void {
  const on = (selector: string, act: () => Promise<void>) => {
    part(selector).addEventListener("click", () => {
      part("#downloads").hidePopover();
      act().catch(complain);
    });
  };
  on("#export", () => downloadProject(bench, false));
  on("#source", () => downloadProject(bench, true));
  on("#print", () => bench.frame.print());
  on("#share", () => share(bench));
  on("#write-out", () => writeOut(bench));
}
