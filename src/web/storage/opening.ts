// Opening a file that the player picks: a world, a saved game, an exported page or a backup.

import { fileButton } from "../dom";
import { askOnce } from "../engine";
import { address, reopen, unpack } from "../link";
import { notify } from "../notice";
import { carriedBy } from "../share";
import { openBackup } from "./backup";
import { adopt } from "./drafts";
import {
  addFile,
  addressOfGame,
  filesForEngine,
  keepFile,
  pathOfBrought,
  pathOfText,
} from "./files";
import { stemOf } from "./names";

type Kind = "world" | "game" | "backup";

/** One byte more than the loader takes, which is enough for it to refuse a larger file. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

/** A parsed page runs none of its scripts. */
async function openPage(file: File): Promise<void> {
  const page = new DOMParser().parseFromString(await file.slice(0, MOST_BYTES).text(), "text/html");
  const packed = carriedBy(page.documentElement);
  if (packed) {
    location.hash = address({ edit: adopt(await unpack(packed)) });
  } else {
    notify("This file is a web page, and it holds no world of its own.");
  }
}

async function openText(file: File, kind: Kind, signal: AbortSignal): Promise<void> {
  const { name } = file;
  const path = `/opened/${name.replaceAll("/", "-")}`;
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const expected = kind === "world" ? kind : "game";
  const files = { ...filesForEngine(), [path]: bytes };
  const { answer, problems } = await askOnce(files, signal, "file", { path, expected });
  notify(problems.replaceAll("/opened/", ""));
  if (answer?.home) {
    const wanted = answer.own ? answer.home : pathOfBrought(stemOf(name));
    location.hash = addressOfGame(addFile(wanted, answer.text, Date.now()));
    if (!answer.own) {
      notify("This game was not begun in this browser, so it does not count in your results here.");
    }
  } else if (answer?.sokoban && kind !== "world") {
    const kept = pathOfText({ name: stemOf(name), yaml: answer.text });
    keepFile(kept, answer.text);
    location.hash = address({ kept });
  } else if (answer) {
    location.hash = address({ edit: adopt({ name, yaml: answer.text }) });
  }
}

export function openButton(label: string, kind: Kind, signal: AbortSignal): HTMLElement {
  return fileButton(label, async (file) => {
    if (/\.html?$/i.test(file.name)) {
      await openPage(file);
    } else if (kind === "backup" && !/\.(ya?ml|xsb|sok)$/i.test(file.name)) {
      await openBackup(await file.text());
      reopen();
    } else {
      await openText(file, kind, signal);
    }
  });
}
