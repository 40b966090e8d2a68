import type Fraction from "fraction.js";
import { decimalValue, matchAt, matchBefore, type Reading, type Skip } from "./reading.js";

export const VULGAR_FRACTIONS = "¼-¾⅐-⅞";

// In "12,15,180" the commas make a list, so a grouped number may touch no other comma-joined digits.
const GROUPED = String.raw`(?<!\d,)[1-9]\d{0,2}(?:(?:,|\{,\}|\\,|[\u00a0\u2009\u202f])\d{3})+(?!,?\d)`;
const RUPEES = String.raw`(?<=(?:₹|\brs\.?) ?)\d\d?(?:,\d\d)+,\d{3}(?!,?\d)`;
// "3 100-dollar bills" is two numbers, but no number of its own starts with a zero.
const SPACED = String.raw`[1-9]\d{0,2}(?: \d{3}){0,3} 0\d\d(?: \d{3}){0,3}(?!\d)`;
const NUMBER = new RegExp(String.raw`(?:${GROUPED}|${RUPEES}|${SPACED}|\d+)(?:[.．]\d+)?|(?<![\p{L}\d.)%])\.\d+`, "uy");

const FRACTIONS = [
  /\(\((\d+)\)\/\((\d+)\)\)/y,
  /\((\d+)\/(\d+)\)/y,
  /\\[dt]?frac ?\{ ?(\d+) ?\} ?\{ ?(\d+) ?\}/y,
  /\\[dt]?frac ?(\d)(\d)/y,
];
// Not a date (3/4/2020), and not the front of a longer number (1/2.5, 1/2,000).
const SLASHED = /(?<!\d ?\/ ?)(\d+)(?:\/| \/ )(\d+)(?!\d|\.\d|,\d{3}| ?\/ ?\d)(?:(?:st|nd|rd|th)s?\b)?/y;
const QUOTIENT_AHEAD = /的?商|[与和+-][\d.]{1,20}的[和差积][，,]商/y;
const VULGAR = new RegExp(`[${VULGAR_FRACTIONS}]`, "y");
const MIXED_JOINT = new RegExp(
  String.raw`又| and (?=[\d${VULGAR_FRACTIONS}])|[ \u00a0](?!\()|-(?=\d\/\d{1,2}[ -][a-z]{2})|(?=[(\\${VULGAR_FRACTIONS}])`,
  "y",
);
const POWER_OF_UNIT = /(?<![a-z])(?:(?:[kdcm]?m|ft|in|yd)\^\{?|[kdcm]?m|ft|yd)$/;
const SMALL_POWER = /[23](?!\d|\.\d)/y;
// A larger number before a fraction is a year or a total: "In 2010 1/3 of them left".
const LARGEST_MIXED_WHOLE = 999;

function fractionParts(text: string, at: number): [length: number, top: string, bottom: string] | undefined {
  const vulgar = matchAt(VULGAR, text, at);
  if (vulgar) {
    const [top, bottom] = vulgar[0].normalize("NFKD").split("⁄");
    return [1, top, bottom];
  }
  for (const pattern of FRACTIONS) {
    const match = matchAt(pattern, text, at);
    if (match) return [match[0].length, match[1], match[2]];
  }
  const slashed = matchAt(SLASHED, text, at);
  if (!slashed) return undefined;
  const [written, top, bottom] = slashed;
  return isDivision(top, bottom) || matchAt(QUOTIENT_AHEAD, text, at + written.length)
    ? undefined
    : [written.length, top, bottom];
}

/** Nobody writes 168/6 or 1300/600 for a fraction: those are two quantities and an operator. */
function isDivision(top: string, bottom: string): boolean {
  const [dividend, divisor] = [decimalValue(top).n, decimalValue(bottom).n];
  return divisor > 0n && dividend > divisor && (dividend >= 1000n || dividend % divisor === 0n);
}

/** Reads `2/5`, `(2/5)`, `⅖` or `\frac{2}{5}`. */
export function readFraction(text: string, at: number): Reading | undefined {
  const parts = fractionParts(text, at);
  if (!parts) return undefined;
  const [length, top, bottom] = parts;
  const denominator = decimalValue(bottom);
  if (denominator.n === 0n) return undefined;
  return { end: at + length, value: decimalValue(top).div(denominator), kind: "fraction", spelled: false };
}

/** Reads a whole number or a decimal, and nothing after it. */
export function readDecimal(text: string, at: number): Reading | undefined {
  const match = matchAt(NUMBER, text, at);
  if (!match) return undefined;
  const digits = match[0].replace("．", ".").replace(/[^\d.]/g, "");
  const kind = digits.includes(".") ? "decimal" : "whole";
  return { end: at + match[0].length, value: decimalValue(digits), kind, spelled: false };
}

function readMixed(text: string, whole: Fraction, at: number): Reading | undefined {
  const joint = whole.lte(LARGEST_MIXED_WHOLE) && matchAt(MIXED_JOINT, text, at);
  const part = joint ? readFraction(text, at + joint[0].length) : undefined;
  return part?.value.lt(1) ? { ...part, value: part.value.add(whole) } : undefined;
}

/** Reads a number written in digits: whole, decimal, fraction or mixed. */
export function readDigits(text: string, at: number): Reading | Skip | undefined {
  if (matchAt(SMALL_POWER, text, at) && matchBefore(POWER_OF_UNIT, text, at)) return { end: at + 1 };
  const number = readFraction(text, at) ?? readDecimal(text, at);
  if (number?.kind !== "whole") return number;
  return readMixed(text, number.value, number.end) ?? number;
}
