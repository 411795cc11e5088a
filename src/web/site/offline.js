// The site's service worker. It keeps one whole version in a cache, and answers from that.
// tools/web defines VERSION, and ASSETS: the files whose names hold a hash of their contents.

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;
const UNHASHED = ["./", "treasure.html", "manifest.json", "icon-192.png", "icon-512.png"];

/** If this fails, the version before stays in use, and the browser tries again later. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([
    ...ASSETS,
    ...UNHASHED.map((path) => new Request(path, { cache: "no-cache" })),
  ]);
  const index = await cache.match("./", { ignoreVary: true });
  if (!(await index.text()).includes(VERSION)) {
    throw new Error("The host has only a part of this version so far.");
  }
  await self.skipWaiting();
}

/** An open tab goes on with the version that it began with, and may yet ask for its editor. */
async function dropOlderVersions() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (!tabs.some(({ url }) => url.startsWith(scope))) {
    const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
    const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const isHashed = url.startsWith(`${scope}assets/`);
  const options = { ignoreVary: true, ...(isHashed ? {} : { cacheName: CACHE }) };
  const kept = await caches.match(url, options).catch(() => undefined);
  // Some hosts redirect x.html to x, and a browser refuses such an answer as a page.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") {
    event.respondWith(answer(event.request));
  }
  if (event.request.mode === "navigate") {
    event.waitUntil(dropOlderVersions());
  }
});
