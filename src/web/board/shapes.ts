// What a land and a cell look like. The C tells each land's role, and shapes.css gives that a shape.

import { element } from "../dom";
import type { Land, Picture, Scene, Tile } from "../protocol";
import { WAYS } from "./ways";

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
const AREAS = ["area-A", "area-B", "area-C"];
const SIGNS: Record<string, string> = {
  exit: "★",
  hazard: "☠\ufe0e",
  foe: "☠\ufe0e",
  find: "◆",
  piece: "●",
};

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
  shape.classList.toggle("hides", land.hides);
  shape.classList.toggle(`clue-${land.clue}`, land.clue !== null && !land.hides);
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

function drawTile(shown: Pick<Tile, "land"> & Partial<Tile>, lands: Land[]): HTMLElement {
  const { land, thing = -1, marks = [], label, told, letter, areas = 0, flood } = shown;
  const tile = swatch(lands[land]);
  const lying = lands[thing] && shapeOf(lands[thing]);
  lying?.classList.toggle("loaded", lands[land]?.role === "plate");
  tile.classList.add(...marks.map((mark) => `mark-${mark}`));
  tile.classList.toggle("read", Boolean(told));
  tile.append(
    ...AREAS.filter((_, bit) => areas & (1 << bit)).map((kind) => element("u", { class: kind })),
    flood ? element("u", { class: "flood", style: `--level: ${flood}` }) : "",
    marks.includes("found") ? element("u", { class: "ring" }) : "",
    lying ?? "",
    told ? element("span", { class: "told" }, `${told}\ufe0e`) : "",
    label || letter ? element("b", { class: letter ? `area-${letter}` : "" }, label || letter) : "",
  );
  return tile;
}

/** Neighbours of one land are marked as joined, so that they can be drawn as one shape. */
export function drawTiles({ tiles, lands, width, left, top }: Picture): HTMLElement[] {
  return tiles.map((tile, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const drawn = drawTile(tile, lands);
    drawn.classList.toggle("odd", (left + x + top + y) % 2 === 1);
    for (const { name, east, south } of WAYS) {
      const next =
        x + east >= 0 && x + east < width ? tiles[index + east + south * width] : undefined;
      drawn.classList.toggle(`joins-${name[0]}`, next?.land === tile.land);
    }
    return drawn;
  });
}

/** A small board with one land in the middle, on the commonest ground, and a sentence about it. */
export function drawLesson(
  { land, told, lit, text }: Scene["lessons"][0],
  { tiles, lands }: Picture,
): HTMLElement {
  const count = (index: number): number => tiles.filter((tile) => tile.land === index).length;
  const [ground = -1] = [...lands.keys()].sort((a, b) => count(b) - count(a));
  const cells = Array.from({ length: 9 }, (_, index) =>
    drawTile(
      index === 4 ? { land, told } : { land: ground, marks: lit & (1 << index) ? ["lit"] : [] },
      lands,
    ),
  );
  return element(
    "li",
    {},
    element("span", { class: "lesson", "aria-hidden": "true" }, ...cells),
    text,
  );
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
