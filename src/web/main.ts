// The page begins here. Its address says which screen to show.

import workerSource from "worker.txt";
import { closeDialog, element, fill, paragraph } from "./dom";
import { setWorkerSource } from "./engine";
import { showGame } from "./game/screen";
import { keepForOffline } from "./host";
import { address, endsInCutDate, keysIn, relabel, reopen } from "./link";
import { nameOfDate } from "./menu/calendar";
import { showMenu } from "./menu/screen";
import { ageNotices, notify } from "./notice";
import { carried } from "./share";
import { leaveLastWords, takeInLocalStorage } from "./storage/local";
import * as store from "./storage/store";

const KEYS = ["menu", "edit", "daily", "world", "pack", "seed", "level", "game", "draft", "kept"];

/** Only these mean something with no value. */
const BARE_KEYS = ["menu", "edit", "daily"];

let shown = new AbortController();

/** The site fetches the editor only now. */
async function showEditor(
  root: HTMLElement,
  keys: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const editor = await import("./editor/screen").catch(() => {
    throw new Error("The editor could not be fetched. Check your connection, and reload.");
  });
  signal.throwIfAborted();
  return editor.showEditor(root, keys, signal);
}

function show(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const fragment = location.hash || (carried ? "" : "#menu");
  const keys = keysIn(fragment);
  if (typeof WebAssembly === "undefined") {
    throw new Error(
      "This browser has WebAssembly turned off, as a lockdown or a strict mode may do, and the game " +
        "needs it. Allow it for this page, or open the page in another browser.",
    );
  }
  if (fragment && !KEYS.some((key) => keys.has(key))) {
    throw new Error("This address names nothing in this page. The link may have been cut off.");
  }
  if ([...keys].some(([key, value]) => value === "" && !BARE_KEYS.includes(key))) {
    throw new Error("This link is cut off before its end. Copy the whole of it, and try again.");
  }
  if (endsInCutDate(fragment)) {
    const asItIs = element(
      "a",
      { href: address(Object.fromEntries(keys)) },
      "Play that seed as it is",
    );
    throw new Error("This link is cut off in the middle of its date. Copy the whole of it.", {
      cause: asItIs,
    });
  }
  if (keys.has("menu")) {
    return showMenu(root, signal);
  }
  return (keys.has("edit") ? showEditor : showGame)(root, keys, signal);
}

async function follow(root: HTMLElement): Promise<void> {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  document.title = "Treasure";
  closeDialog();
  ageNotices();
  document.body.classList.add("working");
  fill(root);
  try {
    await store.change(); // Whichever screen it is begins from what is kept now.
    signal.throwIfAborted();
    await show(root, signal);
  } catch (error) {
    if (signal.aborted) {
      return;
    }
    const heading = element("h1", {}, "This cannot be opened");
    const cause = paragraph("cause", error instanceof Error ? error.message : String(error));
    const way = element("a", { href: "#menu" }, "Choose another game");
    const other =
      error instanceof Error && error.cause instanceof Node && element("p", {}, error.cause);
    fill(
      root,
      element("div", { class: "card failure", role: "alert" }, heading, cause, other, way),
    );
  }
  if (!signal.aborted) {
    document.body.classList.remove("working");
    if (!root.contains(document.activeElement)) {
      root.focus({ preventScroll: true });
    }
  }
}

/** A link to the address that is shown already would do nothing, though the day may have changed. */
function followAgain(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  if (link && link.getAttribute("href") === location.hash && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    relabel(location.hash);
    reopen();
  }
}

const main = document.querySelector("main");
if (main) {
  addEventListener("hashchange", () => follow(main));
  addEventListener("click", followAgain);
  addEventListener("pagehide", leaveLastWords);
  addEventListener("unhandledrejection", ({ reason }) => notify(String(reason)));
  // What only this file imports is inside the site's index.html, which comes while the line is idle.
  setWorkerSource(workerSource);
  void takeInLocalStorage();
  void follow(main).then(keepForOffline); // The first screen has the connection to itself.
  nameOfDate("2000-01-01"); // A browser is slow to name its first date, and now has time to spare.
}
