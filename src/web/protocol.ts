// What the page asks of the C in wasm/, and what that answers. Every string is plain text.

/** By path. The C sees these, and no others. Null takes a file away. */
export type Files = Record<
  string,
  string | Uint8Array | { bytes: Uint8Array; time: number } | null
>;

/** Where the C keeps its summaries of the saved games. */
export const SUMMARIES = "/cache/treasure/summaries";

/** A shipped world's name or a file's path. With no seed, the map is a random one. */
export interface Deal {
  world: string;
  level: number;
  seed?: string;
  /** Whether to go on with an unfinished game: enum opening, in play/history/resume.h. */
  opening?: "afresh" | "onMap" | "anyMap";
}

/** A command that is `held` comes from a key or a button that repeats. */
export type Command =
  { command: string; held?: boolean } | { line: string } | { x: number; y: number; note?: Note };

export type Note = "flag" | "safe";

export interface Requests {
  menu: [Record<never, never>, Menu];
  games: [{ count: number }, PastGame[]];
  /** The paths of the files that go with a game. `brought` are the other games that came as files. */
  forget: [{ path: string; brought: string[] }, string[]];
  /** There is no answer if the world has an id written, or a mistake. */
  identity: [{ world: string }, { id: string; played: boolean }];
  preview: [Deal, Picture];
  /** The 37 days from a date. */
  calendar: [{ world: string; first: string }, Day[]];
  starters: [Record<never, never>, WorldText[]];
  /** Only a saved game has a `home`, which is its path in the save folder. One that is your `own` was begun in this browser. */
  file: [
    { path: string; expected: "world" | "game" },
    { text: string; home?: string; own?: boolean; sokoban?: boolean },
  ];
  deal: [Deal, Scene];
  resume: [{ path: string }, Scene];
  daily: [{ world?: string }, Scene];
  command: [Command, Scene];
  record: [Record<never, never>, string];
  source: [Record<never, never>, WorldText & { world: string | null }];
  levels: [Record<never, never>, Level[]];
  manual: [Record<never, never>, Key[]];
  /** A level with an error is null. */
  check: [Deal, ({ name: string; proof: Proof | null } | null)[]];
  /** Why after/world.yaml is not just that edit of before/world.yaml; or "" if it is. */
  edit: [Edit & { settings: string[] }, string];
  /** Its problems are those of one level. */
  examine: [Deal, null];
  playable: [Deal, Pick<Scene, "level" | "seed" | "firstSeed">];
  trial: [Deal, Trial];
  step: [{ first: number; moves: number }, Scene];
  /** The lists are of indexes into the lands. */
  needless: [
    Deal & { moves: number },
    { ground: string | null; lands: number[]; unsure: number[] },
  ];
  tune: [Deal & { target: number; bot: string }, { played?: number; tuned?: Tuned }];
}

export interface Reply<Answer> {
  answer: Answer | null;
  /** Diagnostics, as the terminal would print them. */
  problems: string;
  last: boolean;
  /** The text of a scene's saved game. */
  record?: string;
  /** The text of the file SUMMARIES, if that has changed. */
  summaries?: string;
}

export interface WorldText {
  name: string;
  yaml: string;
}

export interface Land {
  name: string;
  thing: boolean;
  symbol: string;
  /** The loader chose its symbol, and may choose another once the world has changed. */
  symbolIsChosen: boolean;
  icon: string | null;
  color: string | null;
  blocks: boolean;
  /** A game can start on it. */
  ordinary: boolean;
  /** These are as in play/scene/roles.h. shapes.css draws them. */
  role: string;
  does: string;
  shut: boolean;
  onlyForm: boolean;
  variant: number;
  /** The direction of a current or a marcher. */
  points: string | null;
  /** It counts the cells near it, or whole lines, or else tells of the treasure. */
  clue: "near" | "lines" | "locates" | null;
  /** Some other land looks like it. */
  hides: boolean;
}

export interface Tile {
  /** An index into the lands, or -1 for fog. */
  land: number;
  /** The same for what lies on it, or -1 for nothing. */
  thing: number;
  /** shapes.css draws most of these. */
  marks: string[];
  label: string;
  /** A bit for each way in which a route leaves it: north, south, west and east. */
  trail: number;
  shortest: number;
  /** The sign of the clue that was read there. */
  told?: string | null;
  /** What a hint calls that clue; and a bit for each of the hint's clues that counts the cell. */
  letter?: string;
  areas?: number;
  /** From 0 to 4, this rises as the move nears on which the cell turns deadly or dearer. */
  flood?: number;
}

export type Place = [x: number, y: number];

/** One step of a thing. */
export interface Shift {
  thing: number;
  from: Place;
  to: Place;
}

export interface Picture {
  left: number;
  top: number;
  width: number;
  height: number;
  player: Place;
  tiles: Tile[];
  lands: Land[];
  legend: { tile: Tile; meaning: string }[];
  /** Which part this is, if the map is too large to show whole. */
  part: string;
  /** The player's, if the world gives one. */
  icon: string | null;
}

export interface Offer {
  word: string;
  /** It can be done now. */
  now: boolean;
  step: { cost: string; note: string; tone: string } | null;
}

/** One part of what a turn tells. */
export interface Passage {
  part: string;
  tone: string;
  text: string;
}

export interface Day {
  date: string;
  state: "not yet played" | "unfinished" | "won" | "lost";
  /** It was begun after its day, and so is no part of a streak. */
  late: boolean;
  /** It is today, or earlier. */
  due: boolean;
  /** Only the calendar tells this. */
  perfect: boolean;
}

export interface DailyResult {
  share: string;
  streak: number;
  secondsLeft: number;
  /** From Monday. */
  week: Day[];
}

export interface Ending {
  won: boolean;
  perfect: boolean;
  headline: string;
  praise: string;
  /** In a hunt by logic, a mark for each clue that was reached. */
  strip: string;
  /** What to play next: the `daily` of a world, or else what a command begins. */
  onward: { command: string; daily: string | null; words: string };
}

export interface Scene {
  name: string;
  seed: string;
  /** In a pack, the seed of the first level from which going on leads to this one. */
  firstSeed: string;
  level: number;
  /** The pack of a level, or the world of a daily that is not shipped. */
  series: string | null;
  /** If not, its map is drawn. */
  dealt: boolean;
  /** The path of its record, once there is one. */
  saved: string | null;
  /** It has just been begun, or taken up again. */
  opening: boolean;
  over: boolean;
  puzzle: boolean;
  practice: boolean;
  did: string | null;
  /** That was a step, and it was not taken. */
  bumped: boolean;
  /** The command that a hint has just advised. */
  hinted: string | null;
  /** What a clue that was just asked about, or hinted at, would tell of each site, by its label. */
  answers: Record<string, string>;
  /** The way to it. */
  way: Place[];
  /** The kind of a hunt that never needs luck. */
  hunt: "logic" | "fair" | null;
  /** A fair hunt can no longer be won. */
  hopeless: boolean;
  /** From 1 for Monday, if that sets how hard the map is; and otherwise 0. */
  weekday: number;
  /** Each has a board of 3 by 3 with a land in the middle. `lit` has a bit for each cell. */
  lessons: { land: number; told: string | null; lit: number; text: string }[];
  /** If the news points at the board, this is the same with its places named, for a screen reader. */
  spoken: string;
  /** The most important first. */
  story: Passage[];
  words: Record<
    | "heading"
    | "level"
    | "caveat"
    | "intro"
    | "goal"
    | "measures"
    | "banner"
    | "stirs"
    | "holding"
    | "clues"
    | "routes",
    string
  >;
  status: {
    moves: number;
    /** 0 if it is not shown. */
    shortest: number;
    energy: { count: number; share: number; tone: string } | null;
    /** A clock has a `dial` of so many steps, and any other item has 0. */
    items: { label: string; count: number; dial: number }[];
    progress: string;
  };
  path: Place[];
  shifts: Shift[];
  picture: Picture;
  /** By the names of the commands that this world has a use for. */
  offers: Record<string, Offer | undefined>;
  ending: Ending | null;
  daily: {
    words: string;
    past: boolean;
    /** In practice, the path of the day's game if that was played in another version of the world. */
    elsewhere: string | null;
    /** It has one at the ending that decides the day. */
    result: DailyResult | null;
  } | null;
}

export interface Level {
  /** 0 in a world with no levels. */
  level: number;
  name: string | null;
  results: string;
  won: boolean;
  next: boolean;
}

export interface Menu {
  today: string;
  unfinished: { path: string; title: string; results: string }[];
  dailies: {
    world: string;
    name: string;
    about: string;
    state: Day["state"];
    /** It is 0 where steps are free. */
    moves: number;
    streak: number;
    hasWeek: boolean;
    everWon: boolean;
  }[];
  worlds: {
    world: string;
    name: string;
    about: string;
    section: "puzzles" | "hunts" | "own";
    /** How many of its levels are won, as a number and in words. */
    won: number;
    wins: string;
    levels: Level[];
  }[];
  played: number;
}

export interface PastGame {
  path: string;
  world: string;
  level: number;
  seed: string;
  started: string;
  result: string;
  moves: number;
  practice: boolean;
  /** It is on a map of today's, and so cannot be forgotten. */
  today: boolean;
}

export interface Rates {
  games: number;
  bots: { bot: string; won: number }[];
  /** Null while the statistics are rough. */
  verdict: string | null;
  meaning: string;
}

export interface Key {
  name: string;
  meaning: string;
  example: string;
  /** What its value can be: one of some words, the names of a group's members, or more keys. */
  words: string[];
  names?: "lands" | "items";
  keys: Key[];
}

/** A change to the text of a world. With no value, the key is taken out. A list is of rows. */
export interface Change {
  path: (string | number)[];
  value?: string | number | boolean | null | string[];
}

/** Something that the editor does to one level. Only "keys" has changes. */
export interface Edit {
  kind: "keys" | "addLevel" | "removeLevel";
  level: number;
  changes: Change[];
}

export interface Canvas {
  lands: Land[];
  /** For each land, the clauses that follow its `does`. */
  effects: string[];
  rows: Pick<Tile, "land" | "thing">[][];
  start: Place;
  /** The land that `start_land` names, or -1. */
  startLand: number;
  /** The commonest ordinary land, which fills any cell that needs one. */
  ground: number;
  /** If not, it was dealt. */
  drawn: boolean;
  /** The level has `things`, in which `blank` stands for none. */
  layered: boolean;
  blank: string;
  /** What must be written with the rows. */
  settings: Change[];
  /** What must be written in their place, beside `twists`, for puzzles to be dealt from the same rules. */
  puzzle: Change[];
}

export interface Proof {
  winnable: "yes" | "no" | "unknown";
  moves: number;
  /** It is proved that no route is shorter. */
  optimal: boolean;
  /** Only a hunt by logic has these. They are as in knowledge/stages.h. */
  stages?: { won: boolean; count: number; insights: number; depth: number };
}

/** Its parts come a few at a time, in this order. */
export interface Trial {
  outline?: {
    level: number;
    levels: number;
    drawn: boolean;
    puzzle: boolean;
    logic: boolean;
    lands: Land[];
    items: string[];
  };
  canvas?: Canvas;
  picture?: Picture;
  proof?: Proof;
  rates?: Rates;
}

export interface Tuned {
  level: number;
  rate: number;
  reached: boolean;
  whyNot: string | null;
  /** KEY=VALUE for each number that was changed. */
  settings: string[];
}
