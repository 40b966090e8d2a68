import Fraction from "fraction.js";
import type { Rational } from "../math/rational.js";
import { CHINESE_NUMERALS, chineseScale, extendInChinese, readChinese } from "./chinese-numbers.js";
import { readDigits, VULGAR_FRACTIONS } from "./digits.js";
import { ENGLISH_SCALES, extendInEnglish, readEnglish } from "./english-numbers.js";
import { fold, matchAt, matchBefore, type QuantityKind, type Reading, type Scale, type Skip } from "./reading.js";
import { currencyOf, unitAt } from "./units.js";

export type Quantity = {
  /** Always `source.slice(start, end)`. */
  text: string;
  value: Rational;
  start: number;
  end: number;
  kind: QuantityKind;
  /** Written in words or Chinese numerals. */
  spelled: boolean;
  unit?: string;
  /** The number before a scale word: 2.4 in 2.4万, 3 in "3 million" and in "three dozen". */
  mantissa?: Rational;
};

const CANDIDATE = new RegExp(`([\\d.(\\\\${VULGAR_FRACTIONS}])|([a-z])|[${CHINESE_NUMERALS}半对]`, "g");
const PERCENT = / ?\\?%|[ -]?(?:percent|per cent)\b| ?(‰)/y;
// A dash after a number, a name or a bracket is a range or a subtraction.
const MINUS =
  /(?:^|[([{=:,，、;+×÷*/<>~是为到至在从和与得于作温了]|[a-z,.:;=?!]\s|\n)(-[$€£]?)$|(\bnegative |(?<=(?:^|[=:]|\b(?:is|was|be|to|at|of|from)) ?)\bminus )$|(负)$/;
const SUBTRACTS_FROM_LETTER = /(?:^|[^a-z])[b-z] -$/;
const GAMES_LOST = /[场局盘次]/y;
const ASKED_SCALE =
  /(?:多少|几|\( {0,8}\)|__) ?([十百千]?万|[十百千万]?亿|千(?=[字人元吨]))(?!分之)|(?:how many|\bin) (thousand|million|billion|trillion|dozen)s?\b/;

function readNumber(text: string, at: number): Reading | Skip | undefined {
  const number = readDigits(text, at);
  if (!number?.value) return number;
  return extendInChinese(text, number) ?? extendInEnglish(text, number);
}

function withPercent(text: string, reading: Reading): Reading {
  const sign = reading.kind === "percent" ? null : matchAt(PERCENT, text, reading.end);
  if (!sign) return reading;
  const value = reading.value.div(sign[1] ? 1000 : 100);
  return { end: reading.end + sign[0].length, value, kind: "percent", spelled: reading.spelled };
}

/** The length of the minus sign before a number, or 0. */
function minusLength(text: string, start: number, end: number): number {
  const sign = matchBefore(MINUS, text, start);
  if (!sign || matchBefore(SUBTRACTS_FROM_LETTER, text, start)) return 0;
  if (sign[3] && matchAt(GAMES_LOST, text, end)) return 0;
  return (sign[1] ?? sign[2] ?? sign[3]).length;
}

/** The scale in which the question wants its answer: 多少万元, "how many million". */
function askedScale(text: string): Scale | undefined {
  const match = ASKED_SCALE.exec(text);
  if (!match) return undefined;
  if (match[1]) return { word: match[1], factor: chineseScale(match[1]) };
  return { word: match[2], factor: new Fraction(ENGLISH_SCALES.get(match[2]) ?? 1n) };
}

function inScale(quantity: Quantity, written: Scale, asked: Scale | undefined): Quantity {
  const mantissa = quantity.value.div(written.factor);
  if (!asked || (asked.word === "dozen") !== (written.word === "dozen")) return { ...quantity, mantissa };
  const value = quantity.value.div(asked.factor);
  const kind = value.d === 1n ? "whole" : quantity.kind === "fraction" ? "fraction" : "decimal";
  const unit = [asked.word, quantity.unit ?? ""].join(/[a-z]/.test(asked.word) ? " " : "").trim();
  return { ...quantity, value, kind, unit, mantissa };
}

/**
 * Finds the quantities of an English or Chinese text, in order, with spans over the text as given.
 *
 * @example scanQuantities("Half of 1,250 km").map((q) => q.value.toFraction()); // ["1/2", "1250"]
 */
export function scanQuantities(source: string): Quantity[] {
  const text = fold(source);
  const asked = askedScale(text);
  const quantities: Quantity[] = [];
  let from = 0;
  for (let candidate = matchAt(CANDIDATE, text, 0); candidate; candidate = matchAt(CANDIDATE, text, from)) {
    const at = candidate.index;
    const found = (candidate[1] ? readNumber : candidate[2] ? readEnglish : readChinese)(text, at);
    from = found?.end ?? at + 1;
    if (!found?.value) continue;

    const { end, value, kind, spelled, scale, unit: innerUnit } = withPercent(text, found);
    from = end;
    const start = at - minusLength(text, at, end);
    const quantity: Quantity = {
      text: source.slice(start, end),
      value: start < at ? value.neg() : value,
      start,
      end,
      kind,
      spelled,
    };
    const unit =
      kind === "percent" ? undefined : (innerUnit ?? currencyOf(source, text, at, end) ?? unitAt(source, text, end));
    if (unit) quantity.unit = unit;
    quantities.push(scale ? inScale(quantity, scale, asked) : quantity);
  }
  return quantities;
}
