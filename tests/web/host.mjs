// A static host on loopback, which serves files under a path and compresses them as most hosts do.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./harness.mjs";

const PATH = "/games/treasure/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

const folder = join(ROOT, "build/web/site");

/** The contents of each file, by its path. */
export const SITE = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path, readFileSync(join(folder, path))]),
);

export const ONE_FILE = { "index.html": readFileSync(join(ROOT, "build/web/treasure.html")) };

/** `publish` replaces all the files. `asked` lists the paths that were requested. */
export async function startHost(files, types = TYPES) {
  let zipped;
  const asked = [];
  const publish = (next) => {
    zipped = new Map(Object.entries(next).map(([path, bytes]) => [PATH + path, gzipSync(bytes)]));
  };
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    asked.push(path.replace(PATH, ""));
    if (zipped.has(path)) {
      response.setHeader("content-type", types[extname(path)] ?? "application/octet-stream");
      response.setHeader("content-encoding", "gzip");
      response.setHeader("cache-control", path.includes("/assets/") ? "max-age=600" : "no-cache");
    } else {
      response.statusCode = 404;
    }
    response.end(zipped.get(path));
  });
  publish(files);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, asked, publish, stop };
}
