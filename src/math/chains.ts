import { binary, type Expr, negate } from "./expression.js";
import { ONE, ZERO } from "./rational.js";

export interface SignedTerm {
  expr: Expr;
  negative: boolean;
}

export interface Factor {
  expr: Expr;
  divides: boolean;
}

/** Longer chains are built in halves, as thousands of nested operations would overflow the stack. */
const LONGEST_CHAIN = 256;

function inHalves<T>(op: "+" | "*", items: T[], join: (items: T[]) => Expr): Expr {
  const half = items.length >> 1;
  return binary(op, join(items.slice(0, half)), join(items.slice(half)));
}

/** a + b − c, from left to right. No terms make 0. */
export function addTerms(terms: SignedTerm[]): Expr {
  if (terms.length === 0) return { type: "number", value: ZERO };
  if (terms.length > LONGEST_CHAIN) return inHalves("+", terms, addTerms);
  const [first, ...rest] = terms;
  const start = first.negative ? negate(first.expr) : first.expr;
  return rest.reduce((sum, { expr, negative }) => binary(negative ? "-" : "+", sum, expr), start);
}

/** a × b ÷ c, from left to right. No factors make 1. */
export function multiplyOut(factors: Factor[]): Expr {
  if (factors.length > LONGEST_CHAIN) return inHalves("*", factors, multiplyOut);
  const [first, ...rest] =
    factors[0]?.divides === false
      ? factors
      : [{ expr: { type: "number", value: ONE } as Expr, divides: false }, ...factors];
  return rest.reduce((product, { expr, divides }) => binary(divides ? "/" : "*", product, expr), first.expr);
}
