// The files that the C sees and the browser keeps: saved games, and the worlds that they belong to.

import { address } from "../link";
import { type Files, type Reply, SUMMARIES, type WorldText } from "../protocol";
import { digest, firstFree } from "./names";
import * as store from "./store";

const SAVES = "/state/treasure/";
/** History does not look here, so a friend's game never stands in for your own daily. */
const BROUGHT = `${SAVES}brought/`;

const OPENED = "opened";

export const keptFile = (path: string): string | undefined => store.get(`file${path}`);

export const keptFiles = (): [string, store.Entry][] => store.list("file");

export function keepFile(path: string, text: string | null, time?: number): void {
  if (text !== (keptFile(path) ?? null)) {
    store.set(`file${path}`, text, time);
  }
}

export const isGame = (path: string): boolean => path.startsWith(SAVES);

/** This changes whenever a game or a world does. */
export const stateOfFiles = (): string =>
  keptFiles()
    .map(([, { bytes, time }]) => time + bytes.length)
    .join();

/** The paths of the kept worlds that have been opened, the latest first. */
const openedWorlds = (): string[] => JSON.parse(store.get(OPENED) ?? "[]");

/** Of the versions of one world, the menu shows the one that was opened last. */
export function noteOpened(path: string): void {
  const others = openedWorlds().filter((each) => each !== path && keptFile(each) !== undefined);
  if (openedWorlds()[0] !== path) {
    store.set(OPENED, JSON.stringify([path, ...others]));
  }
}

/** Removes games and worlds, and leaves no note of them. */
export function removeFiles(paths: string[]): void {
  const opened = openedWorlds();
  const others = opened.filter((path) => !paths.includes(path));
  for (const path of paths) {
    keepFile(path, null);
  }
  if (others.length < opened.length) {
    store.set(OPENED, others.length > 0 ? JSON.stringify(others) : null);
  }
}

/** All that the C needs to know the player's history. */
export function filesForEngine(): Files {
  const worlds = store.get(OPENED) ?? "[]";
  return { ...Object.fromEntries(keptFiles()), worlds, [SUMMARIES]: store.get("summaries") ?? "" };
}

export const keptWorlds = (): Files =>
  Object.fromEntries(keptFiles().filter(([path]) => !isGame(path)));

export function keepSummaries({ summaries }: Reply<unknown>): void {
  if (summaries) {
    store.set("summaries", summaries);
  }
}

export const pathOfGame = (name: string): string => SAVES + name;

export const pathOfBrought = (stem: string): string => `${BROUGHT}${stem}.yaml`;

export const addressOfGame = (path: string): string => address({ game: path.slice(SAVES.length) });

/** Each version of a world is a file of its own. */
export const pathOfText = ({ name, yaml }: WorldText): string => `/${digest(yaml)}/${name}.yaml`;

/** The part of an address that names a shipped world, or one that is kept. */
export const keysOfWorld = (world: string): Record<string, string> =>
  world.startsWith("/") ? { kept: world } : { world };

/** Their paths, by their names. */
export const broughtGames = (): [string, string][] =>
  store.list(`file${BROUGHT}`).map(([name]) => [name, BROUGHT + name]);

/**
 * Keeps a file that comes from elsewhere, and returns where it is. It replaces nothing: if the path
 * holds another text, it gets a number. The C tells when two files are one game. Games with no time
 * of their own count as the oldest, in the order of their names, which is that of their starts.
 */
export function addFile(wanted: string, text: string, time = 0): string {
  const stem = wanted.replace(/\.yaml$/, "");
  const path = `${firstFree(stem, (each) => (keptFile(`${each}.yaml`) ?? text) === text)}.yaml`;
  keepFile(path, text, time);
  return path;
}
