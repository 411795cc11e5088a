// The screen of a game: turning keys and taps into orders, and their answers into what is shown.

import { Board, drawLegend } from "../board";
import { button, type Child, download, element, fill, paragraph } from "../dom";
import { adoptCopy, copyOfShipped, shippedWorlds } from "../keeping/drafts";
import { keptFile } from "../keeping/files";
import { stemOf } from "../keeping/names";
import * as store from "../keeping/store";
import { drawLevels } from "../levels";
import { address, reopen } from "../link";
import { notify } from "../notice";
import type { Order, Scene } from "../protocol";
import { shareShipped, shareWorld } from "../share";
import { Panel } from "./panel";
import { type Origin, Sitting } from "./sitting";

const KEYS: Record<string, string> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
  " ": "wait",
};

/** By their places on the keyboard: the number pad, and the letters of a script with no n, s, w or e. */
const PLACES: Record<string, string> = {
  Numpad8: "north",
  Numpad2: "south",
  Numpad4: "west",
  Numpad6: "east",
  KeyN: "north",
  KeyS: "south",
  KeyW: "west",
  KeyE: "east",
};

const HOW_TO_PLAY = [
  "Step with the buttons. Tap a cell that you know to walk there, or yourself to look around. In a " +
    "fair hunt, tap a site or a clue to go there, or its label under the map to ask about it.",
  "With a keyboard, the arrows step, Space waits where you can, and Ctrl+Z takes back a move. " +
    "Letters go into the box, and Enter sends them: n, 3n, hint, undo, restart, look, look NAME, go B or ask B.",
];

async function edit({ keys, deal, text }: Origin, signal: AbortSignal): Promise<void> {
  const shipped = text ? [] : await shippedWorlds(signal);
  const world =
    text ?? shipped.filter(({ name }) => name === deal.world.toLowerCase()).map(copyOfShipped)[0];
  const draft = keys.draft ?? (world && adoptCopy(world));
  location.hash = address({ edit: draft, level: deal.level, seed: deal.seed });
}

function share({ deal: { world, level, seed = "" }, text, daily }: Origin, dealt: boolean): void {
  if (text) {
    shareWorld({ name: text.name, yaml: text.yaml, seed, level, daily }, dealt);
  } else {
    shareShipped(world, seed, level, dealt);
  }
}

class GameScreen {
  private readonly send = (order: Order): void => void this.order(order);
  private readonly board = new Board("The map. Type look to have it in words.", (x, y) =>
    this.send({ x, y }),
  );
  private readonly panel = new Panel(this.send);
  private readonly heading = element("div", { class: "heading" });
  private readonly legend = element("div");
  private readonly help = element("details");
  private readonly list = element("div");
  private readonly levels = element("details", {}, element("summary", {}, "Levels"), this.list);
  private readonly line = element("input", {
    "aria-label": "Type a command",
    placeholder: "Type a command, such as look",
    autocapitalize: "off",
    autocomplete: "off",
    maxlength: "200",
  });
  readonly element: HTMLElement;
  private awaited = 0;

  constructor(
    private readonly sitting: Sitting,
    private scene: Scene,
    private readonly signal: AbortSignal,
  ) {
    const { status, pad, extras, turn, around, clues } = this.panel;
    const form = element("form", {}, this.line);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send(
        this.line.value === "" && this.scene.over ? { command: "next" } : { line: this.line.value },
      );
      this.line.value = "";
    });
    this.element = element(
      "div",
      { class: "game" },
      element("div", { class: "stage" }, this.heading, status, this.board.element, turn, pad),
      element(
        "div",
        { class: "side" },
        extras,
        this.legend,
        around,
        clues,
        form,
        this.levels,
        this.help,
        this.tools(),
      ),
    );
    this.levels.addEventListener("toggle", () => this.listLevels());
    addEventListener("keydown", (event) => this.press(event), { signal });
  }

  private tools(): Child {
    const { origin, engine } = this.sitting;
    const save = async (): Promise<void> => {
      const { answer, problems } = await engine.ask("record", {});
      const record = answer ?? keptFile(this.sitting.saved ?? "");
      notify(problems);
      if (record) {
        download(`${stemOf(this.scene.words.heading)}.yaml`, record);
      }
    };
    return element(
      "div",
      { class: "tools" },
      button(origin.keys.draft ? "Back to the editor" : "Edit this world", () =>
        edit(origin, this.signal),
      ),
      button("Start again", () => this.send({ command: "again" })),
      this.scene.dealt && button("Another map", () => this.send({ command: "new" })),
      button("Share", () => share(origin, this.scene.dealt)),
      button("Download", save),
    );
  }

  /** A long pack takes a while to go through, so that waits until the list is opened. */
  private async listLevels(): Promise<void> {
    const { origin, engine } = this.sitting;
    this.levels.hidden = origin.deal.level === 0;
    if (this.levels.open) {
      const { answer } = await engine.ask("levels", {});
      fill(this.list, drawLevels(answer ?? [], origin.keys));
    }
  }

  draw(scene = this.scene): void {
    this.scene = scene;
    document.title = `${scene.words.heading} - Treasure`;
    fill(
      this.heading,
      element("h1", {}, scene.words.heading),
      paragraph("faint", scene.words.level),
    );
    this.panel.draw(scene);
    fill(this.legend, drawLegend(scene.picture));
    const about = [scene.words.intro, scene.words.goal, scene.words.measures, ...HOW_TO_PLAY].map(
      (text) => paragraph("", text),
    );
    fill(this.help, element("summary", {}, "How to play"), ...about);
    this.help.open ||= scene.did === "help";
    this.board.draw(scene.picture, scene.path, scene.shifts);
    if (scene.opening || scene.over) {
      void this.listLevels();
    }
  }

  private async order(order: Order): Promise<void> {
    document.body.classList.toggle("working", ++this.awaited > 0);
    const reply = await this.sitting.engine.ask("order", order);
    const kept = await this.sitting.keep(reply);
    document.body.classList.toggle("working", --this.awaited > 0);
    if (this.signal.aborted) {
      return;
    }
    if (!kept) {
      reopen();
    } else if (reply.answer?.did === "quit") {
      location.hash = "#menu";
    } else if (reply.answer) {
      this.draw(reply.answer);
      (reply.answer.did === "help" ? this.help : this.panel.turn).scrollIntoView({
        block: "nearest",
      });
    }
  }

  /** The command of a key that is no letter, if it has one now. */
  private commandOf({
    key,
    code,
    target,
    altKey,
    ctrlKey,
    metaKey,
  }: KeyboardEvent): string | undefined {
    const within = (selector: string): boolean =>
      target instanceof Element && !!target.closest(selector);
    if (
      altKey ||
      (this.line.value !== "" && target === this.line) ||
      (within("input, dialog") && target !== this.line)
    ) {
      return undefined;
    }
    if (ctrlKey || metaKey) {
      return { z: "undo", y: "redo" }[key];
    }
    if (key === " " && within("a, button, summary")) {
      return undefined;
    }
    if (target !== this.line && code in PLACES && !/^\p{Script=Latin}$/u.test(key)) {
      return PLACES[code];
    }
    return key === "Enter" && !within("input, a, button, summary") ? "next" : KEYS[key];
  }

  /** A letter is never a key of its own, since it may be the start of a word. */
  private press(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const { origin } = this.sitting;
    const command = this.commandOf(event);
    if (key === "Enter" && (ctrlKey || metaKey) && origin.keys.draft) {
      void edit(origin, this.signal);
    } else if (key === "Escape") {
      this.line.blur();
    } else if (command && this.scene.offers.some((offer) => offer.command === command)) {
      event.preventDefault();
      this.send({ command });
    } else if (
      /^[\p{L}\p{N}?]$/u.test(key) &&
      !(altKey || ctrlKey || metaKey) &&
      !document.querySelector("dialog")
    ) {
      this.line.focus(); // which then gets the key
    }
  }
}

export async function showGame(
  root: HTMLElement,
  keys: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const [sitting, scene] = await Sitting.begin(keys, signal);
  const screen = new GameScreen(sitting, scene, signal);
  fill(root, screen.element);
  screen.draw();
  store.watch(signal, () => sitting.stale && reopen());
}
