// The site, on a static host and under a path.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  downloaded,
  follow,
  launch,
  more,
  moves,
  press,
  SIZES,
  sees,
  stored,
  turn,
  typeWorld,
  visit,
  WON,
  walk,
} from "./harness.mjs";
import { ONE_FILE, SITE, startHost } from "./host.mjs";

const browser = await launch();
after(() => browser.close());

const HUNT = "#world=default&seed=1";
const VERSION = String(SITE["index.html"]).match(/"treasure-version" content="(\w+)"/)[1];
const NEXT_VERSION = "0123456789abcdef";

/** The same site as a later build would have it, with other names for all its assets. */
const renamed = (text) =>
  text.replace(/-[A-Z0-9]{8}\.(js|wasm)/g, "-next$&").replaceAll(VERSION, NEXT_VERSION);
const NEXT = Object.fromEntries(
  Object.entries(SITE).map(([path, bytes]) => [
    renamed(path),
    /\.js$|^index/.test(path) ? renamed(String(bytes)) : bytes,
  ]),
);
const hashIn = (site) =>
  createHash("sha256")
    .update(String(site["index.html"]).match(/<script type="module">(.*)<\/script>/s)[1])
    .digest("base64");
NEXT["index.html"] = NEXT["index.html"].replace(hashIn(SITE), hashIn(NEXT));

/** A request outside the site's path, a breach of its policy or a script error fails the test. */
async function open(t, files, fragment, types = undefined) {
  const host = await startHost(files, types);
  const context = await browser.newContext(SIZES.desktop);
  const faults = [];
  const isOwn = (url) => url.startsWith(host.url) || /^(blob|data):/.test(url);
  context.on("request", (sent) => isOwn(sent.url()) || faults.push(sent.url()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(host.url + fragment);
  return [page, host];
}

const isEditor = (path) => path.endsWith(".js") && SITE[path].includes("cm-content");
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOf = (page) => page.locator("[name=treasure-version]").getAttribute("content");

/** Comes back to the tab, and waits until the version that it then finds is in use or refused. */
const lookForVersion = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target: { state } }) =>
          /activated|redundant/.test(state) && resolve(state);
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });

/** Stops the host, and empties the browser's ordinary cache. */
async function goOffline(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("it plays with one fetch of the WebAssembly, and none of the editor", async (t) => {
  const { "offline.js": _, ...withNoServiceWorker } = SITE;
  const [page, host] = await open(t, withNoServiceWorker, HUNT);
  await walk(page, "www");
  await turn(page, WON);
  await follow(page, "#menu");
  await sees(page, ".results", "won 1 of 1");
  const assets = () => host.asked.filter((path) => path.startsWith("assets/"));
  const hasEditor = () => assets().some(isEditor);
  assert.equal(assets().filter((path) => path.endsWith(".wasm")).length, 1);
  assert.ok(assets().every((path) => SITE["index.html"].includes(path)));
  assert.ok(!assets().some((path) => SITE[path].includes("YAMLParseError")));
  assert.ok(!hasEditor());
  await follow(page, "#edit");
  await page.locator(".cm-content").waitFor();
  assert.ok(hasEditor());
});

test("it plays on a host that does not know the type of WebAssembly", async (t) => {
  const [page] = await open(t, SITE, HUNT, { ".html": "text/html", ".js": "text/javascript" });
  await walk(page, "www");
  await turn(page, WON);
});

test("a part that cannot be fetched is named, and the game is fetched again", async (t) => {
  const isThere = ([path]) => !/wasm$|offline/.test(path) && !isEditor(path);
  const [page, host] = await open(
    t,
    Object.fromEntries(Object.entries(SITE).filter(isThere)),
    HUNT,
  );
  await sees(page, ".failure", "The game could not be fetched.");
  await follow(page, "#edit");
  await sees(page, ".failure", "The editor could not be fetched.");
  host.publish(SITE);
  await follow(page, HUNT);
  await moves(page, 0);
});

test("it can go on a home screen, and has a picture for link previews", async (t) => {
  const [page] = await open(t, SITE, "");
  await isKept(page);
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    assert.equal(`${SITE[src].readUInt32BE(16)}x${SITE[src].readUInt32BE(20)}`, sizes);
  }
  const picture = await page.locator("[property='og:image']").getAttribute("content");
  assert.ok(picture.split("/").at(-1) in SITE);
});

test("after one visit it plays, edits and exports with no network", async (t) => {
  const [page, host] = await open(t, SITE, "");
  await isKept(page);
  await goOffline(page, host);
  await page.goto(`${host.url}index.html?from=chat${HUNT}`);
  await walk(page, "www");
  await turn(page, WON);
  await page.goto(`${host.url}#edit`);
  await typeWorld(page, "extends: default\nname: Made Offline");
  await press(page, "Share");
  const { path, text } = await downloaded(page, "Download the page");
  const emptied = text.replace(/(?<="treasure-world" content=")[^"]+/, "");
  assert.ok(emptied === String(ONE_FILE["index.html"]));
  const friend = await visit(browser, t, SIZES.phone, pathToFileURL(path).href);
  await sees(friend, "main .heading", "Made Offline");
});

test("a new version waits for the next start, and the old one stays whole till then", async (t) => {
  const [page, host] = await open(t, SITE, HUNT);
  await walk(page, "w");
  await isKept(page);
  host.publish(NEXT);
  assert.equal(await lookForVersion(page), "activated");
  await goOffline(page, host);
  await walk(page, "w");
  await moves(page, 2);

  const later = await page.context().newPage();
  await later.goto(host.url + HUNT);
  assert.equal(await versionOf(later), NEXT_VERSION);
  await moves(later, 2);
  await more(page, "Edit this world");
  await page.locator(".cm-content").waitFor();
  assert.equal(await versionOf(page), VERSION);

  await Promise.all([page.close(), later.close()]);
  const last = await page.context().newPage();
  await last.goto(host.url + HUNT);
  await walk(last, "w");
  await turn(last, WON);
  assert.deepEqual(await last.evaluate(() => caches.keys()), [`${host.url} ${NEXT_VERSION}`]);
});

test("a version that is only partly on the host is not taken up", async (t) => {
  const [page, host] = await open(t, SITE, HUNT);
  await isKept(page);
  for (const part of [
    { ...SITE, "offline.js": NEXT["offline.js"] },
    { ...NEXT, "index.html": SITE["index.html"] },
  ]) {
    host.publish(part);
    assert.equal(await lookForVersion(page), "redundant");
  }
  await goOffline(page, host);
  await page.reload();
  await moves(page, 0);
  assert.equal(await versionOf(page), VERSION);
});

test("it goes on with what the one file kept at the same address", async (t) => {
  const [page, host] = await open(t, ONE_FILE, "#edit");
  await typeWorld(page, "extends: default\nname: From Before");
  await follow(page, HUNT);
  await walk(page, "ww");
  await moves(page, 2);
  await stored(page);
  host.publish(SITE);
  await page.reload();
  assert.equal(await versionOf(page), VERSION);
  await moves(page, 2);
  await walk(page, "w");
  await turn(page, WON);
  await follow(page, "#edit");
  await sees(page, ".cm-content", "From Before");
});
