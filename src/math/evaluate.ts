import Fraction from "fraction.js";
import { ReckonerError } from "./errors.js";
import type { Expr, FinishingStep, Operator } from "./expression.js";
import { checkLimit, LIMITS } from "./limits.js";
import { bitLength, divisionByZero, isWhole, isZero, type Rational, ZERO } from "./rational.js";

/** A numerator and a positive denominator, not yet reduced: a gcd at every step would be most of the work. */
type Ratio = [top: bigint, bottom: bigint];

const TOO_LARGE = 10n ** BigInt(LIMITS.calculationDigits);

/** The exact value. Throws `division-by-zero`, `limit`, or `irrational` for a root that is no fraction. */
export function evaluate(expr: Expr): Rational {
  if (expr.type === "number") return expr.value;
  if (expr.type === "finish") return finish(expr.step, expr.args.map(evaluate));
  return new Fraction(...ratioOf(expr));
}

function toRatio(value: Rational): Ratio {
  return [value.s * value.n, value.d];
}

function magnitude(whole: bigint): bigint {
  return whole < 0n ? -whole : whole;
}

function ratioOf(expr: Expr): Ratio {
  if (expr.type === "negate") {
    const [top, bottom] = ratioOf(expr.operand);
    return [-top, bottom];
  }
  if (expr.type !== "binary") return toRatio(evaluate(expr));
  if (expr.op === "^") return withinLimit(power(evaluate(expr.left), evaluate(expr.right)));
  return withinLimit(operate(expr.op, ratioOf(expr.left), ratioOf(expr.right)));
}

function operate(op: Exclude<Operator, "^">, [a, b]: Ratio, [c, d]: Ratio): Ratio {
  switch (op) {
    case "+":
      return b === d ? [a + c, b] : [a * d + c * b, b * d];
    case "-":
      return b === d ? [a - c, b] : [a * d - c * b, b * d];
    case "*":
      return [a * c, b * d];
    case "/":
      if (c === 0n) throw divisionByZero();
      return c < 0n ? [-a * d, -b * c] : [a * d, b * c];
  }
}

function withinLimit(ratio: Ratio): Ratio {
  if (magnitude(ratio[0]) < TOO_LARGE && ratio[1] < TOO_LARGE) return ratio;
  const reduced = new Fraction(...ratio);
  checkLimit("calculationDigits", Math.max(String(reduced.n).length, String(reduced.d).length));
  return toRatio(reduced);
}

function power(base: Rational, exponent: Rational): Ratio {
  const top = wholePower(wholeRoot(base.s * base.n, exponent.d), exponent.n);
  const bottom = wholePower(wholeRoot(base.d, exponent.d), exponent.n);
  return exponent.s < 0n ? operate("/", [bottom, 1n], [top, 1n]) : [top, bottom];
}

function wholePower(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  if (magnitude(base) <= 1n) return exponent % 2n === 0n ? base * base : base;
  // A low estimate of the digits, so that 9^9^9 is refused before any of it is worked out.
  checkLimit("calculationDigits", Math.max(bitLength(magnitude(base)) - 4, 1) * Number(exponent) * Math.log10(2));
  return base ** exponent;
}

function wholeRoot(radicand: bigint, degree: bigint): bigint {
  if (degree === 1n || radicand === 0n || radicand === 1n) return radicand;
  if (radicand < 0n && degree % 2n === 1n) return -wholeRoot(-radicand, degree);
  const bits = BigInt(bitLength(magnitude(radicand)));
  if (radicand > 0n && degree < bits) {
    // Newton's method, from above.
    let root = 1n << (bits / degree + 1n);
    for (;;) {
      const next = ((degree - 1n) * root + radicand / root ** (degree - 1n)) / degree;
      if (next >= root) break;
      root = next;
    }
    if (root ** degree === radicand) return root;
  }
  throw new ReckonerError("irrational", "The expression takes a root that has no exact value.");
}

function finish(step: FinishingStep, [value, second = ZERO]: Rational[]): Rational {
  switch (step) {
    case "ceil":
      return value.ceil();
    case "floor":
      return value.floor();
    case "round":
      if (!isWhole(second)) throw new ReckonerError("syntax", "round takes a whole number of places.");
      return roundTo(value, Number(second.s * second.n));
    case "mod":
      if (isZero(second)) throw divisionByZero();
      return value.sub(value.div(second).floor().mul(second));
  }
}

/** Halves go away from zero, as in school. Negative places round to tens, hundreds and so on. */
export function roundTo(value: Rational, places: number): Rational {
  checkLimit("numberDigits", Math.abs(places));
  const scale = new Fraction(10n).pow(BigInt(places));
  return value.abs().mul(scale).round().div(scale).mul(value.s);
}
