// What the brush and the buttons do to a map, and how the result is written and shown.

import type { Canvas, Change, Land, Picture, Place } from "../protocol";

/** An index into the lands, or the start. */
export type Brush = number | "start";

export const START_SYMBOL = "@";

export const sizeOf = ({ rows }: Canvas): Place => [rows[0]?.length ?? 0, rows.length];

/**
 * Ground covers all that was on a cell. A thing lies on the ground, unless that is a barrier. The
 * start stands on any ordinary ground, and nothing else can be painted under it.
 */
export function paint(canvas: Canvas, brush: Brush, place: Place): void {
  const { rows, lands, ground, start } = canvas;
  const cell = rows[place[1]]?.[place[0]];
  if (cell && brush === "start") {
    canvas.start = place;
    Object.assign(cell, { land: lands[cell.land]?.ordinary ? cell.land : ground, thing: -1 });
  } else if (
    cell &&
    brush !== "start" &&
    (String(place) !== String(start) || lands[brush]?.ordinary)
  ) {
    const under = lands[cell.land]?.blocks ? ground : cell.land;
    Object.assign(
      cell,
      lands[brush]?.thing ? { land: under, thing: brush } : { land: brush, thing: -1 },
    );
  }
}

/**
 * Takes a column or a row out, or adds one after it in which its walls go on. Axis 0 is across. At -1
 * it adds one before the first.
 */
export function resize(canvas: Canvas, axis: 0 | 1, at: number, adds: boolean): void {
  const alter = <Item>(line: Item[], copy: (item: Item) => Item): Item[] =>
    line.flatMap((item, index) => {
      const kept = index !== at ? [item] : adds ? [item, copy(item)] : [];
      return index === 0 && at < 0 ? [copy(item), item] : kept;
    });
  const bare = ({ land }: { land: number }): Canvas["rows"][0][0] => ({
    land: canvas.lands[land]?.blocks ? land : canvas.ground,
    thing: -1,
  });
  canvas.rows =
    axis === 0
      ? canvas.rows.map((row) => alter(row, bare))
      : alter(canvas.rows, (row) => row.map(bare));
  const start: Place = [...canvas.start];
  start[axis] += start[axis] > at ? (adds ? 1 : -1) : 0;
  paint(canvas, "start", nearestPlace(canvas, start));
}

export function nearestPlace(canvas: Canvas, [x, y]: Place): Place {
  const [width, height] = sizeOf(canvas);
  return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
}

/** What makes the text draw this canvas. The canvas is told of what the text will then name. */
export function changesOf(canvas: Canvas): Change[] {
  const { rows, lands, start, blank, settings } = canvas;
  const draw = (layer: "land" | "thing"): string[][] =>
    rows.map((row) => row.map((cell) => lands[cell[layer]]?.symbol ?? blank));
  const joined = (cells: string[][]): string[] => cells.map((row) => row.join(""));
  const ground = draw("land");
  ground[start[1]]?.splice(start[0], 1, START_SYMBOL);
  canvas.layered ||= rows.flat().some(({ thing }) => thing >= 0);
  const named = canvas.startLand;
  canvas.startLand = rows[start[1]]?.[start[0]]?.land ?? named;
  const drawn = landsDrawn(canvas);
  const symbols = lands
    .filter((land) => land.symbolIsChosen && drawn.has(land))
    .map(({ name, symbol }) => ({ path: ["lands", name, "symbol"], value: symbol }));
  const startLand = { path: ["player", "start_land"], value: lands[canvas.startLand]?.name };
  return [
    { path: ["map", "layout"], value: joined(ground) },
    ...(canvas.layered ? [{ path: ["map", "things"], value: joined(draw("thing")) }] : []),
    ...settings,
    ...(canvas.startLand !== named ? [startLand] : []),
    ...symbols,
  ];
}

/** Each land is shown as it was painted, whatever its form. The route is that of `proved`. */
export function pictureOf(canvas: Canvas, cursor: Place, proved?: Picture): Picture {
  const [width, height] = sizeOf(canvas);
  const tiles = canvas.rows.flat().map((cell, index) => ({
    ...cell,
    marks: index === cursor[1] * width + cursor[0] ? ["cursor"] : [],
    label: "",
    trail: 0,
    shortest: proved?.tiles[index]?.shortest ?? 0,
  }));
  const { lands, start: player } = canvas;
  return {
    left: 0,
    top: 0,
    width,
    height,
    player,
    tiles,
    lands,
    legend: [],
    part: "",
    icon: proved?.icon ?? null,
  };
}

export const landsDrawn = ({ lands, rows }: Canvas): Set<Land | undefined> =>
  new Set(rows.flat().flatMap(({ land, thing }) => [lands[land], lands[thing]]));
