// Talking to the server. In VS Code the extension relays each question, and in the playground the page around this one.
// The types are those of the Go files beside this folder.

/** @typedef {{severity: "error" | "warning" | "hint", message: string, place: string, board: number}} Problem */
/** @typedef {{edition: number, title: string, editable: boolean, stale: boolean, problems: Problem[]}} Book */
/** @typedef {{version: number, focus: number, moves: number, warning: string, book: Book | null}} State */
/** @typedef {{text: string, strong?: boolean, emphasised?: boolean, stone?: string}[]} Line */
/**
 * @typedef {{id: number, name?: string, columns: number, rows: number, isGraph?: boolean,
 *   head?: Line[], caption?: Line[], comments?: Line[]}} Figure
 */
/** @typedef {{level?: number, lines?: Line[], centred?: boolean, figure?: Figure}} Block */
/** @typedef {{printing: number, keptBefore: number, keptAfter: number, blocks: Block[]}} Pages */
/**
 * @typedef {{svg: string, width: number, height: number, left: number, top: number, xStep: number, yStep: number,
 *   names: string[][], place: string, problems: Problem[]}} Picture
 */
/** @typedef {{id: number, status: number, text: string}} Reply The status is 0 if the server cannot be reached. */
/**
 * @typedef {object} Routes The question and the answer of each route.
 * @property {[{version: number, edition: number}, State]} state
 * @property {[{printing: number}, Pages]} pages
 * @property {[{board: number}, Picture]} picture
 * @property {[{board: number, format: string}, {data: string}]} file The data is in base64.
 * @property {[{board: number, tool: string, names: string[]}, object]} click
 * @property {[{isRedo: boolean}, object]} undo
 * @property {[{problem: number}, object]} reveal
 */

export const relay = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
export const playground = relay || !window.frameElement ? undefined : window.parent.playground;

/** @type {Map<number, (reply: Reply) => void>} */
const unanswered = new Map();
// A page that is loaded anew must not take the replies to the one before.
let lastId = Date.now();

if (relay) {
  window.addEventListener("message", (/** @type {MessageEvent<Reply>} */ event) => {
    unanswered.get(event.data.id)?.(event.data);
    unanswered.delete(event.data.id);
  });
}

/** @type {(route: string, body: string) => Promise<Reply>} */
async function send(route, body) {
  const id = ++lastId;
  if (playground) {
    return { id, ...await playground.ask(route, body) };
  }
  if (relay) {
    return new Promise((resolve) => {
      unanswered.set(id, resolve);
      relay.postMessage({ id, route, body });
    });
  }
  try {
    const response = await fetch(route, { method: "POST", body });
    return { id, status: response.status, text: await response.text() };
  } catch {
    return { id, status: 0, text: "gobantex has stopped" };
  }
}

/** A Refusal is a reply that is no answer. */
export class Refusal extends Error {
  /** @param {Reply} reply */
  constructor(reply) {
    super(reply.text.trim());
    this.status = reply.status;
  }
}

/** @type {<R extends keyof Routes>(route: R, question: Routes[R][0]) => Promise<Routes[R][1]>} */
export async function ask(route, question) {
  const reply = await send(route, JSON.stringify(question));
  if (reply.status !== 200) {
    throw new Refusal(reply);
  }
  return JSON.parse(reply.text);
}

/**
 * Waits for a newer state than one that the page has, or with -1 asks at once. A browser opens only six
 * connections to a server, so the tabs of one preview take turns in waiting.
 * @type {(version: number, edition: number) => Promise<State>}
 */
export async function nextState(version, edition) {
  const asking = () => ask("state", { version, edition });
  return relay || playground || version < 0 ? asking() : navigator.locks.request(location.pathname, asking);
}

/** The book as the server has last told of it. */
export const known = {
  /** @type {Book} */
  book: { edition: 0, title: "", editable: false, stale: false, problems: [] },
};
