import { type Expr, parseExpression, type Random } from "../../math/index.js";
import { leafChoices } from "../../models/choices.js";
import type { SolverSettings } from "../../models/config.js";
import { ground } from "../../solver/grounding.js";
import { type Clause, type Language, type Quantity, scanQuantities, splitClauses } from "../../text/index.js";

/** A solved problem that is being changed. */
export interface Draft {
  text: string;
  expression: string;
}

export interface Workshop {
  language: Language;
  solver: SolverSettings;
  random: Random;
}

/** Undefined when the change would not surely keep this problem's label true. */
export type Change = (draft: Draft, workshop: Workshop) => Draft | undefined;

export interface Piece extends Clause {
  /** Without the closing mark. */
  words: string;
}

export function piecesOf(text: string): Piece[] {
  return splitClauses(text).map((clause) => ({
    ...clause,
    words: text.slice(clause.start, clause.end).replace(/[\s,，;；.．。?？!！]+$/, ""),
  }));
}

export interface Grounded {
  expr: Expr;
  /** By symbol, those that can be edited: in digits, and equal to no other quantity and no constant. */
  distinct: Map<string, Quantity>;
}

export function groundDraft({ text, expression }: Draft, solver: SolverSettings): Grounded | undefined {
  const written = parseExpression(expression);
  if (written.type === "finish") return undefined;
  const quantities = scanQuantities(text);
  const leaves = leafChoices(solver, quantities);
  const distinct = quantities.flatMap((quantity, index): [string, Quantity][] =>
    /^\d/.test(quantity.text.replace(/^[($]/, "")) &&
    !quantity.mantissa &&
    leaves.filter(({ value }) => value.equals(quantity.value)).length === 1
      ? [[`N${index}`, quantity]]
      : [],
  );
  return { expr: ground(written, quantities, leaves), distinct: new Map(distinct) };
}

export function replaceSpan(text: string, { start, end }: { start: number; end: number }, words: string): string {
  return text.slice(0, start) + words + text.slice(end);
}
