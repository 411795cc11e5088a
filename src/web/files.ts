// The files that the C sees and the browser keeps: saved games, and the worlds of their levels.

import { askOnce } from "./engine";
import { address } from "./link";
import { firstFree } from "./names";
import { notify } from "./notice";
import type { Deal, WorldText } from "./protocol";
import * as store from "./store";

const SAVES = "/state/treasure/";
/** History does not look here, so a friend's game never stands in for your own daily. */
const BROUGHT = `${SAVES}brought/`;
const MAPS = "map/";

export const keptFile = (path: string): string | undefined => store.get(`file${path}`);

export const keptFiles = (): Record<string, string> => Object.fromEntries(store.list("file"));

export function keepFile(path: string, text: string | null): void {
  if (text !== keptFile(path)) {
    store.set(`file${path}`, text);
  }
}

export const pathOfGame = (name: string): string => SAVES + name;

export const addressOfGame = (path: string): string => address({ game: path.slice(SAVES.length) });

/** Each version of a text is a file of its own, so a saved game finds the levels that it knew. */
export const pathOfText = ({ name, yaml }: WorldText): string =>
  `/${store.digest(yaml)}/${name}.yaml`;

/** The key under which the game in play on a map is remembered. */
export const keyOfMap = ({ world, level, seed }: Deal): string =>
  MAPS + store.digest(JSON.stringify([world, Math.max(level, 1), seed]));

export function gameOnMap(deal: Deal): string | undefined {
  const path = store.get(keyOfMap(deal));
  return path && keptFile(path) ? path : undefined;
}

/** So that the next sitting on its map begins a new one. */
export function leaveGame(deal: Deal): void {
  store.set(keyOfMap(deal), null);
}

/** Their paths, by their names. */
export const broughtGames = (): [string, string][] =>
  [...store.list(`file${BROUGHT}`).keys()].map((name) => [name, BROUGHT + name]);

/** Adds a saved game to those kept, and returns its path. It replaces only an earlier self. */
export async function takeRecord(
  stem: string,
  bytes: Uint8Array,
  signal: AbortSignal,
): Promise<string | undefined> {
  const name = `${stem}.yaml`;
  const reply = await askOnce({ [name]: bytes }, signal, "recordFile", { path: name });
  notify(reply.problems);
  if (!reply.answer) {
    return undefined;
  }
  const { path: home, text } = reply.answer;
  const free = (path: string): boolean => text.startsWith(keptFile(path) ?? "");
  const brought = (each: string): string => `${BROUGHT}${each}.yaml`;
  const path =
    keptFile(home) && free(home) ? home : brought(firstFree(stem, (each) => free(brought(each))));
  keepFile(path, text);
  return path;
}

/** Removes a saved game, and each world and pointer that was kept only for its sake. */
export function forgetGame(path: string): void {
  keepFile(path, null);
  const files = Object.entries(keptFiles());
  const games = files.filter(([each]) => each.startsWith(SAVES));
  for (const [world] of files.filter(([each]) => !each.startsWith(SAVES))) {
    const folder = world.slice(0, world.lastIndexOf("/") + 1);
    if (!games.some(([, record]) => record.includes(folder))) {
      keepFile(world, null);
    }
  }
  for (const [map, game] of store.list(MAPS)) {
    if (game === path) {
      store.set(MAPS + map, null);
    }
  }
}
