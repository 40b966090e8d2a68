import type { Topic } from "../topics.js";

/** Draws a quantity from the story's range for it, or else from this one. */
export type Draw = (name: string, range: string) => number;

/** Quantities that agree with each other, and the questions that can be asked among them. */
export interface Model {
  topic: Topic;
  draw(n: Draw): Record<string, number>;
  /**
   * Each is `unknown = expression`; the names in the expression are the facts to tell. After `;` come facts that
   * may be told as well, being irrelevant. After `~` come quantities that must be mentioned without their number.
   * A leading `3x` makes a puzzle three times as likely. An unknown named `...Percent` is asked as "what percent".
   */
  puzzles: string[];
}

export interface Puzzle {
  weight: number;
  unknown: string;
  expression: string;
  givens: string[];
  spare: string[];
  unstated: string[];
}

export const QUANTITY_NAME = /\b[a-z][A-Za-z0-9]*\b(?!\()/g;

export function parsePuzzle(line: string, countsPercent: boolean): Puzzle {
  const [, weight = "1", unknown, formula, spare = "", unstated = ""] =
    /^(?:([\d.]+)x )?(\w+) = ([^;~]+?)(?: ; ([^~]+?))?(?: ~ (.+))?$/.exec(line) ?? [];
  const names = (text: string): string[] => [...new Set(text.match(QUANTITY_NAME))];
  const expression = countsPercent && unknown.endsWith("Percent") ? `${formula} * 100` : formula;
  return {
    weight: Number(weight),
    unknown,
    expression,
    givens: names(formula),
    spare: names(spare),
    unstated: names(unstated),
  };
}
