import { evaluate, exactString, parseExpression, rational, toMTree, treeKey } from "../../src/math/index.js";

const values = { a: 360, b: 20, c: 15, d: 7, e: 4, p: 0.2, q: 0.25, one: 1, zero: 0 };
const symbols = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, rational(value)]));

export const parse = (text) => parseExpression(text, { symbols });
export const exact = (text) => exactString(evaluate(parse(text)));
export const treeOf = (text) => toMTree(parse(text));
export const keyOf = (text) => treeKey(treeOf(text));

/** A product of sums in which no number repeats. */
export const productOfSums = (count) =>
  Array.from({ length: count }, (_, i) => `(${2 * i + 2}+${2 * i + 3})`).join("*");

export function failureOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}
