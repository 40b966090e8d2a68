import { attempt } from "../math/errors.js";
import { parseExpression } from "../math/parse.js";
import { numberOf, readKey } from "./keys.js";

/** The arithmetic of `x=3*4` or `3*4=12`. An equation with the unknown inside has none. */
export function readExpression(value: unknown): string | undefined {
  const single = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (typeof single !== "string" && typeof single !== "number") return undefined;
  const sides = String(single)
    .split(/[=＝]/)
    .map((side) => side.trim());
  // A bare expression is passed on even when it is broken, so that a check can say what is wrong with it.
  if (sides.length === 1) return sides[0] || undefined;
  const working = sides.filter((side) => !/^(?:[a-z]\w*|\?|)$/i.test(side));
  const parses = (side: string): boolean => attempt(() => parseExpression(side)) !== undefined;
  if (working.length === 1) return !/[a-z;]/i.test(working[0]) || parses(working[0]) ? working[0] : undefined;
  if (sides.length > 3 || working.length !== 2) return undefined;
  const result = working.findLastIndex((side) => readKey(side).answer);
  return result >= 0 && parses(working[1 - result]) ? working[1 - result] : undefined;
}

/** `13/4=3 r1` as the floor, the remainder or the ceiling: whichever the key asks for. */
export function readRemainder(equation: unknown, answer: string | undefined): string | undefined {
  const match = /^([\d.]+|\([^=]+\)) ?[/÷] ?([\d.]+|\([^=]+\)) ?= ?\d+ ?(?:r|R|余|…+|\.{3,}) ?\d+$/.exec(
    String(equation).slice(0, 300),
  );
  const key = match && numberOf(answer ?? "");
  if (!match || !key) return undefined;
  const [, top, bottom] = match;
  const steps = [`floor(${top}/${bottom})`, `mod(${top}, ${bottom})`, `ceil(${top}/${bottom})`];
  const fitting = steps.filter((step) => numberOf(step)?.equals(key));
  return fitting.length === 1 ? fitting[0] : undefined;
}
