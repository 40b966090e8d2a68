import { type Expr, numbersOf } from "../math/expression.js";
import { calculationIn } from "./fold.js";
import { matchMethods, matchStrictly } from "./match.js";
import { inLonghand, type Part, partsOf, tryEvaluate } from "./parts.js";
import { type Step, statedValue } from "./working.js";

export interface Progress {
  /** The key's calculation, with each part that is done replaced by the pupil's result for it. */
  remaining: Expr;
  /** The steps that did a part of it. */
  done: Step[];
  /** The first step that does no part of it. */
  stray?: Step;
}

/** Each step is looked for in every part of the key, so a very long key is followed for fewer steps. */
const MOST_WORK = 4000;

/** Follows the working through the key, as far as it goes. */
export function progressOf(key: Expr, steps: Step[]): Progress {
  const progress: Progress = { remaining: key, done: [] };
  for (const step of steps.slice(0, MOST_WORK / operationsIn(key))) {
    const calculation = calculationIn(step);
    const value = tryEvaluate(calculation);
    if (!value) continue;
    const find = (match: typeof matchMethods, within = progress.remaining): Part | undefined =>
      partsOf(within)
        .filter((part) => part.value.equals(value))
        .slice(0, 8)
        .find((part) => match(calculation, part.expr));
    let part = find(matchStrictly) ?? find(matchMethods);
    for (const longhand of part ? [] : inLonghand(progress.remaining)) part ??= find(matchStrictly, longhand);
    if (part) progress.done.push(step);
    // It may be working out a number that the key takes as given, or be a line said twice.
    else if (!step.doubtful && !numbersOf(progress.remaining).some((number) => number.value.equals(value)))
      progress.stray ??= step;
    const [first] = step.results;
    const stated = first && !first.numeral.remainder ? first.value.div(first.scale) : first ? value : statedValue(step);
    const result: Expr = { type: "number", value: stated, text: first?.numeral.text };
    // A key that uses a result twice has its calculation twice.
    for (let copies = 0; part && copies < 8; copies++, part = find(matchStrictly))
      progress.remaining = part.replace(result);
  }
  return progress;
}

export function operationsIn(expr: Expr): number {
  return numbersOf(expr).length - 1;
}
