import type { NumberExpr } from "../math/expression.js";
import { formatNumber, isNegative, isWhole, ONE, type Rational, rational } from "../math/rational.js";
import { type Quantity, scanQuantities } from "../text/quantities.js";
import { matchAt, matchBefore } from "../text/reading.js";
import { conversion, type Unit, unitAt, unitNamed } from "./units.js";

/** A number as the pupil wrote it. It is also a leaf of their expressions. */
export interface Numeral extends NumberExpr {
  start: number;
  end: number;
  form: "whole" | "decimal" | "fraction" | "mixed" | "percent" | "ratio" | "remainder" | "pi";
  /** The figure before a percent sign or a scale word: 25 in 25%, 2.4 in 2.4万. */
  face?: Rational;
  /** Decimal places as written. */
  places: number;
  spelled: boolean;
  unit?: Unit;
  /** Where the unit's name ends. */
  unitEnd?: number;
  /** The larger units of "1 h 30 min", whose value is in the smallest. */
  largerUnits?: Unit[];
  /** The two numbers of 3/4, which may be a division. */
  fraction?: [top: Numeral, bottom: Numeral];
  /** The 2 of "7 R 2". The value is then the quotient. */
  remainder?: Rational;
}

const SLASHED = /^(\d+)( ?\/ ?)(\d+)$/;
/** 30 / 25% is a division, though 1/2% is half of one percent. */
const OVER_PERCENT = /^(\d+)( ?\/ ?)(\d+) ?%$/;
const LATEX_FRACTION = /^\\frac\{(\d+)\}\{(\d+)\}$/;
const MIXED = /^\d+(?:\D.*\d\/\d|\\frac| ?[¼-¾⅐-⅞])|又| and /;
const CURRENCY_BEFORE = /([$€£¥￥]) ?$/;
const THOUSANDS = /k\b/y;
const SPOKEN_TENTHS = /[一二三四五六七八九](?![\p{L}\d])/uy;
const OF_A = /(?: of)? an?(?= )/y;
/** A Chinese digit with no unit is a number where it is the whole answer. The scanner wants more evidence. */
const LONE_DIGIT = /(?<=^\s*|答案?[是为:]{1,2} ?|=)[零一二三四五六七八九十](?=[。.\s]*$)/;
const CHINESE_DIGITS = "零一二三四五六七八九十";
const PLAIN_DIGITS = /^\d{1,15}(?:\.\d{1,15})?$/;
const REMAINDER =
  /^(?:\(?\p{L}{1,12}\)?| \p{L}{1,12})??[ ,，]{0,2}\(?(?:(?<![a-z])r(?:em)?\.?|(?:with |and )?(?:a )?remainder(?: of| is|:)?|余数?[是为]?|…+|\.{3,6}|·{3,6}|⋯+) ?$/u;
const LEFT_OVER = /^ (?:\p{L}{1,12} )?(?:left over|remaining|remainder)/u;
/** The colon of "Week 1:600" makes no ratio. */
const HEADING = /\b(?:day|week|month|year|round|part|line|question|q) ?$/;
const BETWEEN_MEASURES = /^(?:[ ,]{0,2}| and |零)$/;

function plainNumeral(digits: string, start: number): Numeral {
  const places = digits.split(".")[1]?.length ?? 0;
  const form = places > 0 ? "decimal" : "whole";
  return { type: "number", value: rational(digits), start, end: start + digits.length, form, places, spelled: false };
}

/** Signs are left to the reader of expressions, and so are the brackets of (1/4). */
function numeralsOf(quantity: Quantity, text: string): Numeral[] {
  let { start, end, value } = quantity;
  if (text[start] === "-") {
    start += CURRENCY_BEFORE.test(text[start + 1]) ? 2 : 1;
    value = value.abs();
  }
  if (text[start] === "(" && SLASHED.test(text.slice(start + 1, end - 1))) [start, end] = [start + 1, end - 1];
  const written = text.slice(start, end);
  const [, dividend, slash, rate] = OVER_PERCENT.exec(written) ?? [];
  if (rate && (slash !== "/" || Number(rate) > 10)) {
    const divisor = { ...quantity, start: start + dividend.length + slash.length, end, value: rational(rate, 100) };
    return [plainNumeral(dividend, start), ...numeralsOf(divisor, text)];
  }
  const { kind, spelled, mantissa } = quantity;
  const places = /\.(\d+)/.exec(written)?.[1].length ?? 0;
  const numeral: Numeral = { type: "number", value, start, end, form: kind, places, spelled };
  // "An hour and a half" has its unit inside.
  if (spelled && quantity.unit && written.includes(quantity.unit)) numeral.unit = unitNamed(quantity.unit);
  if (kind === "percent") {
    numeral.face = value.mul(100);
    numeral.text = `${formatNumber(numeral.face)}%`;
  } else if (mantissa) {
    numeral.face = mantissa.abs();
  } else if (kind === "fraction") {
    const slashed = SLASHED.exec(written);
    const latex = LATEX_FRACTION.exec(written);
    const [top, bottom] = slashed ? [slashed[1], slashed[3]] : (latex?.slice(1) ?? []);
    if (top) {
      const inset = latex ? 1 : 0;
      numeral.fraction = [plainNumeral(top, start + 6 * inset), plainNumeral(bottom, end - bottom.length - inset)];
      numeral.text = `${top}/${bottom}`;
    } else if (MIXED.test(written) && value.gt(ONE) && !isWhole(value)) {
      numeral.form = "mixed";
      numeral.text = `${value.floor().n} ${formatFraction(value.mod(1), written)}`;
    } else if (!isWhole(value) && !isNegative(value)) numeral.text = value.toFraction();
  }
  // With spaces, the slash is a sign like any other, and is worked from the left.
  return numeral.fraction && written.includes(" ") ? numeral.fraction : [numeral];
}

/** The fraction of a mixed number as it was written, so that 1 2/4 is not taken for its simplest form. */
function formatFraction(part: Rational, written: string): string {
  const [, top, bottom] = /(\d+)(?:\/|\}\{)(\d+)\D*$/.exec(written) ?? [];
  return top ? `${top}/${bottom}` : part.toFraction();
}

function withUnit(numeral: Numeral, text: string): Numeral {
  if (numeral.form === "percent") return numeral;
  const currency = matchBefore(CURRENCY_BEFORE, text, numeral.start)?.[1];
  if (currency && matchAt(THOUSANDS, text, numeral.end)) {
    Object.assign(numeral, { face: numeral.value, value: numeral.value.mul(1000), end: numeral.end + 1 });
  }
  const filler = numeral.form === "fraction" ? (matchAt(OF_A, text, numeral.end)?.[0].length ?? 0) : 0;
  const after = unitAt(text, numeral.end + filler);
  const isMoney = after?.unit.meanings.some(({ dimension }) => dimension === "money");
  if (after && (!currency || isMoney)) Object.assign(numeral, { unit: after.unit, unitEnd: after.end });
  else if (currency) numeral.unit = unitNamed(currency);
  // The scanner passes over the 五 of 三块五, which has no unit of its own.
  const tenths = after && /^[元块]$/.test(after.unit.name) && matchAt(SPOKEN_TENTHS, text, after.end);
  if (!tenths) return numeral;
  const value = numeral.value.add(rational(CHINESE_DIGITS.indexOf(tenths[0]), 10));
  return { ...numeral, value, form: "decimal", places: 1, end: after.end + 1, unitEnd: after.end + 1 };
}

/** Joins "1 h" and "30 min", "7" and "R 2", or "3" and ":5" into one number. */
function joined(first: Numeral, second: Numeral, text: string): Numeral | undefined {
  if (second.start - first.end > 40 || first.form === "remainder" || first.face || second.face) return undefined;
  const between = text.slice(first.end, second.start);
  const wholes = first.form === "whole" && second.form === "whole";
  const { start } = first;
  const leftOver =
    / (?:with|and) $/.test(between) && between.length < 8 && LEFT_OVER.test(text.slice(second.end, second.end + 30));
  if (wholes && (REMAINDER.test(between) || leftOver)) {
    return {
      ...first,
      end: second.end,
      form: "remainder",
      remainder: second.value,
      unit: undefined,
      unitEnd: undefined,
    };
  }
  if (wholes && /^[:∶]$/.test(between) && second.value.n !== 0n && !matchBefore(HEADING, text, start)) {
    return {
      ...second,
      start,
      value: first.value.div(second.value),
      form: "ratio",
      text: `${first.value.n}:${second.value.n}`,
    };
  }
  if (!first.unit || first.unitEnd === undefined || !isWhole(first.value)) return undefined;
  const gap = text.slice(first.unitEnd, second.start);
  // 3元5 and 3块5 leave the 角 unsaid.
  const unsaid = gap === "" && /^[元块]$/.test(first.unit.name) && !second.unit && wholes && second.value.lt(10);
  const smaller = unsaid ? unitNamed("角") : second.unit;
  const size = smaller && BETWEEN_MEASURES.test(gap) ? conversion(first.unit, smaller) : undefined;
  if (!size || !isWhole(size) || size.lte(second.value) || size.equals(ONE)) return undefined;
  const largerUnits = [...(first.largerUnits ?? []), first.unit];
  const value = first.value.mul(size).add(second.value);
  return { ...second, start, value, text: undefined, fraction: undefined, unit: smaller, largerUnits };
}

/** The numbers in folded text, in order, each with its unit. */
export function scanNumerals(text: string): Numeral[] {
  if (PLAIN_DIGITS.test(text)) return [plainNumeral(text, 0)];
  const numerals: Numeral[] = [];
  for (const quantity of scanQuantities(forScanner(text))) {
    for (const found of numeralsOf(quantity, text)) {
      const numeral = withUnit(found, text);
      const whole = numerals.length > 0 && joined(numerals[numerals.length - 1], numeral, text);
      if (whole) numerals[numerals.length - 1] = whole;
      else numerals.push(numeral);
    }
  }
  const lone = numerals.length === 0 && text.length < 20 && LONE_DIGIT.exec(text);
  if (!lone) return numerals;
  return [{ ...plainNumeral(String(CHINESE_DIGITS.indexOf(lone[0])), lone.index), end: lone.index + 1, spelled: true }];
}

/**
 * The scanner is made for problems. It would restate every number in the scale that a question asks for
 * ("in millions"), and would not take 1 1/2 for a mixed number with a slash after it.
 */
function forScanner(text: string): string {
  return text
    .replace(/\b(in|many) (?=thousand|[mb]illion|dozen)|多少(?=.?[万亿])/g, (words) => " ".repeat(words.length))
    .replace(/\/(?<=\d \d{1,9}\/\d{1,9} \/)/g, "÷");
}

/** "90 min", "$0.75", "7 R 2". */
export function printNumeral(numeral: Numeral): string {
  const { value, unit, remainder } = numeral;
  const [largest] = numeral.largerUnits ?? [];
  if (unit && largest?.meanings.some(({ dimension }) => dimension === "money")) {
    return printNumeral({
      ...numeral,
      value: value.mul(conversion(unit, largest) ?? ONE),
      unit: largest,
      largerUnits: [],
    });
  }
  const number = numeral.text ?? formatNumber(value);
  if (remainder) return `${number} R ${formatNumber(remainder)}`;
  if (!unit) return number;
  if (/^[$€£¥￥]$/.test(unit.name)) return number.replace(/^-?/, (sign) => sign + unit.name).replace(/\.\d$/, "$&0");
  return /^[a-z]/.test(unit.name) ? `${number} ${unit.name}` : number + unit.name;
}
