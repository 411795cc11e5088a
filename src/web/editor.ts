// The editor's screen: choosing a draft, and what can be done with it.

import { Code } from "./code";
import { button, download, element, field, fileButton, fill } from "./dom";
import { adopt, copyOfShipped, draftNames, keyOfDraft, recipes, shippedWorlds } from "./drafts";
import { askOnce } from "./engine";
import { address, levelIn, relabel, reopen, stemOf } from "./link";
import { notify } from "./notice";
import type { Deal, Files, WorldText } from "./protocol";
import { shareWorld } from "./share";
import { forgetDraftGame } from "./sitting";
import * as store from "./store";
import { Trial } from "./trial";
import { tuningForm } from "./tuning";

const LAST_DRAFT = "last-draft";
const PAUSE = 250; // in the typing, in milliseconds, after which the world is tried

function open(world: WorldText): void {
  location.hash = address({ edit: adopt(world) });
}

/** A list from which one choice is made at a time. */
function chooser(
  label: string,
  first: string,
  groups: Record<string, [string, () => void][]>,
): HTMLElement {
  const select = element(
    "select",
    { "aria-label": label },
    element("option", { disabled: "", selected: "" }, first),
  );
  for (const [name, choices] of Object.entries(groups)) {
    select.append(
      element(
        "optgroup",
        { label: name },
        ...choices.map(([title]) => element("option", {}, title)),
      ),
    );
  }
  select.addEventListener("change", () => {
    Object.values(groups).flat()[select.selectedIndex - 1]?.[1]();
    select.selectedIndex = 0;
  });
  return select;
}

function drawShelf(name: string, shipped: WorldText[], signal: AbortSignal): HTMLElement[] {
  const openFile = async (file: string, bytes: Uint8Array): Promise<void> => {
    const path = `${stemOf(file)}.yaml`;
    const { answer, problems } = await askOnce({ [path]: bytes }, signal, "worldFile", { path });
    notify(problems);
    if (answer !== null) {
      open({ name: file, yaml: answer });
    }
  };
  return [
    chooser("Choose a world", `${name}.yaml`, {
      "Your drafts": draftNames().map((edit) => [
        `${edit}.yaml`,
        () => location.assign(address({ edit })),
      ]),
      "Start from a recipe": recipes.map((recipe) => [recipe.title, () => open(recipe)]),
      "Start from a shipped world": shipped.map((world) => [
        world.name,
        () => open(copyOfShipped(world)),
      ]),
    }),
    fileButton("Open", openFile),
  ];
}

class EditorScreen {
  private readonly pane = element("div", { class: "code" });
  private readonly seed = element("input", { size: "10", maxlength: "200" });
  private readonly level = element("input", { type: "number", min: "1" });
  private readonly levelField = field("Level", this.level);
  private readonly code: Code;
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
    this.timer = setTimeout(() => {
      relabel(address({ edit: this.name, ...this.chosen }));
      void this.trial.run(...this.current());
    }, pause);
  }

  private press({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) {
      this.play();
    }
  }

  private play(): void {
    forgetDraftGame(this.world, this.chosen.level, this.chosen.seed);
    location.hash = address({ draft: this.name, ...this.chosen });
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
        button("Delete", () => this.remove()),
        button("Share", () => shareWorld({ ...this.world, ...this.chosen }), "apart"),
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
  screen.tryLater(0);
}
