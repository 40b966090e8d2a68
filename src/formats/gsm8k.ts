import { LIMITS } from "../math/limits.js";

import { answersMatch } from "../math/rational.js";
import { numberOf } from "./keys.js";

const NUMBER = /\d*\.\d+|\d+/g;

type Step = { value: number; expression: string; used: boolean };

/** Whether `inner`, put between `before` and `after`, would bind differently without brackets. */
function needsBrackets(inner: string, before: string, after: string): boolean {
  let outside = inner;
  while (/\([^()]*\)/.test(outside)) outside = outside.replace(/\([^()]*\)/g, "n");
  if (/[+-]/.test(outside)) return /[-*/]$/.test(before) || /^[*/]/.test(after);
  return /[*/]/.test(outside) && before.endsWith("/");
}

/**
 * Folds the calculator notes of a GSM8K solution into one expression:
 *
 *     <<48/2=24>> … <<48+24=72>>   gives   48+48/2
 *
 * A number in a note stands for the latest earlier result of that value which is still unused. A result is used
 * again only when the problem itself does not give that number. Nothing is returned unless the answer comes out.
 */
export function foldNotes(problem: string, solution: string, answer: string): string | undefined {
  const given = new Set(
    problem
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .match(NUMBER)
      ?.map(Number),
  );
  const steps: Step[] = [];
  for (const [, working, result] of solution.matchAll(/<<([^<>=]+)=([^<>=]+)>>/g)) {
    const note = working.replace(/[\s,]/g, "").replace(/^\+/, "");
    const value = Number(result.replaceAll(",", ""));
    if (Number.isNaN(value) || /^[\d.]+$/.test(note)) continue;
    const expression = note.replace(NUMBER, (literal, at: number) => {
      const matches = steps.filter((step) => step.value === Number(literal));
      const step = matches.findLast(({ used }) => !used) ?? (given.has(Number(literal)) ? undefined : matches.at(-1));
      if (!step) return literal;
      step.used = true;
      const wrap = needsBrackets(step.expression, note.slice(0, at), note.slice(at + literal.length));
      return wrap ? `(${step.expression})` : step.expression;
    });
    if (expression.length > LIMITS.expressionCharacters) return undefined;
    steps.push({ value, expression, used: false });
  }
  const whole = steps.at(-1)?.expression ?? "";
  const [value, key] = [numberOf(whole), numberOf(answer)];
  return value && key && answersMatch(value, key) ? whole : undefined;
}
