// One file with all that the browser keeps: games, the packs that they belong to, and drafts.
// Results and streaks are worked out from the games, so they travel with them.

import { download } from "../dom";
import { notify } from "../notice";
import { adopt } from "./drafts";
import { addFile, isGame, keptFiles } from "./files";
import * as store from "./store";

const FORMAT = 1;
/** A game in the save folder or among the brought ones, or a world in a folder of its own. */
const PATH =
  /^\/(state\/treasure(\/brought)?|(?!(state|request|worlds|cache)\/)\w+)\/[^/.][^/]*\.yaml$/;

interface Backup {
  files: [string, string][];
  drafts: [string, string][];
  /** When each file was last changed. A backup may lack these. */
  times: Record<string, unknown>;
}

function tableOf(entries: [string, store.Entry][], pick: (entry: store.Entry) => unknown): object {
  return Object.fromEntries(entries.map(([name, entry]) => [name, pick(entry)]));
}

export async function saveBackup(): Promise<void> {
  await store.change();
  const cause = store.isReadable() ? "" : "This browser's storage cannot be opened. ";
  if (keptFiles().length + store.list("draft/").length === 0) {
    notify(`${cause}There is nothing here to back up.`);
    return;
  }
  notify(cause && `${cause}The backup has only what is in this tab, so keep any earlier one too.`);
  const backup = {
    treasure_backup: FORMAT,
    files: tableOf(keptFiles(), store.textOf),
    drafts: tableOf(store.list("draft/"), store.textOf),
    times: tableOf(keptFiles(), ({ time }) => time),
  };
  const day = new Date().toISOString().slice(0, 10);
  download(`treasure-backup-${day}.json`, `${JSON.stringify(backup, null, 1)}\n`);
}

function textsOf(value: unknown): [string, string][] {
  const entries = value instanceof Object ? Object.entries(value) : undefined;
  if (!entries?.every(([, text]) => typeof text === "string")) {
    throw new Error("not a table of texts");
  }
  return entries;
}

/** Null after saying why the file will not do. */
function read(text: string): Backup | null {
  try {
    const { treasure_backup: format, files, drafts, times } = JSON.parse(text);
    if (format > FORMAT) {
      notify("This backup was made by a newer page than this one. Open it there.");
      return null;
    }
    if (format === FORMAT && textsOf(files).every(([path]) => PATH.test(path))) {
      return { files: textsOf(files), drafts: textsOf(drafts), times: { ...times } };
    }
  } catch {
    // Whichever step failed, the advice is the same.
  }
  notify("This is not a backup of Treasure, or it is damaged. Nothing was changed.");
  return null;
}

/** Adds what a backup holds to what is here. Nothing is replaced. */
export async function openBackup(text: string): Promise<void> {
  const backup = read(text);
  if (!backup) {
    return;
  }
  await store.change(() => {
    for (const [path, file] of backup.files) {
      const time = Number(backup.times[path]);
      addFile(path, file, time >= 0 ? Math.min(time, Date.now()) : undefined);
    }
    for (const [name, yaml] of backup.drafts) {
      adopt({ name, yaml });
    }
  });
  const games = backup.files.filter(([path]) => isGame(path)).length;
  const counts = `(games: ${games}, drafts: ${backup.drafts.length})`;
  notify(
    store.isKept()
      ? `The backup is merged with what was here ${counts}.`
      : `The backup is open ${counts}, but this browser could not keep it. Do not delete its file.`,
  );
}
