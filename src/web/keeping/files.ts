// The files that the C sees and the browser keeps: saved games, and the worlds that they belong to.

import { address } from "../link";
import { type Files, type Reply, SUMMARIES, type WorldText } from "../protocol";
import { digest, firstFree } from "./names";
import * as store from "./store";

const SAVES = "/state/treasure/";
/** History does not look here, so a friend's game never stands in for your own daily. */
const BROUGHT = `${SAVES}brought/`;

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

/** All that the C needs to know the player's past. A world in `own` is taken to be seen just now. */
export function filesForEngine(own: Record<string, string> = {}): Files {
  const files = { ...Object.fromEntries(keptFiles()), ...own };
  const worlds = JSON.stringify(Object.keys(files).filter((path) => !isGame(path)));
  return { ...files, worlds, [SUMMARIES]: store.get("summaries") ?? "" };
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

/** Each version of a world is a file of its own. The C tells which is the latest. */
export const pathOfText = ({ name, yaml }: WorldText): string => `/${digest(yaml)}/${name}.yaml`;

/** The part of an address that names a shipped world, or one that is kept. */
export const keysOfWorld = (world: string): Record<string, string> =>
  world.startsWith("/") ? { kept: world } : { world };

/** Their paths, by their names. */
export const broughtGames = (): [string, string][] =>
  store.list(`file${BROUGHT}`).map(([name]) => [name, BROUGHT + name]);

/**
 * Keeps a file that comes from elsewhere, and returns where it is. It replaces nothing: if the path
 * holds another text, it gets a number. The C tells when two files are one game. A game with no time
 * of its own is taken to be as old as its start.
 */
export function addFile(wanted: string, text: string, time?: number): string {
  const stem = wanted.replace(/\.yaml$/, "");
  const path = `${firstFree(stem, (each) => (keptFile(`${each}.yaml`) ?? text) === text)}.yaml`;
  keepFile(path, text, time ?? (Date.parse(/^started: "(.*)"$/m.exec(text)?.[1] ?? "") || 0));
  return path;
}

/** Returns the paths of the files that went: the game's, and each world kept only for its sake. */
export function forgetGame(paths: string[]): string[] {
  const marks = paths.flatMap((path) => keptFile(path)?.match(/^(id|series): .*$/gm) ?? []);
  const others = keptFiles().filter(([path]) => isGame(path) && !paths.includes(path));
  const texts = others.map(([, entry]) => store.textOf(entry));
  const needed = texts.some((text) => marks.some((mark) => text.includes(mark)));
  const worlds = keptFiles()
    .map(([path]) => path)
    .filter((path) => !needed && marks.includes(`series: "${path}"`));
  for (const path of [...paths, ...worlds]) {
    keepFile(path, null);
  }
  return [...paths, ...worlds];
}
