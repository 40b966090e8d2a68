import { attempt } from "../math/errors.js";
import { evaluate } from "../math/evaluate.js";
import { parseExpression } from "../math/parse.js";
import { answersMatch, exactString, formatNumber, type Rational, rational, toNumber } from "../math/rational.js";
import { type Quantity, scanQuantities } from "../text/index.js";
import { type DecimalMark, dateWarning, fractionsOfDate, withDecimalPoints } from "./spreadsheet-habits.js";
import type { ProblemRecord } from "./types.js";

export type Key = Pick<ProblemRecord, "answer" | "unit" | "tolerance" | "reason" | "writtenKey" | "expression">;

export type KeyContext = {
  /** The problem, which may ask for its answer in 万 or millions. */
  text?: string;
  /** The row's working, which settles a key that can be read two ways. */
  expression?: string;
  decimal?: DecimalMark;
};

export const SEVERAL_ANSWERS = "The key has several answers.";
const NOT_A_NUMBER = "The key is not a number.";
const KEY_CHARACTERS = 300;

export function numberOf(expression: string): Rational | undefined {
  return attempt(() => evaluate(parseExpression(expression)));
}

function settle(readings: string[], reason: string, context: KeyContext): Key {
  const value = numberOf(context.expression ?? "");
  const answer = readings.find((reading) => {
    const key = value && numberOf(reading);
    return key && answersMatch(value, key);
  });
  return answer ? { answer } : { reason };
}

const FRACTION = String.raw`\d*\(\(\d+\)/\(\d+\)\)|\d*\(\d+/\d+\)|(?:\d+ )?\d+/\d+`;
const SPELLED_FOR_PARSER = new RegExp(String.raw`^-?(?:(?:\d*\.\d+|\d+|${FRACTION})%?|[\d./]*π|\(-[\d.]+\))$`);
const UNIT = /^(?:[°℃℉¢€£$㎡㎝㎞㎏][CF]?|\p{L}+\.?(?:[ /-]\p{L}+\.?){0,3}(?:[²³]|\^?[23])?)$/u;
// Words that make the key something else than its number: algebra, a rank, a clock time, a bound.
const NOT_A_UNIT =
  /^(?:[a-fijknp-ru-z](?:[²³]|\^?[23])?|st|nd|rd|th|[ap]\.?m\.?|o'clock|bc|ad|pi|or .*|squared|cubed|以[上下]|点)$/i;

function spell({ value, kind }: Quantity): string {
  if (kind === "percent") return `${formatNumber(value.mul(100))}%`.replace(/^(.*\/.*)%$/, "($1)/100");
  return kind === "fraction" ? exactString(value) : formatNumber(value);
}

function readNumber(written: string, context: KeyContext): Key {
  if (SPELLED_FOR_PARSER.test(written)) return numberOf(written) ? { answer: written } : { reason: NOT_A_NUMBER };
  if (/^[-+]?[\d.]+e[-+]?\d+$/i.test(written)) {
    const value = attempt(() => rational(written));
    return value ? { answer: formatNumber(value) } : { reason: NOT_A_NUMBER };
  }
  const enclosed = /^\(([\d.]+)\)$/.exec(written)?.[1];
  if (enclosed) {
    return settle([enclosed, `-${enclosed}`], `The key ${written} may be ${enclosed} or -${enclosed}.`, context);
  }
  const [, number, bracketed] = /^(.+?) ?[(（]([^\d()（）][^()（）]*)[)）]$/.exec(written) ?? [];
  if (number && !/[;；]/.test(written)) {
    const key = readNumber(number, context);
    return key.answer ? { ...key, unit: key.unit ?? bracketed } : key;
  }
  if (/^\d+ ?[:：∶] ?\d+/.test(written)) return { reason: "The key is a ratio or a time, not one number." };
  if (/^\d+,\d\d?$/.test(written)) {
    const reason = `The key ${written} may be two answers or have a decimal comma. Say which decimal mark the file uses.`;
    return settle([written.replace(",", ".")], reason, context);
  }
  const found = attempt(() => scanQuantities(written)) ?? [];
  if (found.length > 1) return { reason: SEVERAL_ANSWERS };
  if (found.length === 0) return { reason: NOT_A_NUMBER };
  let [quantity] = found;
  const before = written.slice(0, quantity.start).trim();
  const after = written.slice(quantity.end).trim();
  const isUnit = quantity.spelled ? after === quantity.unit && !/[a-z]/.test(after) : UNIT.test(after);
  if (
    !/^(?:\+|(?:[A-Z]{0,2}[$€£¥￥₹]|[Rr]s ?\.?|RM)?)$/.test(before) ||
    (after && (!isUnit || NOT_A_UNIT.test(after)))
  ) {
    return { reason: NOT_A_NUMBER };
  }
  let unit = after || /[$€£¥￥₹]/.exec(written)?.[0];
  if (quantity.mantissa) {
    const inScale = attempt(() => scanQuantities(`${written}\n${context.text ?? ""}`))?.[0] ?? quantity;
    if (!inScale.value.equals(quantity.value)) [quantity, unit] = [inScale, inScale.unit];
  }
  return unit ? { answer: spell(quantity), unit } : { answer: spell(quantity) };
}

/** A key left as a calculation. 10-15 may be a range and 1/2/3 a list, so those need the row's working to agree. */
function readCalculation(written: string, context: KeyContext): Key | undefined {
  const value = /^[\d\s.%()+*/×÷-]+$/.test(written) ? numberOf(written) : undefined;
  if (!value) return undefined;
  const answer = formatNumber(value);
  if (/[+*×÷]/.test(written)) return { answer, expression: written };
  return /[-/]/.test(written) && settle([answer], "", context).answer ? { answer } : undefined;
}

function tidy(written: string): string {
  return written
    .replace(/[\u200b\u200e\u200f]/g, "")
    .replace(/^'|(?<=[\d)%\p{Script=Han}])[.。．]$| \.$/gu, "")
    .replace(/^\$+(.+?)\$+$|^\\\((.+)\\\)$|^\\\[(.+)\\\]$/, "$1$2$3")
    .replace(/\\(?:text|mathrm|boxed)\{((?:[^{}]|\{[^{}]*\})*)\}/g, "$1")
    .replace(/\\(?=[%$])/g, "")
    .replace(/(?<=\d)['’](?=\d{3})|(?<=^[-−]?\d{1,3}(?:\s\d{3})*)\s(?=\d{3}(?![\d/]))/g, "")
    .replace(/^(?:(?:answer|答案?) ?[:：]|[a-z] ?=|=|about |approx\.? |大?约|≈)/i, "")
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([$€£¥￥])-/, "-$1");
}

function readWrittenKey(written: string, context: KeyContext): Key {
  if (written.length > KEY_CHARACTERS) return { reason: NOT_A_NUMBER };
  if (/^#[A-Z/0]+[!?]?$/.test(written)) return { reason: `The key is a spreadsheet's error, ${written}.` };
  const fractions = fractionsOfDate(written);
  if (fractions) return settle(fractions, dateWarning("key", written, fractions), context);
  const readings = withDecimalPoints(tidy(written), context.decimal);
  if (readings.length > 1) {
    const keys = readings.map((reading) => readNumber(reading, context));
    const answers = keys.flatMap((key) => key.answer ?? []);
    const reason = `The key ${written} may be ${answers.join(" or ")}. Say which decimal mark the file uses.`;
    const settled = answers.length > 1 ? settle(answers, reason, context) : keys[0];
    return keys.find((key) => key.answer === settled.answer) ?? settled;
  }
  const [number, margin] = readings[0].split(/ ?(?:±|\+\/-|\\pm) ?/);
  if (margin && number) {
    const key = readNumber(number, context);
    const spread = readNumber(margin, context);
    if (key.answer && spread.answer) return { ...spread, ...key, tolerance: readTolerance(spread.answer, key.answer) };
  }
  const [working, result, more] = readings[0].split(/[=＝]/).map((side) => side.trim());
  if (result && more === undefined && numberOf(working)) {
    const key = readNumber(result, context);
    if (key.answer) return SPELLED_FOR_PARSER.test(working) ? key : { ...key, expression: working };
  }
  const key = readNumber(readings[0], context);
  return key.answer ? key : (readCalculation(readings[0], context) ?? key);
}

/** Takes the number of a key where it is one number, and otherwise says why not. */
export function readKey(value: unknown, context: KeyContext = {}): Key {
  const parts = (Array.isArray(value) ? value : [value]).map((part) =>
    typeof part === "object" && part !== null ? JSON.stringify(part) : String(part ?? "").trim(),
  );
  const written = parts.join("; ");
  if (written === "") return {};
  if (parts.length > 1) return { reason: SEVERAL_ANSWERS, writtenKey: written };
  if (/^\d{1,15}$/.test(written)) return { answer: written };
  const key = readWrittenKey(written, typeof value === "number" ? { decimal: "." } : context);
  return key.answer ? key : { ...key, writtenKey: written };
}

/** An absolute tolerance, from an amount or from a percentage of the answer. */
export function readTolerance(value: unknown, answer: string | undefined): number | undefined {
  const written = String(value).replace(/^\s*(?:±|\+\/-)/, "");
  const amount = readKey(written.replace(/^(\d+),(\d+)/, "$1.$2")).answer;
  const base = amount?.endsWith("%") && !answer?.endsWith("%") ? answer : "1";
  const tolerance = amount && base && numberOf(`(${amount})*(${base})`);
  return tolerance ? Math.abs(toNumber(tolerance)) : undefined;
}
