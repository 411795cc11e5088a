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

/** When each file was last changed. One that is not listed has just been. */
export const times = new WeakMap<File, number>();

export function fileAt(path: string): File {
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

export function write(files: Files): void {
  const encoder = new TextEncoder();
  for (const [path, content] of Object.entries(files)) {
    const file = fileAt(path);
    if (content instanceof Uint8Array) {
      file.data = content;
    } else if (typeof content === "string") {
      file.data = encoder.encode(content);
    } else {
      file.data = encoder.encode(content.text);
      times.set(file, content.time);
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

File.prototype.stat = function (): TimedStatus {
  const status = new TimedStatus(this.ino, wasi.FILETYPE_REGULAR_FILE, this.size);
  status.mtim = BigInt(Math.floor(times.get(this) ?? Date.now())) * 1_000_000n;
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
