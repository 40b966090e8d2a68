// What a slot can point at: the end token, the operators, the constants, then the numbers in text order.
// A node's children come in this order too.
import { type LeafForm, type MLeaf, rational, type TreeOperator } from "../math/index.js";
import type { Quantity } from "../text/index.js";
import type { SolverSettings } from "./config.js";

export const END = 0;
export const OPERATORS: TreeOperator[] = ["+", "*", "*-", "+/"];
export const FIRST_LEAF = 1 + OPERATORS.length;
export const FORMS: LeafForm[] = ["n", "-n", "1/n", "-1/n"];

/** What becomes of the tree's value. For `mod`, the tree is the quotient whose remainder is asked for. */
export const OUTCOMES = ["exact", "ceil", "floor", "mod", "unanswerable"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A node of a tree, in the decoder's terms. An operator has children, and a leaf has a form. */
export interface Slot {
  choice: number;
  form: number;
  children?: Slot[];
}

export type LeafChoice = Omit<MLeaf, "form">;

export function firstNumber({ constants }: SolverSettings): number {
  return FIRST_LEAF + constants.length;
}

/** The leaf of each choice from `FIRST_LEAF` on. The constant 1 has no symbol, which makes it the unit. */
export function leafChoices({ constants }: SolverSettings, quantities: Quantity[]): LeafChoice[] {
  return [
    ...constants.map((constant): LeafChoice => {
      const value = rational(constant === "π" ? "3.14" : constant);
      return constant === "1" ? { value } : { value, symbol: `C${constant}` };
    }),
    ...quantities.map(({ value }, index) => ({ value, symbol: `N${index}` })),
  ];
}
