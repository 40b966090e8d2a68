// Judges the working: which method it is, and what went wrong in it.
import { binary, type Expr, numbersOf } from "../math/expression.js";
import { formatNumber, isWhole, isZero, ONE, type Rational, rational } from "../math/rational.js";
import type { Claim } from "./answer.js";
import { describeWrongMethod, miscopies, repairsOf } from "./diagnose.js";
import { type Fault, spanOf } from "./faults.js";
import { type Folded, foldSteps, scaled, sourceIn, type Tracing, tracingsOf } from "./fold.js";
import type { Key } from "./key.js";
import { type Match, matchKindly, matchStrictly } from "./match.js";
import { tryEvaluate } from "./parts.js";
import { operationsIn, progressOf } from "./progress.js";
import type { Task } from "./task.js";
import type { Method } from "./types.js";
import { scalesOf } from "./value.js";
import { isRoundingOf, type Step, statedValue } from "./working.js";

export interface Judgement {
  method: Method;
  faults: Fault[];
  expr?: Expr;
  /** For unfinished working, the share of the key's operations that it does. */
  done?: number;
}

/** The key's calculation, and the values that working must come to if it is to be compared with it. */
interface Target {
  expr: Expr;
  value: Rational;
  /** What the working may be multiplied by, when it ends in another unit or as a percentage. */
  scales: Rational[];
}

const MOST_KIND_MATCHES = 8;
const MOST_TRACINGS_REPAIRED = 12;

/** The first of the candidates whose tree is the key's method. All are tried strictly before any is tried kindly. */
function firstMatch<T extends { folded: Folded }>(
  candidates: Iterable<T>,
  target: Target,
): (T & { match: Match }) | undefined {
  const sameValue: [T, Expr][] = [];
  for (const candidate of candidates) {
    const value = tryEvaluate(candidate.folded.expr);
    const scale = value && target.scales.find((scale) => value.mul(scale).equals(target.value));
    if (!scale) continue;
    const expr = scaled(candidate.folded.expr, scale);
    const match =
      matchStrictly(expr, target.expr) ??
      (scale.equals(ONE) ? undefined : matchStrictly(expr, scaled(scaled(target.expr, scale.inverse()), scale)));
    if (match) return { ...candidate, match };
    if (sameValue.length < MOST_KIND_MATCHES) sameValue.push([candidate, expr]);
  }
  for (const [candidate, expr] of sameValue) {
    const match = matchKindly(expr, target.expr);
    if (match) return { ...candidate, match };
  }
  return undefined;
}

function givesAnswer(step: Step, { numeral, step: own }: Claim): boolean {
  if (step === own || sourceIn(step, numeral.value) || (numeral.face && sourceIn(step, numeral.face))) return true;
  return isRoundingOf(numeral.value, step) || step.results.at(-1)?.numeral.remainder?.equals(numeral.value) === true;
}

/** The steps that the working may end in, likeliest first. A check may follow it, and so may the 3 + 1 of rounding up. */
function rootsOf({ steps, key }: Task, answer?: Claim): Step[] {
  const giving = answer ? steps.filter((step) => givesAnswer(step, answer)) : [];
  const roots = giving.length > 0 ? giving.slice(-3).reverse() : steps.slice(-1);
  const dividing = key.finish && steps.findLast((step) => !isWhole(step.value));
  return dividing && !roots.includes(dividing) ? [...roots, dividing] : roots;
}

function arithmeticFaults(steps: Step[], confirmed: Step[] = []): Fault[] {
  return steps.flatMap((step) => (!step.doubtful || confirmed.includes(step) ? step.faults : []));
}

/** What is left to go wrong when the method is right: the last rounding, an early one, or copying out the answer. */
function judgeEnding(
  match: Match,
  { expr, steps }: Folded,
  task: Task,
  answer: Claim | undefined,
  correct: boolean,
): Judgement {
  const faults = arithmeticFaults(task.steps, correct ? [] : steps);
  const judgement: Judgement = { method: match, faults, expr };
  if (correct || !answer || faults.length > 0) return judgement;
  const root = steps[steps.length - 1];
  const span = spanOf(answer.numeral);
  const stated = statedValue(root);
  const early = steps.slice(0, -1).find(({ rounded }) => rounded);
  const expected = formatNumber(task.key.value);
  const isAsStated =
    answer.numeral.value.equals(stated) && (!root.results.at(-1)?.numeral.remainder || answer.numeral.remainder);
  if (early)
    faults.push({ code: "rounded-early", ...spanOf(early.results[0].numeral), expected: formatNumber(early.value) });
  else if (
    task.key.finish &&
    isAsStated &&
    root.expr.type !== "finish" &&
    !isWhole(root.value) &&
    (!isWhole(stated) || answer.numeral.remainder)
  ) {
    return { ...judgement, method: "incomplete", done: 1, faults: [{ code: "not-rounded", ...span, expected }] };
  } else if (givesAnswer(root, answer)) {
    if (!answer.numeral.value.equals(root.value) || root.expr.type === "finish")
      faults.push({ code: "wrong-rounding", ...span, expected });
  } else faults.push({ code: "miscopied", ...span, operand: { type: "number", value: stated }, expected });
  return judgement;
}

function targetOf(task: Task, method: Expr, answer?: Claim): Target {
  const { key, problem } = task;
  const scales = [ONE, ...(answer ? scalesOf(answer.numeral, task) : [])];
  if (answer?.numeral.form === "percent" || problem?.askedUnit === "%" || key.isPercent)
    scales.push(rational(100), rational(1, 100));
  return { expr: method, value: tryEvaluate(method) as Rational, scales };
}

/** A remainder found by taking away the multiple: 37 − 5 × 7. */
function remainderBySubtraction({ method, finish, value }: Key): Target | undefined {
  if (finish !== "mod" || method?.type !== "binary") return undefined;
  const quotient: Expr = { type: "number", value: (tryEvaluate(method) as Rational).floor() };
  return { expr: binary("-", method.left, binary("*", method.right, quotient)), value, scales: [ONE] };
}

function* foldings(roots: Step[], task: Task): Generator<{ folded: Folded }> {
  for (const root of roots) {
    for (const tracing of tracingsOf(task.steps, task.isGiven)) yield { folded: foldSteps(root, tracing) };
  }
}

/** One wrong operator, or one operation the wrong way round, with all else as the key has it. */
function judgeRepaired(root: Step, task: Task, target: Target): Judgement | undefined {
  const tracings = [...tracingsOf(task.steps, task.isGiven)].slice(0, MOST_TRACINGS_REPAIRED);
  const inUse = new Set(tracings.flatMap((tracing) => foldSteps(root, tracing).steps));
  const repairs = repairsOf(task.steps.filter((step) => inUse.has(step)));
  function* candidates(): Generator<{ folded: Folded; tracing: Tracing; repair: (typeof repairs)[number] }> {
    for (const tracing of tracings) {
      for (const repair of repairs) {
        const folded = foldSteps(root, tracing, [repair.step, repair.calculation]);
        if (folded.steps.includes(repair.step)) yield { folded, tracing, repair };
      }
    }
  }
  const found = firstMatch(candidates(), target);
  if (!found) return undefined;
  const { step, calculation, fault } = found.repair;
  // In 5 − 12 = 7 the pupil did the right sum and wrote the wrong one. That is one slip.
  const didRightSum = tryEvaluate(calculation)?.equals(statedValue(step));
  const others = arithmeticFaults(task.steps.filter((other) => other !== step || !didRightSum));
  return { method: "wrong", faults: [fault, ...others], expr: foldSteps(root, found.tracing).expr };
}

function judgeMiscopied(root: Step, task: Task, target: Target, tracing: Tracing): Judgement | undefined {
  const guesses = [...miscopies(root, task.steps, tracing, ({ value }) => task.isGiven(value) || value.equals(ONE))];
  const found = firstMatch(
    guesses.map(([traced, fault]) => ({ folded: foldSteps(root, traced), fault })),
    target,
  );
  return (
    found && { method: found.match, faults: [found.fault, ...arithmeticFaults(task.steps)], expr: found.folded.expr }
  );
}

/** Working that does a part of the key's, and nothing else. */
function judgeUnfinished(
  root: Step,
  task: Task,
  key: Expr,
  answer: Claim | undefined,
  correct: boolean,
): Judgement | undefined {
  const { remaining, done, stray } = progressOf(key, task.steps);
  if (stray || done.length === 0) return undefined;
  const left = operationsIn(remaining);
  const faults = arithmeticFaults(task.steps);
  if (correct) return left <= 1 && faults.length === 0 ? { method: "same", faults } : undefined;
  if (left === 0) return undefined;
  if (answer && !answer.derived && !answer.unworked) {
    // To give a result as the answer is to say that the working is finished.
    if (givesAnswer(root, answer)) return undefined;
    if (left === 1 && faults.length > 0 && tryEvaluate(remaining)?.equals(answer.numeral.value))
      return { method: "same", faults };
    faults.push({ code: "wrong-answer", ...spanOf(answer.numeral) });
  }
  return { method: "incomplete", faults, done: done.length / (done.length + left) };
}

export function judgeMethod(task: Task, answer: Claim | undefined, correct: boolean): Judgement {
  const { key, steps } = task;
  if (steps.length === 0) return { method: "none", faults: [] };
  const roots = rootsOf(task, answer);
  const [root] = roots;
  const [tracing] = tracingsOf(steps, task.isGiven);
  const folded = foldSteps(root, tracing);
  const unverified: Judgement = { method: "unverified", faults: arithmeticFaults(steps), expr: folded.expr };
  if (!key.method) return unverified;

  const target = targetOf(task, key.method, answer);
  const found = firstMatch(foldings(roots, task), target);
  if (found) return judgeEnding(found.match, found.folded, task, answer, correct);
  const subtraction = remainderBySubtraction(key);
  if (subtraction && firstMatch(foldings(roots, task), subtraction)) return { ...unverified, method: "different" };

  const unfinished = judgeUnfinished(root, task, key.method, answer, correct);
  if (unfinished) return { ...unfinished, expr: folded.expr };
  const faulted =
    judgeRepaired(root, task, target) ?? (correct ? undefined : judgeMiscopied(root, task, target, tracing));
  if (faulted) return faulted;

  // Working that would come to the key's value but for its arithmetic may be a method that we do not know.
  const value = tryEvaluate(folded.expr);
  const mayBeRight =
    value !== undefined && !isZero(value) && target.scales.some((scale) => value.mul(scale).equals(target.value));
  // Results that nothing has brought together yet may be the start of such a method.
  const isScattered =
    folded.steps.length === 1 && answer?.derived && progressOf(key.method, steps.slice(0, -1)).done.length > 0;
  if (correct || mayBeRight || isScattered || key.mayBeNumber || numbersOf(folded.expr).length < 2) return unverified;
  return { ...unverified, method: "wrong", faults: [...describeWrongMethod(folded, key.method), ...unverified.faults] };
}
