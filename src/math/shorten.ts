import { expand, type Quantity, toMTree } from "./canonical.js";
import { addTerms, type Factor, multiplyOut, type SignedTerm } from "./chains.js";
import { evaluate } from "./evaluate.js";
import { binary, type Expr, negate } from "./expression.js";
import { factorize, type Item, type Product } from "./factorize.js";
import { decimalPlaces, isNegative, isWhole, ONE, type Rational, rational } from "./rational.js";
import { type MNode, treeKey, treeToExpr } from "./tree.js";

export interface ShortenOptions {
  /** Where the whole tree is a quotient, end on its one division: `a * b / (c * d)`. */
  asQuotient?: boolean;
}

/** A factor as it will be written. Factors with one `key` join into a power. */
interface Written extends Factor {
  value: Rational;
  key: string;
  /** A bracket's terms, so that it can be turned round. */
  terms?: WrittenTerm[];
}

interface WrittenTerm extends SignedTerm {
  key: string;
}

/** Longer products stay in the order of their quantities. */
const MOST_FACTORS_ARRANGED = 10;

/** The short form that a teacher would write. Its canonical tree is the given one's. */
export function shorten(tree: MNode, options: ShortenOptions = {}): Expr {
  return shortenExpression(treeToExpr(tree), options);
}

/** As `shorten`, from an expression. A finishing step is kept, around its shortened arguments. */
export function shortenExpression(expr: Expr, options: ShortenOptions = {}): Expr {
  if (expr.type === "finish") return { ...expr, args: expr.args.map((arg) => shortenExpression(arg, options)) };
  const { sum, quantities } = expand(expr);
  const { negative, factors } = writeFactors(factorize(sum), quantities);
  // A negative answer reads better as a * (b - c) than as -a * (c - b).
  const turned = negative ? factors.findIndex(({ terms }) => terms?.some((term) => term.negative)) : -1;
  if (turned >= 0) factors[turned] = turnRound(factors[turned]);
  const powers = joinPowers(factors);
  const short = options.asQuotient ? quotientOf(powers) : multiplyOut(arrange(powers));
  if (!negative || turned >= 0) return short;
  return factors.length === 1 && !factors[0].divides && factors[0].terms ? turnRound(factors[0]).expr : negate(short);
}

/** Each bracket is turned so that its value is positive, which may change the product's sign. */
function writeFactors(product: Product, quantities: Quantity[]): { negative: boolean; factors: Written[] } {
  let { negative } = product;
  const write = (item: Item, divides: boolean): Written => {
    if (typeof item === "number") {
      return { expr: { type: "number", ...quantities[item] }, value: quantities[item].value, key: `${item}`, divides };
    }
    const terms = item.map((term) => writeTerm(term, quantities));
    const bracket = writeBracket(terms, divides);
    const subtracted = terms.filter((term) => term.negative).length;
    if (subtracted === 0 || (subtracted < terms.length && !isNegative(bracket.value))) return bracket;
    negative = !negative;
    return turnRound(bracket);
  };
  const factors = [
    ...product.above.map((item) => write(item, false)),
    ...product.below.map((item) => write(item, true)),
  ];
  return { negative, factors };
}

function writeTerm(product: Product, quantities: Quantity[]): WrittenTerm {
  const { negative, factors } = writeFactors(product, quantities);
  const keys = factors.map(({ key, divides }) => (divides ? `/${key}` : `*${key}`));
  return { expr: multiplyOut(arrange(joinPowers(factors))), negative, key: keys.sort().join("") };
}

/** Added terms go first, so that no step goes below zero. The unit leads in 1 + 25% and follows in 8 + 1. */
function writeBracket(terms: WrittenTerm[], divides: boolean): Written {
  const isUnit = (term: WrittenTerm): boolean => term.key === "";
  const unitLeads = terms.some(isUnit) && terms.every((term) => evaluate(term.expr).lte(ONE));
  const place = (term: WrittenTerm): number => (term.negative ? 2 : 0) + (isUnit(term) === unitLeads ? 0 : 1);
  const expr = addTerms(terms.toSorted((a, b) => place(a) - place(b)));
  const keys = terms.map(({ key, negative }) => (negative ? `-${key}` : `+${key}`));
  return { expr, value: evaluate(expr), key: `(${keys.sort().join("")})`, divides, terms };
}

function turnRound({ terms = [], divides }: Written): Written {
  return writeBracket(
    terms.map((term) => ({ ...term, negative: !term.negative })),
    divides,
  );
}

function joinPowers(factors: Written[]): Written[] {
  const repeats = new Map<string, { factor: Written; times: number }>();
  for (const factor of factors) {
    const key = `${factor.divides}${factor.key}`;
    repeats.set(key, { factor, times: (repeats.get(key)?.times ?? 0) + 1 });
  }
  return [...repeats.values()].map(({ factor, times }) => {
    if (times === 1) return factor;
    const expr = binary("^", factor.expr, { type: "number", value: rational(times) });
    return { ...factor, expr, value: evaluate(expr) };
  });
}

/** How hard a result is to carry into the next step. */
function awkwardness(value: Rational): number {
  if (isWhole(value)) return 0;
  return decimalPlaces(value) === undefined ? 3 : 1;
}

/** Orders a product so that its steps come out whole where they can: 360 / 20 * 15, but 7 * 6 / 21. */
function arrange(factors: Written[]): Written[] {
  // π leads by custom, and an amount goes before the share that is taken of it.
  const place = ({ expr, value }: Written): number =>
    expr.type === "number" && expr.symbol === "π" ? 0 : value.lt(ONE) ? 2 : 1;
  const above = factors.filter((factor) => !factor.divides).sort((a, b) => place(a) - place(b));
  const below = factors.filter((factor) => factor.divides);
  if (above.length <= 1 && below.length <= 1) return [...above, ...below];
  if (above.length === 0 || factors.length > MOST_FACTORS_ARRANGED) return [...above, ...below];
  const starts = above.filter((factor) => place(factor) === place(above[0]));
  const routes = starts.map((start) => routeFrom(start, above, below));
  return routes.reduce((best, route) => (route.cost < best.cost ? route : best)).order;
}

/** Divides as soon as that leaves a whole number, and otherwise last. */
function routeFrom(start: Written, above: Written[], below: Written[]): { order: Written[]; cost: number } {
  const order = [start];
  const waiting = [...above.filter((factor) => factor !== start), ...below];
  let { value } = start;
  let cost = 0;
  while (waiting.length > 0) {
    const exact = waiting.findIndex((factor) => factor.divides && isWhole(value.div(factor.value)));
    const [next] = waiting.splice(Math.max(exact, 0), 1);
    value = next.divides ? value.div(next.value) : value.mul(next.value);
    // Between routes that are as easy, the one that divides sooner has the smaller numbers.
    cost += awkwardness(value) + (next.divides ? order.length / 100 : 0);
    order.push(next);
  }
  return { order, cost };
}

function quotientOf(factors: Written[]): Expr {
  const above = arrange(factors.filter((factor) => !factor.divides));
  const below = factors.filter((factor) => factor.divides);
  const oneByOne = multiplyOut([...above, ...below]);
  if (below.length <= 1) return oneByOne;
  const divisor = multiplyOut(arrange(below.map((factor) => ({ ...factor, divides: false }))));
  const quotient = binary("/", multiplyOut(above), divisor);
  // Joined divisors can cancel into another tree, as in a * (1/a + 1/b).
  return treeKey(toMTree(quotient)) === treeKey(toMTree(oneByOne)) ? quotient : oneByOne;
}
