import type { Language } from "../text/language.js";

export const FORMS = ["whole", "decimal", "fraction", "simplest", "mixed", "percent"] as const;
export type Form = (typeof FORMS)[number];

export type Method = "same" | "different" | "incomplete" | "wrong" | "unverified" | "none";

export type SlipCode =
  | "arithmetic"
  | "order-of-operations"
  | "miscopied"
  | "divided-by-zero"
  | "rounded-early"
  | "wrong-operator"
  | "reversed"
  | "brackets"
  | "number-left-out"
  | "extra-number"
  | "wrong-number"
  | "wrong-method"
  | "not-rounded"
  | "wrong-rounding"
  | "wrong-unit"
  | "wrong-form"
  | "not-worked-out"
  | "wrong-answer"
  | "several-answers"
  | "unreadable";

/** Offsets in UTF-16 units, as `String.prototype.slice` takes them. */
export interface Span {
  start: number;
  end: number;
}

export interface GradeInput {
  /** A number, a measure ("$0.75", "90 min", "7 R 2") or an expression. Only an expression lets the method be judged. */
  key: string | number;
  response: string | number;
  /** The problem's text. It says which unit and rounding are asked for, and which numbers are given. */
  problem?: string;
  id?: string | number;
}

export interface ReadingOptions {
  /** Read 1,250 as 1.25 and 1.250 as 1250 in the pupil's text. */
  decimalComma?: boolean;
  /** The value of π, in the key and the response alike. 3.14 unless given. */
  pi?: number | string;
  /** The language to write in. Unless given, that of the pupil's text, else that of the problem. */
  language?: Language;
}

export interface GradeOptions extends ReadingOptions {
  /** How far the answer may be from the key: an amount (0.01), or a share of the key ("1%"). */
  tolerance?: number | string;
  /** Compare the answer and the key after rounding both to this many places. */
  round?: number;
  /** How the answer must be written. A right value in another form stays correct, and gets a slip. */
  form?: Form;
}

export interface Slip extends Span {
  code: SlipCode;
  /** The line of the response on which the span starts, counted from 1. */
  line: number;
  /** `response.slice(start, end)`. */
  text: string;
  /** One sentence for the pupil. */
  message: string;
  /** What belongs there, where that is one thing. It may give the answer away. */
  expected?: string;
}

export interface ReadAnswer extends Span {
  text: string;
  value: number;
  exact: string;
}

export interface ReadStep extends Span {
  line: number;
  expression: string;
  /** What the pupil gave as its value, or null when it is not worked out. */
  result: string | null;
}

export interface Grade {
  id?: string | number;
  /** The final value is right. */
  correct: boolean;
  /** From 0 to 1. */
  credit: number;
  /** The final answer as it was understood: "270", "90 min", "10 or 12", "unreadable". */
  readAs: string;
  status: "read" | "blank" | "unreadable" | "ambiguous";
  method: Method;
  slips: Slip[];
  feedback: string;
  language: Language;
  /** Where the final answer stands. Null unless `status` is "read". */
  answer: ReadAnswer | null;
  /** The calculations found in the response. */
  steps: ReadStep[];
  /** The working folded into one expression. */
  expression: string | null;
}

export interface HintInput {
  /** An expression. For a key that is a number there are only general hints. */
  key: string | number;
  problem?: string;
  /** What the pupil has written so far. */
  working?: string;
  /** 1 names the numbers, 2 the operation and 3 the step. 1 unless given. */
  level?: number;
}

export interface Hint {
  level: 1 | 2 | 3;
  /** The next step, a slip to mend first, a step that leads elsewhere, nothing left to do, or no method to follow. */
  kind: "step" | "slip" | "off-track" | "done" | "general";
  text: string;
  /** The line of the working that has the slip or leads elsewhere. */
  line: number | null;
  language: Language;
}
