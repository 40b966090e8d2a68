import {
  collect,
  commonFactors,
  compareSums,
  compareTerms,
  inverseOf,
  isInverse,
  leafCount,
  multiplyFactors,
  pullCommon,
  rankOf,
  reciprocal,
  type Sum,
  type Term,
} from "./terms.js";

/** A quantity's rank, or a bracketed sum. */
export type Item = number | Product[];

/** A factored expression: the items above the line over those below it. */
export interface Product {
  negative: boolean;
  above: Item[];
  below: Item[];
}

/** One way to see a sum: the product of `factors`, plus `remainder`. */
interface Split {
  factors: Sum[];
  remainder: Sum;
}

interface Search {
  known: Map<string, Product>;
  /** Leaves that may still be looked at. Once spent, what is left is written term by term. */
  budget: number;
}

const BUDGET = 600_000;
/** Up to this many terms, several splits are followed to the end. Past it, only the most promising. */
const SMALL_SUM = 12;
const SPLITS_FOLLOWED = 3;

/** Undoes the expansion: the way to write the sum with the fewest numbers that a bounded search finds. */
export function factorize(sum: Sum): Product {
  return shortest(sum, { known: new Map(), budget: BUDGET });
}

function termKey({ factors, divisor }: Term): string {
  return divisor ? `${factors}/(${sumKey(divisor)})` : `${factors}`;
}

function sumKey(sum: Sum): string {
  return sum.map((term) => `${term.count}*${termKey(term)}`).join(" ");
}

/** The numbers written. An empty numerator is written as 1. */
function costOf({ above, below }: Product): number {
  let cost = above.length === 0 ? 1 : 0;
  for (const item of [...above, ...below]) {
    cost += typeof item === "number" ? 1 : item.reduce((total, term) => total + costOf(term), 0);
  }
  return cost;
}

function times(a: Product, b: Product): Product {
  return { negative: a.negative !== b.negative, above: [...a.above, ...b.above], below: [...a.below, ...b.below] };
}

/** The terms of a product that is only a bracket, else the product itself. */
function termsOf(product: Product): Product[] {
  const [only] = product.above;
  if (product.above.length !== 1 || product.below.length > 0 || typeof only === "number") return [product];
  return only.map((term) => ({ ...term, negative: term.negative !== product.negative }));
}

function plus(products: Product[]): Product {
  return products.length === 1 ? products[0] : { negative: false, above: [products.flatMap(termsOf)], below: [] };
}

/** One copy of the term, whatever its count. */
function productOf({ count, factors, divisor }: Term, search: Search): Product {
  const product: Product = {
    negative: count < 0,
    above: factors.filter((factor) => !isInverse(factor)).map(rankOf),
    below: factors.filter(isInverse).map(rankOf),
  };
  if (!divisor) return product;
  const factored = shortest(divisor, search);
  // Dividing by one bracket after another is the same tree only when none can have a common factor to pull out.
  const onlyBrackets = factored.below.length === 0 && factored.above.every((item) => typeof item !== "number");
  const splits = onlyBrackets && (factored.above.length === 1 || !divisor.some((term) => term.factors.some(isInverse)));
  return times(product, {
    negative: splits && factored.negative,
    above: [],
    below: splits ? factored.above : [[factored]],
  });
}

function termByTerm(sum: Sum, search: Search): Product {
  return plus(sum.flatMap((term) => Array<Product>(Math.abs(term.count)).fill(productOf(term, search))));
}

function shortest(sum: Sum, search: Search): Product {
  if (sum.length === 0 || (sum.length === 1 && Math.abs(sum[0].count) === 1)) return termByTerm(sum, search);
  const key = sumKey(sum);
  const known = search.known.get(key);
  if (known) return known;

  let best = termByTerm(sum, search);
  const { common, rest } = pullInnerDivisor(sum) ?? pullCommon(sum);
  if (common.factors.length > 0 || common.divisor) {
    const pulled = times(productOf(common, search), shortest(rest, search));
    // a*(1-b) is no shorter than a-a*b, but is how it is taught. a*(1+1+b) is not.
    const bonus = rest.some((term) => term.factors.length === 0 && Math.abs(term.count) > 1) ? 0 : 1;
    if (costOf(pulled) < costOf(best) + bonus) best = pulled;
  } else {
    for (const { factors, remainder } of promisingSplits(sum, search)) {
      const product = factors.map((factor) => shortest(factor, search)).reduce(times);
      const candidate = plus(remainder.length > 0 ? [product, shortest(remainder, search)] : [product]);
      if (costOf(candidate) < costOf(best)) best = candidate;
    }
  }
  search.known.set(key, best);
  return best;
}

/** Where one term's divisor is a factor of all the others, as it is in (a/(1-b) - c) / (1-d), takes it out. */
function pullInnerDivisor(sum: Sum): { common: Term; rest: Sum } | undefined {
  const divisors = sum.map((term) => term.divisor ?? []);
  const shared = divisors.reduce((least, divisor) => (divisor.length < least.length ? divisor : least));
  const plain = shared.every((term) => Math.abs(term.count) === 1 && !term.divisor);
  if (!plain || divisors.every((divisor) => divisor.length === shared.length) || shared.length === 0) return undefined;
  const rest: Term[] = [];
  for (const { count, factors, divisor = [] } of sum) {
    if (compareSums(divisor, shared) === 0) {
      rest.push({ count, factors });
      continue;
    }
    const { quotient, remainder } = divide(divisor, shared);
    if (remainder.length > 0 || commonFactors(quotient).length > 0) return undefined;
    const [inverse] = reciprocal(quotient);
    rest.push({ count: count * inverse.count, factors, divisor: inverse.divisor });
  }
  return { common: { count: 1, factors: [], divisor: shared }, rest: collect(rest) };
}

function promisingSplits(sum: Sum, search: Search): Split[] {
  const small = sum.length <= SMALL_SUM;
  const leaves = leafCount(sum);
  const splits: { split: Split; estimate: number }[] = [];
  for (const split of splitsOf(sum, small)) {
    search.budget -= leaves;
    if (search.budget < 0) break;
    if (!split) continue;
    // In a large sum, a product that covers nearly all of it is not worth the budget to better.
    if (!small && split.remainder.length < sum.length / SMALL_SUM) return [split];
    const estimate = split.factors.reduce((total, factor) => total + estimatedCost(factor), leafCount(split.remainder));
    splits.push({ split, estimate });
  }
  splits.sort((a, b) => a.estimate - b.estimate);
  return splits.slice(0, small ? SPLITS_FOLLOWED : 1).map(({ split }) => split);
}

function estimatedCost(sum: Sum): number {
  const { common, rest } = pullCommon(sum);
  return common.factors.length + leafCount(common.divisor) + leafCount(rest);
}

/** Yields once for each pass over the sum, undefined when it found nothing, so that the caller can stop at any time. */
function* splitsOf(sum: Sum, small: boolean): Generator<Split | undefined> {
  const tried = new Set<string>();
  function* dividedBy(terms: Sum): Generator<Split | undefined> {
    const { rest } = pullCommon(terms);
    const bracket = rest.map((term) => ({ ...term, count: Math.sign(term.count * rest[0].count) }));
    const key = sumKey(bracket);
    if (tried.has(key) || bracket.some((term) => term.divisor)) return;
    tried.add(key);
    const { quotient, remainder } = divide(sum, bracket);
    yield quotient.length < 2 ? undefined : { factors: [bracket, quotient].sort(byLastTerm), remainder };
  }

  // Two terms that differ in one bracket of a product show what that bracket is.
  for (const first of small ? sum.keys() : [sum.length >> 1, 0]) {
    for (const second of sum.slice(first + 1, first + SMALL_SUM)) yield* dividedBy([sum[first], second]);
  }
  for (const group of groupsOf(sum)) {
    const members = new Set(group);
    yield { factors: [group], remainder: sum.filter((term) => !members.has(term)) };
    yield* dividedBy(group);
  }
}

/** For each factor or divisor that several terms have, those terms. Largest first. */
function groupsOf(sum: Sum): Sum[] {
  const groups = new Map<number | string, Sum>();
  for (const term of sum) {
    for (const shared of new Set([...term.factors, ...(term.divisor ? [sumKey(term.divisor)] : [])])) {
      const group = groups.get(shared);
      if (group) group.push(term);
      else groups.set(shared, [term]);
    }
  }
  const distinct = new Map(
    [...groups.values()].filter((group) => group.length > 1).map((group) => [sumKey(group), group]),
  );
  return [...distinct.values()].sort((a, b) => b.length - a.length);
}

/** Takes as many multiples of the bracket out of the sum as it holds. The bracket's counts are 1 or −1. */
function divide(sum: Sum, bracket: Sum): { quotient: Sum; remainder: Sum } {
  const left = new Map(sum.map((term) => [termKey(term), { ...term }]));
  const inverse = bracket[0].factors.map(inverseOf);
  const quotient: Term[] = [];
  for (const term of left.values()) {
    if (term.count === 0) continue;
    const sign = Math.sign(term.count) * bracket[0].count;
    const factors = multiplyFactors(term.factors, inverse);
    const matches = bracket.map((part) =>
      left.get(termKey({ ...term, factors: multiplyFactors(factors, part.factors) })),
    );
    const copies = matches.reduce(
      (least, match, i) => Math.min(least, (match?.count ?? 0) * sign * bracket[i].count),
      Infinity,
    );
    if (copies <= 0) continue;
    for (const [i, match] of matches.entries()) (match as Term).count -= copies * sign * bracket[i].count;
    quotient.push({ count: copies * sign, factors, divisor: term.divisor });
  }
  return { quotient: collect(quotient), remainder: [...left.values()].filter((term) => term.count !== 0) };
}

/** Brackets go in the order of their quantities. Their first terms may both be the unit, so the last ones decide. */
function byLastTerm(a: Sum, b: Sum): number {
  return compareTerms(a[a.length - 1], b[b.length - 1]);
}
