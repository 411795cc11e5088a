// The editor's screen: a draft, and what can be done with it.

import { Code, readProblems } from "./code";
import { button, download, element, field, fill } from "./dom";
import { adopt, draftNames, keyOfDraft, shippedWorlds } from "./drafts";
import { askOnce } from "./engine";
import { address, levelIn, relabel, reopen } from "./link";
import { notify } from "./notice";
import type { Deal, Files, WorldText } from "./protocol";
import { shareWorld } from "./share";
import { drawShelf, open } from "./shelf";
import * as store from "./store";
import { Trial } from "./trial";
import { tuningForm } from "./tuning";

const LAST_DRAFT = "last-draft";
const PAUSE = 250; // in the typing, in milliseconds, after which the world is tried

class EditorScreen {
  private readonly pane = element("div", { class: "code" });
  private readonly seed = element("input", { size: "10", maxlength: "200" });
  private readonly level = element("input", { type: "number", min: "1" });
  private readonly levelField = field("Level", this.level);
  private readonly refusal = element("span", { class: "bad apart", role: "alert" });
  readonly code: Code;
  private readonly trial: Trial;
  private timer = 0;

  constructor(
    private readonly name: string,
    keys: URLSearchParams,
    private readonly signal: AbortSignal,
  ) {
    this.seed.value = keys.get("seed") || "1";
    this.level.value = String(levelIn(keys) || 1);
    this.levelField.hidden = levelIn(keys) === 0;
    let kept = store.get(keyOfDraft(name)) ?? "";
    this.code = new Code(this.pane, kept, () => {
      kept = this.code.text;
      store.set(keyOfDraft(name), kept);
      this.tryLater();
    });
    // If another tab changes this draft, this one must not save over that.
    store.watch(signal, () => store.get(keyOfDraft(name)) !== kept && reopen());
    this.trial = new Trial(this.code, (count) => {
      this.levelField.hidden = count === 0;
      this.level.max = String(count);
      this.level.valueAsNumber = Math.max(1, Math.min(this.level.valueAsNumber || 1, count));
    });
    this.seed.addEventListener("input", () => this.tryLater());
    this.level.addEventListener("input", () => this.tryLater());
    addEventListener("keydown", (event) => this.press(event), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      this.trial.stop();
      this.code.destroy();
    });
  }

  private get chosen(): { level: number; seed: string } {
    const level = Math.max(Math.trunc(this.level.valueAsNumber) || 1, 1);
    return { level: this.levelField.hidden ? 0 : level, seed: this.seed.value.trim() || "1" };
  }

  private get world(): WorldText {
    return { name: this.name, yaml: this.code.text };
  }

  private current(): [Files, Deal] {
    const world = `${this.name}.yaml`;
    return [{ [world]: this.code.text }, { world, ...this.chosen }];
  }

  tryLater(pause = PAUSE): void {
    clearTimeout(this.timer);
    this.trial.stop();
    this.refusal.textContent = "";
    this.timer = setTimeout(() => {
      relabel(address({ edit: this.name, ...this.chosen }));
      void this.trial.run(...this.current());
    }, pause);
  }

  private press({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) {
      void this.play();
    }
  }

  /** The seed as the game spells it; or nothing, if there is a mistake, to which this then goes. */
  private async deal(): Promise<string | undefined> {
    const [files, deal] = this.current();
    document.body.classList.add("working");
    this.pane.inert = true; // or an early first move would be typed into the world
    const { answer, problems } = await askOnce(files, this.signal, "deal", deal);
    this.pane.inert = false;
    document.body.classList.remove("working");
    const error = readProblems(problems, deal.world).find(({ severity }) => severity === "error");
    if (error?.line) {
      this.code.goTo(error);
    }
    this.refusal.textContent = answer ? "" : "Mend the mistakes first.";
    return answer?.seed;
  }

  private async play(): Promise<void> {
    const seed = await this.deal();
    if (seed !== undefined) {
      history.pushState({ fresh: true }, "", address({ draft: this.name, ...this.chosen }));
      reopen();
    }
  }

  private async share(): Promise<void> {
    if ((await this.deal()) !== undefined) {
      shareWorld({ ...this.world, ...this.chosen });
    }
  }

  private rename(): void {
    const name = prompt(
      "A new name for this draft, and for the files that you download",
      this.name,
    );
    const edit = name && adopt({ ...this.world, name });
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

  draw(shelf: HTMLElement[]): HTMLElement {
    const play = button("Play", () => this.play(), "primary");
    play.append(element("kbd", {}, " Ctrl+Enter"));
    const deal = button("Deal another", () => {
      this.seed.value = String((Number.parseInt(this.seed.value, 10) || 0) + 1);
      this.tryLater(0);
    });
    const take = (yaml: string): void => open({ name: `${this.name}-tuned`, yaml });
    return element(
      "div",
      { class: "editor" },
      element("h1", { class: "unseen" }, "Editor"),
      element(
        "div",
        { class: "tools bar" },
        ...shelf,
        button("Download", () => download(`${this.name}.yaml`, this.code.text)),
        button("Rename", () => this.rename()),
        button("Delete", () => this.remove()),
        this.refusal,
        button("Share", () => this.share()),
        play,
      ),
      element("div", { class: "text" }, this.pane, this.trial.problems),
      element(
        "div",
        { class: "side" },
        element("div", { class: "tools" }, field("Seed", this.seed), this.levelField, deal),
        this.trial.map,
        this.trial.bots,
        tuningForm(() => this.current(), take, this.signal),
      ),
    );
  }
}

export async function showEditor(
  root: HTMLElement,
  keys: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const shipped = await shippedWorlds(signal);
  const names = draftNames();
  const name =
    [keys.get("edit"), store.get(LAST_DRAFT), ...names].find(
      (each) => each && names.includes(each),
    ) ??
    adopt({
      name: "my-default",
      yaml: shipped.find((world) => world.name === "default")?.yaml ?? "",
    });
  store.set(LAST_DRAFT, name);
  document.title = `${name}.yaml - Treasure`;
  const screen = new EditorScreen(name, keys, signal);
  fill(root, screen.draw(drawShelf(name, shipped, signal)));
  screen.code.resume();
  screen.tryLater(0);
}
