// The map beside the text, with its palette. Each stroke becomes one change of the text.

import { Board } from "../board/board";
import { drawLegend, drawToken, swatch } from "../board/shapes";
import { WAYS } from "../board/ways";
import { button, type Child, element, fill, paragraph } from "../dom";
import type { Canvas, Change, Land, Picture, Place, Scene } from "../protocol";
import {
  type Brush,
  changesOf,
  landsDrawn,
  nearestPlace,
  paint,
  pictureOf,
  resize,
  START_SYMBOL,
  sizeOf,
} from "./canvas";

const FEW_BRUSHES = 8;
const FIRST_ROLES = ["floor", "wall", "hazard", "block", "plate", "foe"];
const KEYS = "On the map, the arrows move and Space paints. Or type a land's symbol.";

export const nameOf = (land: Land | undefined): string => land?.name.replaceAll("_", " ") ?? "";

export class Painter {
  private readonly board = new Board("The level's map");
  private readonly said = element("p", { class: "unseen", "aria-live": "polite" });
  readonly map = element("div", {}, this.board.element, this.said);
  readonly tools = element("div", { class: "painting" });
  /** It is held only while it is what the text says, or will say once the strokes are written. */
  private canvas: Canvas | undefined;
  private proved: Picture | undefined;
  /** The symbol of the brush, since the lands may be put in another order. With none, it points. */
  private symbol = "";
  private cursor: Place = [0, 0];
  /** During a stroke, the map as it was before. */
  private before: string | undefined;
  private toolsShown = "";
  private allBrushes = false;
  /** The names of the lands that have been in the palette, where they stay. */
  private readonly offered = new Set<string>();
  private readonly does = element("p", { class: "faint does" });

  /** `write` puts changes into the text. If it cannot, it has the canvas forgotten. */
  constructor(
    private readonly text: () => string,
    private readonly write: (changes: Change[]) => void,
    private readonly touched: () => void,
  ) {
    const { grid, window } = this.board;
    this.board.element.classList.add("numbered");
    grid.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && event.isPrimary && this.begin(this.board.placeOf(event))) {
        grid.setPointerCapture(event.pointerId);
      }
    });
    grid.addEventListener("pointermove", (event) => {
      if (event.isPrimary && typeof this.brush === "number") {
        this.drag(this.board.placeOf(event));
      }
    });
    grid.addEventListener("lostpointercapture", () => this.end());
    window.addEventListener("keydown", (event) => this.press(event));
  }

  private get brush(): Brush | undefined {
    const index = this.canvas?.lands.findIndex(({ symbol }) => symbol === this.symbol) ?? -1;
    return this.symbol === START_SYMBOL ? "start" : index >= 0 ? index : undefined;
  }

  /** The text or the level has changed by other means. */
  forget(): void {
    this.canvas = this.proved = this.before = undefined;
    this.map.classList.add("stale");
    this.tools.classList.add("stale");
  }

  /** Takes what a trial has sent. A stroke under way is newer than that. */
  hear(canvas: Canvas | undefined, picture: Picture | undefined): void {
    if (this.before === undefined && (canvas || picture)) {
      this.canvas = canvas ?? this.canvas;
      this.proved = picture;
      this.draw();
      this.drawTools();
      this.map.classList.remove("stale");
      this.tools.classList.remove("stale");
    }
  }

  /** Shows a moment of the shortest route or, with none, the map to paint on. */
  draw(scene?: Scene): void {
    const { canvas, proved, board } = this;
    if (scene) {
      board.draw(scene);
    } else if (canvas?.drawn) {
      this.cursor = nearestPlace(canvas, this.cursor);
      board.lay(pictureOf(canvas, this.cursor, proved));
    } else if (proved) {
      board.lay(proved);
      board.center(proved);
    }
  }

  private begin(place: Place): boolean {
    if (this.canvas?.drawn) {
      this.before = JSON.stringify(this.canvas);
      this.touched();
      this.dab(nearestPlace(this.canvas, place));
      this.draw();
    }
    return this.before !== undefined;
  }

  private dab(place: Place): void {
    this.cursor = place;
    if (this.canvas && this.brush !== undefined) {
      paint(this.canvas, this.brush, place);
    }
  }

  /** A quick pointer leaps over cells, and those are painted too. */
  private drag(place: Place): void {
    if (!this.canvas || this.before === undefined) {
      return;
    }
    const [fromX, fromY] = this.cursor;
    const [x, y] = nearestPlace(this.canvas, place);
    const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number): number =>
        Math.round(from + ((to - from) * step) / steps);
      this.dab([along(fromX, x), along(fromY, y)]);
    }
    if (steps > 0) {
      this.draw();
    }
  }

  private end(): void {
    const { canvas, before } = this;
    this.before = undefined;
    if (canvas && before !== undefined && before !== JSON.stringify(canvas)) {
      this.proved = undefined;
      this.write(changesOf(canvas));
    }
    this.draw();
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const { canvas, cursor } = this;
    const step = WAYS.find((way) => way.key === key);
    const isSymbol = key === START_SYMBOL || canvas?.lands.some(({ symbol }) => symbol === key);
    const paints = isSymbol || key === " " || key === "Enter";
    if (!canvas?.drawn || metaKey || (ctrlKey && !altKey) || !(step || paints)) {
      return; // AltGr, with which some symbols are typed, may come as Ctrl and Alt.
    }
    event.preventDefault();
    if (isSymbol) {
      this.choose(key);
    }
    if (step) {
      this.cursor = [cursor[0] + step.east, cursor[1] + step.south];
      this.touched();
    } else {
      this.begin(cursor);
    }
    this.end();
    this.map.querySelector(".mark-cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { land = -1, thing = -1 } = canvas.rows[this.cursor[1]]?.[this.cursor[0]] ?? {};
    const names = [nameOf(canvas.lands[thing]), nameOf(canvas.lands[land])].filter(Boolean);
    this.said.textContent = `${this.cursor}: ${names.join(" on ")}`;
  }

  private choose(symbol: string): void {
    this.symbol = symbol;
    const index = Number(this.brush);
    const land = this.canvas?.lands[index];
    this.does.textContent = land
      ? `The ${nameOf(land)} ${land.does}${this.canvas?.effects[index]?.replaceAll("_", " ")}.`
      : "Pick a brush, and paint on the map.";
    this.board.grid.classList.toggle("brushed", this.canvas?.drawn && this.brush !== undefined);
    for (const choice of this.tools.querySelectorAll<HTMLButtonElement>(".palette [value]")) {
      choice.setAttribute("aria-pressed", String(choice.value === symbol));
    }
  }

  private drawChoice(symbol: string, sign: HTMLElement, name: string): Child {
    const choice = button(sign, () => this.choose(symbol));
    sign.setAttribute("aria-hidden", "true");
    choice.append(name);
    return Object.assign(choice, { value: symbol, title: symbol && `Its symbol is ${symbol}` });
  }

  /** It works at the cursor, or else `first` before the first row or column. */
  private drawResizer(label: string, axis: 0 | 1, adds: boolean, first = false): Child {
    return button(label, () => {
      const { canvas } = this;
      if (canvas && (adds || sizeOf(canvas)[axis] > 1)) {
        this.before = JSON.stringify(canvas);
        resize(canvas, axis, first ? -1 : this.cursor[axis], adds);
        this.cursor[axis] += adds ? 1 : 0;
        this.end();
      }
    });
  }

  /** They are left alone while they are right, so that a button keeps the focus. */
  private drawTools(): void {
    const { canvas, proved } = this;
    const shown = JSON.stringify(
      canvas?.drawn ? this.brushesOf(canvas) : [!canvas, proved?.legend],
    );
    if (shown !== this.toolsShown) {
      this.toolsShown = shown;
      fill(this.tools, ...(canvas?.drawn ? this.drawPalette(canvas) : this.drawStorage()));
    }
    this.choose(this.symbol);
  }

  /** Of many lands, there are those that are drawn or are keys in the text, every exit, and one for
   * each everyday role. */
  private brushesOf(canvas: Canvas): Land[] {
    const { lands } = canvas;
    const drawn = landsDrawn(canvas);
    const firsts = FIRST_ROLES.map((role) => lands.find((it) => it.role === role && !it.onlyForm));
    const all = this.allBrushes || lands.length <= FEW_BRUSHES;
    const text = this.text();
    for (const land of lands) {
      const typed = !land.onlyForm && text.includes(`${land.name}:`);
      if (typed || land.role === "exit" || drawn.has(land) || firsts.includes(land)) {
        this.offered.add(land.name);
      }
    }
    return lands.filter(({ name }) => all || this.offered.has(name));
  }

  private drawPalette(canvas: Canvas): Child[] {
    const lands = this.brushesOf(canvas);
    const showAll = (): void => {
      this.allBrushes = true;
      this.drawTools();
    };
    return [
      element(
        "div",
        { class: "palette", role: "group", "aria-label": "Palette" },
        this.drawChoice("", element("span", { class: "tile mark-cursor" }), "point"),
        this.drawChoice(START_SYMBOL, drawToken({ icon: this.proved?.icon ?? null }), "start"),
        ...lands.map((land) => this.drawChoice(land.symbol, swatch(land), nameOf(land))),
        lands.length < canvas.lands.length && button("More brushes", showAll),
      ),
      this.does,
      element(
        "div",
        { class: "tools" },
        "At",
        element("span", { class: "tile mark-cursor", role: "img", "aria-label": "the cursor" }),
        this.drawResizer("+ Row", 1, true),
        this.drawResizer("− Row", 1, false),
        this.drawResizer("+ Column", 0, true),
        this.drawResizer("− Column", 0, false),
        this.drawResizer("+ Top", 1, true, true),
        this.drawResizer("+ Left", 0, true, true),
      ),
      paragraph("faint keys", KEYS),
    ];
  }

  private drawStorage(): Child[] {
    const keep = (): void => {
      if (this.canvas) {
        this.write(changesOf(this.canvas));
        this.forget();
      }
    };
    return [
      this.proved && drawLegend(this.proved, true),
      this.canvas
        ? element(
            "div",
            { class: "tools" },
            button("Keep this map", keep),
            element("span", { class: "faint" }, "Then you can paint on it."),
          )
        : paragraph("faint", "This map is too large to paint on."),
    ];
  }
}
