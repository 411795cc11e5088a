// How a player gives orders: by a swipe or a tap on the board, by a button, or by a key.

import { DragGesture } from "@use-gesture/vanilla";
import type { Board } from "../board/board";
import { element, isOn } from "../dom";
import type { Order } from "../protocol";

export type Send = (order: Order) => void;

const SHORTEST_SWIPE = 22; // pixels
const BEFORE_REPEATING = 400; // milliseconds
const BETWEEN_REPEATS = 140;
const REPEATING = ["north", "south", "west", "east", "wait", "undo", "redo"];

/** These go by their places on the keyboard, whatever letters are printed there. */
const KEYS: Record<string, string> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
  KeyW: "north",
  KeyS: "south",
  KeyA: "west",
  KeyD: "east",
  Numpad8: "north",
  Numpad2: "south",
  Numpad4: "west",
  Numpad6: "east",
  Numpad5: "wait",
  Space: "wait",
  KeyZ: "undo",
  KeyY: "redo",
  KeyR: "again",
  KeyH: "hint",
};

/** A swipe is one step, however long it is, and takes that as soon as its way is plain. */
export function listenToBoard(board: Board, send: Send, signal: AbortSignal): void {
  const gesture = new DragGesture(
    board.grid,
    ({ movement: [east, south], xy: [clientX, clientY], last, canceled, event, memo: stepped }) => {
      if (!stepped && Math.hypot(east, south) >= SHORTEST_SWIPE) {
        const across = east > 0 ? "east" : "west";
        send({
          command: Math.abs(east) > Math.abs(south) ? across : south > 0 ? "south" : "north",
        });
        return true;
      }
      if (!stepped && last && !canceled && event.type === "pointerup") {
        const [x, y] = board.placeOf({ clientX, clientY });
        send({ x, y });
      }
      return stepped;
    },
    { pointer: { keys: false } },
  );
  signal.addEventListener("abort", () => gesture.destroy());
}

/** It acts as soon as it is pressed, and again for as long as it is held. */
export function commandButton(command: string, send: Send, signal: AbortSignal): HTMLButtonElement {
  const made = element("button", { type: "button", class: command });
  let timer = 0;
  let pressed = false;
  const repeat = (): void => {
    send({ command, held: true });
    timer = setTimeout(repeat, BETWEEN_REPEATS);
  };
  const release = (): void => clearTimeout(timer);
  made.addEventListener("pointerdown", ({ button }) => {
    pressed = button === 0;
    release();
    if (pressed) {
      send({ command });
      timer = REPEATING.includes(command) ? setTimeout(repeat, BEFORE_REPEATING) : 0;
    }
  });
  // A keyboard or a screen reader clicks with no pointer before it.
  made.addEventListener("click", ({ detail }) => {
    if (!pressed || detail === 0) {
      send({ command });
    }
    pressed = false;
  });
  made.addEventListener("mousedown", (event) => event.preventDefault()); // Space must still wait.
  made.addEventListener("contextmenu", (event) => event.preventDefault());
  made.addEventListener("pointerleave", release);
  for (const ending of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(ending, release, { signal });
  }
  signal.addEventListener("abort", release);
  return made;
}

/** The order that a key gives, if it gives one. With Ctrl, a Latin letter counts and not its place. */
export function orderOfKey(event: KeyboardEvent): Order | undefined {
  const { key, code, repeat, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  const withCtrl: Record<string, string> = { KeyZ: shiftKey ? "redo" : "undo", KeyY: "redo" };
  const command = ctrlKey || metaKey ? withCtrl[letter] : KEYS[code];
  if (
    !command ||
    altKey ||
    isOn(target, "input, dialog") ||
    (code === "Space" && isOn(target, "a, button"))
  ) {
    return undefined;
  }
  return repeat && !REPEATING.includes(command) ? undefined : { command, held: repeat };
}
