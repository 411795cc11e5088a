// A pack's levels as a list of links, for the menu and for play.

import { type Child, element } from "./dom";
import { address } from "./link";
import type { Level } from "./protocol";

/** `keys` is the part of an address that names the pack. */
export function drawLevels(levels: Level[], keys: Record<string, string | undefined>): Child {
  const rows = levels.map(({ level, name, results, won, next }) =>
    element(
      "li",
      { class: won ? "won" : "" },
      element("a", { href: address({ ...keys, level }) }, `${level}. ${name ?? ""}`),
      next && element("b", {}, "next"),
      element("span", { class: "faint" }, results),
    ),
  );
  return element("ul", { class: "levels" }, ...rows);
}
