// What the server sends. `src/sitting` makes most of it, and `src/web` the rest.

/** What has been learnt of one field of a card. */
export interface Clue {
  text: string;
  field: string;
  is: string[];
  not: string[];
  /** What the look gives its value, and what can be read on that. */
  color: string | null;
  ink: string | null;
}

/** A hidden card has only `spot`, `attached` and `clues`, and on a board its `owner`. */
export interface Card {
  spot: string;
  attached: Card[];
  id?: string;
  name?: string;
  text?: string;
  /** Its place among the game’s cards, which keeps suits and kinds together. */
  order?: number;
  owner?: number | null;
  /** It is drawn as a piece, wherever it lies. */
  piece?: boolean;
  /** How it differs from its print, to be handed back for its picture. */
  now?: string | null;
  shows?: string | null;
  changes?: { field: string; printed: string; now: string; by: string[] }[];
  state?: string[];
  /** The part of its state that its picture does not show. */
  tags?: string[];
  /** In degrees clockwise, if it rotates. */
  angle?: number | null;
  /** How many edges it has, if it is a tile. */
  sides?: number | null;
  /** Where it stands on the tile that it is attached to, in cells from the middle. */
  stands?: [number, number] | null;
  fresh?: boolean;
  clues?: Clue[];
  /** What all have been told of it, though some do not see it. */
  open_clues?: Clue[];
  /** The viewer knows it, and others do not. */
  face_down?: boolean;
}

export interface Cell {
  spot: string;
  name: string;
  word: string;
  /** Null for a grid's own cell. */
  form: "place" | "route" | "edge" | "corner" | null;
  /** Where its pieces stand, and how wide they are. */
  at: [number, number];
  width: number;
  /** Of a route or an edge. */
  ends: [number, number][] | null;
  /** The fields of a place or a route, in words. */
  facts: string[];
  mark: string;
  symbol: string | null;
  color: string;
  ink: string;
  /** For the small print of its name. */
  name_ink: string;
  cards: Card[];
  notes: [string, string][];
  last: boolean;
}

export interface Board {
  name: string;
  holder: number | null;
  number: number;
  grid: "square" | "hex" | "open" | "map";
  /** Left, top, width and height: of all of it, and of the picture that lies beneath its cells. */
  bounds: number[];
  underlay: number[] | null;
  /** The viewer sits at its far side. */
  upside_down: boolean;
  color: string;
  cells: Cell[];
}

/** Whose a zone or a variable is. A team's is held by its first seat. */
export interface Holding {
  holder: number | null;
  team: string | null;
  /** The viewer's, or their team's. */
  mine: boolean;
}

/** How the look lays out a zone as a row. */
export interface Row {
  /** Its cards only lie side by side. */
  plain: boolean;
  /** Their spots: one before each card, and one at the end. */
  gaps: string[];
  /** The field that is written by each card, and its values. */
  captioned: string | null;
  captions: (string | null)[];
  ends: string[];
}

export interface Zone extends Holding {
  spot: string;
  name: string;
  role: "hand" | "pile" | "pending" | "spread";
  /** Its rule shows its cards to the viewer. */
  open: boolean;
  /** Its rule does not show them to its holder. */
  blind: boolean;
  only_top: boolean;
  /** Its rule shows its cards to everyone. */
  public: boolean;
  in_play: boolean;
  /** How the look lays its cards. */
  form: "pile" | "row" | "fan" | "cascade" | null;
  /** The name that it shares with like zones: `pile`, for `pile_2`. */
  among: string | null;
  row: Row | null;
  cards: Card[];
}

export interface Variable extends Holding {
  spot: string;
  name: string;
  text: string;
  /** Dice that the viewer does not see are one null, as their number is hidden too. */
  dice: (number | null)[] | null;
  /** Its symbol stands at this side of the board, in eighths of a turn clockwise from east. */
  compass: { side: number; symbol: string } | null;
  /** Of a look's figure, which is drawn as a variable is. */
  warns?: boolean;
}

/** One of the look's tints, badges and links. */
export interface Cue {
  form: "tint" | "badge" | "link";
  /** Its place among those of its form, which picks its pattern. */
  nth: number;
  label: string;
  text: string | null;
  warns: boolean;
  symbol: string | null;
  color: string;
  ink: string;
}

export interface Cues {
  /** Those that mark anything now. */
  legend: Cue[];
  /** By spot. A link's value is the name of the card that it leads to. */
  marks: Record<string, { cue: number; value: string; to: string | null }[] | undefined>;
  /** Of their scripts, for a designer. */
  faults: string | null;
}

/** Points are null while they depend on a hidden card. */
export type Score = { name: string; points: (number | null)[] }[];

export interface Team {
  name: string;
  seats: number[];
}

/** An argument for which several things are picked. Copies are items with the same text. */
export interface List {
  items: Word[];
  least: number;
  most: number;
}

/** What a word shows in a cell: a card as it would be turned, or where a piece would stand. */
export interface OnTile {
  cell: string;
  id?: string;
  now?: string | null;
  sides?: number | null;
  angle?: number;
  /** In hundredths of the cell, from its middle. */
  stands?: [number, number];
}

export interface Word {
  /** Empty for a list, and for the gap at the end of a row. */
  text: string;
  asks: string;
  spots: string[];
  label: string | null;
  card: string | null;
  number?: number;
  list?: List;
  on_tile?: OnTile;
}

export interface Move {
  verb: string;
  words: number[];
  /** The page has added it, and it is sent with its words the other way round. */
  isReversed?: boolean;
}

export interface Question {
  ticket: string;
  sealed: boolean;
  /** The others are not told that it is asked. */
  private: boolean;
  /** An answer that was given early no longer holds. */
  again: boolean;
  actions: {
    verb: string;
    text: string | null;
    confirm: string | null;
    takes: "card" | "cell" | null;
    plays: boolean;
  }[];
  /** It is whether to answer something with a card. */
  answers: boolean;
  /** What is asked, unless it is an ordinary move, and what is at stake. */
  heading: string | null;
  stakes: string | null;
  /** The ids of the cards that ask or are answered, and the spots that the question is about. */
  cards: string[];
  concerned: string[];
  words: Word[];
  moves: Move[];
}

/** A trick or a reveal that has left the table. */
export interface Showing {
  /** In order of play. */
  cards: { id: string; name: string; owner: number | null }[];
  /** Those of the log that tell of revealed variables. */
  lines: string[];
}

export interface Play {
  boards: Board[];
  zones: Zone[];
  vars: Variable[];
  cues: Cues;
  /** One that a script gives is here only at the end. */
  teams: Team[];
  score: Score;
  /** Of the score: whose points each shows, and the team if all its seats have the same. */
  columns: { seat: number; team: Team | null }[];
  lowest_wins: boolean;
  /** A move has its seat, and so has a draw. */
  log: ["turn" | "move" | "effect" | "said", string, number | null][];
  /** Why the game has ended, without who has won. */
  why_over: string | null;
  /** The ids of the cards that the last move turned up or moved. */
  recent: string[];
  /** By id, the `now` of such cards where they have covered fields. */
  covers: Record<string, string | undefined>;
  showing: Showing | null;
  to_move: number | null;
  /** The seats that have yet to choose in a sealed round, and what the viewer has chosen in it. */
  at_once: number[];
  chosen: string | null;
  question: Question | null;
  undo: string | null;
  /** Why the viewer can take no move back. */
  no_undo: string | null;
  winners: string[] | null;
  over: boolean;
  stopped: boolean;
  deadline: number | null;
}

/** For the host: the index of a move that an edit has made illegal, and how many would go with it. */
export interface StaleMove {
  stale_move?: number | null;
  dropped?: number | null;
}

export interface Trouble extends StaleMove {
  headline: string;
  detail: string | null;
}

export interface Seat {
  name: string;
  bot: string | null;
  choosing: boolean;
  out?: boolean;
}

export interface Language {
  code: string | null;
  right_to_left: boolean;
  /** By their English, in lower case. */
  words: Record<string, string>;
}

export interface Scene {
  about: string;
  /** `null` for English. */
  language: Language | null;
  number: number;
  title: string;
  edition: string;
  /** `inks` can be read on the seats' colours. `table` has rows of columns of the names of zones and boards. */
  look: { seats: string[]; inks: string[]; table: string[][][]; card_ratio: number };
  me: number | null;
  seats: Seat[];
  /** With the files. */
  trouble: Trouble | null;
  /** Of a script, since the last move. */
  fault: Trouble | null;
  has_hands: boolean;
  /** For the host: each seat's key, then the spectators'. */
  links: string[] | null;
  /** Missing while decks are being chosen. */
  play?: Play;
}

export interface Summary {
  number: number;
  title: string;
  state: string;
  seats: { name: string; bot: string | null; free: boolean; score: string | null; won: boolean; conceded: boolean }[];
  links: string[];
  over: boolean;
  stopped: boolean;
  trouble: Trouble | null;
  fault: Trouble | null;
  warnings: string | null;
}

export interface Sleeper extends StaleMove {
  number: number;
  detail: string;
}

export interface Overview {
  address: string;
  shared: boolean;
  class_link: string;
  /** The names of those who came by it, and have no seat yet. */
  waiting: string[];
  tables: Summary[];
  asleep: Sleeper[];
}

export interface Recipe {
  game: string;
  mods: string[];
  options: Record<string, unknown>;
}

export interface Listing {
  recipe: Recipe;
  title: string;
  about: string;
  players: [number, number] | null;
}

export interface DeckList {
  name: string;
  list: string;
}

export interface GameOption {
  name: string;
  text: string | null;
  value: unknown;
  choices: string[] | null;
  /** It was given for this table. */
  set: boolean;
}

export interface Description {
  title: string;
  about: string;
  rules: string | null;
  players: [number, number];
  options: GameOption[];
  actions: { verb: string; text: string | null }[];
  mods_in_use: { name: string; about: string }[];
  /** The names of the game's own. */
  bots: string[];
  /** Null for a game that takes no deck lists. */
  decks: DeckList[] | null;
  mods?: { path: string; name: string; about: string; fault: string | null }[];
  warnings?: string | null;
}

export interface PoolCard {
  id: string;
  name: string;
  kind: string;
  text: string;
  copies: number;
  /** The parts of a deck that it counts toward. */
  parts: string[];
}

export interface DeckStanding {
  counts: Record<string, number>;
  /** Those cards as a list, and nothing else. */
  plain: string;
  parts: { name: string; held: number; least: number; most: number | null }[];
  faults: string[];
}
