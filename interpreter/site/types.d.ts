// What the engine says to the site. `src/site` makes it.

import { PoolCard, Recipe } from "../src/web/page/types.js";

/** By path from the project's folder. A file's bytes are never changed, only replaced. */
export type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** One of the two builds of the engine. */
export interface EngineSource {
  /** The address of its worker's script. */
  worker: string;
  wasm: WebAssembly.Module;
}

export interface Standing {
  /** All that is stored of the table. */
  record: string;
  ticket: string;
  /** Changes with the files that the game is played under. */
  stamp: string;
  keys: string[];
  people: number[];
  names: string[];
  person_asked: number | null;
  has_secrets: boolean;
  is_discreet: boolean;
  is_over: boolean;
  /** If a bot is to move: the least time that it takes, in milliseconds. */
  bot_waits: number | null;
  time_left: number | null;
  refusal?: string | null;
}

/** Lines from 1 and columns from 0: of the start, then of the end. */
export type Range = [number, number, number, number];

export interface Fault {
  file: string;
  place: string;
  range: Range;
  code: string;
  is_error: boolean;
  message: string;
  help: string | null;
  fix: { range: Range; text: string } | null;
}

export interface About {
  heading: string;
  text: string;
}

export interface Suggestions {
  range: Range;
  follow_a_sign: boolean;
  all: (About & { name: string; ending: string })[];
}

export interface LoadedGame {
  title: string;
  cards: (PoolCard & { written: [string, number] | null })[];
  kinds: string[];
  players: [number, number];
  bots: string[];
  has_hands: boolean;
}

export interface Contents {
  own_games: string[];
  /** Its own, then the built-in ones. */
  games: string[];
  mods: { path: string; name: string; games: string[] | null }[];
}

export interface Verdict {
  file: string;
  result: "passed" | "failed" | "changed" | "new";
  faults: string;
  diff: string | null;
  transcript: string | null;
}

export interface StoredProject {
  id: string;
  name: string;
  recipe: Recipe;
  /** It is the first lesson, which has a guide and a staged table. */
  isLesson: boolean;
  /** Counts the saves, so that no tab writes over what it has not seen. */
  revision: number;
  savedAt: number;
}

/** What the table in its frame offers to the page that edits its game. */
export interface DesignTable {
  follow(wanted: FollowedGame): Promise<void>;
  give(card: string): Promise<void>;
}

export interface FollowedGame {
  source: EngineSource;
  files: Files;
  recipe: Recipe;
  players: number;
  /** Names the project and its recipe in the browser's storage. */
  key: string;
  /** Moves to make at the start. */
  staged: string[];
  written(files: Files): void;
}

/** What is inside a game that is one HTML file. Bytes are in base64. */
export interface Packed {
  title: string;
  key: string;
  recipe: Recipe;
  files: [string, string][];
  worker: string;
  unpacker: string;
  engine: string;
}
