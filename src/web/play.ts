// The screen of a game: turning keys and taps into orders, and their answers into what is shown.

import { Board, drawLegend } from "./board";
import { button, type Child, download, element, fill, paragraph } from "./dom";
import { adopt, copyOfShipped, shippedWorlds } from "./drafts";
import { keptFile, leaveGame } from "./files";
import { address, reopen } from "./link";
import { stemOf } from "./names";
import { notify } from "./notice";
import { ARROWS, hasButton, Panel } from "./panel";
import type { Order, Scene } from "./protocol";
import { shareShipped, shareWorld } from "./share";
import { type Origin, Sitting } from "./sitting";
import * as store from "./store";

const HOW_TO_PLAY =
  "Step with the arrow keys, with n, s, w and e, or with the buttons. Tap a cell that you know to " +
  "walk there, or yourself to look around. h is a hint and u takes back a move. Any other letter " +
  "or digit begins a command: 3n, look, look NAME, and in a fair hunt go B or ask B.";

async function edit({ keys, deal, text }: Origin, signal: AbortSignal): Promise<void> {
  const shipped = text ? [] : await shippedWorlds(signal);
  const world =
    text ?? shipped.filter(({ name }) => name === deal.world.toLowerCase()).map(copyOfShipped)[0];
  const draft = keys.draft ?? (world && adopt(world));
  location.hash = address({ edit: draft, level: deal.level, seed: deal.seed });
}

function share({ deal: { world, level, seed = "" }, text }: Origin): void {
  if (text) {
    void shareWorld({ name: text.name, yaml: text.yaml, seed, level });
  } else {
    shareShipped(world, seed, level);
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
    const { status, pad, extras, turn, clues } = this.panel;
    const form = element("form", {}, this.line);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send({ line: this.line.value });
      this.line.value = "";
    });
    this.element = element(
      "div",
      { class: "game" },
      this.heading,
      status,
      this.board.element,
      element("div", { class: "side" }, pad, extras, turn, clues, form, this.help, this.tools()),
      this.legend,
    );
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
      origin &&
        button(origin.keys.draft ? "Back to the editor" : "Edit this world", () =>
          edit(origin, this.signal),
        ),
      origin &&
        button("Start again", () => {
          leaveGame(origin.deal);
          reopen();
        }),
      origin && button("Share", () => share(origin)),
      button("Download", save),
    );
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
    const about = [scene.words.intro, scene.words.goal, HOW_TO_PLAY].map((text) =>
      paragraph("", text),
    );
    fill(this.help, element("summary", {}, "How to play"), ...about);
    this.help.open ||= scene.did === "help";
    this.board.draw(scene.picture, scene.path);
  }

  private async order(order: Order): Promise<void> {
    document.body.classList.toggle("working", ++this.awaited > 0);
    const reply = await this.sitting.engine.ask("order", order);
    document.body.classList.toggle("working", --this.awaited > 0);
    if (!this.sitting.stale) {
      this.sitting.keep(reply);
    }
    if (this.sitting.stale) {
      reopen();
    } else if (reply.answer?.did === "quit") {
      location.hash = "#menu";
    } else if (reply.answer) {
      this.draw(reply.answer);
    }
  }

  private press(event: KeyboardEvent): void {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const within = (selector: string): boolean =>
      target instanceof Element && !!target.closest(selector);
    const { origin } = this.sitting;
    if (key === "Enter" && (ctrlKey || metaKey) && origin?.keys.draft) {
      void edit(origin, this.signal);
    } else if (key === "Escape") {
      this.line.blur();
    }
    const idleBox = target === this.line && this.line.value === "" && key in ARROWS;
    const elsewhere = within(
      key === "Enter" ? "input, dialog, a, button, summary" : "input, dialog",
    );
    if (altKey || ctrlKey || metaKey || (elsewhere && !idleBox)) {
      return;
    }
    const typed = key === "Enter" ? "\n" : key.toLowerCase();
    const offer = this.scene.offers.find(
      (each) => each.key === typed || each.command === ARROWS[key],
    );
    if (offer && (hasButton(offer) || offer.command === "help")) {
      event.preventDefault();
      this.send({ command: offer.command });
    } else if (/^[\p{L}\p{N}]$/u.test(key)) {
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
