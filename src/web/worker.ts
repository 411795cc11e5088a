// The worker. It runs the game's C, on files that lie in memory.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { fileAt, readChanged, root, write } from "./disk";
import { type Files, type Reply, type Scene, SUMMARIES } from "./protocol";

type Code = Uint8Array<ArrayBuffer> | WebAssembly.Module;

let serve = (): void => {};
let lastWords = "";
let summaries: Uint8Array | undefined;

/** Adds to a reply the files that the page must keep. */
function passOn(line: string): void {
  const reply: Reply<Partial<Scene>> = JSON.parse(line);
  const saved = reply.answer?.saved;
  if (saved) {
    reply.record = readChanged(saved);
  }
  if (summaries !== fileAt(SUMMARIES).data) {
    summaries = fileAt(SUMMARIES).data;
    reply.summaries = new TextDecoder().decode(summaries);
  }
  postMessage(reply);
}

function start(code: Code): void {
  const streams = [
    new OpenFile(new File([])),
    ConsoleStdout.lineBuffered(passOn),
    ConsoleStdout.lineBuffered((line) => {
      lastWords = line;
    }),
  ];
  const folders = ["XDG_STATE_HOME=/state", "XDG_CACHE_HOME=/cache"];
  summaries = fileAt(SUMMARIES).data;
  const wasi = new WASI([], folders, [...streams, root], { debug: false });
  const module = code instanceof Uint8Array ? new WebAssembly.Module(code) : code;
  const { exports } = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  wasi.initialize({ exports: exports as { memory: WebAssembly.Memory } });
  serve = exports.page_serve as () => void;
}

self.onmessage = ({ data }: MessageEvent<{ code?: Code; files: Files }>): void => {
  try {
    write(data.files);
    if (data.code) {
      start(data.code);
    } else if (data.files.request) {
      serve();
    }
  } catch (error) {
    throw new Error(lastWords || String(error));
  }
};
