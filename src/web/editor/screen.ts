// The editor's screen, which joins a draft's text, its map and the buttons that act on them.

import { button, download, element, field, fill, letterOf, signButton } from "../dom";
import { askOnce } from "../engine";
import { missing } from "../game/session";
import { address, levelIn, relabel, reopen } from "../link";
import { notify, withdraw } from "../notice";
import type {
  Change,
  Deal,
  Edit,
  Files,
  Trial as Findings,
  Requests,
  WorldText,
} from "../protocol";
import { shareWorld } from "../share";
import { adoptCopy } from "../storage/copies";
import { adopt, draftNames, keyOfDraft, shippedWorlds, withIdentity } from "../storage/drafts";
import * as store from "../storage/store";
import { Check } from "./check";
import { Code, readProblems } from "./code";
import { drawLibrary, FIRST_DRAFT } from "./library";
import { Manual } from "./manual";
import { Painter } from "./painter";
import { ProofPanel } from "./proof";
import { edited } from "./text/changes";
import { Trial } from "./trial";
import { TuningForm } from "./tuning";

const LAST_DRAFT = "last-draft";
const PAUSE = 250; // in the typing, in milliseconds, after which the world is tried

/** The level that each draft was left on, for an address that names none. */
const levelsLeft = new Map<string, number>();

class EditorScreen {
  private readonly pane = element("div", { class: "code" });
  private readonly seed = element("input", { size: "10", maxlength: "200" });
  private readonly dealing = element("div", { class: "tools", hidden: "" });
  private readonly remover = button("Remove level", () => this.removeLevel());
  private readonly painter: Painter = new Painter(
    () => this.code.text,
    (changes) => this.stroke(changes),
    () => this.proof.rewind(),
  );
  private readonly proof = new ProofPanel((scene) => this.painter.draw(scene));
  private readonly trial = new Trial(this.painter, this.proof, (found) => this.hear(found));
  private readonly dealer = button("Deal a puzzle", () => this.dealPuzzle());
  private readonly twists = element("input", { type: "number", min: "1", value: "3" });
  private readonly puzzling = element(
    "span",
    { class: "tools" },
    this.dealer,
    field("Twists", this.twists),
  );
  /** What makes the level that is shown into a puzzle, once the trial has told. */
  private puzzle: Change[] | undefined;
  readonly code: Code;
  private readonly check: Check;
  readonly tuning: TuningForm;
  private level: number;
  private running = new AbortController();
  private timer = 0;
  /** An edit waits for the loader's word, so whatever is asked for after it waits in line. */
  private line: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  /** How often the text or the level has changed by other means than a stroke. */
  private revision = 0;
  private stroking = false;
  /** Why the last thing that was asked was not done. It is shown only while this text is. */
  private objection = "";

  constructor(
    private readonly name: string,
    keys: URLSearchParams,
    private readonly manual: Manual,
    private readonly signal: AbortSignal,
  ) {
    this.level = levelIn(keys) || (levelsLeft.get(name) ?? 0);
    this.twists.title = "How hard it is: how often its shortest route turns back";
    // A game's seed ends with its level, as in 7/3, and the box is for the seed of the whole pack.
    this.seed.value = keys.get("seed")?.replace(RegExp(`/${this.level}$`), "") || "1";
    let kept = store.get(keyOfDraft(name)) ?? "";
    this.code = new Code(this.pane, kept, manual, (typing) => {
      kept = this.code.text;
      store.set(keyOfDraft(name), kept);
      this.object("");
      this.tuning.forget();
      this.tryLater(typing ? PAUSE : 0);
    });
    // If another tab changes this draft, this one must not save over that.
    store.watch(signal, () => store.get(keyOfDraft(name)) !== kept && reopen());
    this.check = new Check(this.code, (level) => this.inTurn(() => this.choose(level)));
    const write = (level: number, changes: Change[]): Promise<boolean> =>
      this.inTurn(() => this.write({ kind: "keys", level, changes }));
    this.tuning = new TuningForm(`${name}.yaml`, () => this.current(), write, signal);
    this.seed.addEventListener("input", () => this.tryLater(PAUSE));
    addEventListener("keydown", (event) => this.press(event), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      this.running.abort();
      this.code.destroy();
      levelsLeft.set(name, this.level);
      this.object("");
    });
  }

  private get chosen(): { level: number; seed: string } {
    return { level: this.level, seed: this.seed.value.trim() || "1" };
  }

  private get world(): WorldText {
    return { name: this.name, yaml: this.code.text };
  }

  private current(): [Files, Deal] {
    const world = `${this.name}.yaml`;
    return [{ [world]: this.code.text }, { world, ...this.chosen }];
  }

  private forgetTrial(): void {
    clearTimeout(this.timer);
    this.running.abort();
    this.trial.clear();
    this.dealer.disabled = true;
  }

  /** After a stroke the canvas is still right, so the next stroke need not wait for the trial. */
  tryLater(pause = 0): void {
    this.forgetTrial();
    if (!this.stroking) {
      this.revision++;
      this.painter.forget();
    }
    const inLine = (): void =>
      void this.line.then(() => (this.waiting > 0 ? inLine() : this.tryNow()));
    this.timer = setTimeout(inLine, pause);
  }

  private async tryNow(): Promise<void> {
    relabel(address({ edit: this.name, ...this.chosen }));
    this.running = new AbortController();
    const { signal } = this.running;
    this.trial.say("Working…", ["Stop", (): void => this.stop()]);
    const tried = this.trial.run(this.current(), signal);
    const count = await this.check.run(this.current(), signal);
    if (count !== undefined) {
      this.drawLevels(count);
    }
    const words = (await tried) ? "" : "The text has a mistake, which is listed under it.";
    if (!signal.aborted) {
      this.trial.say(words);
    }
  }

  private stop(): void {
    this.running.abort();
    this.check.stopped();
    this.proof.clear();
    this.trial.say("Stopped.", ["Run again", (): void => this.tryLater()]);
  }

  private hear({ outline, canvas }: Findings): void {
    if (canvas) {
      this.puzzle = canvas.puzzle;
      this.dealer.disabled = false;
    }
    if (!outline) {
      return;
    }
    const { level, levels, drawn, puzzle, logic, lands, items } = outline;
    this.puzzling.hidden = puzzle || logic;
    this.level = level;
    this.drawLevels(levels);
    this.dealing.hidden = drawn;
    const dealt = logic ? "logic" : puzzle ? "puzzle" : undefined;
    this.tuning.suit(drawn ? (logic ? "drawnLogic" : "drawn") : dealt);
    this.manual.names = { lands: lands.map(({ name }) => name), items };
  }

  private drawLevels(count: number): void {
    this.check.drawLevels(count, this.level || 1);
    this.remover.hidden = count < 2;
  }

  private choose(level: number): void {
    this.level = level;
    this.tryLater();
  }

  private inTurn<Result>(act: () => Result | Promise<Result>): Promise<Result> {
    this.pane.ariaBusy = String(++this.waiting > 0);
    const done = this.line.then(act).finally(() => {
      this.pane.ariaBusy = String(--this.waiting > 0);
    });
    this.line = done.catch(() => {});
    return done;
  }

  private object(words: string): void {
    withdraw(this.objection);
    this.objection = words;
    notify(words);
  }

  /**
   * Changes the text as one undo; or says why that cannot be done, and returns false. A stroke
   * names the revision on whose canvas it was made.
   */
  private async write(
    edit: Edit | ((text: string) => Promise<string>),
    strokeOn?: number,
  ): Promise<boolean> {
    const revision = strokeOn ?? this.revision;
    try {
      const old = this.code.text;
      const text = await (typeof edit === "function" ? edit(old) : edited(old, edit, this.signal));
      if (revision !== this.revision) {
        throw new Error("The text changed while that was being written, so it is left as it is.");
      }
      this.stroking = strokeOn !== undefined;
      this.code.replace(text);
      return true;
    } catch (error) {
      this.object((error as Error).message);
      return false;
    } finally {
      this.tryLater();
      this.stroking = false;
    }
  }

  private stroke(changes: Change[]): void {
    const { level, revision } = this;
    this.forgetTrial();
    void this.inTurn(() => this.write({ kind: "keys", level, changes }, revision));
  }

  private editLevels(kind: Edit["kind"], step: number): void {
    this.forgetTrial();
    this.painter.forget();
    void this.inTurn(async () => {
      if (await this.write({ kind, level: this.level, changes: [] })) {
        this.choose(Math.max(Math.max(this.level, 1) + step, 1));
      }
    });
  }

  private async removeLevel(): Promise<void> {
    await this.line; // An edit that is under way may change which level is shown.
    if (confirm(`Remove level ${this.level || 1} from ${this.name}.yaml?`)) {
      this.editLevels("removeLevel", -1);
    }
  }

  /** A drawn map is kept, and the puzzle becomes the level after it. It is tried before it is written. */
  private dealPuzzle(): void {
    const { puzzle = [], dealing, signal } = this;
    const changes = [...puzzle, { path: ["map", "twists"], value: Number(this.twists.value) }];
    this.forgetTrial();
    this.painter.forget();
    this.trial.say("Trying some puzzles…");
    void this.inTurn(async () => {
      const adding: Edit = { kind: "addLevel", level: this.level, changes: [] };
      const level = dealing.hidden ? Math.max(this.level, 1) + 1 : this.level;
      const withPuzzle = async (old: string): Promise<string> => {
        const longer = dealing.hidden ? await edited(old, adding, signal) : old;
        const text = await edited(longer, { kind: "keys", level, changes }, signal);
        const deal = { ...this.current()[1], level };
        const { problems } = await askOnce({ [deal.world]: text }, signal, "examine", deal);
        const [problem] = readProblems(problems, deal.world);
        if (problem) {
          throw new Error(`No puzzle was dealt: ${problem.message.replace(/\nnote: .*/, "")}`);
        }
        return text;
      };
      if (await this.write(withPuzzle)) {
        this.choose(level);
      }
    });
  }

  private undo(again: boolean): void {
    void this.inTurn(() => this.code.undo(again));
  }

  /** The text and the boxes have an undo of their own. */
  private press(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, target, defaultPrevented } = event;
    const inBox = target instanceof HTMLInputElement && /text|number/.test(target.type);
    const acts: Record<string, () => unknown> = {
      enter: () => this.play(),
      s: () => this.download(),
      ...(!inBox && { z: () => this.undo(shiftKey), y: () => this.undo(true) }),
    };
    const act = acts[letterOf(event)];
    if (act && (ctrlKey || metaKey) && !defaultPrevented) {
      event.preventDefault();
      act();
    }
  }

  private download(): void {
    void this.inTurn(() => download(`${this.name}.yaml`, this.code.text));
  }

  /** An undo must not take the id away again, or the draft would become another world. */
  private async identify(): Promise<void> {
    const before = this.world;
    const yaml = await withIdentity(before, this.signal);
    if (yaml !== before.yaml && before.yaml === this.code.text) {
      this.code.identify(yaml);
    }
  }

  /** The level and the seed to play. If there is a mistake, this goes to that instead. */
  private async findStart(): Promise<Requests["playable"][1] | null> {
    document.body.classList.add("working");
    this.pane.inert = true; // or an early first move would be typed into the world
    await this.inTurn(() => this.identify());
    const [files, deal] = this.current();
    const { answer, problems } = await askOnce(files, this.signal, "playable", deal);
    this.pane.inert = false;
    document.body.classList.remove("working");
    const error = readProblems(problems, deal.world).find(({ severity }) => severity === "error");
    if (error?.line) {
      this.code.goTo(error);
    }
    this.object(answer ? "" : `Mend the mistakes first. ${error?.message.split("\n")[0] ?? ""}`);
    this.level = answer?.level ?? this.level;
    return answer;
  }

  private async play(): Promise<void> {
    const start = await this.findStart();
    if (start) {
      const { level, seed } = start;
      history.pushState({ fresh: true }, "", address({ draft: this.name, level, seed }));
      reopen();
    }
  }

  private async share(): Promise<void> {
    const start = await this.findStart();
    if (start) {
      shareWorld(this.world, { ...start, dealt: !this.dealing.hidden });
    }
  }

  private async rename(): Promise<void> {
    const name = prompt(
      "A new name for this draft, and for the files that you download",
      this.name,
    );
    await this.inTurn(() => (name ? this.identify() : undefined));
    const edit = name && adopt({ ...this.world, name });
    await store.change();
    if (
      edit &&
      edit !== this.name &&
      !store.isKept(keyOfDraft(edit)) &&
      store.isKept(keyOfDraft(this.name))
    ) {
      store.set(keyOfDraft(edit), null);
      notify("There is no room to rename this draft, so it keeps its name.");
    } else if (edit && edit !== this.name) {
      store.set(keyOfDraft(this.name), null);
      location.replace(address({ edit, ...this.chosen }));
    }
  }

  private remove(): void {
    if (confirm(`Delete ${this.name}.yaml from this browser?`)) {
      store.set(keyOfDraft(this.name), null);
      location.replace("#edit");
    }
  }

  draw(shipped: WorldText[]): HTMLElement {
    const play = button("Play", () => this.play(), "primary");
    play.append(element("kbd", {}, " Ctrl+Enter"));
    const deal = button("Deal another", () => {
      this.seed.value = String((Number.parseInt(this.seed.value, 10) || 0) + 1);
      this.tryLater();
    });
    const undo = signButton("↶", "Undo", () => this.undo(false));
    const redo = signButton("↷", "Redo", () => this.undo(true));
    fill(this.dealing, field("Seed", this.seed), deal);
    this.remover.hidden = true;
    return element(
      "div",
      { class: "editor" },
      element(
        "div",
        { class: "tools bar" },
        element("h1", {}, `${this.name}.yaml`),
        element(
          "div",
          { class: "tools files" },
          ...drawLibrary(shipped, this.signal),
          button("Download", () => this.download()),
          button("Rename", () => this.rename()),
          button("Delete", () => this.remove()),
        ),
        button("Share", () => this.share(), "apart"),
        play,
      ),
      element(
        "div",
        { class: "side" },
        element(
          "div",
          { class: "tools" },
          this.check.levels,
          button("Add level", () => this.editLevels("addLevel", 1)),
          this.remover,
          this.puzzling,
          element("span", { class: "tools apart" }, undo, redo),
        ),
        this.dealing,
        this.painter.map,
        this.painter.tools,
        this.trial.element,
      ),
      element("div", { class: "text" }, this.pane, this.code.meaning, this.check.problems),
      this.tuning.element,
    );
  }
}

export async function showEditor(
  root: HTMLElement,
  keys: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const [shipped, manual] = await Promise.all([
    shippedWorlds(signal),
    askOnce({}, signal, "manual", {}),
  ]);
  const names = draftNames();
  const last = names.find((each) => each === store.get(LAST_DRAFT)) ?? names[0];
  const name = keys.get("edit") || last || adoptCopy(FIRST_DRAFT);
  if (store.get(keyOfDraft(name)) === undefined) {
    throw missing("a draft", "To send a world, use Share.");
  }
  await store.change(() => store.set(LAST_DRAFT, name));
  signal.throwIfAborted();
  document.title = `${name}.yaml - Treasure`;
  const screen = new EditorScreen(name, keys, new Manual(manual.answer ?? []), signal);
  fill(root, screen.draw(shipped));
  screen.code.resume();
  screen.tryLater();
  screen.tuning.draw();
}
