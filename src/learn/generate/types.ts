import type { Random } from "../../math/random.js";
import type { Style } from "./numbers.js";
import type { Expand, Slots, Vocabulary } from "./template.js";
import type { Topic } from "./topics.js";

export type Flaw = "missing-fact" | "other-subject" | "no-arithmetic";

/** A setting for stories of counted or measured things. Lists are written `a|b|c`. */
export interface Theme {
  items: string;
  /** A word that covers all the items. */
  all?: string;
  /** Actors other than named people. An empty string means that things are simply in `places`. */
  who?: string;
  /** Events, written `verb~tail`. `doer>verb` has another doer, and in `>verb` the things themselves act. */
  gains?: string;
  losses?: string;
  /** Events that change no stock. */
  does?: string;
  /** Contrasting tails, such as "in the box|on the shelf". */
  places?: string;
  packs?: string;
  /** The largest plausible amount. */
  most: number;
  measure?: "money" | "distance" | "time" | "stuff";
}

/** What one number counts: who did what to which things, where and when. */
export interface Amount {
  who: string;
  verb: string;
  item: string;
  tail: string;
  when: string;
  stage?: "start" | "gain" | "loss" | "end";
  /** An event that befalls somebody else's stock. */
  isAside?: boolean;
}

export type Axis = "who" | "verb" | "item" | "tail" | "when";

/** `#a` and `#b` in its wording stand for its numbers. */
export type Fact = { amount: Amount; numbers: number[] } & (
  | { kind: "is" | "some" }
  | { kind: "groups"; pack: string }
  | { kind: "total"; parts: Amount[] }
  | { kind: "more" | "fewer" | "times" | "fraction" | "percent"; other: Amount }
);

export type Question =
  | { kind: "is"; amount: Amount }
  | { kind: "total"; parts: Amount[] }
  | { kind: "more" | "fewer" | "times"; amount: Amount; other: Amount };

/** What a language needs in order to word one fact of a story about amounts. */
export interface Scene {
  random: Random;
  say: Expand;
  theme: Theme;
  /** In the order of telling. */
  facts: Fact[];
  /** Everything that the facts and the question mention. */
  amounts: Amount[];
  past: boolean;
  /** Nothing may be left for the reader to infer, as when facts are out of order or one is missing. */
  explicit: boolean;
}

/** A quantity's statement, its question, and a statement without the number. Any may be empty. */
export type Phrasing = [tell: string, ask?: string, vague?: string];

/** One way to tell a model. It serves every puzzle whose quantities it can word. */
export interface Story {
  model: string;
  /** In place of the model's own. */
  topic?: Topic;
  weight?: number;
  /**
   * Tables of words: `"item pack": "egg,carton|pen,box"` fills `{item}` and `{pack}` from one row, and `{item2}` and
   * `{pack2}` from another. A column named after a quantity gives its range.
   */
  cast?: Slots;
  intro?: string;
  /** In the order of telling. */
  say: Record<string, Phrasing>;
  /** Irrelevant facts. `#` is any small number, and `#name` is a number like that quantity. */
  noise?: string;
}

/** A problem before its sentences are joined. Clauses have no capital and no final stop. */
export interface Draft {
  intro?: string;
  facts: string[];
  question: string;
  expression: string;
  answer: string;
}

export interface Language extends Vocabulary {
  people: readonly string[];
  themes: readonly Theme[];
  stories: readonly Story[];
  /** Runs of times in order, such as "on Monday|on Tuesday". */
  times: readonly string[];
  /** The verbs of a stock that someone holds, and of one that is in a place. */
  stock: { held: string; placed: string };
  /** Matches a clause that refers to an earlier one. */
  leansOnOrder: RegExp;
  /** Matches a clause that makes no sense as the first of a problem. */
  cannotOpen: RegExp;
  /** Whether the answer to "what percent" is 25 rather than 0.25. */
  countsPercent: boolean;
  /** Makes the writer of one problem's numbers. */
  numerals(random: Random): (value: number, style: Style) => string;
  /** Turns a statement's own number into "some", where that reads well. */
  blur(statement: string): string | undefined;
  tell(fact: Fact, scene: Scene): string;
  ask(question: Question, scene: Scene): string;
  compose(draft: Draft, random: Random, say: Expand): string;
}

/** What a world is asked to make. */
export interface Order {
  random: Random;
  language: Language;
  say: Expand;
  topic: Topic;
  steps: number;
  noisy: boolean;
  flaw?: Flaw;
}

/** Makes problems of one topic and length. It gives nothing when its draw is unfit, and is then asked again. */
export interface Source {
  topic: Topic;
  steps: number;
  weight: number;
  draft(order: Order): Draft | undefined;
}
