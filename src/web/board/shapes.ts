// What a land and a cell look like. The C tells each land's role, and shapes.css gives that a shape.

import { element } from "../dom";
import type { Land, Picture, Tile } from "../protocol";

/** The roles whose shapes say enough with no icon. These have patterns for lands that are alike. */
const PLAIN = [
  "floor",
  "wall",
  "void",
  "gate",
  "hole",
  "plate",
  "ice",
  "current",
  "portal",
  "block",
];
const PATTERNED = ["floor", "wall", "gate"];
const PATTERNS = 3;
const SIGNS: Record<string, string> = {
  exit: "★",
  hazard: "☠\ufe0e",
  foe: "☠\ufe0e",
  find: "◆",
  piece: "●",
};
const SIDES: [string, number, number][] = [
  ["n", 0, -1],
  ["s", 0, 1],
  ["w", -1, 0],
  ["e", 1, 0],
];

export function shapeOf(land: Land): HTMLElement {
  const { role, variant, points, icon, color } = land;
  const shape = element("span", { class: `shape ${role}`, "aria-hidden": "true" });
  const patterned = PATTERNED.includes(role) && variant < PATTERNS;
  if (color) {
    shape.style.setProperty(
      "--tint",
      color.startsWith("#") ? color : `var(--${color.replace("bright_", "")})`,
    );
  }
  shape.classList.toggle("thing", land.thing);
  shape.classList.toggle("shut", land.shut);
  shape.classList.toggle("quiet-floor", role === "floor" && (color ?? "gray") === "gray");
  shape.classList.toggle(`pattern-${variant}`, patterned);
  if (icon || !PLAIN.includes(role)) {
    shape.append(element("span", { class: icon ? "icon" : "sign" }, icon ?? SIGNS[role]));
  }
  if (points) {
    shape.append(element("span", { class: `pointer to-${points}` }));
  }
  if (variant > 0 && !patterned && role !== "void") {
    shape.append(element("span", { class: "letter" }, land.symbol));
  }
  return shape;
}

/** A land on a cell of its own, or fog. */
export function swatch(land: Land | undefined): HTMLElement {
  return element("span", { class: land ? "tile" : "tile fog" }, land && shapeOf(land));
}

export function drawToken({ icon }: Pick<Picture, "icon">): HTMLElement {
  return element(
    "span",
    { class: "token", "aria-hidden": "true" },
    element("span", { class: "icon" }, icon ?? "🤠"),
  );
}

function drawTile({ land, thing, marks, label }: Tile, lands: Land[]): HTMLElement {
  const tile = swatch(lands[land]);
  const lying = lands[thing] && shapeOf(lands[thing]);
  lying?.classList.toggle("loaded", lands[land]?.role === "plate");
  tile.classList.add(...marks.map((mark) => `mark-${mark}`));
  tile.append(lying ?? "", label && element("b", {}, label));
  return tile;
}

/** Neighbours of one land are marked as joined, so that they can be drawn as one shape. */
export function drawTiles({ tiles, lands, width, left, top }: Picture): HTMLElement[] {
  return tiles.map((tile, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const drawn = drawTile(tile, lands);
    drawn.classList.toggle("odd", (left + x + top + y) % 2 === 1);
    for (const [side, east, south] of SIDES) {
      const next =
        x + east >= 0 && x + east < width ? tiles[index + east + south * width] : undefined;
      drawn.classList.toggle(`joins-${side}`, next?.land === tile.land);
    }
    return drawn;
  });
}

/** A modder is also shown the `symbols` that a layout takes. */
export function drawLegend(picture: Picture, symbols = false): HTMLElement {
  const { lands, legend, part } = picture;
  const entries = legend.map(({ tile, meaning }) => {
    const land = lands[tile.thing] ?? lands[tile.land];
    const sign = tile.marks.includes("you") ? drawToken(picture) : drawTile(tile, lands);
    return element("li", {}, sign, symbols && land && element("code", {}, land.symbol), meaning);
  });
  return element(
    "div",
    { class: "legend" },
    part && element("p", { class: "faint" }, part),
    element("ul", {}, ...entries),
  );
}
