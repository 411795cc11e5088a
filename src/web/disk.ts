// The worker's files, which lie in memory. The WASI shim is mended here in two ways.

import {
  Directory,
  File,
  type Inode,
  OpenDirectory,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { Files } from "./protocol";

export const root = new PreopenDirectory("/", new Map());

/** A file that the page keeps. Most are never opened, so its text becomes bytes only if it is. */
class KeptFile extends File {
  private opened = false;
  /** The C has it as the game in play, so it may change at any time. */
  inPlay = false;

  constructor(readonly kept: { text: string; time: number }) {
    super([]);
  }

  override path_open(...flags: Parameters<File["path_open"]>): ReturnType<File["path_open"]> {
    this.data = this.opened ? this.data : new TextEncoder().encode(this.kept.text);
    this.opened = true;
    return super.path_open(...flags);
  }
}

/** The text of a file that the C has open, and may have changed. */
export function readChanged(path: string): string {
  const file = fileAt(path);
  if (file instanceof KeptFile) {
    file.inPlay = true;
  }
  return new TextDecoder().decode(file.data);
}

/** If there is no such file, `fresh` is put there. */
export function fileAt(path: string, fresh = new File([])): File {
  const names = path.split("/").filter((name) => name !== "");
  let entry: Directory | File = root.dir;
  for (const [index, name] of names.entries()) {
    const { contents } = entry as Directory;
    if (!contents.has(name)) {
      contents.set(name, index + 1 < names.length ? new Directory([]) : fresh);
    }
    entry = contents.get(name) as Directory | File;
  }
  return entry as File;
}

export function write(files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    if (content instanceof Uint8Array) {
      fileAt(path).data = content;
    } else if (typeof content === "string") {
      fileAt(path).data = new TextEncoder().encode(content);
    } else {
      fileAt(path, new KeptFile(content));
    }
  }
}

/** The shim's files have no time of change, and it would write one at the wrong place. */
class TimedStatus extends wasi.Filestat {
  override write_bytes(view: DataView, start: number): void {
    super.write_bytes(view, start);
    view.setBigUint64(start + 48, this.mtim, true);
  }
}

/** The C uses a file's size only to tell that it has changed, so the length of its text will do. */
File.prototype.stat = function (): TimedStatus {
  const kept = this instanceof KeptFile && !this.inPlay ? this.kept : undefined;
  const size = kept ? BigInt(kept.text.length) : this.size;
  const status = new TimedStatus(this.ino, wasi.FILETYPE_REGULAR_FILE, size);
  status.mtim = BigInt(Math.floor(kept?.time ?? Date.now())) * 1_000_000n;
  return status;
};

/** The shim copies a folder's whole listing for each name, which takes seconds in a long history. */
const listings = new WeakMap<OpenDirectory, [string, Inode][]>();

OpenDirectory.prototype.fd_readdir_single = function (cookie): {
  ret: number;
  dirent: wasi.Dirent | null;
} {
  if (cookie === 0n) {
    listings.set(this, [...this.dir.contents]);
  }
  const [name = "", entry] = listings.get(this)?.[Number(cookie)] ?? [];
  const dirent = entry && new wasi.Dirent(cookie + 1n, entry.ino, name, entry.stat().filetype);
  return { ret: wasi.ERRNO_SUCCESS, dirent: dirent ?? null };
};
