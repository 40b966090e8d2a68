import { pick, type Random, randomInteger } from "../../math/random.js";
import { chance } from "./chance.js";

/** How a text gives a number. `tenths` is the Chinese way with discounts: 八折. */
export type Style = "plain" | "money" | "percent" | "fraction" | "times" | "tenths";

/** Worlds compute in floats on short decimals; this removes the dust. */
export function tidy(value: number): number {
  return Math.round(value * 1e8) / 1e8;
}

export function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-7;
}

export function asFraction(value: number): [top: number, bottom: number] | undefined {
  for (let bottom = 1; bottom <= 360; bottom++) {
    if (isWhole(value * bottom)) return [Math.round(value * bottom), bottom];
  }
  return undefined;
}

/** Whether `value` can be written exactly, and briefly, in this style. */
export function suits(value: number, style: Style): boolean {
  if (!(value > 0)) return false;
  if (style === "fraction") return !isWhole(value) && (asFraction(value)?.[1] ?? Infinity) <= 40;
  return isWhole(value * (style === "percent" ? 10_000 : 100));
}

/** The number as an expression writes it. */
export function literal(value: number, style: Style): string {
  if (style === "percent") return `${tidy(value * 100)}%`;
  if (style === "fraction") return `(${asFraction(value)?.join("/")})`;
  return String(tidy(value));
}

/** An answer key: a short decimal, or else a fraction. */
export function answerKey(value: number, preferFraction: boolean): string | undefined {
  if (isWhole(value) || (!preferFraction && isWhole(value * 10_000))) return String(tidy(value));
  return preferFraction ? asFraction(value)?.join("/") : undefined;
}

/**
 * Draws from `2-12`, `5-100/5` (in fives), `0.5-4/0.25`, or a list such as `1/2 1/3 0.2`.
 * A multiple of an earlier number is favoured, so that whole results do not give the operation away.
 */
export function drawFrom(random: Random, range: string, earlier: readonly number[] = []): number {
  if (!range.includes("-")) {
    const [top, bottom = 1] = pick(random, range.split(" ")).split("/").map(Number);
    return top / bottom;
  }
  const [low, high, step = 1] = range.split(/[-/]/).map(Number);
  const factor = earlier.length > 0 && chance(random, 0.3) ? pick(random, earlier) : 0;
  if (factor > 1 && isWhole(factor) && isWhole(factor / step) && high >= 2 * factor) {
    const multiple = factor * randomInteger(random, Math.max(2, Math.ceil(low / factor)), Math.floor(high / factor));
    if (multiple <= high) return multiple;
  }
  // Squaring leans towards small numbers, as school books do.
  const position = chance(random, 0.5) ? random() : random() ** 2;
  return tidy(low + step * Math.floor(position * (Math.round((high - low) / step) + 1)));
}

const MARK = /(\$?)#([a-z][A-Za-z0-9]*)?([%/*&@]?)/g;
const SUFFIXES: Record<string, Style> = { "%": "percent", "/": "fraction", "*": "times", "@": "tenths", "": "plain" };

export interface Mark {
  /** Empty for the sentence's own number. */
  name: string;
  /** `share` leaves the choice between a fraction and a percent open. */
  style: Style | "share";
}

/**
 * Replaces the number marks of a phrasing: `#` or `#name`, then `%` for a percent, `/` for a fraction, `&` for
 * either, `*` for "twice" or "3 times", `@` for tenths; `$#` is money.
 */
export function replaceMarks(text: string, write: (mark: Mark) => string): string {
  return text.replace(MARK, (_, money: string, name: string | undefined, suffix: string) =>
    write({ name: name ?? "", style: money ? "money" : suffix === "&" ? "share" : SUFFIXES[suffix] }),
  );
}

export function marksOf(text: string): Mark[] {
  const marks: Mark[] = [];
  replaceMarks(text, (mark) => String(marks.push(mark)));
  return marks;
}

/** Counts operations. A written fraction is one number, and rounding is no step of its own. */
export function countSteps(expression: string): number {
  return expression.match(/ [-+*/] |mod\(/g)?.length ?? 0;
}
