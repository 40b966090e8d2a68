// Finds a problem's expression from its numbers and its answer alone. A wrong label teaches a wrong method, so the
// search gives up whenever two methods fit.
import {
  answersMatch,
  attempt,
  binary,
  type Expr,
  equivalent,
  evaluate,
  isWhole,
  type NumberExpr,
  type Operator,
  printExpression,
  type Rational,
  rational,
  toNumber,
} from "../../math/index.js";
import { spellingOf } from "../../solver/tree-solver.js";
import { type Quantity, scanQuantities } from "../../text/index.js";

export type Search = { status: "found"; expression: string } | { status: "ambiguous" | "not-found" | "too-many" };

/** Of the expressions found with more operators than this, most are chance. */
const USUAL_OPERATORS = 3;
/** Pairs of partial results that one problem may try. */
const BUDGET = 3_000_000;
const MOST_LEAVES = 12;

/** A constant is tried only where the text has the words that imply it. */
const CUES: [constant: string, ...needs: RegExp[]][] = [
  [
    "1",
    /%|percent|\d\/\d|\b(?:half|third|quarter|fifth|times|twice)|分之|[折倍半]|[\d一二三四五六七八九]成|[栽植种].*树/i,
  ],
  ["2", /perimeter|triangle|trapezoid|average|round trip|\b(?:both|pairs?)\b|周长|三角形|梯形|直径|半径|往返|来回/i],
  ["7", /week|星期|[一每\d]周(?!长)/i, /\bda(?:y|ily)|天/i],
  ["12", /year|\bfeet|\bfoot|年/i, /month|inch|月/i],
  ["24", /hour|小时/i, /\bday|天/i],
  ["60", /minute|分钟/i, /hour|second|小时|秒/i],
  ["100", /what percent|\bcents?\b|centimet|厘米/i, /percent|dollar|\$|\bmet(?:er|re)|[^厘分]米/i],
  [
    "1000",
    /kilo|milli|\b(?:km|kg|ml)\b|千[米克]|毫升|吨/i,
    /\b(?:gram|met(?:er|re)|lit(?:er|re))|[^千厘分][米克]|[^毫]升|吨/i,
  ],
  ["3.14", /circle|circular|cylinder|radius|diameter|圆|直径|半径/i],
];

/** The constants that a found expression may hold, as a recipe spells them. */
export const SEARCHED_CONSTANTS = CUES.map(([constant]) => (constant === "3.14" ? "π" : constant));

/** A partial result. Its float finds candidates, and exact arithmetic confirms them. */
type Term = { size: number } & ({ leaf: NumberExpr } | { op: Operator; left: Term; right: Term });

function expressionOf(term: Term): Expr {
  return "leaf" in term ? term.leaf : binary(term.op, expressionOf(term.left), expressionOf(term.right));
}

function bitCount(mask: number): number {
  return mask === 0 ? 0 : 1 + bitCount(mask & (mask - 1));
}

class OverBudget extends Error {}

/** Gives the expressions that use each leaf of a set exactly once and reach the key. A set is a bit mask. */
function createFinder(leaves: NumberExpr[], key: Rational): (mask: number) => Expr[] {
  const target = toNumber(key);
  const margin = (isWhole(key) ? 1e-9 : 2e-4) * Math.max(1, Math.abs(target));
  const known = new Map<number, Term[]>(leaves.map((leaf, at) => [1 << at, [{ size: toNumber(leaf.value), leaf }]]));
  let spent = 0;

  function combine(mask: number, keep: (size: number) => boolean): Term[] {
    const terms: Term[] = [];
    const offer = (size: number, op: Operator, left: Term, right: Term): void => {
      if (keep(size)) terms.push({ size, op, left, right });
    };
    for (let part = (mask - 1) & mask; part > (mask ^ part); part = (part - 1) & mask) {
      const [later, earlier] = [termsOf(part), termsOf(mask ^ part)];
      spent += later.length * earlier.length;
      if (spent > BUDGET) throw new OverBudget();
      for (const a of earlier) {
        for (const b of later) {
          offer(a.size + b.size, "+", a, b);
          offer(a.size * b.size, "*", a, b);
          offer(a.size - b.size, "-", a, b);
          offer(b.size - a.size, "-", b, a);
          offer(a.size / b.size, "/", a, b);
          offer(b.size / a.size, "/", b, a);
        }
      }
    }
    return terms;
  }

  // A step on the way is never zero, which would hide a number, and never negative, which can be turned round.
  function termsOf(mask: number): Term[] {
    const terms = known.get(mask) ?? combine(mask, (size) => size > 1e-12 && size < Infinity);
    known.set(mask, terms);
    return terms;
  }

  const isNear = (size: number): boolean => Math.abs(size - target) <= margin;
  return (mask) =>
    (bitCount(mask) === 1 ? termsOf(mask).filter(({ size }) => isNear(size)) : combine(mask, isNear))
      .map(expressionOf)
      .filter((expr) => attempt(() => reaches(evaluate(expr), key)));
}

/** Only a key with three or more decimals may have been rounded. Near any other, a miss is chance. */
function reaches(value: Rational, key: Rational): boolean {
  return value.equals(key) || (!isWhole(key.mul(100)) && key.d % 3n !== 0n && answersMatch(value, key));
}

/** Numbers in words, and ones, are as often part of the story ("one day", "the two shops"). */
function isExpected({ spelled, value, kind }: Quantity): boolean {
  return spelled ? kind !== "whole" : !value.equals(1);
}

/** Each of the text's numbers is used at most once, beside at most two constants. */
export function searchExpression(text: string, key: Rational, mostOperators = USUAL_OPERATORS): Search {
  const quantities = attempt(() => scanQuantities(text));
  if (!quantities || quantities.length > MOST_LEAVES) return { status: "too-many" };
  const constants = CUES.filter(([, ...needs]) => needs.every((cue) => cue.test(text))).slice(
    0,
    MOST_LEAVES - quantities.length,
  );
  const leaves: NumberExpr[] = [
    ...quantities.map((quantity) => ({ value: quantity.value, text: spellingOf(quantity) })),
    ...constants.map(([constant]) => ({ value: rational(constant) })),
  ].map((leaf) => ({ type: "number", ...leaf }));
  const written = (1 << quantities.length) - 1;
  const expected = quantities.reduce((mask, quantity, at) => mask | (Number(isExpected(quantity)) << at), 0);
  const masks = [...Array(1 << leaves.length).keys()].filter(
    (mask) => mask & written && bitCount(mask & ~written) <= 2,
  );
  const find = createFinder(leaves, key);
  const fitting = (size: number, among = masks): { mask: number; expr: Expr }[] =>
    among.filter((mask) => bitCount(mask) === size).flatMap((mask) => find(mask).map((expr) => ({ mask, expr })));

  try {
    for (let size = 1; size <= Math.min(leaves.length, mostOperators + 1); size++) {
      const found = fitting(size);
      if (found.length === 0) continue;
      const [{ expr }] = found;
      const differs = (other: { expr: Expr }): boolean => !equivalent(expr, other.expr);
      // An answer that is one of the text's numbers is nearly always so by chance.
      if (size === 1 || found.some(differs)) return { status: "ambiguous" };
      // So may be a short expression that passes over a number, when a longer one uses them all.
      if (found.every(({ mask }) => expected & ~mask)) {
        const complete = masks.filter((mask) => !(expected & ~mask));
        const least = Math.max(size + 1, bitCount(expected));
        const most = mostOperators + 2;
        const rivalled = (longer: number): boolean => longer <= most && fitting(longer, complete).some(differs);
        if (least > most || rivalled(least) || rivalled(least + 1)) return { status: "ambiguous" };
      }
      return { status: "found", expression: printExpression(expr) };
    }
  } catch (error) {
    if (error instanceof OverBudget) return { status: "too-many" };
    throw error;
  }
  return { status: "not-found" };
}
