import {
  type Expr,
  evaluate,
  formatNumber,
  isNegative,
  isWhole,
  isZero,
  mapNumbers,
  printExpression,
  randomInteger,
  rational,
  toNumber,
} from "../../math/index.js";
import { type Change, groundDraft, replaceSpan } from "./draft.js";

const TRIES = 12;

/** For each step, whether it is whole, negative or zero. A story stays sensible while these do not change. */
function character(expr: Expr): string {
  if (expr.type !== "binary") return "";
  const inner = character(expr.left) + character(expr.right);
  const value = evaluate(expr);
  return inner + [isWhole(value), isNegative(value), isZero(value)].map(Number).join("");
}

/** Draws other whole numbers, in the same order of size. */
export const newNumbers: Change = (draft, { solver, random }) => {
  const grounded = groundDraft(draft, solver);
  if (!grounded) return undefined;
  const old = [...grounded.distinct].filter(([, { text }]) => /^\d{1,6}$/.test(text));
  const sizes = old.map(([, { value }]) => toNumber(value));
  for (let attempt = 0; attempt < TRIES && old.length > 0; attempt++) {
    const drawn = sizes.map((size) => randomInteger(random, Math.ceil(size / 2) + 1, 2 * size));
    if (drawn.some((a, i) => drawn.some((b, j) => Math.sign(a - b) !== Math.sign(sizes[i] - sizes[j])))) continue;
    const values = new Map(old.map(([symbol], index) => [symbol, rational(drawn[index])]));
    const expr = mapNumbers(grounded.expr, ({ value, symbol = "" }) => ({
      type: "number",
      value: values.get(symbol) ?? value,
    }));
    if (character(expr) !== character(grounded.expr)) continue;
    const text = old.reduceRight(
      (text, [, span], index) => replaceSpan(text, span, formatNumber(rational(drawn[index]))),
      draft.text,
    );
    return { text, expression: printExpression(expr) };
  }
  return undefined;
};
