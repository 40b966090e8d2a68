// What sets a wrong method apart from the key's, and where in the working that is.
import { type Difference, findDifferences } from "../math/differences.js";
import { ReckonerError } from "../math/errors.js";
import { type BinaryExpr, binary, type Expr, negate, numbersOf, type Operator } from "../math/expression.js";
import { printExpression } from "../math/print.js";
import { formatNumber, isNegative, ONE } from "../math/rational.js";
import { type Fault, spanOf } from "./faults.js";
import { calculationIn, type Folded, foldSteps, type Tracing } from "./fold.js";
import { respellings } from "./match.js";
import type { Numeral } from "./numerals.js";
import { tryEvaluate } from "./parts.js";
import { toExpr } from "./runs.js";
import type { Span } from "./types.js";
import { type Step, statedValue } from "./working.js";

/** One change to one step, and what was wrong with the step if that change gives the key's method. */
export interface Repair {
  step: Step;
  calculation: Expr;
  fault: Fault;
}

const ARITHMETIC = ["+", "-", "*", "/"] as const;
const MOST_NUMBERS_REPAIRED = 40;
const MOST_DIFFERENCES_NAMED = 2;

function spanOfExpr(expr: Expr): Span {
  const numbers = numbersOf(expr) as Numeral[];
  return { start: Math.min(...numbers.map(({ start }) => start)), end: Math.max(...numbers.map(({ end }) => end)) };
}

function* operationsOf(expr: Expr, replace: (part: Expr) => Expr): Generator<[BinaryExpr, (part: Expr) => Expr]> {
  if (expr.type === "negate") yield* operationsOf(expr.operand, (part) => replace(negate(part)));
  if (expr.type !== "binary" || expr.op === "^") return;
  const { op, left, right } = expr;
  yield [expr, replace];
  yield* operationsOf(left, (part) => replace(binary(op, part, right)));
  yield* operationsOf(right, (part) => replace(binary(op, left, part)));
}

function* repairsOfStep(step: Step): Generator<Repair> {
  for (const [operation, replace] of operationsOf(calculationIn(step), (part) => part)) {
    const { op: used, left, right } = operation;
    const [before, after] = [spanOfExpr(left), spanOfExpr(right)];
    const at = step.items.findIndex(
      (item) => item.type === "operator" && item.start >= before.end && item.end <= after.start,
    );
    const sign = step.items[at];
    const span = { start: sign?.start ?? after.start, end: after.end };
    const wrongOperator = (wanted: Operator, operand: Expr, place: Span): Fault => ({
      code: "wrong-operator",
      ...place,
      operand,
      used,
      wanted,
      expected: wanted,
    });
    const commutes = used === "+" || used === "*";
    if (!commutes) {
      const turned = binary(used, right, left);
      const fault: Fault = {
        code: "reversed",
        start: before.start,
        end: after.end,
        calculation: operation,
        expected: printExpression(turned),
      };
      yield { step, calculation: replace(turned), fault };
    }
    for (const wanted of ARITHMETIC) {
      if (wanted === used) continue;
      yield { step, calculation: replace(binary(wanted, left, right)), fault: wrongOperator(wanted, right, span) };
      // Another sign in the same place may bind otherwise: 2 + 3 × 4 for 2 × 3 × 4.
      const reread =
        sign && step.items.length > 3 && toExpr(step.items.with(at, { ...spanOf(sign), type: "operator", op: wanted }));
      const next = numbersOf(right)[0] as Numeral;
      if (reread)
        yield { step, calculation: reread, fault: wrongOperator(wanted, next, { start: span.start, end: next.end }) };
      if (commutes && (wanted === "-" || wanted === "/")) {
        const place = { start: before.start, end: sign?.end ?? before.end };
        yield { step, calculation: replace(binary(wanted, right, left)), fault: wrongOperator(wanted, left, place) };
      }
    }
  }
}

/** Every change of one operator, and every subtraction or division turned round. */
export function repairsOf(steps: Step[]): Repair[] {
  const size = steps.reduce((sum, { expr }) => sum + numbersOf(expr).length, 0);
  const repairs = size > MOST_NUMBERS_REPAIRED ? [] : steps.flatMap((step) => [...repairsOfStep(step)]);
  // Turning an earlier subtraction round undoes a wrong minus too, but nobody meant to work in negative numbers.
  const goesNegative = new Set(repairs.filter(({ calculation }) => isNegative(tryEvaluate(calculation) ?? ONE)));
  return [...repairs.filter((repair) => !goesNegative.has(repair)), ...goesNegative];
}

/** Each way in which a number from nowhere could be a result that was copied wrongly, and so never used. */
export function* miscopies(
  root: Step,
  steps: Step[],
  tracing: Tracing,
  isGiven: (number: Numeral) => boolean,
): Generator<[Tracing, Fault]> {
  const used = foldSteps(root, tracing).steps;
  const unused = steps.filter((step) => !used.includes(step)).slice(-4);
  const strangers = used
    .flatMap(({ expr }) => numbersOf(expr) as Numeral[])
    .filter((number) => !tracing.get(number) && !isGiven(number));
  for (const number of strangers.slice(0, 4)) {
    for (const step of unused.filter(({ end }) => end <= number.start)) {
      const stated = statedValue(step);
      const fault: Fault = {
        code: "miscopied",
        ...spanOf(number),
        operand: { type: "number", value: stated },
        expected: formatNumber(stated),
      };
      const scale = step.results.at(-1)?.scale ?? ONE;
      yield [new Map(tracing).set(number, { step, scale }), fault];
    }
  }
}

function faultOf(difference: Difference, whole: Span): Fault {
  const placed = difference.numbers.filter(({ start }) => start !== undefined);
  const span =
    placed.length > 0 ? spanOfExpr(placed.reduce<Expr>((all, number) => binary("+", all, number), placed[0])) : whole;
  switch (difference.code) {
    case "operator": {
      const { operand, used, expected } = difference;
      return { code: "wrong-operator", ...span, operand, used, wanted: expected, expected };
    }
    case "reversed":
      return { code: "reversed", ...span, calculation: binary(difference.op, difference.left, difference.right) };
    case "missing-number":
      return {
        code: "number-left-out",
        ...whole,
        operand: difference.operand,
        expected: printExpression(difference.operand),
      };
    case "extra-number":
      return { code: "extra-number", ...span, operand: difference.operand };
    case "wrong-number":
      return {
        code: "wrong-number",
        ...span,
        operand: difference.used,
        expected: printExpression(difference.expected),
      };
    case "brackets":
      return { code: "brackets", ...whole };
    default:
      return { code: "wrong-method", ...whole };
  }
}

function differencesFrom(expr: Expr, key: Expr): Difference[] {
  try {
    return findDifferences(expr, key);
  } catch (error) {
    if (error instanceof ReckonerError) return [];
    throw error;
  }
}

/** The differences between the trees. Many at once say nothing that a pupil could act on. */
export function describeWrongMethod({ expr, steps }: Folded, key: Expr): Fault[] {
  const whole = spanOf(steps[steps.length - 1]);
  let differences = differencesFrom(expr, key);
  if (differences.length > 1 && numbersOf(expr).length <= MOST_NUMBERS_REPAIRED) {
    // Steps done in the head look like so many numbers left out.
    const respelled = differencesFrom(respellings(expr, key)[0], key);
    if (respelled.length === 1) differences = respelled;
  }
  const isClear = differences.length > 0 && differences.length <= MOST_DIFFERENCES_NAMED;
  return isClear ? differences.map((difference) => faultOf(difference, whole)) : [{ code: "wrong-method", ...whole }];
}
