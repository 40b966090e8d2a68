import { literal, type Style, tidy } from "../numbers.js";
import type { Fact } from "../types.js";

/** An expression that remembers which facts it rests on. */
export interface Term {
  text: string;
  value: number;
  /** 1 for a sum, 2 for a product, 3 for a number. */
  binding: number;
  facts: Fact[];
  /** The value if the numbers of one fact were a little larger. */
  nudged(fact: Fact): number;
}

const OPERATIONS = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b,
  "/": (a: number, b: number) => a / b,
};

export function given(fact: Fact, index = 0, style: Style = "plain"): Term {
  const value = fact.numbers[index];
  const nudged = (other: Fact) => (other === fact ? value * 1.1 : value);
  return { text: literal(value, style), value, binding: 3, facts: [fact], nudged };
}

export function combine(left: Term, operator: keyof typeof OPERATIONS, right: Term): Term {
  const binding = operator === "+" || operator === "-" ? 1 : 2;
  const wrap = (term: Term, least: number) => (term.binding < least ? `(${term.text})` : term.text);
  const apply = OPERATIONS[operator];
  return {
    text: `${wrap(left, binding)} ${operator} ${wrap(right, binding + 1)}`,
    value: tidy(apply(left.value, right.value)),
    binding,
    facts: [...left.facts, ...right.facts],
    nudged: (fact) => apply(left.nudged(fact), right.nudged(fact)),
  };
}

export function sum(terms: Term[]): Term {
  return terms.reduce((total, term) => combine(total, "+", term));
}

/** True of `(a + 3) - a`, which is not how anyone would work the problem. */
export function cancels(term: Term): boolean {
  return term.facts.some((fact) => Math.abs(term.nudged(fact) - term.value) < 1e-6);
}
