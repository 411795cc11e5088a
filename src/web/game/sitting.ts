// Which game an address means, and keeping the two in step so that a reload comes back to it.

import { Engine } from "../engine";
import { keyOfDraft } from "../keeping/drafts";
import {
  keepFile,
  keptFile,
  keptFiles,
  keysOfWorld,
  pathOfGame,
  pathOfText,
} from "../keeping/files";
import { stemOf, stemOfPath } from "../keeping/names";
import * as store from "../keeping/store";
import { address, levelIn, memo, relabel, unpack, unpackLink } from "../link";
import { notify } from "../notice";
import type { Deal, Reply, Scene, WorldText } from "../protocol";
import { carried } from "../share";

/** Where the hunts of a sitting are dealt from. */
export interface Origin {
  /** The part of the address that names the world. */
  keys: { world?: string; pack?: string; draft?: string; kept?: string };
  deal: Deal;
  /** If it is not a shipped one. */
  text?: WorldText;
  /** The text is of one level alone, since its pack is not in this browser. */
  alone?: boolean;
  /** It was sent as a daily, and the address names no other map. */
  daily?: boolean;
}

function originOfText(keys: Origin["keys"], text: WorldText, level = 0, seed?: string): Origin {
  return { keys, text, deal: { world: pathOfText(text), level, seed } };
}

export function missing(thing: string, advice: string): Error {
  return new Error(`This address is of ${thing} that is not in this browser. ${advice}`);
}

async function findOrigin(keys: URLSearchParams): Promise<Origin> {
  const { world, pack, draft, kept, seed } = Object.fromEntries(keys);
  const level = levelIn(keys);
  if (draft !== undefined || kept !== undefined) {
    const yaml = draft === undefined ? keptFile(kept ?? "") : store.get(keyOfDraft(draft));
    if (yaml === undefined) {
      throw missing(draft === undefined ? "a world" : "a draft", "To send a world, use Share.");
    }
    const name = draft ?? stemOfPath(kept ?? "");
    return originOfText({ draft, kept }, { name, yaml }, level, seed);
  }
  if (pack !== undefined || (carried && world === undefined)) {
    const parcel = await (pack === undefined ? unpack(carried) : unpackLink(pack));
    const chosen = parcel.level > 1 ? parcel.level : 0; // a pack that is sent whole may say 1
    const origin = originOfText(
      { pack },
      parcel,
      level || chosen,
      seed ?? (parcel.seed || undefined),
    );
    return { ...origin, daily: parcel.daily && seed === undefined };
  }
  return { keys: { world: world ?? "default" }, deal: { world: world ?? "default", level, seed } };
}

/** For a game that was opened as a saved game or as the daily, the C knows the world. */
async function askOrigin(engine: Engine): Promise<Origin> {
  const { answer, problems } = await engine.ask("source", {});
  if (!answer) {
    throw new Error(problems);
  }
  if (answer.world) {
    return findOrigin(new URLSearchParams(keysOfWorld(answer.world)));
  }
  const text = { name: stemOf(answer.name), yaml: answer.yaml };
  return { ...originOfText({ kept: pathOfText(text) }, text), alone: true };
}

async function open(engine: Engine, keys: URLSearchParams, origin?: Origin): Promise<Reply<Scene>> {
  const { game, fresh } = memo();
  const daily = keys.has("daily") || origin?.daily;
  if (game && keptFile(game)) {
    const reply = await engine.ask("resume", { ...origin?.deal, path: game });
    if (!(daily && reply.answer?.daily?.past)) {
      return reply;
    }
  }
  if (daily) {
    return engine.ask("daily", { world: origin?.deal.world ?? (keys.get("daily") || undefined) });
  }
  if (origin) {
    const bare = carried && !location.hash;
    return engine.ask("deal", {
      ...origin.deal,
      opening: fresh ? "afresh" : bare ? "anyMap" : "onMap",
    });
  }
  const path = pathOfGame(keys.get("game") ?? "");
  if (!keptFile(path)) {
    throw missing("a saved game", "To send one, download it.");
  }
  return engine.ask("resume", { path });
}

export class Sitting {
  /** The path of the record of the game in play, once there is one. */
  saved: string | null = null;
  /** The game is a new one by the player's own wish, so no other may take its place. */
  private fresh = memo().fresh;

  private constructor(
    readonly engine: Engine,
    readonly origin: Origin,
    /** What the engine has of the files that are kept. */
    private readonly files: Record<string, string>,
    /** Whether the address names the world, and not the daily or a saved game. */
    private byWorld: boolean,
  ) {}

  /** Throws an Error, whose message is for the player, if there is no such game. */
  static async begin(keys: URLSearchParams, signal: AbortSignal): Promise<[Sitting, Scene]> {
    const origin = keys.has("daily") || keys.has("game") ? undefined : await findOrigin(keys);
    signal.throwIfAborted();
    const files = keptFiles();
    const own = origin?.text ? { [origin.deal.world]: origin.text.yaml } : {};
    const engine = new Engine({ ...files, ...own }, signal);
    const reply = await open(engine, keys, origin);
    if (!reply.answer) {
      throw new Error(reply.problems.replace(/^treasure: error: (.)/, (_, t) => t.toUpperCase()));
    }
    const byWorld = origin !== undefined && !origin.daily;
    const sitting = new Sitting(engine, origin ?? (await askOrigin(engine)), files, byWorld);
    // The warnings of a world are for its author, who sees them in the editor.
    sitting.keep({ ...reply, problems: origin?.text ? "" : reply.problems }, true);
    return [sitting, reply.answer];
  }

  /** Whether another tab has gone further in this game, or has begun one that may be this. */
  get stale(): boolean {
    if (this.saved) {
      return keptFile(this.saved) !== this.files[this.saved];
    }
    return !this.fresh && Object.keys(keptFiles()).some((path) => !(path in this.files));
  }

  /** Keeps what a reply has changed, and makes the address that of its game. */
  keep({ answer: scene, problems, record }: Reply<Scene>, first = false): void {
    notify(problems);
    if (!scene) {
      return;
    }
    const { keys, deal, text, alone, daily } = this.origin;
    if (scene.opening && !first) {
      this.fresh = true;
      // Another try at a friend's daily keeps its address, which they may bookmark.
      this.byWorld ||= !daily || scene.seed !== deal.seed;
    }
    this.saved = scene.saved;
    Object.assign(deal, { level: alone ? 0 : scene.level, seed: scene.seed });
    // A record holds only its own level, and an address of a kept world holds none.
    if (text && (alone ? this.byWorld : (scene.level > 0 || daily) && scene.saved)) {
      this.keepFile(deal.world, text.yaml);
    }
    if (scene.saved && record) {
      this.keepFile(scene.saved, record);
    }
    relabel(
      this.byWorld ? address({ ...keys, level: deal.level, seed: deal.seed }) : location.hash,
      scene.saved ? { game: scene.saved } : { fresh: this.fresh },
    );
  }

  private keepFile(path: string, text: string): void {
    if (text !== this.files[path]) {
      this.files[path] = text;
      keepFile(path, text);
    }
  }
}
