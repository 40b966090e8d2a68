import { ReckonerError } from "./errors.js";
import { evaluate } from "./evaluate.js";
import {
  argumentsOf,
  type BinaryExpr,
  type Expr,
  type FinishingStep,
  type NumberExpr,
  numbersOf,
} from "./expression.js";
import { checkLimit } from "./limits.js";
import { exactString, isNegative, isWhole, isZero, ONE } from "./rational.js";
import {
  collect,
  isInverse,
  leafCount,
  multiply,
  negated,
  raise,
  rankOf,
  reciprocal,
  type Sum,
  type Term,
  UNIT,
} from "./terms.js";
import { type MLeaf, type MNode, quantityKey, quantityOf, treeKey } from "./tree.js";

export type Quantity = Omit<MLeaf, "form">;

/** An expression's terms, with the quantities that their factors stand for, by rank. */
export interface Expansion {
  sum: Sum;
  quantities: Quantity[];
}

/** An expression's trees, with the finishing step that stands outside them: one tree for each argument. */
export interface FinishedTree {
  step?: FinishingStep;
  trees: MNode[];
}

interface Context {
  ranks: Map<string, number>;
  /** Leaves made so far, which bounds the time spent on many steps that are each within the limit. */
  work: number;
}

const WORK_A_TERM = 128;

/**
 * The canonical tree, whose root is always `+`. Throws `division-by-zero` even where the divisor would cancel,
 * `limit` past the expanded terms, and `no-tree` for a root or a finishing step (see `toFinishedTree`).
 */
export function toMTree(expr: Expr): MNode {
  const { sum, quantities } = expand(expr);
  return { op: "+", children: childrenOf(sum, quantities) };
}

/** As `toMTree`, for an expression that may have a finishing step. */
export function toFinishedTree(expr: Expr): FinishedTree {
  const trees = argumentsOf(expr).map(toMTree);
  return expr.type === "finish" ? { step: expr.step, trees } : { trees };
}

export function finishedTreeKey({ step, trees }: FinishedTree): string {
  const keys = trees.map(treeKey).join(";");
  return step ? `${step}(${keys})` : keys;
}

/** A tree holds no roots, so each becomes a quantity named by what is under it. `roots` gets them, by that symbol. */
export function rootsAsQuantities(expr: Expr, roots = new Map<string, Expr>()): Expr {
  if (expr.type === "number") return expr;
  if (expr.type === "negate") return { ...expr, operand: rootsAsQuantities(expr.operand, roots) };
  if (expr.type === "finish") return { ...expr, args: expr.args.map((arg) => rootsAsQuantities(arg, roots)) };
  const left = rootsAsQuantities(expr.left, roots);
  if (expr.op !== "^") return { ...expr, left, right: rootsAsQuantities(expr.right, roots) };
  const exponent = evaluate(expr.right);
  if (isWhole(exponent)) return { ...expr, left };
  const symbol = `${treeKey(toMTree(left))}^${exactString(exponent)}`.replaceAll('"', "'");
  roots.set(symbol, expr);
  return { type: "number", value: evaluate(expr), symbol };
}

export function expand(expr: Expr): Expansion {
  // Looks for division by zero before anything cancels.
  evaluate(expr);
  const found = new Map<string, Quantity>();
  for (const number of numbersOf(expr)) {
    const quantity = unsigned(number);
    const key = quantityKey(quantity);
    if (!found.has(key)) found.set(key, quantityOf(quantity));
  }
  const ordered = [...found].sort(([, a], [, b]) => compareQuantities(a, b));
  const ranks = new Map(ordered.map(([key], rank) => [key, rank]));
  return { sum: sumOf(expr, { ranks, work: 0 }), quantities: ordered.map(([, quantity]) => quantity) };
}

/** A plain −3 is the quantity 3, subtracted. A symbol keeps its sign inside. */
function unsigned(number: NumberExpr): Quantity {
  if (number.symbol !== undefined || !isNegative(number.value)) return number;
  return { value: number.value.abs(), text: number.text?.replace(/^[-−]/, "") };
}

/** Symbols come first, with N2 before N10. Plain numbers descend, so that the divisor 7 − 3 stays positive. */
function compareQuantities(a: Quantity, b: Quantity): number {
  if (a.symbol === undefined) return b.symbol === undefined ? b.value.compare(a.value) : 1;
  if (b.symbol === undefined) return -1;
  return a.symbol.length - b.symbol.length || (a.symbol < b.symbol ? -1 : 1);
}

function sumOf(expr: Expr, context: Context): Sum {
  if (expr.type === "number") return sumOfNumber(expr, context);
  if (expr.type === "finish") {
    throw new ReckonerError("no-tree", `${expr.step} is a finishing step, which stands outside the tree.`);
  }
  const sum = expr.type === "negate" || isAddition(expr) ? sumOfChain(expr, context) : sumOfProduct(expr, context);
  if (sum.length > 1) context.work += leafCount(sum);
  checkLimit("expandedTerms", context.work / WORK_A_TERM);
  return sum;
}

function isAddition({ op }: BinaryExpr): boolean {
  return op === "+" || op === "-";
}

/** Gathers a whole run of additions and sorts it once, where a sort for each would be quadratic. */
function sumOfChain(chain: Expr, context: Context): Sum {
  const terms: Term[] = [];
  function gather(expr: Expr, negative: boolean): void {
    if (expr.type === "negate") gather(expr.operand, !negative);
    else if (expr.type === "binary" && isAddition(expr)) {
      gather(expr.left, negative);
      gather(expr.right, negative !== (expr.op === "-"));
    } else {
      const sum = sumOf(expr, context);
      terms.push(...(negative ? negated(sum) : sum));
    }
  }
  gather(chain, false);
  return collect(terms);
}

function sumOfNumber(number: NumberExpr, { ranks }: Context): Sum {
  const { value, symbol } = number;
  const plain = symbol === undefined;
  if (plain && isZero(value)) return [];
  const count = plain && isNegative(value) ? -1 : 1;
  if (plain && value.n === value.d) return [{ ...UNIT, count }];
  return [{ count, factors: [2 * (ranks.get(quantityKey(unsigned(number))) as number)] }];
}

function sumOfProduct(expr: BinaryExpr, context: Context): Sum {
  const left = sumOf(expr.left, context);
  if (expr.op === "^") {
    const exponent = evaluate(expr.right);
    if (!isWhole(exponent)) throw new ReckonerError("no-tree", "A tree can hold only whole powers.");
    return raise(isNegative(exponent) ? reciprocal(left) : left, Number(exponent.n));
  }
  const right = sumOf(expr.right, context);
  return multiply(left, expr.op === "*" ? right : reciprocal(right));
}

/** Added terms come before subtracted ones, each in the total order. */
function childrenOf(sum: Sum, quantities: Quantity[]): MNode["children"] {
  const added: MNode["children"] = [];
  const subtracted: MNode["children"] = [];
  for (const term of sum) {
    for (let i = Math.abs(term.count); i > 0; i--) (term.count > 0 ? added : subtracted).push(treeOf(term, quantities));
  }
  return added.concat(subtracted);
}

function treeOf({ count, factors, divisor }: Term, quantities: Quantity[]): MNode | MLeaf {
  const ordered = [...factors.filter((factor) => !isInverse(factor)), ...factors.filter(isInverse)];
  const leaves = ordered.map(
    (factor): MLeaf => ({ form: isInverse(factor) ? "1/n" : "n", ...quantities[rankOf(factor)] }),
  );
  if (!divisor && leaves.length <= 1) {
    const leaf = leaves[0] ?? { form: "n", value: ONE };
    return count > 0 ? leaf : { ...leaf, form: leaf.form === "n" ? "-n" : "-1/n" };
  }
  const children: MNode["children"] = leaves;
  if (divisor) children.push({ op: "+/", children: childrenOf(divisor, quantities) });
  return count > 0 && children.length === 1 ? children[0] : { op: count > 0 ? "*" : "*-", children };
}
