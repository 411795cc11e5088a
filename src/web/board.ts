// The map: its tiles, the routes over them, the player, and the legend.

import { element, fill, paragraph } from "./dom";
import type { Land, Picture, Place, Shift, Tile } from "./protocol";

const SVG = "http://www.w3.org/2000/svg";
const STROKES = ["v-1", "v1", "h-1", "h1"];
const MILLISECONDS_A_CELL = 110;
const LONGEST_JOURNEY = 1800;
const LEAST_HIDDEN = 6; // pixels

/** A land as a small tile, or fog. */
export function swatch(land: Land | undefined): HTMLElement {
  const tile = element("span", { class: land ? "tile" : "tile fog", "aria-hidden": "true" });
  if (land) {
    const named = `var(--${land.color.replace("bright_", "")})`;
    tile.style.setProperty("--tint", land.color.startsWith("#") ? land.color : named);
    tile.classList.toggle("blocks", land.blocks);
    tile.classList.toggle("wins", land.wins);
    const symbol = land.symbol === "." ? "·" : land.symbol; // in the middle of the tile
    tile.append(element("span", { class: land.icon ? "icon" : "symbol" }, land.icon ?? symbol));
  }
  return tile;
}

function drawThing(land: Land | undefined): HTMLElement | undefined {
  const drawn = land && swatch(land);
  drawn?.classList.add("thing");
  return drawn;
}

function drawTile(tile: Tile, { lands }: Picture): HTMLElement {
  const drawn = swatch(lands[tile.land]);
  const label = tile.label && element("b", {}, tile.label);
  drawn.classList.add(...tile.marks.map((mark) => `mark-${mark}`));
  drawn.classList.toggle("covered", tile.thing >= 0);
  fill(drawn, ...drawn.children, drawThing(lands[tile.thing]), label);
  return drawn;
}

/** Joins the steps of each thing into its way. */
function waysOf(shifts: Shift[]): { thing: number; way: Place[] }[] {
  const ways: { thing: number; way: Place[] }[] = [];
  const byEnd = new Map<string, Place[]>();
  for (const { thing, from, to } of shifts) {
    const way = byEnd.get(String(from)) ?? [from];
    if (way.length === 1) {
      ways.push({ thing, way });
    }
    way.push(to);
    byEnd.delete(String(from));
    byEnd.set(String(to), way);
  }
  return ways;
}

/** Slides each thing to where it now lies. One that is gone fades away there. */
function followThings(picture: Picture, tiles: HTMLElement[], shifts: Shift[], time: number): void {
  for (const { thing, way } of waysOf(shifts)) {
    const [endX = 0, endY = 0] = way.at(-1) ?? [];
    const [x, y] = [endX - picture.left, endY - picture.top];
    const tile = x >= 0 && x < picture.width ? tiles[y * picture.width + x] : undefined;
    const lying = tile?.querySelector(".thing");
    const drawn = lying ?? drawThing(picture.lands[thing]);
    if (tile && drawn) {
      const frames = way.map(([atX, atY]) => ({
        translate: `calc(${atX - endX} * var(--tile)) calc(${atY - endY} * var(--tile))`,
        opacity: 1,
      }));
      drawn.classList.toggle("gone", !lying);
      tile.append(drawn);
      drawn.animate(frames, Math.max(time, way.length * MILLISECONDS_A_CELL));
    }
  }
}

function drawAxis(axis: HTMLElement, first: number, count: number): void {
  fill(axis, ...Array.from({ length: count }, (_, i) => element("i", {}, String(first + i))));
}

function drawRoutes({ tiles, width, height }: Picture): SVGElement {
  const routes = document.createElementNS(SVG, "svg");
  routes.setAttribute("viewBox", `-0.5 -0.5 ${width} ${height}`);
  for (const route of ["shortest", "trail"] as const) {
    const strokes = tiles.flatMap((tile, index) =>
      STROKES.filter((_, way) => tile[route] & (1 << way)).map(
        (stroke) => `M${index % width} ${Math.floor(index / width)}${stroke}`,
      ),
    );
    const path = routes.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", route);
    path.setAttribute("d", strokes.join(""));
  }
  return routes;
}

/** A modder is also shown the `symbols` that a layout takes. */
export function drawLegend(picture: Picture, symbols = false): HTMLElement {
  const { lands, legend, part } = picture;
  const entries = legend.map(({ tile, meaning }) => {
    const land = lands[tile.thing] ?? lands[tile.land];
    const you = tile.marks.includes("you");
    const sign = you ? element("span", { class: "token" }, "@") : drawTile(tile, picture);
    const symbol = symbols && land?.icon && element("code", {}, land.symbol);
    return element("li", {}, sign, symbol, meaning);
  });
  return element(
    "div",
    { class: "legend" },
    paragraph("faint", part),
    element("ul", {}, ...entries),
  );
}

const translationTo = ({ left, top }: Picture, [x, y]: Place): string =>
  `${(x - left) * 100}% ${(y - top) * 100}%`;

export class Board {
  readonly grid = element("div", { class: "grid", role: "img" });
  private readonly token = element("span", { class: "token" }, "@");
  private readonly columns = element("div", { class: "columns", "aria-hidden": "true" });
  private readonly rows = element("div", { class: "rows", "aria-hidden": "true" });
  readonly window = element(
    "div",
    { class: "window", tabindex: "0", role: "group" },
    this.columns,
    this.rows,
    this.grid,
  );
  /** An arrow for each side on which the map goes on out of view. */
  private readonly arrows = [..."▲▼◀▶"].map((arrow) =>
    element("span", { class: "more", "aria-hidden": "true" }, `${arrow}\ufe0e`),
  );
  readonly element = element(
    "div",
    { class: "board" },
    element("div", { class: "frame" }, ...this.arrows, this.window),
  );
  private shown: Picture | undefined;

  constructor(label: string, point?: (x: number, y: number) => void) {
    this.window.setAttribute("aria-label", "Map");
    this.grid.setAttribute("aria-label", label);
    this.grid.classList.toggle("pointable", point !== undefined);
    this.window.addEventListener("scroll", () => this.pointOn());
    new ResizeObserver(() => this.shown && this.center(this.shown)).observe(this.window);
    this.grid.addEventListener("click", (event) => point?.(...this.placeOf(event)));
  }

  placeOf({ clientX, clientY }: MouseEvent): Place {
    const box = this.grid.getBoundingClientRect();
    const { left = 0, top = 0, width = 0, height = 0 } = this.shown ?? {};
    return [
      left + Math.floor(((clientX - box.left) / box.width) * width),
      top + Math.floor(((clientY - box.top) / box.height) * height),
    ];
  }

  /** Shows a picture with no motion and no scrolling, and returns its tiles. */
  lay(picture: Picture): HTMLElement[] {
    this.shown = picture;
    this.element.style.setProperty("--columns", String(picture.width));
    this.element.style.setProperty("--rows", String(picture.height));
    const tiles = picture.tiles.map((tile) => drawTile(tile, picture));
    drawAxis(this.columns, picture.left, picture.width);
    drawAxis(this.rows, picture.top, picture.height);
    fill(this.grid, ...tiles, drawRoutes(picture), this.token);
    this.token.style.translate = translationTo(picture, picture.player);
    return tiles;
  }

  /** `path` is the cells that the player has passed through since the last picture. */
  draw(picture: Picture, path: Place[] = [], shifts: Shift[] = []): void {
    const from = this.shown?.player;
    const tiles = this.lay(picture);
    if (from && !matchMedia("(prefers-reduced-motion)").matches) {
      const time = Math.min(
        path.length * MILLISECONDS_A_CELL + slowness(from, path),
        LONGEST_JOURNEY,
      );
      this.token.animate(
        [from, ...path].map((place) => ({ translate: translationTo(picture, place) })),
        time,
      );
      followThings(picture, tiles, shifts, time);
    }
    this.center(picture);
  }

  private center({ player: [x, y], left, top, width, height }: Picture): void {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.window;
    this.window.scrollTo(
      ((x - left + 0.5) / width) * scrollWidth - clientWidth / 2,
      ((y - top + 0.5) / height) * scrollHeight - clientHeight / 2,
    );
    this.pointOn();
  }

  private pointOn(): void {
    const { scrollTop, scrollLeft, clientWidth, clientHeight, scrollWidth, scrollHeight } =
      this.window;
    const beyond = [
      scrollTop,
      scrollHeight - clientHeight - scrollTop,
      scrollLeft,
      scrollWidth - clientWidth - scrollLeft,
    ];
    for (const [side, arrow] of this.arrows.entries()) {
      arrow.hidden = (beyond[side] ?? 0) < LEAST_HIDDEN;
    }
  }
}

/** A jump is given longer than a step, or the eye would lose the player. */
function slowness(from: Place, path: Place[]): number {
  const jumps = path.filter(([x, y], index) => {
    const [lastX, lastY] = path[index - 1] ?? from;
    return Math.abs(x - lastX) + Math.abs(y - lastY) > 1;
  });
  return jumps.length * 5 * MILLISECONDS_A_CELL;
}
