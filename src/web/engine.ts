// The game's C, in a worker of its own: so the page never waits for it, and can always stop it.

import { loadCode } from "./host";
import type { Files, Reply, Requests } from "./protocol";

type Answer<Name extends keyof Requests> = Reply<Requests[Name][1]>;

let workerUrl = "";

/** On file://, only a classic worker from a Blob will start. */
export function setWorkerSource(source: string): void {
  workerUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export class Engine {
  private readonly worker = new Worker(workerUrl);
  private readonly waiting: ((reply: Reply<never>) => void)[] = [];
  private readonly code = loadCode();
  private failure = "";

  /** Once `signal` is aborted, the work stops and nothing more is answered. */
  constructor(files: Files, signal: AbortSignal) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply<never>>): void => {
      if (!signal.aborted) {
        (data.last ? this.waiting.shift() : this.waiting[0])?.(data);
      }
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.fail(`The game has stopped: ${event.message}`);
    };
    signal.addEventListener("abort", () => this.stop());
    this.code.then(
      (code) => this.worker.postMessage({ code, files }),
      (error: Error) => signal.aborted || this.fail(error.message),
    );
    if (signal.aborted) {
      this.stop();
    }
  }

  /** `hear` is given each part of the answer that comes before the last. */
  ask<Name extends keyof Requests>(
    name: Name,
    request: Requests[Name][0],
    hear?: (reply: Answer<Name>) => void,
  ): Promise<Answer<Name>> {
    return new Promise((resolve) => {
      this.waiting.push((reply) => (reply.last ? resolve(reply) : hear?.(reply)));
      this.update({ request: JSON.stringify({ ...request, do: name }) });
      if (this.failure) {
        this.refuseAll();
      }
    });
  }

  /** Changes some of the files that later requests see. */
  update(files: Files): void {
    // Each message waits for the code, so they keep their order. The constructor tells of a failure.
    this.code.then(
      () => this.worker.postMessage({ files }),
      () => {},
    );
  }

  stop(): void {
    this.worker.terminate();
  }

  private fail(cause: string): void {
    this.failure = cause;
    this.stop();
    this.refuseAll();
  }

  private refuseAll(): void {
    for (const hear of this.waiting.splice(0)) {
      hear({ answer: null, problems: this.failure, last: true });
    }
  }
}

/** One request, in a worker that ends with it. */
export async function askOnce<Name extends keyof Requests>(
  files: Files,
  signal: AbortSignal,
  name: Name,
  request: Requests[Name][0],
  hear?: (reply: Answer<Name>) => void,
): Promise<Answer<Name>> {
  const engine = new Engine(files, signal);
  const reply = await engine.ask(name, request, hear);
  engine.stop();
  return reply;
}
