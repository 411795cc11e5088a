// The map: its tiles, the routes over them, and the player.

import { element, fill, signButton } from "../dom";
import type { Picture, Place, Scene } from "../protocol";
import { animate, translationTo, waysOf } from "./motion";
import { drawTiles, drawToken } from "./shapes";
import { WAYS } from "./ways";

const SVG = "http://www.w3.org/2000/svg";
const LEAST_HIDDEN = 6; // pixels

function drawAxis(axis: HTMLElement, first: number, count: number): void {
  fill(axis, ...Array.from({ length: count }, (_, i) => element("i", {}, String(first + i))));
}

/** `ways` are those that the player and the things took in the last turn. */
function drawRoutes(
  { tiles, width, height, left, top }: Picture,
  ways: Place[][],
  planned: Place[],
): SVGElement {
  const routes = document.createElementNS(SVG, "svg");
  const add = (kind: string, strokes: string[]): void => {
    const path = routes.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", strokes.join(""));
  };
  routes.setAttribute("viewBox", `-0.5 -0.5 ${width} ${height}`);
  for (const route of ["shortest", "trail"] as const) {
    const strokes = tiles.flatMap((tile, index) =>
      WAYS.filter((_, way) => tile[route] & (1 << way)).map(
        ({ east, south }) => `M${index % width} ${Math.floor(index / width)}l${east} ${south}`,
      ),
    );
    add(route, strokes);
  }
  const through = (way: Place[]): string =>
    way.length > 0 ? `M${way.map(([x, y]) => `${x - left} ${y - top}`).join("L")}` : "";
  add("wake", ways.map(through));
  add("planned", [through(planned)]);
  return routes;
}

export class Board {
  readonly grid = element("div", { class: "grid", role: "img" });
  private readonly columns = element("div", { class: "columns", "aria-hidden": "true" });
  private readonly rows = element("div", { class: "rows", "aria-hidden": "true" });
  readonly window = element(
    "div",
    { class: "window", tabindex: "0", role: "group", "aria-label": "Map" },
    this.columns,
    this.rows,
    this.grid,
  );
  /** An arrow for each side on which the map goes on out of view, which looks that way. */
  private readonly arrows = WAYS.map(({ name, sign, east, south }) => {
    const look = (): void =>
      this.window.scrollBy({
        left: (east * this.window.clientWidth) / 2,
        top: (south * this.window.clientHeight) / 2,
        behavior: "smooth",
      });
    return Object.assign(signButton(`${sign}\ufe0e`, `Look ${name}`, look, "more"), {
      hidden: true,
    });
  });
  readonly element = element(
    "div",
    { class: "board" },
    element("div", { class: "frame" }, ...this.arrows, this.window),
  );
  private shown: Picture | undefined;
  private lastScene: Scene | undefined;

  constructor(label: string) {
    this.grid.setAttribute("aria-label", label);
    this.window.addEventListener("scroll", () => this.pointOn());
    new ResizeObserver(() => this.shown && this.center(this.shown)).observe(this.window);
  }

  placeOf({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Place {
    const box = this.grid.getBoundingClientRect();
    const { left = 0, top = 0, width = 0, height = 0 } = this.shown ?? {};
    return [
      left + Math.floor(((clientX - box.left) / box.width) * width),
      top + Math.floor(((clientY - box.top) / box.height) * height),
    ];
  }

  /** Shows a picture with no motion and no scrolling. Returns the player's token, and the tiles. */
  lay(picture: Picture, ways: Place[][] = [], planned: Place[] = []): [HTMLElement, HTMLElement[]] {
    const tiles = drawTiles(picture);
    const token = drawToken(picture);
    const possible = picture.tiles.filter(({ marks }) => marks.includes("possible"));
    this.shown = picture;
    this.lastScene = undefined;
    this.element.style.setProperty("--columns", String(picture.width));
    this.element.style.setProperty("--rows", String(picture.height));
    this.element.style.setProperty("--possible", String(possible.length / tiles.length));
    drawAxis(this.columns, picture.left, picture.width);
    drawAxis(this.rows, picture.top, picture.height);
    fill(this.grid, ...tiles, drawRoutes(picture, ways, planned), token);
    token.style.translate = translationTo(picture, picture.player);
    return [token, tiles];
  }

  draw(scene: Scene): void {
    const before = this.lastScene;
    const [token, tiles] = this.lay(
      scene.picture,
      waysOf(scene.shifts)
        .filter(({ thing }) => scene.picture.lands[thing]?.role !== "block")
        .map(({ way }) => way),
      scene.way,
    );
    for (const [index, { label }] of scene.picture.tiles.entries()) {
      const answer = scene.answers[label];
      tiles[index]?.append(answer ? element("span", { class: "answer" }, `${answer}\ufe0e`) : "");
    }
    const under = scene.picture.tiles.find(({ marks }) => marks.includes("you"));
    const roles = [under?.land, under?.thing].map((land) => scene.picture.lands[land ?? -1]?.role);
    // The player steps aside for a number, and for what has ended the game.
    token.classList.toggle(
      "aside",
      scene.hunt === "logic" ||
        Boolean(under?.told) ||
        (scene.over && roles.some((role) => /exit|hazard|foe/.test(role ?? ""))),
    );
    this.lastScene = scene;
    if (before) {
      animate(before, scene, token, tiles);
    }
    this.center(scene.picture);
  }

  center({ player: [x, y], left, top, width, height }: Picture): void {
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
