// Finds small expressions over a problem's numbers whose value is the key, with no model. It meets in the middle:
// every expression of up to three numbers goes in a table by value, and the key is worked backwards to meet it.
//
//   key = a ∘ b          a and b from the table, up to six numbers
//   key = x ∘ (a ∘ b)    x one number, a up to two
//
// Floats only propose. The caller checks each proposal exactly.
import { binary, type Expr, type NumberExpr, type Operator, toNumber } from "../math/index.js";

export interface Ingredient {
  number: NumberExpr;
  /** What it costs to use it, as for a constant, and to leave it out, as for a number in the text. */
  use: number;
  omit: number;
}

export interface Fit {
  expr: Expr;
  /** Roughly the negative logarithm of how likely a problem is to be worked so. */
  cost: number;
}

interface Term extends Fit {
  value: number;
  /** A bit for each ingredient in it. */
  mask: number;
}

const REUSE = 2;
const DEAREST = { part: 4, whole: 5 };
const MOST_INGREDIENTS = 16;
/** A text with many equal numbers reaches one value in thousands of ways. */
const MOST_ALIKE = 40;
const MOST_FITS = 40;

/** For `target = known ∘ x` and `target = x ∘ known`: the operator, whether `known` is on the left, and x. */
const INVERSES: [Operator, boolean, (target: number, known: number) => number][] = [
  ["+", true, (target, known) => target - known],
  ["-", true, (target, known) => known - target],
  ["-", false, (target, known) => target + known],
  ["*", true, (target, known) => target / known],
  ["/", true, (target, known) => known / target],
  ["/", false, (target, known) => target * known],
];

function costOfBoth(a: Term, b: Term): number {
  let cost = a.cost + b.cost;
  for (let shared = a.mask & b.mask; shared; shared &= shared - 1) cost += REUSE;
  return cost;
}

/** Undefined for a step that no one writes: one that gives nothing or less, or multiplies or divides by 1. */
function join(op: Operator, a: Term, b: Term): Term | undefined {
  const [x, y] = [a.value, b.value];
  if ((op === "*" && (x === 1 || y === 1)) || (op === "/" && y === 1)) return undefined;
  const value = op === "+" ? x + y : op === "-" ? x - y : op === "*" ? x * y : x / y;
  if (!(value > 1e-9)) return undefined;
  return { value, mask: a.mask | b.mask, cost: costOfBoth(a, b), expr: binary(op, a.expr, b.expr) };
}

/** The cheapest first. `budget` bounds the expressions made and looked up. */
export function fitKey(given: Ingredient[], key: number, budget: number): Fit[] {
  const ingredients = given.filter(({ number }) => toNumber(number.value) > 0).slice(0, MOST_INGREDIENTS);
  let left = budget;

  function combine(firsts: Term[], seconds: Term[]): Term[] {
    const terms: Term[] = [];
    for (const [at, a] of firsts.entries()) {
      for (const b of firsts === seconds ? seconds.slice(at) : seconds) {
        if (left < budget / 2) return terms;
        if (costOfBoth(a, b) > DEAREST.part) continue;
        left -= INVERSES.length;
        for (const [op, onLeft] of INVERSES) {
          const term = onLeft ? join(op, a, b) : join(op, b, a);
          if (term) terms.push(term);
        }
      }
    }
    return terms;
  }

  const ones = ingredients.map(
    ({ number, use }, at): Term => ({ expr: number, value: toNumber(number.value), mask: 1 << at, cost: use }),
  );
  const twos = combine(ones, ones);
  const small = [...ones, ...twos];
  const terms = [...small, ...combine(twos, ones)];
  const table = new Map<number, Term[]>();
  for (const term of terms) {
    const alike = table.get(Math.fround(term.value));
    if (!alike) table.set(Math.fround(term.value), [term]);
    else if (alike.length < MOST_ALIKE && !alike.some(({ mask, cost }) => mask === term.mask && cost <= term.cost))
      alike.push(term);
  }

  /** The ways to reach `target` by joining one of `knowns` with a term of the table. */
  function reach(target: number, knowns: Term[]): Term[] {
    const found: Term[] = [];
    for (const known of knowns) {
      if (left <= 0) break;
      left -= INVERSES.length;
      for (const [op, onLeft, inverse] of INVERSES) {
        for (const other of table.get(Math.fround(inverse(target, known.value))) ?? []) {
          left--;
          if (costOfBoth(known, other) > DEAREST.whole) continue;
          const term = onLeft ? join(op, known, other) : join(op, other, known);
          if (term) found.push(term);
        }
      }
    }
    return found;
  }

  const fits = reach(key, terms);
  for (const outer of ones) {
    for (const [op, onLeft, inverse] of INVERSES) {
      for (const inner of reach(inverse(key, outer.value), small)) {
        const term = onLeft ? join(op, outer, inner) : join(op, inner, outer);
        if (term) fits.push(term);
      }
    }
  }
  const omitted = (mask: number): number =>
    ingredients.reduce((sum, { omit }, at) => sum + (mask & (1 << at) ? 0 : omit), 0);
  return fits
    .map(({ expr, cost, mask }) => ({ expr, cost: cost + omitted(mask) }))
    .filter(({ cost }) => cost <= DEAREST.whole)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_FITS);
}
