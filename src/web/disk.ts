// The worker's file system, which lies in memory. The WASI shim is mended here in two ways.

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

/** When each file that the page keeps was last changed. Any other counts as changed just now. */
const times = new Map<File, number>();

/** The text of a file that the C has open. It may have changed, and may again at any time. */
export function readChanged(path: string): string {
  const file = fileAt(path);
  times.delete(file);
  return new TextDecoder().decode(file.data);
}

/** The folder that a path lies in, which is made if need be; and its name there. */
function placeOf(path: string): [Directory, string] {
  const names = path.split("/").filter((name) => name !== "");
  let folder = root.dir;
  for (const name of names.slice(0, -1)) {
    if (!folder.contents.has(name)) {
      folder.contents.set(name, new Directory([]));
    }
    folder = folder.contents.get(name) as Directory;
  }
  return [folder, names.at(-1) ?? ""];
}

/** If there is no such file, an empty one is put there. */
export function fileAt(path: string): File {
  const [{ contents }, name] = placeOf(path);
  if (!contents.has(name)) {
    contents.set(name, new File([]));
  }
  return contents.get(name) as File;
}

export function write(files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = fileAt(path);
    if (content === null) {
      const [{ contents }, name] = placeOf(path);
      contents.delete(name);
    } else if (content instanceof Uint8Array) {
      file.data = content;
    } else if (typeof content === "string") {
      file.data = new TextEncoder().encode(content);
      times.set(file, Date.now());
    } else {
      file.data = content.bytes;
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
