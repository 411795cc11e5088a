// The screen of a game. It fills the window, and no part of it moves from turn to turn.

import { Board } from "../board/board";
import { type Child, element, fill, isOn, signButton } from "../dom";
import { address, addressOfDaily, reopen } from "../link";
import { drawDifficulty, nameOfDate } from "../menu/calendar";
import type { Command, Place, Scene } from "../protocol";
import { shareResult } from "../share";
import { addressOfGame } from "../storage/files";
import * as store from "../storage/store";
import { Controls } from "./controls";
import { edit, shareGame, showHelp, showMore } from "./dialogs";
import { drawEnding } from "./ending";
import { commandOfKey, listenToPointer } from "./input";
import { Session } from "./session";
import { drawStatus } from "./status";
import { drawWords } from "./words";

/** For so many milliseconds after the card comes or goes, a tap was meant for what was there before. */
const DOUBLE_TAP = 450;

class GameScreen {
  private readonly send = (command: Command): void => void this.command(command);
  private readonly board = new Board("The map. Press / and type look to have it in words.");
  private readonly controls: Controls;
  private readonly back = element("a", { class: "round" }, "‹");
  private readonly heading = element("div", { class: "heading" });
  private readonly status = element("div", { class: "status", "aria-hidden": "true" });
  private readonly turn = element("div", {
    class: "turn",
    role: "status",
    "aria-atomic": "true",
    tabindex: "0",
  });
  private readonly card = element("section", { class: "ending-card", "aria-label": "The result" });
  private readonly below: HTMLElement;
  readonly element: HTMLElement;
  private awaited = 0;
  private settling = 0;

  constructor(
    private readonly session: Session,
    private scene: Scene,
    private readonly signal: AbortSignal,
  ) {
    const name = session.origin.keys.draft ? "Editor" : "Menu";
    this.controls = new Controls(this.send, signal);
    this.below = element("div", { class: "below" }, this.turn, this.controls.pad, this.card);
    this.element = element(
      "div",
      { class: scene.puzzle ? "game puzzle" : "game" },
      element(
        "div",
        { class: "top" },
        Object.assign(this.back, { ariaLabel: name, title: name }),
        this.heading,
        signButton("?", "How to play", () => showHelp(this.scene), "round"),
        signButton("⋯", "More", () => this.showMore(), "round"),
      ),
      this.status,
      this.board.element,
      this.below,
      this.controls.tools,
    );
    this.card.hidden = !scene.ending;
    this.board.element.classList.toggle("numbered", scene.words.measures !== "" && !scene.hunt); // Clues name cells.
    listenToPointer(this.element, this.board, {
      send: this.send,
      swipes: () => this.scene.hunt !== "logic",
      tap: (place) => this.tap(place),
      hold: ([x, y]) => this.send({ x, y, note: "flag" }),
      holds: () => Boolean(this.scene.offers.flag?.now),
    });
    addEventListener("keydown", (event) => this.press(event), { signal });
  }

  private showMore(): HTMLInputElement {
    return showMore(this.session, this.scene, this.board, this.send, this.signal);
  }

  private drawHeading({ name, words, daily, seed, practice, weekday }: Scene): Child[] {
    const { keys, deal } = this.session.origin;
    const today = daily?.past && element("a", { href: addressOfDaily(deal.world) }, "Today’s");
    const day = daily?.elsewhere ? addressOfGame(daily.elsewhere) : address({ ...keys, seed });
    const result = daily && practice && element("a", { href: day }, "Result");
    const line = [practice && "Practice", daily ? nameOfDate(seed, weekday > 0) : words.level]
      .filter(Boolean)
      .join(" · ");
    return [
      element("h1", {}, name),
      (line || weekday > 0) &&
        element(
          "p",
          { class: "faint" },
          line && element("span", {}, line),
          drawDifficulty(weekday),
          result || today,
        ),
    ];
  }

  /** In a fair hunt the first tap on a site or a clue asks about it, and the second walks there. */
  private tap([x, y]: Place): void {
    const { picture, way, hunt } = this.scene;
    const label = picture.tiles[(y - picture.top) * picture.width + x - picture.left]?.label;
    if (hunt === "fair" && label && !this.scene.over) {
      this.send({ line: `${String(way.at(-1)) === String([x, y]) ? "go" : "ask"} ${label}` });
    } else {
      this.send({ x, y, note: this.controls.note });
    }
  }

  private share(): void {
    const { origin } = this.session;
    const result = this.scene.daily?.result;
    const { name, ending, level, seed } = this.scene;
    const lines =
      result?.share ?? [name, ending?.headline, ending?.strip].filter(Boolean).join("\n");
    if (result || (level === 0 && !origin.text)) {
      void shareResult(lines, origin.deal.world, seed, origin.text);
    } else {
      shareGame(origin, this.scene);
    }
  }

  private drawCard(scene: Scene): void {
    const showRoutes = (): void => this.element.classList.add("with-routes");
    if (this.card.hidden === Boolean(scene.ending)) {
      clearTimeout(this.settling);
      this.below.classList.add("settling");
      this.settling = setTimeout(() => this.below.classList.remove("settling"), DOUBLE_TAP);
      this.element.classList.remove("with-routes");
    }
    if (
      this.card.contains(document.activeElement) ||
      (scene.ending && this.controls.pad.contains(document.activeElement))
    ) {
      this.turn.focus({ preventScroll: true });
    }
    this.card.hidden = !scene.ending;
    fill(this.card, ...drawEnding(scene, this.send, () => this.share(), showRoutes));
  }

  draw(scene = this.scene): void {
    const { keys, deal } = this.session.origin;
    this.scene = scene;
    this.back.href = keys.draft
      ? address({ edit: keys.draft, level: deal.level, seed: deal.seed })
      : "#menu";
    document.title = `${scene.words.heading} - Treasure`;
    this.element.classList.toggle("puzzle", scene.puzzle);
    this.element.classList.toggle("logic", scene.hunt === "logic");
    fill(this.heading, ...this.drawHeading(scene));
    fill(this.status, ...drawStatus(scene));
    fill(this.turn, ...drawWords(scene, this.send));
    this.controls.draw(scene);
    this.drawCard(scene);
    this.board.draw(scene);
    this.turn.scrollTop = 0;
    if (scene.path.length > 1 && !scene.opening) {
      // What stopped a walk is told last.
      [...this.turn.querySelectorAll(".news, .warnings")]
        .at(-1)
        ?.scrollIntoView({ block: "nearest" });
    }
    if (scene.did === "help") {
      showHelp(scene);
    }
  }

  /** Commands wait in line, so none is lost. A key that is held only repeats as fast as it is answered. */
  private async command(command: Command): Promise<void> {
    if ("held" in command && command.held && this.awaited > 0) {
      return;
    }
    document.body.classList.toggle("working", ++this.awaited > 0);
    const reply = await this.session.command(command);
    const kept = await this.session.keep(reply);
    if (this.signal.aborted) {
      return;
    }
    document.body.classList.toggle("working", --this.awaited > 0);
    if (!kept) {
      reopen();
    } else if (reply.answer?.did === "quit") {
      location.hash = "#menu";
    } else if (reply.answer) {
      this.draw(reply.answer);
    }
  }

  private press(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, target, repeat, defaultPrevented } = event;
    const { origin } = this.session;
    const command = commandOfKey(event);
    if (command) {
      event.preventDefault();
      this.send(command);
    } else if (defaultPrevented || repeat || isOn(target, "dialog")) {
      return;
    } else if (key === "Enter" && (ctrlKey || metaKey) && origin.keys.draft) {
      void edit(origin, this.signal);
    } else if (key === "Enter" && !isOn(target, "a, button")) {
      this.card.querySelector<HTMLElement>(".onward")?.click();
    } else if (key === "?") {
      showHelp(this.scene);
    } else if (key === "/" || code === "Slash") {
      event.preventDefault();
      this.showMore().focus();
    }
  }
}

export async function showGame(
  root: HTMLElement,
  keys: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const [session, scene] = await Session.begin(keys, signal);
  const screen = new GameScreen(session, scene, signal);
  fill(root, screen.element);
  screen.draw();
  store.watch(signal, () => session.stale && reopen());
}
