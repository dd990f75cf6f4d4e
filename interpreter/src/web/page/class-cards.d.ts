// What the server sends about a class's own cards. `web/card_form` makes it.

export interface FormField {
  key: string;
  label: string;
  control: "line" | "lines" | "number" | "decimal" | "date" | "tick" | "one" | "several";
  required: boolean;
  worked_out: boolean;
  /** Each value with its words. */
  choices: [string, string][];
  initial: string;
  most_characters: number;
  may_be_negative: boolean;
}

export interface FilledForm {
  author: string;
  /** By key. The items of a list have a line each. */
  values: Record<string, string>;
  photo: string | null;
}

export interface FormFault {
  /** A field's key or `picture`; none if it is about the whole card. */
  field: string | null;
  message: string;
  is_error: boolean;
  is_blank: boolean;
}

export interface SentCard {
  pass: string;
  form: FilledForm;
  state: "waiting" | "returned" | "accepted";
  note: string;
}

/** The collection that takes cards, with one student's own. */
export interface News {
  number: number;
  name: string;
  title: string;
  kind: string;
  cards: SentCard[];
}

export interface CollectionSummary {
  number: number;
  name: string;
  title: string;
  kind: string;
  /** The paths of those that were chosen with the game. */
  mods: string[];
  open: boolean;
  sheet: string;
  revision: number;
  waiting: number;
  returned: number;
  accepted: number;
}

export interface ReviewedCard extends SentCard {
  id: string;
  revision: number;
  faults: FormFault[];
  is_drawn: boolean;
}

export interface Review {
  cards: ReviewedCard[];
  fields: FormField[];
  players: [number, number];
  has_decks: boolean;
  has_hands: boolean;
}
