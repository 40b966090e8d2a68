import Fraction from "fraction.js";
import { ReckonerError } from "./errors.js";
import { checkLimit } from "./limits.js";

/** An exact number in lowest terms: `s` is its sign, `n` and `d` are never negative. */
export type Rational = Fraction;

export const ZERO: Rational = new Fraction(0n);
export const ONE: Rational = new Fraction(1n);

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const TOLERANCE = new Fraction(1n, 10_000n);

export function divisionByZero(): ReckonerError {
  return new ReckonerError("division-by-zero", "The expression divides by zero.");
}

/** Reads "2.75", "1e-3", "45/2", a BigInt or a float. A float is taken as it prints, so 0.1 is exactly 1/10. */
export function rational(x: string | number | bigint, denominator?: string | number | bigint): Rational {
  if (denominator !== undefined) {
    const divisor = rational(denominator);
    if (isZero(divisor)) throw divisionByZero();
    return rational(x).div(divisor);
  }
  if (typeof x === "number" && Number.isSafeInteger(x)) return new Fraction(BigInt(x));
  const text = String(x).trim();
  const parts = text.split("/");
  if (parts.length === 2) return rational(parts[0], parts[1]);
  const match = DECIMAL.exec(text);
  if (!match) throw new ReckonerError("syntax", `"${text.slice(0, 40)}" is not a number.`);
  const [, sign, whole, decimals = "", exponent = "0"] = match;
  const shift = Number(exponent) - decimals.length;
  checkLimit("numberDigits", Math.max(whole.length + decimals.length + Math.max(shift, 0), -shift));
  const digits = BigInt(sign + whole + decimals);
  const scale = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? new Fraction(digits, scale) : new Fraction(digits * scale);
}

export function isZero(value: Rational): boolean {
  return value.n === 0n;
}

export function isWhole(value: Rational): boolean {
  return value.d === 1n;
}

export function isNegative(value: Rational): boolean {
  return value.s < 0n && value.n !== 0n;
}

/** An upper bound on the bits of a magnitude, at most three too high. */
export function bitLength(magnitude: bigint): number {
  return magnitude.toString(16).length * 4;
}

/** The nearest float, also when the numerator and the denominator would each overflow one. */
export function toNumber(value: Rational): number {
  const top = Number(value.n);
  const bottom = Number(value.d);
  if (top === 0) return 0;
  if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) return (Number(value.s) * top) / bottom;
  const shift = 80 + bitLength(value.d) - bitLength(value.n);
  const scaled = shift >= 0 ? (value.n << BigInt(shift)) / value.d : value.n / (value.d << BigInt(-shift));
  // Two halves, as 2 ** shift alone may be out of range when the result is not.
  const half = Math.trunc(shift / 2);
  return Number(value.s * scaled) * 2 ** -half * 2 ** (half - shift);
}

/** "45/2", or "7" for a whole number. */
export function exactString(value: Rational): string {
  return `${value.s * value.n}${isWhole(value) ? "" : `/${value.d}`}`;
}

/** Reads back an `exactString`. A result may be longer than a number that a person may write. */
export function fromExact(exact: string): Rational {
  const [top, bottom = "1"] = exact.split("/");
  return new Fraction(BigInt(top), BigInt(bottom));
}

/** Six significant digits to show beside a fraction, or undefined outside the range of a float. */
export function approximation(value: Rational): string | undefined {
  const near = Number(toNumber(value).toPrecision(6));
  return Number.isFinite(near) && near !== 0 ? String(near) : undefined;
}

/** How many decimal places the value has, or undefined when they never end. */
export function decimalPlaces(value: Rational): number | undefined {
  let rest = value.d;
  let places = 0;
  for (; rest !== 1n; places++) {
    if (rest % 10n === 0n) rest /= 10n;
    else if (rest % 2n === 0n) rest /= 2n;
    else if (rest % 5n === 0n) rest /= 5n;
    else return undefined;
  }
  return places;
}

/** A decimal when it terminates ("22.5"), else a fraction ("1/3"). */
export function formatNumber(value: Rational): string {
  const places = decimalPlaces(value);
  if (!places) return exactString(value);
  const digits = String((value.n * 10n ** BigInt(places)) / value.d).padStart(places + 1, "0");
  return `${isNegative(value) ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** A whole-number key is matched exactly, and any other within 1e-4, relative above 1. */
export function answersMatch(value: Rational, key: Rational): boolean {
  if (isWhole(key)) return value.equals(key);
  const allowed = key.n > key.d ? key.abs().mul(TOLERANCE) : TOLERANCE;
  return value.sub(key).abs().lte(allowed);
}
