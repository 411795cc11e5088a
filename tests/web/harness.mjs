// Drives the built page in Chromium, and the native program beside it. In a test, both have a fixed
// date and repeatable randomness.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { fixTab } from "./fixed.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "build/web/treasure.html")).href;
export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};

const require = createRequire(join(ROOT, "build/web/"));
const PATIENCE = Number(process.env.PATIENCE ?? 60_000); // milliseconds; only a hang should ever use them up
const scratch = mkdtempSync(join(tmpdir(), "treasure-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** The day on which each test begins, which is a Wednesday. */
export const today = () => "2026-12-30";

/** The scripts of tools/bench use this file too, and they measure the page as it is. */
const IS_TEST = /\.test\.mjs$/.test(process.argv[1]);
const FIXED = join(ROOT, "build/tests/fixed/libfixed.so");
/** The real second at which the test began. All its clocks run on from noon at that moment. */
let began;
let tabs;
const days = new WeakMap();

/** Each test starts afresh, so it goes the same way alone as among the others. */
function beginTest() {
  began = Math.floor(Date.now() / 1000);
  tabs = 0;
  write("draws", new Uint8Array(8));
}

beginTest();
if (IS_TEST) {
  beforeEach(beginTest);
}

const shiftTo = (day) => Date.parse(`${day}T12:00Z`) - 1000 * began;

/** Playwright's `browser.newPage()` goes through these two methods as well. */
function withFixedTabs(context) {
  const newPage = context.newPage.bind(context);
  context.newPage = async () => {
    const tab = tabs++;
    const page = await newPage();
    const start = { shift: shiftTo(days.get(context) ?? today()), tab };
    await page.addInitScript(fixTab, start);
    await page.evaluate(fixTab, start);
    return page;
  };
  return context;
}

function withFixedContexts(browser) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => withFixedTabs(await newContext(options));
  return browser;
}

/** Moves a page's browser to another day: its open tabs, their reloads and any later tab. */
export async function setDay(page, day) {
  const move = (shift) => {
    globalThis.fixed.shift = shift;
  };
  days.set(page.context(), day);
  for (const tab of page.context().pages()) {
    await tab.addInitScript(move, shiftTo(day));
    await tab.evaluate(move, shiftTo(day));
  }
}

async function launchWith(driver, program) {
  const browser = await driver.launch({ executablePath: pathOf(program) });
  return IS_TEST ? withFixedContexts(browser) : browser;
}

export const launch = () => launchWith(require("playwright-core").chromium, "chromium");

/** This one keeps its storage on the disk, as a player's does. */
export async function launchWithProfile(folder) {
  const context = await require("playwright-core").chromium.launchPersistentContext(folder, {
    executablePath: pathOf("chromium"),
  });
  return IS_TEST ? withFixedTabs(context) : context;
}

/** Playwright's usual driver needs a Firefox of its own making, so this one speaks WebDriver BiDi. */
export const launchFirefox = () =>
  launchWith(require("playwright-core")._bidiFirefox, "firefox-esr");

export function write(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export function native(args, input = "", day = today()) {
  assert.ok(existsSync(FIXED), `${FIXED} is not built`);
  const env = {
    HOME: scratch,
    LANG: "C.UTF-8",
    LD_PRELOAD: FIXED,
    TEST_DAY: day,
    TEST_BEGAN: began,
    TEST_DRAWS: join(scratch, "draws"),
  };
  const options = { input, env, cwd: ROOT, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(join(ROOT, "build/treasure"), args.map(String), options);
}

export const nativeLines = (args, input) => native(args, input).trim().split("\n").map(JSON.parse);

/** A blank page with the page's own `treasure.Engine`, for what needs no screen. */
export async function bareEngine(browser) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(ROOT, "build/web/engine.js") });
  return page;
}

/** A browser with nothing stored. A request or a script error fails the test. */
export async function visit(browser, test, options, fragment = "", before = undefined) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("request", (sent) => /^(file|blob|data):/.test(sent.url()) || faults.push(sent.url()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(fragment.startsWith("file:") ? fragment : PAGE + fragment);
  return page;
}

/** Waits until some element that matches holds a text. */
export async function sees(page, selector, text) {
  await page.locator(selector).filter({ hasText: text }).first().waitFor();
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const WON = "The treasure is yours!";
export const solution = (...flags) =>
  native(["solve", ...flags])
    .match(/moves?: ([nswez ]+)$/m)[1]
    .split(" ");
export const turn = (page, text) => sees(page, "[role=status]", text);
export const moves = (page, count) => sees(page, ".banner", `Moves: ${count} `);

export async function type(page, keys) {
  await page.locator(".game .grid").waitFor();
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

const ARROWS = { n: "ArrowUp", s: "ArrowDown", w: "ArrowLeft", e: "ArrowRight", z: "Space" };

/** Steps with the arrow keys; and types a line into the box. */
export const walk = (page, steps) =>
  type(
    page,
    [...steps].map((step) => ARROWS[step]),
  );
export const say = (page, line) => type(page, ["/", ...line, "Enter"]);

/** Presses one of the buttons that are behind "More". */
export async function more(page, name) {
  await press(page, "More");
  await press(page, name);
}

export const toMenu = (page) =>
  page.getByRole("link", { name: "Menu", exact: true }).first().click();
export const packed = (parcel) => gzipSync(JSON.stringify(parcel)).toString("base64url");
export const streak = (page, days) => sees(page, ".week", RegExp(`Streak ${days}\\b`));

export async function sharedResult(page) {
  await press(page, "Share");
  const text = await page.getByLabel("The result to share").inputValue();
  await press(page, "Close");
  return text;
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const text = readFileSync(await file.path(), "utf8");
  return { text, path: write(file.suggestedFilename(), text) };
}

export async function upload(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(path);
}

export async function pointAt(page, x, y) {
  const columns = await page
    .locator(".board")
    .evaluate((it) => it.style.getPropertyValue("--columns"));
  const tile = page.locator(".grid > .tile").nth(y * Number(columns) + x);
  await (page.viewportSize().width < 600 ? tile.tap() : tile.click());
}

/** Points at a site or a clue of a fair hunt, by its letter or its number. */
export async function pointAtLabel(page, label) {
  const tile = page.locator(`.game .grid > .tile:has(> b:text-is("${label}"))`);
  await (page.viewportSize().width < 600 ? tile.tap() : tile.click());
}

export async function typeWorld(page, yaml) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(yaml);
}

/** axe-core finds nothing, in the light or the dark, and the screen just fills the window. */
export async function assertAccessible(page) {
  await page.evaluate(require("axe-core").source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => axe.run());
    const found = violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
    assert.deepEqual(found, [], colorScheme);
  }
  const size = await page.locator("main").evaluate((main) => ({
    width: main.scrollWidth,
    height: main.getBoundingClientRect().bottom,
  }));
  assert.deepEqual(size, page.viewportSize());
}

/** All that the browser keeps, by its key. */
export const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("treasure"));
    const rows = await done(database.transaction("rows").objectStore("rows").getAll());
    database.close();
    const kept = rows.filter(({ key, bytes }) => bytes !== null && key !== "summaries");
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return Object.fromEntries(kept.map(({ key, bytes }) => [key, decoder.decode(bytes)]));
  });

/** The text of the draft in the editor, as the browser keeps it. */
export async function draftOf(page) {
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await stored(page); // By then, a write that was only waiting has begun.
  const kept = await stored(page);
  return kept[`draft/${kept["last-draft"]}`];
}

/** The address of a link that carries a world. */
export const linkOf = (yaml, more = {}) =>
  `${PAGE}#pack=${packed({ name: "my-castle", yaml, seed: "", level: 0, ...more })}`;

/** Opens an address afresh, even if it is the one that is shown. Nothing of the old screen stays. */
export async function follow(page, address) {
  await page.evaluate(() => document.querySelector("main")?.replaceChildren());
  await page.evaluate((href) => {
    history.pushState(null, "", href);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }, address);
}

export async function secondTab(first, before = undefined) {
  const second = await first.context().newPage();
  await before?.(second);
  await second.goto(first.url());
  return second;
}

/** As a tab that was asleep, or that the news has not yet reached. */
export const deafen = (page) =>
  page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });

export async function forget(page, title) {
  await page.locator(".past").evaluate((past) => past.setAttribute("open", ""));
  const row = page.locator(".past li", { hasText: title });
  page.once("dialog", (question) => question.accept());
  await row.getByRole("button").click();
  await row.waitFor({ state: "detached" });
}

/** Saves a backup in one browser, and opens it in another. Both are left at the menu. */
export async function merge(from, into) {
  await Promise.all([from, into].map((page) => follow(page, "#menu")));
  const { path } = await downloaded(from, "Save a backup");
  await into.evaluate(() => document.getElementById("notices").replaceChildren());
  await upload(into, "Open a backup", path);
  await sees(into, ".notice", /The backup is (merged|open)/);
}

/** Asks for hints, and clicks where they lead, until the game ends or `check`, which sees each turn, says so. */
export async function followHints(page, check = () => false) {
  const answered = async (act) => {
    await page.locator(".turn").evaluate((it) => it.replaceChildren());
    await act();
    await page.locator(".turn .banner").waitFor({ state: "attached" });
    return check();
  };
  await page.locator(".game .grid").waitFor();
  while (
    !(await page.locator(".ending-card").isVisible()) &&
    !(await answered(() => press(page, "hint")))
  ) {
    if (/way is safe|is the treasure|is not/.test(await page.locator(".news").innerText())) {
      const { x, y } = await page.locator(".game .grid .mark-found").last().boundingBox();
      await answered(() => page.mouse.click(x + 9, y + 9));
    }
  }
}
