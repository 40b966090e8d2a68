// Whether the final answer is the key's.
import { evaluate, roundTo } from "../math/evaluate.js";
import { LIMITS } from "../math/limits.js";
import { decimalPlaces, isNegative, isWhole, ONE, type Rational, rational } from "../math/rational.js";
import type { Claim } from "./answer.js";
import { isNextWhole } from "./arithmetic.js";
import { type Fault, spanOf } from "./faults.js";
import type { Key } from "./key.js";
import type { Numeral } from "./numerals.js";
import { badInput, optionValue, type Task } from "./task.js";
import { FORMS, type Form, type GradeOptions } from "./types.js";
import { conversion, isOtherCurrency, unitNamed } from "./units.js";

export interface Rules {
  tolerance?: Rational;
  round?: number;
  form?: Form;
}

export interface Verdict {
  correct: boolean;
  /** What is wrong with the answer itself, where that is more than its value. */
  fault?: Fault;
}

const SCALE_WORD = /thousand|[mb]illion|dozen|[万亿]/;
const CENTS = /^(?:¢|c|cents?|p|pence|美分)$/;

export function readRules({ tolerance, round, form }: GradeOptions, key: Rational): Rules {
  if (round !== undefined && !(Number.isInteger(round) && Math.abs(round) <= LIMITS.numberDigits)) {
    throw badInput(`round must be a whole number of places, at most ${LIMITS.numberDigits}.`);
  }
  if (form !== undefined && !FORMS.includes(form)) throw badInput(`form must be one of ${FORMS.join(", ")}.`);
  if (tolerance === undefined) return { round, form };
  const isShare = typeof tolerance === "string" && tolerance.endsWith("%");
  const amount = optionValue(isShare ? tolerance.slice(0, -1) : tolerance);
  if (!amount || isNegative(amount)) {
    throw badInput(`tolerance must be an amount such as 0.01 or a share such as 1%, not ${JSON.stringify(tolerance)}.`);
  }
  return { round, form, tolerance: isShare ? key.abs().mul(amount).div(100) : amount };
}

/** What the answer is multiplied by to be in the key's terms. None when it measures something else. */
export function scalesOf(numeral: Numeral, { key, problem, plain }: Task): Rational[] {
  const { unit, face, value, form } = numeral;
  if (form === "percent") {
    // To a bare key, the sign is a unit like any other. But 0.5% for 0.5 is a well-known mistake.
    const asUnit = problem ? problem.askedUnit === "%" || /percent|百分/.test(problem.text) : key.value.abs().gte(ONE);
    return asUnit && !key.isPercent ? [ONE, rational(100)] : [ONE];
  }
  if (key.isPercent && problem?.askedUnit === "%") return [ONE, rational(1, 100)];
  const word = face && problem && SCALE_WORD.exec(plain.text.slice(numeral.start, numeral.end).toLowerCase())?.[0];
  const scales = word && problem.text.includes(word) && value.n !== 0n ? [ONE, face.div(value)] : [ONE];
  if (!unit) return scales;

  if (key.unit && isOtherCurrency(unit, key.unit)) return [];
  const wanted = key.unit ?? (problem?.askedUnit ? unitNamed(problem.askedUnit) : undefined);
  const converted = wanted && conversion(unit, wanted);
  if (key.unit || (converted && problem?.namesUnit))
    return converted ? scales.map((scale) => scale.mul(converted)) : [];
  if (converted) scales.push(converted);
  for (const larger of numeral.largerUnits ?? []) scales.push(conversion(unit, larger) ?? ONE);
  if (CENTS.test(unit.name) && !isWhole(key.value)) scales.push(rational(1, 100));
  return scales;
}

/** A key such as 10/3 has no exact decimal, so two places or more of it will do. */
function isFairDecimal(value: Rational, scale: Rational, numeral: Numeral, key: Rational): boolean {
  const isPercent = numeral.form === "percent";
  if (numeral.places < (isPercent ? 1 : 2) || decimalPlaces(key) !== undefined) return false;
  const places = numeral.places + (isPercent ? 2 : 0);
  const figures = numeral.value.abs().mul(rational(10).pow(places));
  // A calculator's last digits are noise.
  if (figures.gte(10n ** 12n)) return value.div(key).sub(ONE).abs().lt(rational("1e-11"));
  return figures.gte(10) && roundTo(key.div(scale), places).equals(numeral.value);
}

function hasKeysRemainder({ value, remainder }: Numeral, key: Key): boolean {
  if (key.remainder) return remainder?.equals(key.remainder) === true && value.equals(key.value);
  if (!remainder) return false;
  if (remainder.n === 0n && key.finish !== "mod") return value.equals(key.value);
  const { method, finish } = key;
  if (method?.type !== "binary" || method.op !== "/" || (finish && finish !== "mod")) return false;
  const divisor = evaluate(method.right);
  return remainder.lt(divisor) && divisor.mul(value).add(remainder).equals(evaluate(method.left));
}

function isInForm(numeral: Numeral, form: Form): boolean {
  const { value, text = "" } = numeral;
  const isInteger = numeral.form === "whole";
  const inLowestTerms = text.endsWith(`/${value.d}`) && !isWhole(value);
  switch (form) {
    case "decimal":
      return isInteger || numeral.form === "decimal";
    case "simplest":
      return isInteger || numeral.form === "ratio" ? isInteger || text === `${value.n}:${value.d}` : inLowestTerms;
    case "mixed":
      return isInteger || numeral.form === "mixed" || (numeral.form === "fraction" && value.abs().lt(ONE));
    default:
      return numeral.form === form;
  }
}

function judgeNumeral(numeral: Numeral, task: Task, { tolerance, round }: Rules): Verdict {
  const { key, problem } = task;
  if (key.remainder || numeral.remainder) {
    const isExact = key.remainder?.n === 0n && !numeral.remainder && numeral.value.equals(key.value);
    return { correct: isExact || hasKeysRemainder(numeral, key) };
  }
  const hasSignBefore = numeral.unit !== undefined && task.plain.text[numeral.start - 1] === numeral.unit.name;
  const span = { start: numeral.start - Number(hasSignBefore), end: numeral.unitEnd ?? numeral.end };
  const scales = scalesOf(numeral, task);
  const asked = problem?.places;
  for (const scale of scales) {
    const value = numeral.value.mul(scale);
    // Places are counted in the percentage, where the answer is one.
    const shift = numeral.form === "percent" && scale.equals(ONE) ? 2 : 0;
    const agreesAt = (places: number): boolean =>
      roundTo(value, places + shift).equals(roundTo(key.value, places + shift));
    if (tolerance && value.sub(key.value).abs().lte(tolerance)) return { correct: true };
    if (round !== undefined) {
      if (agreesAt(round)) return { correct: true };
    } else if (asked !== undefined && !key.finish && agreesAt(asked)) {
      const isExact = value.equals(key.value) || isFairDecimal(value, scale, numeral, key.value);
      if (roundTo(value, asked + shift).equals(value)) return { correct: true };
      if (isExact) return { correct: true, fault: { code: "not-rounded", ...span } };
    } else if (value.equals(key.value) || (!tolerance && isFairDecimal(value, scale, numeral, key.value))) {
      return { correct: true };
    }
  }
  const onlyUnitDiffers = numeral.unit !== undefined && numeral.value.equals(key.value);
  return {
    correct: false,
    fault: onlyUnitDiffers
      ? { code: "wrong-unit", ...span, expected: key.unit?.name ?? problem?.askedUnit }
      : undefined,
  };
}

export function judgeAnswer({ numeral, restates, unworked }: Claim, task: Task, rules: Rules): Verdict {
  let verdict = judgeNumeral(numeral, task, rules);
  if (!verdict.correct && restates && judgeNumeral(restates, task, rules).correct) verdict = { correct: true };
  if (!verdict.correct) return verdict;
  const { form } = rules;
  if (unworked && (form || task.problem?.isSum))
    return { correct: true, fault: { code: "not-worked-out", ...spanOf(numeral) } };
  if (form && !isInForm(numeral, form))
    return { correct: true, fault: { code: "wrong-form", form, ...spanOf(numeral) } };
  return verdict;
}

/** A wrong answer with no working may still show that only the key's last rounding is amiss. */
export function whyWrong({ value }: Numeral, key: Key): "not-rounded" | "wrong-rounding" | "wrong-answer" {
  const { method, finish } = key;
  const unrounded = method && finish && finish !== "mod" ? evaluate(method) : undefined;
  if (unrounded?.equals(value)) return "not-rounded";
  return unrounded && isWhole(key.value) && isNextWhole(unrounded, value) ? "wrong-rounding" : "wrong-answer";
}
