import Fraction from "fraction.js";
import { checkLimit } from "../math/limits.js";

export { matchAt } from "../math/tokens.js";

export type QuantityKind = "whole" | "decimal" | "fraction" | "percent";

/** A word that multiplies the number before it: 万, "million", "dozen". */
export type Scale = { word: string; factor: Fraction };

/** What a reader found at one place. Its span starts where the reader was asked to look. */
export type Reading = {
  end: number;
  value: Fraction;
  kind: QuantityKind;
  spelled: boolean;
  scale?: Scale;
  /** Set where the unit stands inside the span, as in "an hour and a half". */
  unit?: string;
};

/** Text that looks like a number and is not one. Scanning goes on from its end. */
export type Skip = { end: number; value?: undefined };

export const HALF: Fraction = new Fraction(1n, 2n);

const FOLDED: Record<string, string> = {
  "−": "-",
  "﹣": "-",
  "‐": "-",
  "‑": "-",
  "⁄": "/",
  "∕": "/",
  "﹪": "%",
  "﹦": "=",
  "’": "'",
};

/**
 * Lower-cases ASCII and narrows full-width forms, one UTF-16 unit for one, so that offsets hold in the original.
 * The full-width comma and full stop stay: unlike their ASCII forms, they are seldom part of a number.
 */
export function fold(text: string): string {
  return text
    .replace(/[！-＋－／-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[−﹣‐‑⁄∕﹪﹦’]/g, (mark) => FOLDED[mark])
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

const CONTEXT = 40;

/** Tests a `$`-anchored pattern on a short window before `at`, which keeps scanning linear. */
export function matchBefore(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  return pattern.exec(text.slice(Math.max(0, at - CONTEXT), at));
}

/** The exact value of ASCII digits with at most one decimal point. */
export function decimalValue(digits: string): Fraction {
  const [whole, places = ""] = digits.split(".");
  checkLimit("numberDigits", whole.length + places.length);
  return new Fraction(BigInt(whole + places), 10n ** BigInt(places.length));
}

/** The reading multiplied by a scale word that ends at `end`. */
export function scaled(reading: Reading, scale: Scale, end: number): Reading {
  const value = reading.value.mul(scale.factor);
  return { ...reading, end, value, scale, kind: value.d === 1n ? "whole" : reading.kind };
}
