// Animating a turn on the board: the player moves, and then the things do. The map already
// shows how the turn ends, so the next one never has to wait for this.

import { element } from "../dom";
import type { Picture, Place, Scene, Shift } from "../protocol";
import { shapeOf } from "./shapes";
import { WAYS } from "./ways";

const MILLISECONDS_A_CELL = 110;
const LONGEST_JOURNEY = 1500;
const JUMP = 5; // A jump takes as long as so many cells, or the eye would lose the player.

export const translationTo = ({ left, top }: Picture, [x, y]: Place): string =>
  `${(x - left) * 100}% ${(y - top) * 100}%`;

/** Joins the steps of each thing into its way. */
export function waysOf(shifts: Shift[]): { thing: number; way: Place[] }[] {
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

/** Returns how long the player's own move takes. */
function movePlayer(
  token: HTMLElement,
  from: Place,
  { picture, path, bumped, did }: Scene,
): number {
  const places = [from, ...(path.length > 0 ? path : [picture.player])];
  const { east = 0, south = 0 } = WAYS.find(({ name }) => name === did) ?? {};
  if (bumped) {
    token.animate({ transform: ["none", `translate(${east * 22}%, ${south * 22}%)`, "none"] }, 160);
    return 0;
  }
  const jumps = path.filter(([x, y], index) => {
    const [lastX, lastY] = places[index] ?? from;
    return Math.abs(x - lastX) + Math.abs(y - lastY) > 1;
  });
  const time = Math.min(
    (places.length - 1 + JUMP * jumps.length) * MILLISECONDS_A_CELL,
    LONGEST_JOURNEY,
  );
  token.animate(
    places.map((place) => ({ translate: translationTo(picture, place) })),
    time,
  );
  return time;
}

/** Slides each thing to where it now lies. One that is gone fades away there. Returns when all have. */
function moveThings({ picture, shifts }: Scene, tiles: HTMLElement[], after: number): number {
  let end = after;
  for (const { thing, way } of waysOf(shifts)) {
    const [endX = 0, endY = 0] = way.at(-1) ?? [];
    const [x, y] = [endX - picture.left, endY - picture.top];
    const tile = x >= 0 && x < picture.width ? tiles[y * picture.width + x] : undefined;
    const land = picture.lands[thing];
    const lying = tile?.querySelector(".thing");
    const drawn = lying ?? (land && shapeOf(land));
    if (tile && drawn) {
      const frames = way.map(([atX, atY]) => ({
        translate: `calc(${atX - endX} * var(--tile)) calc(${atY - endY} * var(--tile))`,
        opacity: 1,
      }));
      const delay = land?.role === "block" ? 0 : after; // What is pushed moves with the player.
      const duration = Math.min((way.length - 1) * MILLISECONDS_A_CELL, LONGEST_JOURNEY);
      drawn.classList.toggle("gone", !lying);
      tile.append(drawn);
      drawn.animate(frames, { delay, duration, fill: "backwards" });
      end = Math.max(end, delay + duration);
    }
  }
  return end;
}

/** Ground that has come out of the fog, or has changed, swells into view. */
function showChanges(before: Picture, now: Picture, tiles: HTMLElement[], delay: number): void {
  const sameFrame =
    before.left === now.left && before.top === now.top && before.width === now.width;
  for (const [index, { land }] of (sameFrame ? now.tiles : []).entries()) {
    const old = before.tiles[index]?.land;
    if (old !== land) {
      tiles[index]?.firstElementChild?.animate(
        { scale: [0.4, 1], opacity: [0, 1] },
        { delay: old === -1 ? 0 : delay, duration: 260, easing: "ease-out", fill: "backwards" },
      );
    }
  }
}

function showEnergy(token: HTMLElement, change: number): void {
  const words = `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
  const figure = element("em", { class: change > 0 ? "good" : "bad" }, words);
  token.append(figure);
  figure.animate({ translate: ["0 0", "0 -90%"], opacity: [1, 1, 0] }, 800).onfinish = (): void =>
    figure.remove();
}

export function animate(
  before: Scene,
  scene: Scene,
  token: HTMLElement,
  tiles: HTMLElement[],
): void {
  if (matchMedia("(prefers-reduced-motion)").matches || scene.opening) {
    return;
  }
  const moved = moveThings(scene, tiles, movePlayer(token, before.picture.player, scene));
  const gain = (scene.status.energy?.count ?? 0) - (before.status.energy?.count ?? 0);
  showChanges(before.picture, scene.picture, tiles, moved);
  if (gain !== 0 && scene.path.length > 0) {
    showEnergy(token, gain);
  }
  if (scene.over && !before.over) {
    const frames = scene.ending?.won
      ? { scale: [1, 1.7, 1] }
      : { rotate: ["0deg", "-14deg", "14deg", "0deg"] };
    const here = tiles.find((tile) => tile.classList.contains("mark-you"));
    here?.lastElementChild?.animate(frames, { delay: moved, duration: 550 });
  }
}
