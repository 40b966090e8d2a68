import { roundTo } from "../math/evaluate.js";
import { isWhole, ONE, type Rational } from "../math/rational.js";
import {
  agreement,
  type Calculation,
  calculationOf,
  inUnitOf,
  isNextWhole,
  isTrue,
  isTrueDivision,
  operandsOf,
  type Result,
  slipBetween,
} from "./arithmetic.js";
import type { Fault } from "./faults.js";
import type { Numeral } from "./numerals.js";
import { type Item, type Run, soleNumeral } from "./runs.js";

/** One calculation and what the pupil made of it. */
export interface Step extends Calculation {
  /** The value of the last thing written in its chain. */
  last: Rational;
  results: Result[];
  rounded: boolean;
  faults: Fault[];
  /** Its arithmetic is false as we read it, and we may have read it wrongly. */
  doubtful: boolean;
}

export interface Setting {
  isGiven: (value: Rational) => boolean;
  /** Then 130 ÷ 40 = 4 is a rounding and no slip. */
  keyRounds: boolean;
  /** Then 36/4 alone, with both numbers given, is a division and no fraction. */
  keyHasMethod: boolean;
}

/**
 * Other ways to read the left of an equals sign, for when the plain one is false. Prose hides stray numbers
 * ("$6 for 2 pens + $3") and dashes ("Day 1 - he has 3+4").
 */
function* otherReadings(runs: Run[], index: number): Generator<Item[]> {
  const { items, restarts } = runs[index];
  for (const at of restarts) yield items.slice(at);
  let tails = [items];
  for (let at = index; at > index - 4 && !runs[at].opensClause && !runs[at].link && at > 0; at--) {
    const head = runs[at - 1].items;
    tails = tails.flatMap((tail) => [
      ...(tail[0].type === "number" ? [[...head, ...tail.slice(1)]] : []),
      ...(head.at(-1)?.type === "number" ? [[...head.slice(0, -1), ...tail]] : []),
    ]);
    yield* tails;
  }
}

/** A fraction that was an earlier result is one number, and can be traced. Any other is a division. */
function keepingResultsWhole(items: Item[], steps: Step[]): Item[] {
  return items.map((item, at) => {
    const next = items[at + 1];
    if (item.type !== "number" || !item.fraction || (next?.type === "operator" && next.op === "^")) return item;
    const isResult = steps
      .slice(-20)
      .some(({ results }) => results.some(({ numeral }) => numeral.fraction && numeral.value.abs().equals(item.value)));
    return isResult ? { ...item, fraction: undefined } : item;
  });
}

/** The calculations among the runs of a response, each with the results stated for it. */
export function readWorking(runs: Run[], { isGiven, keyRounds, keyHasMethod }: Setting): Step[] {
  const steps: Step[] = [];

  function begin(calculation: Calculation): Step {
    const step = {
      ...calculation,
      last: calculation.value,
      results: [],
      rounded: false,
      faults: [],
      doubtful: false,
    };
    steps.push(step);
    return step;
  }

  function conclude(step: Step, left: Calculation, numeral: Numeral, approximate: boolean): void {
    let result: Result | undefined;
    if (!numeral.remainder) {
      result = agreement(left.value, operandsOf(left), numeral, approximate);
      const converted = result ? undefined : inUnitOf(left, numeral);
      if (converted?.value.equals(numeral.value)) {
        if (left.expr === step.expr) Object.assign(step, converted);
      } else if (keyRounds && !result && isNextWhole(left.value, numeral.value)) step.rounded = true;
      else if (result) step.rounded ||= !left.value.mul(result.scale).equals(result.value);
      else step.faults.push(slipBetween(left, numeral, numeral.value));
    } else if (!isTrueDivision(left, numeral)) step.faults.push(slipBetween(left, numeral, numeral.value, numeral));
    const earlier = step.results.at(-1)?.scale ?? ONE;
    step.results.push({ numeral, value: result?.value ?? numeral.value, scale: (result?.scale ?? ONE).mul(earlier) });
    step.end = numeral.end;
  }

  /** In "360/20 = 18 × 15" the sign runs on: 18 is a result, and starts the next calculation. */
  function runsOn(left: Calculation, right: Calculation): boolean {
    const [first, ...rest] = operandsOf(right);
    if (right.items[0] !== first || rest.length === 0) return false;
    if (agreement(left.value, [], first, false))
      return !right.value.equals(left.value) || rest.every(({ value }) => isGiven(value));
    if (right.value.equals(left.value)) return false;
    const used = operandsOf(left);
    const isNew = ({ value }: Numeral): boolean => !used.some((operand) => operand.value.equals(value));
    const isKnown = ({ value }: Numeral): boolean =>
      isGiven(value) || steps.slice(-20).some(({ results }) => results[0]?.value.equals(value));
    return isNew(first) && rest.some((numeral) => isNew(numeral) && isKnown(numeral));
  }

  /** The left of the first equals sign, and whether prose leaves room for another reading of it. */
  function opening(index: number): { calculation?: Calculation; doubtful: boolean } {
    const [before, run, next] = [runs[index - 1], runs[index], runs[index + 1]];
    const calculation = calculationOf(run.items, run);
    if (!next?.link || (calculation && isTrue(calculation, next))) return { calculation, doubtful: false };
    for (const items of otherReadings(runs, index)) {
      const other = items.length > 1 ? calculationOf(items) : undefined;
      if (other && isTrue(other, next)) return { calculation: other, doubtful: false };
    }
    const strayCalculation = !run.opensClause && before?.items.length > 1 && !before.link;
    const isPhrase = run.items.length === 1 && run.labelled;
    const isClock = run.items.some((item) => item.type === "number" && item.form === "ratio");
    return { calculation, doubtful: strayCalculation || isPhrase || isClock || run.restarts.length > 0 };
  }

  let step: Step | undefined;
  let left: Calculation | undefined;
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1];
    const numeral = soleNumeral(run);
    if (!numeral) run.items = keepingResultsWhole(run.items, steps);
    const linked = run.link !== undefined && !(run.link === "is" && step?.results.length);
    if (!linked || run.partial) step = undefined;
    if (run.partial) continue;
    // A fraction is a division when more follows, and a number when it ends the chain.
    const leadsOn = next?.link !== undefined && next.link !== "is" && !next.partial;
    const standsAlone = keyHasMethod && runs.length === 1 && numeral?.fraction?.every(({ value }) => isGiven(value));
    const divides = numeral?.fraction !== undefined && (leadsOn || standsAlone);

    if (step && left && numeral && !divides) {
      const restated = step.results.length > 0;
      const isRemark =
        restated && runs[index - 1].labelled && !agreement(left.value, operandsOf(left), numeral, run.link === "≈");
      if (isRemark) step = undefined;
      else conclude(step, left, numeral, run.link === "≈");
      const value = step?.results.at(-1)?.value ?? numeral.value;
      left = { items: [numeral], expr: numeral, value, start: numeral.start, end: numeral.end };
    } else if (step && left) {
      const right = calculationOf(run.items, run);
      if (!right) step = undefined;
      else if (step.results.length === 0 && runsOn(left, right)) {
        conclude(step, left, operandsOf(right)[0], false);
        step = begin(right);
      } else if (right.value.equals(left.value)) step.end = right.end;
      else if (step.results.length > 0 || run.link === "is") step = begin(right);
      else {
        // 8/32 = 0.25 × 100 and 3 × 25% = 3 × 25 change the unit, and are no slips.
        step.doubtful ||= [left.value.mul(100), left.value.div(100)].some((value) => value.equals(right.value));
        step.faults.push(slipBetween(left, right, right.value));
        step.last = right.value;
        step.end = right.end;
      }
      left = right;
    } else if (!numeral || divides) {
      const { calculation, doubtful } = opening(index);
      left = calculation;
      step = calculation && begin(calculation);
      if (step) step.doubtful = doubtful;
      const before = run.link && run.link !== "is" && !runs[index - 1].partial && soleNumeral(runs[index - 1]);
      // "270 = 18 × 15" gives the result first.
      if (step && before && !next?.link && before.value.equals(step.value)) {
        step.results.push({ numeral: before, value: before.value, scale: ONE });
        step.start = before.start;
      }
    }
  }
  return steps;
}

/** What the pupil takes the step to be worth. */
export function statedValue(step: Step): Rational {
  return step.results.at(-1)?.value ?? step.last;
}

/** Whether a value is a neighbouring whole number of what the step came to, as after rounding up or down. */
export function isRoundingOf(value: Rational, step: Step): boolean {
  const hasRemainder = step.results.at(-1)?.numeral.remainder !== undefined;
  const stated = statedValue(step);
  if (hasRemainder) return value.equals(stated) || value.equals(stated.add(1));
  return (
    !isWhole(stated) &&
    [stated.floor(), stated.ceil(), roundTo(stated, 1), roundTo(stated, 2)].some((near) => near.equals(value))
  );
}
