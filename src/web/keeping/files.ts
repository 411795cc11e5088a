// The files that the C sees and the browser keeps: saved games, and the worlds of their levels.

import { address } from "../link";
import type { WorldText } from "../protocol";
import { firstFree } from "./names";
import * as store from "./store";

const SAVES = "/state/treasure/";
/** History does not look here, so a friend's game never stands in for your own daily. */
const BROUGHT = `${SAVES}brought/`;

export const keptFile = (path: string): string | undefined => store.get(`file${path}`);

export const keptFiles = (): Record<string, string> => Object.fromEntries(store.list("file"));

export function keepFile(path: string, text: string | null): void {
  if (text !== keptFile(path)) {
    store.set(`file${path}`, text);
  }
}

export const isGame = (path: string): boolean => path.startsWith(SAVES);

export const pathOfGame = (name: string): string => SAVES + name;

export const addressOfGame = (path: string): string => address({ game: path.slice(SAVES.length) });

/** Each version of a text is a file of its own, so a saved game finds the levels that it knew. */
export const pathOfText = ({ name, yaml }: WorldText): string =>
  `/${store.digest(yaml)}/${name}.yaml`;

/** The part of an address that names a shipped world, or one that is kept. */
export const keysOfWorld = (world: string): Record<string, string> =>
  world.startsWith("/") ? { kept: world } : { world };

/** Their paths, by their names. */
export const broughtGames = (): [string, string][] =>
  [...store.list(`file${BROUGHT}`).keys()].map((name) => [name, BROUGHT + name]);

/** Adds a saved game to those kept, and returns its path. It replaces only an earlier self. */
export function takeRecord(home: string, text: string, stem: string): string {
  return mergeGame(keptFile(home) ? home : `${BROUGHT}${stem}.yaml`, text, stem);
}

/** What a record holds however its world is written: when it was begun, and from its map on. */
const gameIn = (record: string): [started: string, played: string] => [
  /^started: .*$/m.exec(record)?.[0] ?? "",
  /^map:\n.*/ms.exec(record)?.[0] ?? record,
];

/** A game that held only hints gets a new time with its first move, so the times may differ. */
export function goesOnFrom(later: string, earlier: string): boolean {
  const [[started, played], [startedEarlier, playedEarlier]] = [gameIn(later), gameIn(earlier)];
  const unbegun = earlier === "" || /\nmoves: \|\n( {2}hint\n)*$/.test(earlier);
  return played.startsWith(playedEarlier) && (unbegun || started === startedEarlier);
}

/**
 * Keeps a game at a path, and returns where it is. It replaces only an earlier self. If
 * the path holds anything else, this one is put among the brought ones, so that neither is lost.
 */
export function mergeGame(wanted: string, text: string, stem: string): string {
  const fits = (path: string): boolean => goesOnFrom(text, keptFile(path) ?? "");
  const brought = (name: string): string => `${BROUGHT}${name}.yaml`;
  const path = fits(wanted) ? wanted : brought(firstFree(stem, (name) => fits(brought(name))));
  keepFile(path, text);
  return path;
}

/** Removes a saved game, and each world that was kept only for its sake. */
export function forgetGame(path: string): void {
  keepFile(path, null);
  const files = Object.entries(keptFiles());
  const games = files.filter(([each]) => isGame(each));
  for (const [world] of files.filter(([each]) => !isGame(each))) {
    const folder = world.slice(0, world.lastIndexOf("/") + 1);
    if (!games.some(([, record]) => record.includes(folder))) {
      keepFile(world, null);
    }
  }
}
