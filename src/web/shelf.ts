// The editor's ways to another draft: one of your own, a recipe, a shipped world or a file.

import { element, fileButton } from "./dom";
import { adopt, copyOfShipped, draftNames, recipes } from "./drafts";
import { askOnce } from "./engine";
import { address } from "./link";
import { stemOf } from "./names";
import { notify } from "./notice";
import type { WorldText } from "./protocol";

export function open(world: WorldText): void {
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

export function drawShelf(name: string, shipped: WorldText[], signal: AbortSignal): HTMLElement[] {
  const openFile = async (file: string, bytes: Uint8Array): Promise<void> => {
    const path = `${stemOf(file)}.yaml`;
    const { answer, problems } = await askOnce({ [path]: bytes }, signal, "worldFile", { path });
    notify(problems);
    if (answer !== null) {
      open({ name: file, yaml: answer });
    }
  };
  return [
    chooser("Choose a draft", `${name}.yaml`, {
      "Your drafts": draftNames().map((edit) => [
        `${edit}.yaml`,
        () => location.assign(address({ edit })),
      ]),
    }),
    chooser("New world", "New world…", {
      "Start from a recipe": recipes.map((recipe) => [recipe.title, () => open(recipe)]),
      "Start from a shipped world": shipped.map((world) => [
        world.name,
        () => open(copyOfShipped(world)),
      ]),
    }),
    fileButton("Open", openFile),
  ];
}
