// Opening the game that an address names, and updating the address so that a reload resumes it.

import { Engine } from "../engine";
import { address, levelIn, memo, relabel, unpack, unpackLink } from "../link";
import { notify } from "../notice";
import type { Command, Deal, Files, Reply, Scene, WorldText } from "../protocol";
import { carried } from "../share";
import { keyOfDraft, withIdentity } from "../storage/drafts";
import {
  filesForEngine,
  keepFile,
  keepSummaries,
  keptFile,
  keptFiles,
  keysOfWorld,
  noteOpened,
  pathOfGame,
  pathOfText,
  stateOfFiles,
} from "../storage/files";
import { stemOf, stemOfPath, titles } from "../storage/names";
import * as store from "../storage/store";

/** Where the playthroughs of a session are dealt from. */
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
    const { past, result } = reply.answer?.daily ?? {};
    // The address of a day leads to its card once it is over, and that of a daily to today's.
    const leadsOn = reply.answer?.practice ? past !== undefined : daily && past && result;
    if (!leadsOn || keys.has("game")) {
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

/** A draft gets an id before it is played. */
async function identify(draft: string, signal: AbortSignal): Promise<void> {
  const yaml = store.get(keyOfDraft(draft));
  const known = yaml && (await withIdentity({ name: draft, yaml }, signal));
  if (known && known !== yaml) {
    store.set(keyOfDraft(draft), known);
  }
}

export class Session {
  /** The path and the text of the record of the game in play, once there is one. */
  saved: string | null = null;
  private record: string | undefined;
  /** The game is a new one by the player's own wish, so no other may take its place. */
  private fresh = memo().fresh;
  /** The level and the seed of the game in play. */
  private level = 0;
  private seed = "";
  /** The files as the engine has them. */
  private told = new Map<string, store.Entry>();

  private constructor(
    readonly engine: Engine,
    readonly origin: Origin,
    /** The state of the files that the engine knows. */
    private files: string,
    /** Whether the address names the world, and not the daily or a saved game. */
    private byWorld: boolean,
    private readonly signal: AbortSignal,
  ) {}

  /** Throws an Error, whose message is for the player, if there is no such game. */
  static async begin(keys: URLSearchParams, signal: AbortSignal): Promise<[Session, Scene]> {
    await identify(keys.get("draft") ?? "", signal);
    const origin = keys.has("daily") || keys.has("game") ? undefined : await findOrigin(keys);
    signal.throwIfAborted();
    const [files, told] = [stateOfFiles(), new Map(keptFiles())];
    const own = origin?.text && { [origin.deal.world]: origin.text.yaml };
    const engine = new Engine({ ...filesForEngine(), ...own }, signal);
    const reply = await open(engine, keys, origin);
    if (!reply.answer) {
      throw new Error(reply.problems.replace(/^treasure: error: (.)/, (_, t) => t.toUpperCase()));
    }
    const byWorld = origin !== undefined && !origin.daily;
    const session = new Session(
      engine,
      origin ?? (await askOrigin(engine)),
      files,
      byWorld,
      signal,
    );
    session.told = told;
    // The warnings of a world are for its author, who sees them in the editor.
    if (!(await session.keep({ ...reply, problems: origin?.text ? "" : reply.problems }))) {
      engine.stop();
      return Session.begin(keys, signal);
    }
    signal.throwIfAborted();
    if (origin && keptFile(origin.deal.world)) {
      noteOpened(origin.deal.world);
    }
    return [session, reply.answer];
  }

  /**
   * Whether another tab has gone further in this game, or has begun one that may be this. A record
   * that has been removed is just saved again.
   */
  get stale(): boolean {
    return this.saved
      ? (keptFile(this.saved) ?? this.record) !== this.record
      : !this.fresh && this.files !== stateOfFiles();
  }

  /** The engine first hears what other tabs have played, since that decides where an ending leads. */
  command(command: Command): Promise<Reply<Scene>> {
    const kept = new Map(keptFiles());
    const news: Files = {};
    for (const path of new Set([...kept.keys(), ...this.told.keys()])) {
      const isOwn = path === this.saved || path === this.origin.deal.world;
      if (kept.get(path) !== this.told.get(path) && !isOwn) {
        news[path] = kept.get(path) ?? null;
      }
    }
    this.told = kept;
    this.engine.update(news);
    return this.engine.ask("command", command);
  }

  /** Keeps what a reply has changed. Returns false, and keeps nothing, if the session is stale. */
  async keep(reply: Reply<Scene>): Promise<boolean> {
    let kept = false;
    await store.change(() => {
      kept = !this.stale;
      if (kept) {
        notify(reply.problems);
        keepSummaries(reply);
        if (reply.answer) {
          this.follow(reply.answer, reply.record);
        }
      }
    });
    return kept;
  }

  /**
   * A record holds only its own level, and an address of a kept world holds none. So a pack or a
   * daily is kept from when it is first seen, and a draft from when it has a record.
   */
  private keepWorld(scene: Scene): void {
    const { keys, deal, text, alone } = this.origin;
    const wanted = alone ? this.byWorld : scene.series && (!keys.draft || scene.saved);
    if (text && wanted && !keptFile(deal.world)) {
      keepFile(deal.world, text.yaml);
      noteOpened(deal.world);
    }
  }

  /** Keeps the game, and makes the address that of it. A daily keeps its address for another try. */
  private follow(scene: Scene, record: string | undefined): void {
    const { keys, deal, alone } = this.origin;
    const anotherMap = this.seed !== "" && (scene.level !== this.level || scene.seed !== this.seed);
    if (anotherMap || (this.saved && !scene.saved)) {
      this.fresh = scene.level === this.level; // Going on to a level is no wish for a new game.
      this.byWorld ||= anotherMap || !scene.daily;
    }
    this.keepWorld(scene);
    if (scene.saved && record) {
      titles.set(`file${scene.saved}`, scene.words.heading);
      keepFile(scene.saved, record);
    }
    Object.assign(deal, { level: alone ? 0 : scene.level, seed: scene.seed });
    [this.level, this.seed] = [scene.level, scene.seed];
    this.record = record;
    this.saved = scene.saved;
    this.files = scene.saved ? "" : stateOfFiles();
    if (this.signal.aborted) {
      return; // The address is another screen's by now.
    }
    relabel(
      this.byWorld ? address({ ...keys, level: deal.level, seed: deal.seed }) : location.hash,
      scene.saved ? { game: scene.saved } : { fresh: this.fresh },
    );
  }
}
