// The preview pane: the page that the editors have, in a frame. Its questions come here instead of going to a server.

import { find } from "./dom";
import type { Wish } from "./protocol";

type Reply = Awaited<ReturnType<PreviewHost["ask"]>>;

export interface FrameListener {
  /** Asks the worker. */
  send(route: string, text: string): Promise<Reply>;
  /** Asks about a click once the worker has the latest text, and has the editor do what that wishes. */
  click(ask: () => Promise<Wish>): Promise<void>;
  step(isRedo: boolean): Promise<void>;
}

export class Frame {
  readonly element = find("#preview iframe", HTMLIFrameElement);
  /** Prints the pages. */
  print: () => Promise<void> = () => Promise.resolve();
  /** The version of the preview's state, and the questions that wait for the next. */
  private version = -1;
  private waiting: (() => void)[] = [];
  private invitesMoves = false;

  constructor(private listener: FrameListener) {
    window.playground = {
      ask: (route, body) => this.answer(route, body).catch((error: Error) => ({ status: 409, text: error.message })),
      invitesMoves: () => this.invitesMoves,
      onPrint: (print) => { this.print = print; },
    };
  }

  /** Loads the page anew, for a worker that knows nothing of what it shows. */
  restart(invitesMoves: boolean): Promise<unknown> {
    this.invitesMoves = invitesMoves;
    this.waiting = [];
    this.version = -1;
    this.element.contentWindow?.location.replace("preview.html");
    return new Promise((loaded) => this.element.addEventListener("load", loaded, { once: true }));
  }

  /** Tells of the state's version. */
  announce(version: number): void {
    if (version !== this.version) {
      this.version = version;
      this.waiting.splice(0).forEach((wake) => wake());
    }
  }

  private async answer(route: string, body: string): Promise<Reply> {
    if (route === "state") {
      return this.nextState(body);
    } else if (route === "undo") {
      await this.listener.step((JSON.parse(body) as { isRedo: boolean }).isRedo);
    } else if (route === "click" || route === "reveal") {
      await this.listener.click(async () => {
        const reply = await this.listener.send(route, body);
        if (reply.status !== 200) {
          throw new Error(reply.text);
        }
        return JSON.parse(reply.text) as Wish;
      });
    } else {
      return this.listener.send(route, body);
    }
    return { status: 200, text: "{}" };
  }

  /** Waits for a newer state than the page has. While the worker is stopped, there is none. */
  private async nextState(body: string): Promise<Reply> {
    if ((JSON.parse(body) as { version: number }).version >= this.version) {
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
    const reply = await this.listener.send("state", body);
    return reply.status === 200 ? reply : new Promise(() => undefined); // the frame is loaded anew with the next worker
  }
}
