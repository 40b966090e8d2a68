import fc from "fast-check";
import { expect, test } from "vitest";
import {
  binary,
  compare,
  equivalent,
  evaluate,
  exactString,
  negate,
  numbersOf,
  parseExpression,
  printExpression,
  shorten,
  stepsOf,
  toMTree,
  toRefMTree,
  treeKey,
  treeToExpr,
} from "../../src/math/index.js";
import { failureOf, parse } from "./helpers.js";

const settings = { seed: 1, numRuns: 300 };

function expressionsOver(numbers) {
  const number = fc.constantFrom(...numbers.map(parse));
  const grow = (depth) => {
    if (depth === 0) return number;
    const part = grow(depth - 1);
    const operation = fc.tuple(fc.constantFrom("+", "-", "*", "/"), part, part).map((parts) => binary(...parts));
    return fc.oneof(
      { weight: 3, arbitrary: number },
      { weight: 12, arbitrary: operation },
      { weight: 1, arbitrary: part.map(negate) },
      { weight: 1, arbitrary: part.map((base) => binary("^", base, parse("2"))) },
    );
  };
  return grow(4).filter((expr) => numbersOf(expr).length > 1 && !failureOf(() => toMTree(expr)));
}

const plain = expressionsOver(["0", "1", "2", "3", "7", "12", "2.5", "25%", "1½", "⅓", "π"]);
// Few quantities, so that many terms cancel or merge.
const expressions = fc.oneof(plain, expressionsOver(["1", "a", "b", "p"]));
const key = (expr) => treeKey(toMTree(expr));
const value = (expr) => exactString(evaluate(expr));

/** Every expression that one law makes of this one at its top. */
function lawsAt({ op, left, right }) {
  const results = [];
  const isSum = (part) => part.op === "+" || part.op === "-";
  if (op === "+" || op === "*") results.push(binary(op, right, left));
  if (op === "-") results.push(negate(binary("-", right, left)), binary("+", left, negate(right)));
  if (op === "+" && isSum(right)) results.push(binary(right.op, binary("+", left, right.left), right.right));
  if (op === "*" && (right.op === "*" || right.op === "/")) {
    results.push(binary(right.op, binary("*", left, right.left), right.right));
  }
  if ((op === "*" || op === "/") && isSum(left)) {
    results.push(binary(left.op, binary(op, left.left, right), binary(op, left.right, right)));
  }
  return results;
}

function rewritesOf(expr) {
  if (expr.type === "number") return [];
  if (expr.type === "negate") return rewritesOf(expr.operand).map(negate);
  return [
    ...lawsAt(expr),
    ...rewritesOf(expr.left).map((left) => ({ ...expr, left })),
    ...rewritesOf(expr.right).map((right) => ({ ...expr, right })),
  ];
}

const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), settings);

test("commutativity, associativity and distribution never change the tree", () => {
  holds(expressions, (expr) => {
    const tree = key(expr);
    for (const rewritten of rewritesOf(expr)) expect(key(rewritten), printExpression(rewritten)).toBe(tree);
  });
}, 60_000);

test("a tree and its refinement read back as the same tree, with the expression's value", () => {
  holds(expressions, (expr) => {
    const tree = toMTree(expr);
    for (const read of [treeToExpr(tree), treeToExpr(toRefMTree(tree))]) {
      expect([value(read), key(read), equivalent(read, expr)]).toEqual([value(expr), treeKey(tree), true]);
    }
  });
}, 60_000);

test("the short form has the same tree", () => {
  holds(fc.tuple(expressions, fc.boolean()), ([expr, asQuotient]) => {
    expect(key(shorten(toMTree(expr), { asQuotient })), printExpression(expr)).toBe(key(expr));
  });
}, 60_000);

test("what is printed, steps included, parses back to its value", () => {
  holds(plain, (expr) => {
    expect(value(parseExpression(printExpression(expr)))).toBe(value(expr));
    const steps = stepsOf(expr);
    expect(steps.at(-1).exact).toBe(value(expr));
    for (const step of steps) {
      expect(step.text.split(" = ").map((side) => value(parseExpression(side)))).toEqual([step.exact, step.exact]);
    }
  });
}, 60_000);

test("there are differences exactly when two expressions are not equivalent", () => {
  holds(fc.tuple(plain, plain), ([a, b]) => {
    const result = compare(a, b);
    expect(result.differences.length === 0).toBe(result.equivalent);
  });
}, 60_000);
