// The page's end of the worker.

import type { FromWorker, ProjectFile, Question, Reply, Routes, ToWorker } from "./protocol";

/** A Refusal is a reply that is no answer. Its message is for the author. */
export class Refusal extends Error {}

/** The status of the replies that a stopped worker still owed. */
const stopped = 0;

/** A Stop is the refusal of a worker that has been stopped, which the author knows of already. */
export class Stop extends Refusal {}

export interface EngineListener {
  /** Is told when the first question has waited long, and when all are answered. */
  onSlow(isSlow: boolean): void;
  onFailure(message: string): void;
}

export class Engine {
  private worker: Worker | undefined;
  private program: WebAssembly.Module | undefined;
  private waiting: ((reply: Reply) => void)[] = [];
  private slowTimer = 0;

  constructor(private listener: EngineListener) {}

  /** Ends the work that is going on. The next question starts another worker, which has no project. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const answer of this.waiting.splice(0)) {
      answer({ status: stopped, text: "gobantex was stopped", files: [] });
    }
    this.watchTime();
  }

  send(question: Question): Promise<Reply> {
    this.post({ question });
    return new Promise((answer) => {
      this.waiting.push(answer);
      if (this.waiting.length === 1) {
        this.watchTime();
      }
    });
  }

  async ask<R extends keyof Routes>(route: R, question: Routes[R][0], files: ProjectFile[] = []): Promise<Routes[R][1] & { files: ProjectFile[] }> {
    const reply = await this.send({ route, text: JSON.stringify(question), files });
    if (reply.status !== 200) {
      throw reply.status === stopped ? new Stop(reply.text) : new Refusal(reply.text);
    }
    return { ...JSON.parse(reply.text) as Routes[R][1], files: reply.files };
  }

  private post(message: ToWorker): void {
    if (!this.worker) {
      this.worker = new Worker("worker.js");
      this.worker.addEventListener("message", (event: MessageEvent<FromWorker>) => this.receive(event.data));
      this.worker.addEventListener("error", () => this.receive({ failure: "its worker cannot be started" }));
      this.post({ start: this.program });
    }
    this.worker.postMessage(message);
  }

  private receive(message: FromWorker): void {
    if ("failure" in message) {
      this.stop();
      this.listener.onFailure(message.failure);
      return;
    }
    if ("started" in message) {
      this.program = message.started;
    } else {
      this.waiting.shift()?.(message.reply);
    }
    this.watchTime();
  }

  /** Starts the clock for the question that is being answered. The time of loading the program does not count. */
  private watchTime(): void {
    const patience = 1500;
    window.clearTimeout(this.slowTimer);
    if (this.waiting.length === 0) {
      this.listener.onSlow(false);
    } else if (this.program) {
      this.slowTimer = window.setTimeout(() => this.listener.onSlow(true), patience);
    }
  }
}
