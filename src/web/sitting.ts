// Which game an address means, and keeping the two in step so that a reload comes back to it.

import { keyOfDraft } from "./drafts";
import { Engine } from "./engine";
import {
  addressOfGame,
  gameOnMap,
  keepFile,
  keptFile,
  keptFiles,
  keyOfMap,
  pathOfGame,
  pathOfText,
} from "./files";
import { address, levelIn, relabel, unpack, unpackLink } from "./link";
import { notify } from "./notice";
import type { Deal, Reply, Scene, WorldText } from "./protocol";
import { carried } from "./share";
import * as store from "./store";

/** Where the hunts of a sitting are dealt from. The daily and saved games have none. */
export interface Origin {
  /** The part of the address that names the world. */
  keys: { world?: string; pack?: string; draft?: string };
  deal: Deal;
  /** If it is not a shipped one. */
  text?: WorldText;
}

/** The key under which an exported page remembers how far its reader has come. */
export const BOOKMARK = `bookmark/${store.digest(carried)}`;

function originOfText(keys: Origin["keys"], text: WorldText, level: number, seed?: string): Origin {
  return { keys, text, deal: { world: pathOfText(text), level, seed } };
}

async function findOrigin(keys: URLSearchParams): Promise<Origin | undefined> {
  const { world, pack, draft, seed } = Object.fromEntries(keys);
  const level = levelIn(keys);
  if (keys.has("daily") || keys.has("game")) {
    return undefined;
  }
  if (draft !== undefined) {
    const yaml = store.get(keyOfDraft(draft));
    if (yaml === undefined) {
      throw new Error(
        "This address is of a draft that is not in this browser. To send a world, use Share.",
      );
    }
    return originOfText({ draft }, { name: draft, yaml }, level, seed);
  }
  if (pack !== undefined || (carried && world === undefined)) {
    const parcel = await (pack === undefined ? unpack(carried) : unpackLink(pack));
    return originOfText(
      { pack },
      parcel,
      level || parcel.level,
      seed ?? (parcel.seed || undefined),
    );
  }
  return { keys: { world: world ?? "default" }, deal: { world: world ?? "default", level, seed } };
}

export class Sitting {
  readonly engine: Engine;
  /** The path of the record of the game in play, once there is one. */
  saved: string | null = null;
  private movedOn = false;
  /** What the engine has of the files that are kept. */
  private readonly files = keptFiles();

  private constructor(
    readonly origin: Origin | undefined,
    signal: AbortSignal,
  ) {
    const own = origin?.text ? { [origin.deal.world]: origin.text.yaml } : {};
    this.engine = new Engine({ ...this.files, ...own }, signal);
  }

  /** Throws an Error, whose message is for the player, if there is no such game. */
  static async begin(keys: URLSearchParams, signal: AbortSignal): Promise<[Sitting, Scene]> {
    const origin = await findOrigin(keys);
    signal.throwIfAborted();
    const game = keys.get("game");
    if (game !== null && !keptFile(pathOfGame(game))) {
      throw new Error(
        "This address is of a saved game that is not in this browser. To send one, download it.",
      );
    }
    const sitting = new Sitting(origin, signal);
    const reply = await sitting.open(game);
    if (!reply.answer) {
      throw new Error(reply.problems);
    }
    // The warnings of a world are for its author, who sees them in the editor.
    sitting.keep({ ...reply, problems: origin?.text ? "" : reply.problems });
    return [sitting, reply.answer];
  }

  private open(game: string | null): Promise<Reply<Scene>> {
    if (!this.origin) {
      return game === null
        ? this.engine.ask("daily", {})
        : this.engine.ask("resume", { path: pathOfGame(game) });
    }
    const path = gameOnMap(this.origin.deal);
    return path
      ? this.engine.ask("resume", { ...this.origin.deal, path })
      : this.engine.ask("deal", this.origin.deal);
  }

  /** Whether storage has gone further in this game, so that to play on here would lose moves. */
  get stale(): boolean {
    if (this.saved) {
      return keptFile(this.saved) !== this.files[this.saved];
    }
    return this.origin
      ? gameOnMap(this.origin.deal) !== undefined
      : Object.keys(keptFiles()).some((path) => !(path in this.files)); // it may be this daily
  }

  /** Keeps what a reply has changed, and makes the address that of its game. */
  keep({ answer: scene, problems, record }: Reply<Scene>): void {
    notify(problems);
    if (!scene) {
      return;
    }
    if (scene.saved && record && record !== this.files[scene.saved]) {
      this.files[scene.saved] = record;
      keepFile(scene.saved, record);
    }
    const { origin } = this;
    this.movedOn ||= this.saved !== null && this.saved !== scene.saved;
    this.saved = scene.saved;
    if (origin) {
      const lastMap = keyOfMap(origin.deal);
      const { level, seed } = Object.assign(origin.deal, { level: scene.level, seed: scene.seed });
      if (scene.saved || keyOfMap(origin.deal) === lastMap) {
        store.set(keyOfMap(origin.deal), scene.saved);
      }
      relabel(address({ ...origin.keys, level, seed }));
    } else if (this.movedOn && scene.saved) {
      relabel(addressOfGame(scene.saved));
    }
    if (origin?.text && scene.level > 0 && scene.saved) {
      keepFile(origin.deal.world, origin.text.yaml); // a record holds only its own level
    }
    if (origin?.text && !origin.keys.pack && !origin.keys.draft) {
      store.set(BOOKMARK, location.hash);
    }
  }
}
