// Judges one answer key, against the row's own expression and against a solver's readings of its text.
import {
  answersMatch,
  attempt,
  decimalPlaces,
  type Expr,
  evaluate,
  formatNumber,
  fromExact,
  isWhole,
  type Operator,
  parseExpression,
  type Rational,
  ReckonerError,
  roundTo,
  stepsOf,
  toNumber,
} from "../math/index.js";
import { requestedRounding } from "../text/index.js";
import type { Solution } from "./solution.js";
import type { Solver } from "./solver.js";

export interface KeyedProblem {
  text: string;
  /** The author's own working. Never pass one that was fitted to the key. */
  expression?: string;
  answer?: string;
  unit?: string;
  tolerance?: number;
  hasFigure?: boolean;
  /** Why there is no numeric key. */
  reason?: string;
}

export interface KeyCheck {
  status: "suspect" | "confirmed" | "unchecked";
  /** What the key was checked against. */
  evidence: "expression" | "solver" | null;
  key: number | null;
  /** What the evidence gives, and how. */
  answer: number | null;
  expression: string | null;
  steps: string[];
  /** How sure the status is, from 0 to 1. It is 0 for an unchecked key. */
  confidence: number;
  reason: string;
}

/** The part of a solution that bears on a key. */
export type Opinion = Pick<Solution, "alternatives" | "reason">;

interface Worked {
  expr: Expr;
  value: Rational;
}

/** The odds that a key is wrong before the solver is heard, without and with a working that agrees. */
const PRIOR_ODDS = { bare: 0.05, worked: 0.005 };
/** How much likelier than any other wrong number a key is, when one slip turns the solver's answer into it. */
const SLIP_FACTOR = { typo: 8, shortTypo: 4, operation: 2 };
/** No solver is ever surer than this, whatever it says. */
const LEAST_DOUBT = 0.01;
const SUSPECT_FROM = 0.3;
const LEAST_ACCUSER = 0.4;
const CONFIRMED_FROM = 0.3;
const OPERATORS: Operator[] = ["+", "-", "*", "/"];

export function workOut(expression: string | undefined): Worked | undefined {
  if (expression === undefined) return undefined;
  return attempt(() => {
    const expr = parseExpression(expression);
    return { expr, value: evaluate(expr) };
  });
}

/** A test of whether a value is the problem's key, as its author may have rounded it or written it as a percent. */
export function keyTest(problem: KeyedProblem, key: Rational): (value: Rational) => boolean {
  const { text, answer = "", unit, tolerance } = problem;
  const asked = requestedRounding(text);
  const isPercent = answer.endsWith("%");
  const written = /\.(\d+)%?$/.exec(answer)?.[1].length;
  const eitherScale = isPercent || unit === "%" || /what (is the )?percent|百分之几|百分之多少/i.test(text);
  const matches = (value: Rational, target: Rational, shift: number): boolean => {
    if (answersMatch(value, target)) return true;
    if (tolerance !== undefined && Math.abs(toNumber(value.sub(target))) <= tolerance * (1 + 1e-9)) return true;
    if (asked !== undefined && attempt(() => roundTo(value, asked + shift).equals(target))) return true;
    // 3.33 stands for 10/3, but 2.3 does not stand for 2.25.
    const cut =
      written !== undefined && (decimalPlaces(value) ?? Number.POSITIVE_INFINITY) > Math.max(2 + shift, written);
    return cut && attempt(() => roundTo(value, written + shift).equals(target)) === true;
  };
  return (value) =>
    matches(value, key, isPercent ? 2 : 0) ||
    (eitherScale && (isPercent ? matches(value, key.mul(100), 0) : matches(value.mul(100), key, 0)));
}

/** One digit changed, dropped or added, two neighbours swapped, or the decimal point moved by one. */
function isTypo(value: Rational, key: Rational): boolean {
  if (value.mul(10).equals(key) || key.mul(10).equals(value)) return true;
  const [long, short] = [formatNumber(value), formatNumber(key)].sort((a, b) => b.length - a.length);
  // Any two short numbers are a digit apart.
  if (long.length < 2) return false;
  let at = 0;
  while (at < short.length && long[at] === short[at]) at++;
  if (long.length > short.length) return long.slice(at + 1) === short.slice(at);
  const swapped = long[at] === short[at + 1] && long[at + 1] === short[at];
  return long.slice(at + (swapped ? 2 : 1)) === short.slice(at + (swapped ? 2 : 1));
}

/** Every expression that has one operation changed. */
export function withOneOperationChanged(expr: Expr): Expr[] {
  if (expr.type !== "binary") return [];
  return [
    ...OPERATORS.filter((op) => op !== expr.op).map((op) => ({ ...expr, op })),
    ...withOneOperationChanged(expr.left).map((left) => ({ ...expr, left })),
    ...withOneOperationChanged(expr.right).map((right) => ({ ...expr, right })),
  ];
}

export function slipOf({ expr, value }: Worked, key: Rational): "typo" | "operation" | undefined {
  if (isTypo(value, key)) return "typo";
  const gives = (changed: Expr): boolean => attempt(() => answersMatch(evaluate(changed), key)) === true;
  return withOneOperationChanged(expr).some(gives) ? "operation" : undefined;
}

function shown(value: Rational): string {
  const text = formatNumber(value);
  return isWhole(value) || text.length <= 12 ? text : `about ${Number(toNumber(value).toPrecision(8))}`;
}

function working(expression: string, { expr, value }: Worked): Pick<KeyCheck, "answer" | "expression" | "steps"> {
  return { answer: toNumber(value), expression, steps: attempt(() => stepsOf(expr).map(({ text }) => text)) ?? [] };
}

function unchecked(key: Rational | undefined, reason: string): KeyCheck {
  const nothing = { answer: null, expression: null, steps: [], confidence: 0 };
  return { status: "unchecked", evidence: null, key: key ? toNumber(key) : null, ...nothing, reason };
}

function bySolver(problem: KeyedProblem, key: Rational, opinion: Opinion, priorOdds: number): KeyCheck {
  const isKey = keyTest(problem, key);
  const readings = opinion.alternatives.filter(({ confidence }) => confidence > 0);
  const agreeing = readings.filter(({ exact }) => attempt(() => isKey(fromExact(exact))));
  const best = readings.length > 0 ? workOut(readings[0].expression) : undefined;
  if (!best) return unchecked(key, opinion.reason ?? "The solver has no reading of the text.");
  const total = (list: typeof readings): number => list.reduce((sum, { confidence }) => sum + confidence, 0);
  const support = total(agreeing);
  const base = { evidence: "solver", key: toNumber(key) } as const;

  if (agreeing[0] === readings[0] || support >= CONFIRMED_FROM) {
    const { expression } = agreeing[0];
    const confidence = support / (support + priorOdds * Math.max(0, 1 - support));
    const reason = "The solver reaches the key from the text alone.";
    return { status: "confirmed", ...base, ...working(expression, workOut(expression) ?? best), confidence, reason };
  }
  const found = slipOf(best, key);
  // A key that its own working gives was not mistyped.
  const slip = found === "typo" && priorOdds === PRIOR_ODDS.worked ? undefined : found;
  // One two-digit number in five is a digit away from any other.
  const factor = slip ? SLIP_FACTOR[slip === "typo" && formatNumber(key).length <= 2 ? "shortTypo" : slip] : 1;
  const unlisted = Math.max(LEAST_DOUBT, 1 - total(readings));
  const odds = (priorOdds * readings[0].confidence * factor) / (unlisted + 4 * support);
  const confidence = odds / (1 + odds);
  if (confidence < SUSPECT_FROM || readings[0].confidence < LEAST_ACCUSER)
    return unchecked(key, "The solver does not reach the key, and is not sure of its own answer.");
  const hint = { typo: " The two are one typing slip apart.", operation: " One wrong operation gives the key." };
  const reason = `The key is ${problem.answer}, and the solver gets ${shown(best.value)}.${slip ? hint[slip] : ""}`;
  return { status: "suspect", ...base, ...working(readings[0].expression, best), confidence, reason };
}

/** Without an opinion, only the problem's own expression is checked. */
export function judgeKey(problem: KeyedProblem, opinion?: Opinion): KeyCheck {
  const key = workOut(problem.answer)?.value;
  if (!key) return unchecked(key, problem.reason ?? "There is no numeric key.");
  const written = workOut(problem.expression);
  const isKey = keyTest(problem, key);
  // A bare number repeats the key and is no working.
  const own = written?.expr.type === "number" && isKey(written.value) ? undefined : written;
  if (!own) return opinion ? bySolver(problem, key, opinion, PRIOR_ODDS.bare) : unchecked(key, "There is no working.");

  const base = { evidence: "expression", key: toNumber(key), ...working(problem.expression as string, own) } as const;
  if (isKey(own.value)) {
    const second = opinion && bySolver(problem, key, opinion, PRIOR_ODDS.worked);
    if (second?.status === "suspect") return second;
    return { status: "confirmed", ...base, confidence: 1, reason: "Its own expression gives the key." };
  }
  const reason = `The key is ${problem.answer}, and its own expression gives ${shown(own.value)}.`;
  // "How many buses?" is often worked as a plain division and keyed with the whole number.
  const rounded = !isWhole(own.value) && (own.value.ceil().equals(key) || own.value.floor().equals(key));
  if (!rounded) return { status: "suspect", ...base, confidence: 1, reason };
  const second = opinion && bySolver(problem, key, opinion, PRIOR_ODDS.bare);
  if (second?.status === "confirmed") return second;
  return { status: "suspect", ...base, confidence: SUSPECT_FROM, reason: `${reason} It may have been rounded.` };
}

/** A text that is past a limit, or has several questions for its one key, gets no readings. */
export async function opinionOf(solver: Solver, { text, hasFigure }: KeyedProblem): Promise<Opinion> {
  try {
    // A solver that recalls would find the row itself, and agree with it.
    const { alternatives, reason, parts } = await solver.solve({ text, hasFigure }, { method: "tree" });
    return parts.length > 0
      ? { alternatives: [], reason: "The text asks several questions." }
      : { alternatives, reason };
  } catch (error) {
    if (error instanceof ReckonerError && error.code === "limit") return { alternatives: [], reason: error.message };
    throw error;
  }
}

/** Checks one key with no bank. */
export async function checkKey(solver: Solver, problem: KeyedProblem): Promise<KeyCheck> {
  return judgeKey(problem, problem.answer === undefined ? undefined : await opinionOf(solver, problem));
}
