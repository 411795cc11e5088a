// The worker. It runs the game's C, on files that lie in memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Files, Reply, Scene } from "./protocol";

const root = new PreopenDirectory("/", new Map());
let serve = (): void => {};
let lastWords = "";

function fileAt(path: string): File {
  const names = path.split("/").filter((name) => name !== "");
  let entry: Directory | File = root.dir;
  for (const [index, name] of names.entries()) {
    const { contents } = entry as Directory;
    if (!contents.has(name)) {
      contents.set(name, index + 1 < names.length ? new Directory([]) : new File([]));
    }
    entry = contents.get(name) as Directory | File;
  }
  return entry as File;
}

function write(files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    fileAt(path).data = typeof content === "string" ? new TextEncoder().encode(content) : content;
  }
}

function passOn(line: string): void {
  const reply: Reply<Partial<Scene>> = JSON.parse(line);
  const saved = reply.answer?.saved;
  if (saved) {
    reply.record = new TextDecoder().decode(fileAt(saved).data);
  }
  postMessage(reply);
}

function start(code: Uint8Array<ArrayBuffer>): void {
  const streams = [
    new OpenFile(new File([])),
    ConsoleStdout.lineBuffered(passOn),
    ConsoleStdout.lineBuffered((line) => {
      lastWords = line;
    }),
  ];
  const wasi = new WASI([], ["XDG_STATE_HOME=/state"], [...streams, root], { debug: false });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  wasi.initialize({ exports: exports as { memory: WebAssembly.Memory } });
  serve = exports.page_serve as () => void;
}

self.onmessage = ({
  data,
}: MessageEvent<{ code?: Uint8Array<ArrayBuffer>; files: Files }>): void => {
  try {
    write(data.files);
    if (data.code) {
      start(data.code);
    } else {
      serve();
    }
  } catch (error) {
    throw new Error(lastWords || String(error));
  }
};
