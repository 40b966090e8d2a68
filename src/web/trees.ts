// Expressions and canonical trees, in the one form that the page draws.
import { type Expr, type FinishingStep, numbersOf } from "../math/expression.js";
import { parseExpression } from "../math/parse.js";
import { printNumber } from "../math/print.js";
import { toNumber } from "../math/rational.js";
import type { TreeJson, TreeOperator } from "../math/tree.js";
import { schoolSigns } from "./notation.js";

export interface Drawn {
  label: string;
  children: Drawn[];
  /** Of a leaf: the number, before any sign or reciprocal. */
  value?: number;
  /** Of an operation: its place among the solution's steps. */
  step?: number;
  differs?: boolean;
}

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "^": "^" };
const FINISHES: Record<FinishingStep, string> = { ceil: "⌈ ⌉", floor: "⌊ ⌋", round: "≈", mod: "mod" };
const CANONICAL: Record<TreeOperator, string> = { "+": "+", "*": "×", "*-": "×−", "+/": "+/" };

/** A printed 3/4 is one number, where 3 / 4 is a step. The parser makes a division of both. */
export function parsePrinted(printed: string): Expr {
  const bracketed = printed.replace(/(?<![\d.])(\d+ )?\d+\/\d+/g, (number, whole) => (whole ? number : `(${number})`));
  function join(expr: Expr): Expr {
    if (expr.type === "number") return expr;
    if (expr.type === "negate") return { ...expr, operand: join(expr.operand) };
    if (expr.type === "finish") return { ...expr, args: expr.args.map(join) };
    const { left, right } = expr;
    if (left.type === "number" && right.type === "number" && bracketed.slice(left.end, right.start) === "/") {
      const text = bracketed.slice(left.start, right.end);
      return { type: "number", value: left.value.div(right.value), text };
    }
    return { ...expr, left: join(left), right: join(right) };
  }
  return join(parseExpression(bracketed));
}

/** Steps are numbered in the order of `stepsOf`. */
export function drawExpression(whole: Expr): Drawn {
  let steps = 0;
  const operation = (label: string, parts: Expr[]): Drawn => ({ label, children: parts.map(draw), step: steps++ });
  function draw(expr: Expr): Drawn {
    if (expr.type === "binary") return operation(SIGNS[expr.op], [expr.left, expr.right]);
    if (expr.type === "finish") return operation(FINISHES[expr.step], expr.args);
    if (expr.type === "negate" && expr.operand.type !== "number") return operation("−", [expr.operand]);
    const [number] = numbersOf(expr);
    const label = schoolSigns((expr.type === "negate" ? "-" : "") + printNumber(number));
    return { label, children: [], value: toNumber(number.value) };
  }
  return draw(whole);
}

export function drawCanonical(tree: TreeJson): Drawn {
  if ("op" in tree) return { label: CANONICAL[tree.op], children: tree.children.map(drawCanonical) };
  const number = tree.form !== "n" && /[-/]/.test(tree.text) ? `(${tree.text})` : tree.text;
  return { label: schoolSigns(tree.form.replace("n", number)), children: [], value: tree.value };
}

export function nodesOf(tree: Drawn): Drawn[] {
  return [tree, ...tree.children.flatMap(nodesOf)];
}

/**
 * Marks where one method leaves another: the numbers that the other lacks, or failing those, the lowest operations
 * that it lacks. What stands above such a place differs only as a result, and is left unmarked.
 */
export function markDifferences(tree: Drawn, other: Drawn): Drawn {
  function keyOf({ label, value, children }: Drawn): string {
    if (children.length === 0) return String(value);
    const keys = children.map(keyOf);
    return `${label}(${"+×".includes(label) ? keys.sort() : keys})`;
  }
  const shared = new Set(nodesOf(other).map(keyOf));
  const isShared = (node: Drawn): boolean => shared.has(keyOf(node));
  const mark = (node: Drawn): Drawn => ({
    ...node,
    children: node.children.map(mark),
    differs: !isShared(node) && node.children.every(isShared),
  });
  return mark(tree);
}
