import { checkLimit } from "./limits.js";
import { divisionByZero } from "./rational.js";

/**
 * The algebra behind the canonical tree. A quantity is known here by its rank in the total order:
 * factor `2 * rank` multiplies by it, and factor `2 * rank + 1` divides by it.
 */
export interface Term {
  /** How many times the term is added; negative when it is subtracted. */
  count: number;
  /** Ascending, a power being repeats, and never a factor with its inverse. */
  factors: number[];
  /** The one sum that the term is divided by. */
  divisor?: Sum;
}

/** Terms in the total order, no two alike. Zero is the empty sum. */
export type Sum = Term[];

export const UNIT: Term = { count: 1, factors: [] };

/** Leaves that an average term may have. Past it, a few huge terms cost as much as too many small ones. */
const LEAVES_A_TERM = 16;

export function inverseOf(factor: number): number {
  return factor ^ 1;
}

export function isInverse(factor: number): boolean {
  return factor % 2 === 1;
}

export function rankOf(factor: number): number {
  return factor >> 1;
}

/** The total order, which ignores counts: the unit, then by factors as in a dictionary, then by divisor. */
export function compareTerms(a: Term, b: Term): number {
  const shared = Math.min(a.factors.length, b.factors.length);
  for (let i = 0; i < shared; i++) {
    if (a.factors[i] !== b.factors[i]) return a.factors[i] - b.factors[i];
  }
  return a.factors.length - b.factors.length || compareSums(a.divisor, b.divisor);
}

export function compareSums(a: Sum = [], b: Sum = []): number {
  if (a === b) return 0;
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compareTerms(a[i], b[i]) || a[i].count - b[i].count;
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** Terms once written out, those of divisors included. */
function termCount(sum: Sum = []): number {
  return sum.reduce((total, term) => total + Math.abs(term.count) * Math.max(1, termCount(term.divisor)), 0);
}

export function leafCount(sum: Sum = []): number {
  let total = 0;
  for (const term of sum) total += Math.abs(term.count) * (term.factors.length + leafCount(term.divisor) || 1);
  return total;
}

function checkSize(terms: number, leaves: number): void {
  checkLimit("expandedTerms", Math.max(terms, leaves / LEAVES_A_TERM));
}

/** Sorts, merges like terms and drops those that cancel. */
export function collect(terms: Term[]): Sum {
  const sum: Sum = [];
  for (const term of terms.toSorted(compareTerms)) {
    const last = sum.at(-1);
    if (!last || compareTerms(last, term) !== 0) sum.push(term);
    else if (last.count + term.count === 0) sum.pop();
    else sum[sum.length - 1] = { ...last, count: last.count + term.count };
  }
  checkSize(termCount(sum), leafCount(sum));
  return sum;
}

export function negated(sum: Sum): Sum {
  return sum.map((term) => ({ ...term, count: -term.count }));
}

export function multiplyFactors(a: number[], b: number[]): number[] {
  const product: number[] = [];
  let i = 0;
  let j = 0;
  while (i < a.length || j < b.length) {
    if (j === b.length) product.push(a[i++]);
    else if (i === a.length) product.push(b[j++]);
    else if (a[i] === inverseOf(b[j])) [i, j] = [i + 1, j + 1];
    else product.push(a[i] <= b[j] ? a[i++] : b[j++]);
  }
  return product;
}

function multiplyTerms(a: Term, b: Term): Term {
  const count = a.count * b.count;
  const factors = multiplyFactors(a.factors, b.factors);
  if (!a.divisor || !b.divisor) return { count, factors, divisor: a.divisor ?? b.divisor };
  // A product of sums with no common factor has none either, so only its sign needs fixing.
  const product = multiply(a.divisor, b.divisor);
  const sign = signOf(product);
  return { count: count * sign, factors, divisor: sign < 0 ? negated(product) : product };
}

export function multiply(a: Sum, b: Sum): Sum {
  const [termsOfA, termsOfB] = [termCount(a), termCount(b)];
  checkSize(termsOfA * termsOfB, Math.max(leafCount(a) * termsOfB, leafCount(b) * termsOfA));
  const terms: Term[] = [];
  for (const left of a) for (const right of b) terms.push(multiplyTerms(left, right));
  return collect(terms);
}

/** A sum to a whole power of zero or more, by squaring. */
export function raise(base: Sum, exponent: number): Sum {
  checkLimit("expandedTerms", exponent);
  if (exponent <= 1) return exponent === 0 ? [UNIT] : base;
  const half = raise(base, exponent >> 1);
  const square = multiply(half, half);
  return exponent % 2 === 0 ? square : multiply(square, base);
}

/** The sign that leaves a divisor fewer subtracted terms, or on a tie makes its first term an added one. */
export function signOf(sum: Sum): number {
  return Math.sign(sum.reduce((balance, term) => balance + term.count, 0) || sum[0].count);
}

/** The factors that every term has. */
export function commonFactors(sum: Sum): number[] {
  return sum.slice(1).reduce((common, { factors }) => {
    let next = 0;
    return common.filter((factor) => {
      while (factors[next] < factor) next++;
      return factors[next] === factor && ++next > 0;
    });
  }, sum[0].factors);
}

/** The factors and the divisor that every term has, and the sum without them. */
export function pullCommon(sum: Sum): { common: Term; rest: Sum } {
  const factors = commonFactors(sum);
  const divisor = sum.every((term) => compareSums(term.divisor, sum[0].divisor) === 0) ? sum[0].divisor : undefined;
  const inverse = factors.map(inverseOf);
  const rest = sum.map((term) => ({
    count: term.count,
    factors: multiplyFactors(term.factors, inverse),
    divisor: divisor ? undefined : term.divisor,
  }));
  return { common: { count: 1, factors, divisor }, rest: rest.sort(compareTerms) };
}

export function reciprocal(sum: Sum): Sum {
  if (sum.length === 0) throw divisionByZero();
  const { common, rest } = pullCommon(sum);
  const count = signOf(rest);
  const term: Term = { count, factors: common.factors.map(inverseOf) };
  if (rest.length > 1 || Math.abs(rest[0].count) > 1) term.divisor = count < 0 ? negated(rest) : rest;
  return common.divisor ? multiply([term], common.divisor) : [term];
}
