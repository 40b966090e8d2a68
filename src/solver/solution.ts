import {
  type Expr,
  exactString,
  type MNode,
  numbersOf,
  printExpression,
  type Rational,
  type Step,
  stepsOf,
  type TreeJson,
  toNumber,
  treeToJson,
} from "../math/index.js";
import type { Language, Quantity } from "../text/index.js";

export interface Alternative {
  answer: number;
  exact: string;
  expression: string;
  confidence: number;
}

export interface FoundQuantity {
  text: string;
  value: number;
  /** Offsets into the problem, in UTF-16 code units. */
  start: number;
  end: number;
  used: boolean;
}

export const REASONS = {
  empty: "The text is empty.",
  language: "The text is not in English or Chinese.",
  "no-model": "No model is loaded for the text's language.",
  "no-numbers": "The text has no numbers.",
  "no-question": "The text asks no question.",
  figure: "The problem needs a picture or a table that is not in the text.",
  "several-values": "The question asks for more than one value.",
  "division-by-zero": "The calculation divides by zero.",
  "no-reading": "No valid calculation fits the text.",
  unanswerable: "The text does not seem to give what the question needs.",
  "low-confidence": "No reading is likely enough.",
  part: "One of the questions was declined.",
} as const;

export type ReasonCode = keyof typeof REASONS;

/** A solved problem that was recalled from the bank. */
export interface Similar {
  id: string;
  text: string;
  expression: string;
  /** Its share in the answer: 0 when it was only shown. */
  weight: number;
  /** Its place among those recalled, from 1, before and after re-ranking. */
  firstRank: number;
  rank: number;
}

/** `both` is the tree and analogy solvers pooled, and `twin` a bank's problem that differs only in its numbers. */
export const SOURCES = ["arithmetic", "tree", "analogy", "both", "twin", "fallback"] as const;
export type Source = (typeof SOURCES)[number];

export const FALLBACK_STATUSES = ["answered", "declined", "rejected", "timeout", "busy", "failed"] as const;

export interface Solution {
  id: string | null;
  /** Null when the text is in neither language. */
  language: Language | null;
  abstained: boolean;
  /** Why it was declined, as a sentence and as a stable code. */
  reason: string | null;
  reasonCode: ReasonCode | null;
  answer: number | null;
  /** The answer as a whole number or a fraction in lowest terms, such as "45/2". */
  exact: string | null;
  unit: string | null;
  expression: string | null;
  steps: Step[];
  tree: TreeJson | null;
  /** The probability that the best reading's value is right. */
  confidence: number;
  quantities: FoundQuantity[];
  /** The likeliest readings, best first. The first is the answer, or would have been. */
  alternatives: Alternative[];
  similar: Similar[];
  /** What read the problem. Null when it was declined before anything did. */
  source: Source | null;
  /** Why a method that was asked for could not be used. */
  notice: string | null;
  /** Present when a language model was to be asked: what came of it. */
  fallback?: { status: (typeof FALLBACK_STATUSES)[number]; model: string | null };
  /** A result for each question, when there are several. The fields above are then the last question's. */
  parts: Solution[];
}

/** One way to read a problem. */
export interface Interpretation {
  expr: Expr;
  value: Rational;
  tree?: MNode;
  confidence: number;
}

function foundQuantities(quantities: Quantity[], expr?: Expr): FoundQuantity[] {
  const numbers = expr ? numbersOf(expr) : [];
  return quantities.map(({ text, value, start, end }, index) => {
    const used = numbers.some((number) => (number.symbol ? number.symbol === `N${index}` : number.value.equals(value)));
    return { text, value: toNumber(value), start, end, used };
  });
}

function alternativeOf({ expr, value, confidence }: Interpretation): Alternative {
  return { answer: toNumber(value), exact: exactString(value), expression: printExpression(expr), confidence };
}

export function declined(
  code: ReasonCode,
  language: Language | null,
  quantities: Quantity[] = [],
  readings: Interpretation[] = [],
  reason: string = REASONS[code],
): Solution {
  return {
    id: null,
    language,
    abstained: true,
    reason,
    reasonCode: code,
    answer: null,
    exact: null,
    unit: null,
    expression: null,
    steps: [],
    tree: null,
    confidence: readings[0]?.confidence ?? 0,
    quantities: foundQuantities(quantities),
    alternatives: readings.map(alternativeOf),
    similar: [],
    source: null,
    notice: null,
    parts: [],
  };
}

export function answered(
  language: Language,
  quantities: Quantity[],
  readings: Interpretation[],
  unit?: string,
): Solution {
  const [{ expr, tree }] = readings;
  const base = declined("no-reading", language, [], readings);
  return {
    ...base,
    ...base.alternatives[0],
    abstained: false,
    reason: null,
    reasonCode: null,
    unit: unit ?? null,
    steps: stepsOf(expr),
    tree: tree ? treeToJson(tree) : null,
    quantities: foundQuantities(quantities, expr),
  };
}
