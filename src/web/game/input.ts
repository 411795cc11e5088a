// How a player gives commands: by a swipe, by a tap on the board, by a button, or by a key.

import type { Board } from "../board/board";
import { element, isOn, letterOf } from "../dom";
import type { Command, Place } from "../protocol";

export type Send = (command: Command) => void;

const SHORTEST_SWIPE = 12; // pixels
const PLAIN_SWIPE = 22; // After so many pixels its direction is plain, and the step is taken.
const LONG_PRESS = 380; // milliseconds
const BEFORE_REPEATING = 400; // milliseconds
const BETWEEN_REPEATS = 140;
const REPEATING = ["north", "south", "west", "east", "wait", "undo", "redo"];

const BY_LETTER: Record<string, string> = { z: "undo", y: "redo", r: "again", h: "hint" };

/** These go by their places on the keyboard, unless one of the letters above is printed there. */
const BY_PLACE: Record<string, string> = {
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
};

/** A finger may swipe from anywhere but a control or words that scroll. A mouse selects words. */
function maySwipe({ target, pointerType, isPrimary, button }: PointerEvent): boolean {
  const words = target instanceof Element && target.closest(".turn, .said");
  const scrolls =
    words && (words.scrollHeight > words.clientHeight || words.scrollWidth > words.clientWidth);
  const free = !isOn(target, "a, button") && (pointerType !== "mouse" || isOn(target, ".board"));
  return isPrimary && button === 0 && free && !scrolls;
}

function stepOf(east: number, south: number): Command {
  const across = east > 0 ? "east" : "west";
  return { command: Math.abs(east) > Math.abs(south) ? across : south > 0 ? "south" : "north" };
}

/** What a pointer does on the board of a game. */
export interface Touches {
  send: Send;
  /** Where a step cannot be taken back, a swipe is too easily made by mistake. */
  swipes(): boolean;
  tap(place: Place): void;
  /** A long press, or a right click. */
  hold(place: Place): void;
  holds(): boolean;
}

/** A swipe is one step, however long it is. A second finger calls off what the first began. */
export function listenToPointer(screen: HTMLElement, board: Board, touches: Touches): void {
  let down = { clientX: 0, clientY: 0 };
  let undecided = false;
  let onGrid = false;
  let timer = 0;
  screen.addEventListener("pointerdown", (event) => {
    down = event;
    undecided = maySwipe(event);
    onGrid = isOn(event.target, ".grid");
    clearTimeout(timer);
    if (undecided) {
      screen.setPointerCapture(event.pointerId); // What was touched may be redrawn, and lose it.
    }
    if (onGrid && touches.holds() && (undecided || event.button === 2)) {
      const hold = (): void => {
        undecided = false;
        touches.hold(board.placeOf(event));
      };
      timer = setTimeout(hold, undecided ? LONG_PRESS : 0);
    }
  });
  screen.addEventListener(
    "contextmenu",
    (event) => onGrid && touches.holds() && event.preventDefault(),
  );
  // A button that is clicked takes no focus, or Space and Enter would press it again.
  screen.addEventListener("mousedown", (event) => {
    if (isOn(event.target, "button")) {
      event.preventDefault();
    }
  });
  // CSS cannot tell words that scroll from words that fit, so the browser's panning is stopped here.
  screen.addEventListener("touchmove", (event) => undecided && event.preventDefault(), {
    passive: false,
  });
  const follow = ({ type, clientX, clientY }: PointerEvent): void => {
    const [east, south] = [clientX - down.clientX, clientY - down.clientY];
    const swiped = Math.hypot(east, south) >= (type === "pointerup" ? SHORTEST_SWIPE : PLAIN_SWIPE);
    if (!undecided || (type === "pointermove" && !swiped)) {
      return;
    }
    undecided = false;
    clearTimeout(timer);
    if (type !== "pointercancel" && swiped && touches.swipes()) {
      touches.send(stepOf(east, south));
    } else if (type === "pointerup" && !swiped && onGrid) {
      touches.tap(board.placeOf(down));
    }
  };
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    screen.addEventListener(type, follow);
  }
}

/** One that repeats acts as soon as it is pressed. Any other waits, so a finger can slide off it. */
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
    pressed = button === 0 && REPEATING.includes(command);
    release();
    if (pressed) {
      send({ command });
      timer = setTimeout(repeat, BEFORE_REPEATING);
    }
  });
  // A keyboard or a screen reader clicks with no pointer before it.
  made.addEventListener("click", ({ detail }) => {
    if (!pressed || detail === 0) {
      send({ command });
    }
    pressed = false;
  });
  made.addEventListener("contextmenu", (event) => event.preventDefault());
  made.addEventListener("pointerleave", release);
  for (const ending of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(ending, release, { signal });
  }
  signal.addEventListener("abort", release);
  return made;
}

/** The command that a key gives, if it gives one. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const { code, repeat, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const letter = letterOf(event);
  const withCtrl: Record<string, string> = { z: shiftKey ? "redo" : "undo", y: "redo" };
  const command = ctrlKey || metaKey ? withCtrl[letter] : (BY_LETTER[letter] ?? BY_PLACE[code]);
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
