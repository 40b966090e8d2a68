// Folds working into one tree, by tracing each result into the lines that use it:
//
//     360 ÷ 20 = 16
//     16 × 15 = 240       gives   360 ÷ 20 × 15
//
// The tree has the calculations and not their stated results, so a slip in arithmetic leaves it unchanged.
import { binary, type Expr, mapNumbers, type NumberExpr, numbersOf } from "../math/expression.js";
import { isNegative, isZero, ONE, type Rational } from "../math/rational.js";
import type { Step } from "./working.js";

/** The step whose result a number is, and the number's size against it after a change of unit or sign. */
export interface Source {
  step: Step;
  scale: Rational;
}

/** One opinion on which numbers are results. The others are given. */
export type Tracing = Map<NumberExpr, Source | undefined>;

const MOST_TRACINGS = 40;
/** Reuse of a result doubles the tree, so a few lines could make it any size. */
const MOST_LEAVES = 400;

/** How the value relates to what the step came to, if the pupil gave it for that step. */
export function sourceIn(step: Step, value: Rational): Source | undefined {
  if (step.results.length === 0) return step.last.equals(value) ? { step, scale: ONE } : undefined;
  for (const { numeral, value: stated, scale } of step.results) {
    if (stated.equals(value)) return { step, scale };
    const isRespelled =
      numeral.value.equals(value) || numeral.face?.equals(value) || (isNegative(stated) && stated.neg().equals(value));
    if (isRespelled && !isZero(stated)) return { step, scale: scale.mul(value).div(stated) };
  }
  return undefined;
}

/** The likeliest tracing, and then those that differ from it in one number and in two. */
export function* tracingsOf(steps: Step[], isGiven: (value: Rational) => boolean): Generator<Tracing> {
  const likeliest: Tracing = new Map();
  const changes: [NumberExpr, Source | undefined][] = [];
  const used = new Set<Step>();
  for (const [index, step] of steps.entries()) {
    const earlier = steps.slice(Math.max(0, index - 50), index).reverse();
    for (const number of numbersOf(step.expr)) {
      const sources = earlier.flatMap((other) => sourceIn(other, number.value) ?? []).slice(0, 3);
      if (sources.length === 0) continue;
      // A result is there to be used once. After that, the number is more likely to be the problem's own.
      const mayBeGiven = isGiven(number.value) || number.value.equals(ONE);
      const chosen = sources.find((source) => !used.has(source.step)) ?? (mayBeGiven ? undefined : sources[0]);
      if (chosen) used.add(chosen.step);
      likeliest.set(number, chosen);
      const others = mayBeGiven || chosen?.step.doubtful ? [undefined, ...sources] : sources;
      for (const source of others) if (source !== chosen) changes.push([number, source]);
    }
  }
  yield likeliest;
  const tried = changes.slice(-MOST_TRACINGS);
  for (const change of tried) yield new Map([...likeliest, change]);
  let count = tried.length;
  for (const [index, first] of tried.entries()) {
    for (const second of tried.slice(index + 1)) {
      if (first[0] === second[0]) continue;
      if (++count > MOST_TRACINGS) return;
      yield new Map([...likeliest, first, second]);
    }
  }
}

export function scaled(expr: Expr, scale: Rational): Expr {
  if (scale.equals(ONE)) return expr;
  if (isNegative(scale)) return { type: "negate", operand: scaled(expr, scale.neg()) };
  const divides = scale.n === 1n;
  return binary(divides ? "/" : "*", expr, { type: "number", value: divides ? scale.inverse() : scale });
}

/** A step's calculation, short of any rounding. For a remainder that is the division. */
export function calculationIn({ expr }: Step): Expr {
  if (expr.type !== "finish") return expr;
  return expr.step === "mod" ? binary("/", expr.args[0], expr.args[1]) : expr.args[0];
}

export interface Folded {
  expr: Expr;
  /** The steps that went into it, in the order that they were written. */
  steps: Step[];
}

/** The tree that ends in `root`. `amended` puts another calculation in one step's place. */
export function foldSteps(root: Step, tracing: Tracing, amended?: [Step, Expr]): Folded {
  const folded = new Map<Step, { expr: Expr; leaves: number }>();
  function fold(step: Step): { expr: Expr; leaves: number } {
    const known = folded.get(step);
    if (known) return known;
    let leaves = 0;
    const expr = mapNumbers(amended?.[0] === step ? amended[1] : calculationIn(step), (number) => {
      const source = tracing.get(number);
      const below = source && fold(source.step);
      const fits = below !== undefined && leaves + below.leaves <= MOST_LEAVES;
      leaves += fits ? below.leaves : 1;
      return fits ? scaled(below.expr, source?.scale ?? ONE) : number;
    });
    folded.set(step, { expr, leaves });
    return { expr, leaves };
  }
  return { expr: fold(root).expr, steps: [...folded.keys()].sort((a, b) => a.start - b.start) };
}
