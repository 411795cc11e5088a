// One file with all that the browser keeps: games, the packs that they belong to, and drafts.
// Results and streaks are worked out from the games, so they travel with them.

import { download } from "../dom";
import { notify } from "../notice";
import { adopt } from "./drafts";
import { goesOnFrom, isGame, keepFile, keptFile, keptFiles, mergeGame } from "./files";
import { stemOfPath } from "./names";
import * as store from "./store";

const FORMAT = 1;
/** A game in the save folder or among the brought ones, or a world in a folder of its own. */
const PATH = /^\/(state\/treasure(\/brought)?|(?!state\/|request\/)\w+)\/[^/.][^/]*\.yaml$/;

export function saveBackup(): void {
  const drafts = Object.fromEntries(store.list("draft/"));
  const backup = { treasure_backup: FORMAT, files: keptFiles(), drafts };
  const day = new Date().toISOString().slice(0, 10);
  download(`treasure-backup-${day}.json`, `${JSON.stringify(backup, null, 1)}\n`);
}

export const isBackup = (start: string): boolean => /^\s*\{\s*"treasure_backup"/.test(start);

function textsOf(value: unknown): [string, string][] {
  const entries = value instanceof Object ? Object.entries(value) : undefined;
  if (!entries?.every(([, text]) => typeof text === "string")) {
    throw new Error("not a table of texts");
  }
  return entries;
}

/** Null after saying why the file will not do. */
function read(text: string): Record<"files" | "drafts", [string, string][]> | null {
  try {
    const { treasure_backup: format, files, drafts } = JSON.parse(text);
    if (format > FORMAT) {
      notify("This backup was made by a newer page than this one. Open it there.");
      return null;
    }
    if (format === FORMAT && textsOf(files).every(([path]) => PATH.test(path))) {
      return { files: textsOf(files), drafts: textsOf(drafts) };
    }
  } catch {
    // Whichever step failed, the advice is the same.
  }
  notify("This is not a backup of Treasure, or it is damaged. Nothing was changed.");
  return null;
}

/** Adds what a backup holds to what is here. Nothing is replaced but a game's earlier self. */
export function openBackup(bytes: Uint8Array): void {
  const backup = read(new TextDecoder().decode(bytes));
  if (!backup) {
    return;
  }
  for (const [path, text] of backup.files) {
    if (isGame(path) && !goesOnFrom(keptFile(path) ?? "", text)) {
      mergeGame(path, text, stemOfPath(path));
    } else if (keptFile(path) === undefined) {
      keepFile(path, text);
    }
  }
  for (const [name, yaml] of backup.drafts) {
    adopt({ name, yaml });
  }
  const games = backup.files.filter(([path]) => isGame(path)).length;
  notify(
    `The backup is merged with what was here (games: ${games}, drafts: ${backup.drafts.length}).`,
  );
}
