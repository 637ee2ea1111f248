// The worker, in which the library runs. build.mjs puts Go's own wasm_exec.js before it.

import { XzReadableStream } from "xz-decompress";
import type { FromWorker, ProjectFile, Question, Reply, ToWorker } from "../page/protocol";

type Answerer = (route: string, text: string, files: ProjectFile[]) => Reply;

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare global {
  /** What main.go finds here. */
  var host: { ready(answerer: Answerer): void; readFont(name: string): Uint8Array };
}

function tell(message: FromWorker): void {
  postMessage(message);
}

/** The library asks for a font in the middle of a drawing, so this waits. It gives no bytes if the font cannot be had. */
function readFont(name: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", `fonts/${name}.otf`, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  const font: unknown = request.response;
  return request.status === 200 && font instanceof ArrayBuffer ? new Uint8Array(font) : new Uint8Array();
}

/** The program comes packed with xz: that is a third smaller than gzip, and asks nothing of the server. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("gobantex.wasm.xz");
  if (!response.ok || !response.body) {
    throw new Error(`the server lacks gobantex.wasm.xz (status ${response.status})`);
  }
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(response.body), { headers: { "Content-Type": "application/wasm" } }));
}

async function start(compiled: WebAssembly.Module | undefined): Promise<Answerer> {
  const program = compiled ?? await compile();
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  const answerer = await new Promise<Answerer>((ready) => {
    globalThis.host = { ready, readFont };
    void go.run(instance).finally(() => tell({ failure: "it has run out of memory" })); // it never ends otherwise
  });
  tell({ started: program });
  return answerer;
}

let started: Promise<Answerer> | undefined;

async function answer({ route, text, files }: Question): Promise<void> {
  const reply = (await started)?.(route, text, files);
  if (reply) {
    tell({ reply });
  }
}

function fail(error: unknown): void {
  tell({ failure: error instanceof Error ? error.message : String(error) });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("question" in data) {
    answer(data.question).catch(fail);
  } else {
    started = start(data.start);
    started.catch(fail);
  }
});
