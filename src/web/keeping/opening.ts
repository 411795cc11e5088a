// Opening a file. Whichever button it is given to, it goes where its kind belongs.

import { fileButton } from "../dom";
import { askOnce } from "../engine";
import { address, reopen, unpack } from "../link";
import { notify } from "../notice";
import { carriedBy } from "../share";
import { isBackup, openBackup } from "./backup";
import { adopt } from "./drafts";
import { addressOfGame, takeRecord } from "./files";
import { stemOf } from "./names";

type Kind = "world" | "game" | "backup";

/** A parsed page runs none of its scripts. */
async function openPage(bytes: Uint8Array): Promise<void> {
  const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
  const packed = carriedBy(page.documentElement);
  if (packed) {
    location.hash = address({ edit: adopt(await unpack(packed)) });
  } else {
    notify("This file is a web page, and it holds no world of its own.");
  }
}

async function openText(
  name: string,
  bytes: Uint8Array,
  kind: Kind,
  signal: AbortSignal,
): Promise<void> {
  const path = `${stemOf(name)}.yaml`;
  const expected = kind === "world" ? kind : "game";
  const { answer, problems } = await askOnce({ [path]: bytes }, signal, "file", { path, expected });
  notify(problems);
  if (answer?.home) {
    location.hash = addressOfGame(takeRecord(answer.home, answer.text, stemOf(name)));
  } else if (answer) {
    location.hash = address({ edit: adopt({ name, yaml: answer.text }) });
  }
}

export function openButton(label: string, kind: Kind, signal: AbortSignal): HTMLElement {
  return fileButton(label, async (name, bytes) => {
    const start = new TextDecoder().decode(bytes.subarray(0, 100));
    if (/^\s*<(!doctype|html)/i.test(start)) {
      await openPage(bytes);
    } else if (isBackup(start) || (kind === "backup" && !/\.ya?ml$/i.test(name))) {
      openBackup(bytes);
      reopen();
    } else {
      await openText(name, bytes, kind, signal);
    }
  });
}
