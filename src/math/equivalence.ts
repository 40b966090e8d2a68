import { evaluate } from "./evaluate.js";
import { argumentsOf, type Expr, type NumberExpr, type Operator } from "./expression.js";
import { randomInteger, seededRandom } from "./random.js";
import { exactString, isNegative, isWhole, type Rational } from "./rational.js";
import { quantityKey } from "./tree.js";

/** A fraction modulo the prime. Division by zero gives 0/0, which every later step keeps. */
type Residue = [top: bigint, bottom: bigint];

/** Says whether two expressions with no finishing step are one function of their quantities. */
export type FunctionTest = (a: Expr, b: Expr) => boolean;

/** Modulo a prime the arithmetic is exact and never grows. Two functions of degree d agree with chance d / 2^127. */
const PRIME = 2n ** 127n - 1n;

/**
 * Equal as functions of the quantities, decided at a random point and without expanding.
 * Each distinct number or symbol is a quantity; a plain 0 or 1 and every exponent keep their values.
 */
export function equivalent(a: Expr, b: Expr): boolean {
  if (!evaluate(a).equals(evaluate(b)) || stepOf(a) !== stepOf(b)) return false;
  const sameFunction = functionTest();
  const keys = argumentsOf(b);
  return argumentsOf(a).every((arg, index) => sameFunction(arg, keys[index]));
}

function stepOf(expr: Expr): string {
  return expr.type === "finish" ? expr.step : "";
}

/** A test that remembers its point and the parts that it has seen, for trying many variants of one expression. */
export function functionTest(): FunctionTest {
  const random = seededRandom(127);
  const point = new Map<string, bigint>();
  const seen = new WeakMap<Expr, Residue>();

  function coordinate(key: string): bigint {
    let value = point.get(key);
    if (value === undefined) {
      value = 0n;
      for (let i = 0; i < 4; i++) value = (value << 32n) | BigInt(randomInteger(random, 0, 2 ** 32 - 1));
      point.set(key, value);
    }
    return value;
  }

  function ofNumber({ value, symbol }: NumberExpr): Residue {
    if (symbol !== undefined) return [coordinate(quantityKey({ value, symbol })), 1n];
    const size = isWhole(value) && value.n <= 1n ? value.n : coordinate(quantityKey({ value: value.abs() }));
    return [value.s * size, 1n];
  }

  function ofPower([top, bottom]: Residue, exponent: Rational): Residue {
    if (bottom === 0n) return [0n, 0n];
    if (!isWhole(exponent)) {
      // A root is a quantity of its own, named by what is under it.
      const base = (((top * modularPower(bottom, PRIME - 2n)) % PRIME) + PRIME) % PRIME;
      return [coordinate(`${base}^${exactString(exponent)}`), 1n];
    }
    const raised: Residue = [modularPower(top, exponent.n), modularPower(bottom, exponent.n)];
    return isNegative(exponent) ? operate("/", [1n, 1n], raised) : raised;
  }

  function compute(expr: Expr): Residue {
    if (expr.type === "number") return ofNumber(expr);
    if (expr.type === "finish") return [0n, 0n];
    if (expr.type === "negate") return operate("-", [0n, 1n], residueOf(expr.operand));
    const left = residueOf(expr.left);
    return expr.op === "^" ? ofPower(left, evaluate(expr.right)) : operate(expr.op, left, residueOf(expr.right));
  }

  function residueOf(expr: Expr): Residue {
    const residue = seen.get(expr) ?? compute(expr);
    seen.set(expr, residue);
    return residue;
  }

  return (a, b) => {
    const [top, bottom] = operate("-", residueOf(a), residueOf(b));
    return top === 0n && bottom !== 0n;
  };
}

function operate(op: Exclude<Operator, "^">, [a, b]: Residue, [c, d]: Residue): Residue {
  if (op === "/") return c === 0n ? [0n, 0n] : [(a * d) % PRIME, (b * c) % PRIME];
  const top = op === "*" ? a * c : op === "+" ? a * d + c * b : a * d - c * b;
  return [top % PRIME, (b * d) % PRIME];
}

function modularPower(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  let square = base;
  // By Fermat's little theorem the powers repeat, so a huge exponent costs no more than this.
  for (let rest = exponent === 0n ? 0n : ((exponent - 1n) % (PRIME - 1n)) + 1n; rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = (result * square) % PRIME;
    square = (square * square) % PRIME;
  }
  return result;
}
