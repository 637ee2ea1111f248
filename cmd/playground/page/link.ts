// A link that holds a short project after its #, which a browser sends to no server. It is a stored format: see docs/formats.md.

import { filesOf, type Project, projectOf, utf8Of } from "./project";

const version = 1;
const longestLink = 16_000;
const largestContent = 1 << 20;

/** What is deflated, and written in base64url after "#v1=". A file that is not UTF-8 is in base64. */
interface Shared {
  main: string;
  files: { name: string; text?: string; base64?: string }[];
}

const toBase64 = (data: Uint8Array) => btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

function sharedFile(name: string, data: Uint8Array): Shared["files"][number] {
  const text = utf8Of(data);
  return text === undefined ? { name, base64: toBase64(data) } : { name, text };
}

/** Returns the part of a link from its # on. */
export async function linkTo(project: Project): Promise<string> {
  const tooLong = new Error("This project is too large for a link. Download it as a zip instead.");
  const files = filesOf(project);
  if (files.reduce((size, file) => size + file.data.length, 0) > largestContent / 4) {
    throw tooLong;
  }
  const shared: Shared = { main: project.main, files: files.map((file) => sharedFile(file.name, file.data)) };
  const packed = await new Response(new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const link = `#v${version}=${toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (link.length > longestLink) {
    throw tooLong;
  }
  return link;
}

/** Returns the project of a link, or undefined if what follows its # is no such thing. */
export async function projectIn(hash: string): Promise<Project | undefined> {
  const [, stated, packed] = /^#v(\d+)=(.*)$/s.exec(hash) ?? [];
  if (packed === undefined) {
    return undefined;
  }
  if (Number(stated) !== version) {
    throw new Error(`This link has version ${stated}, and this playground reads ${version}.`);
  }
  try {
    const shared = JSON.parse(await inflate(fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/")))) as Shared;
    const files = shared.files.map((file) => ({
      name: String(file.name), data: file.base64 === undefined ? new TextEncoder().encode(file.text) : fromBase64(file.base64),
    }));
    if (!files.some((file) => file.name === shared.main)) {
      throw new Error("it has no main file");
    }
    return projectOf(shared.main, files, "link");
  } catch {
    throw new Error("This link is damaged, or too long. A mail program may have cut it short.");
  }
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > largestContent) {
        throw new Error("too large");
      }
      next.enqueue(chunk);
    },
  });
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
}
