import { addTerms, multiplyOut, type SignedTerm } from "./chains.js";
import { binary, type Expr, type NumberExpr, negate } from "./expression.js";
import { printNumber } from "./print.js";
import { exactString, ONE, type Rational, toNumber } from "./rational.js";

export type LeafForm = "n" | "-n" | "1/n" | "-1/n";
export type TreeOperator = "+" | "*" | "*-" | "+/";

export interface MLeaf {
  form: LeafForm;
  value: Rational;
  text?: string;
  symbol?: string;
}

/** `*-` is the negated product of its children, and `+/` the reciprocal of their sum. */
export interface MNode {
  op: TreeOperator;
  children: (MNode | MLeaf)[];
}

export type TreeJson =
  | { op: TreeOperator; children: TreeJson[] }
  | { form: LeafForm; value: number; exact: string; text: string; symbol?: string };

export function isLeaf(tree: MNode | MLeaf): tree is MLeaf {
  return "form" in tree;
}

/** What a number cancels with: its symbol when it has one, else its value. */
export function quantityKey({ symbol, value }: Pick<MLeaf, "symbol" | "value">): string {
  return symbol === undefined ? exactString(value) : JSON.stringify(symbol);
}

export function leafKey(leaf: MLeaf): string {
  return `${leaf.form}:${quantityKey(leaf)}`;
}

/** Equal exactly when the trees are, whatever the order of a node's children. */
export function treeKey(tree: MNode | MLeaf): string {
  return isLeaf(tree) ? leafKey(tree) : `${tree.op}(${tree.children.map(treeKey).sort().join(",")})`;
}

/** Every leaf, from left to right. */
export function leavesOf(tree: MNode | MLeaf): MLeaf[] {
  return isLeaf(tree) ? [tree] : tree.children.flatMap(leavesOf);
}

/** The value, text and symbol alone, with no field left undefined. */
export function quantityOf({ value, text, symbol }: Omit<MLeaf, "form">): Omit<MLeaf, "form"> {
  const quantity: Omit<MLeaf, "form"> = { value };
  if (text !== undefined) quantity.text = text;
  if (symbol !== undefined) quantity.symbol = symbol;
  return quantity;
}

export function treeToJson(tree: MNode | MLeaf): TreeJson {
  if (!isLeaf(tree)) return { op: tree.op, children: tree.children.map(treeToJson) };
  const { form, value, symbol } = tree;
  const json = { form, value: toNumber(value), exact: exactString(value), text: printNumber(tree) };
  return symbol === undefined ? json : { ...json, symbol };
}

/** The plain reading of any tree, canonical or not. An empty sum is 0 and an empty product is 1. */
export function treeToExpr(tree: MNode | MLeaf): Expr {
  return addTerms([readSigned(tree)]);
}

function readSigned(tree: MNode | MLeaf): SignedTerm {
  const negative = isLeaf(tree) ? tree.form.startsWith("-") : tree.op === "*-";
  if (isReciprocal(tree)) return { expr: binary("/", { type: "number", value: ONE }, readDivisor(tree)), negative };
  if (isLeaf(tree)) return { expr: numberOf(tree), negative };
  return { expr: tree.op === "+" ? readSum(tree.children) : readProduct(tree.children), negative };
}

function numberOf(leaf: MLeaf): NumberExpr {
  return { type: "number", ...quantityOf(leaf) };
}

function isReciprocal(tree: MNode | MLeaf): boolean {
  return isLeaf(tree) ? tree.form.endsWith("/n") : tree.op === "+/";
}

function readDivisor(tree: MNode | MLeaf): Expr {
  return isLeaf(tree) ? numberOf(tree) : readSum(tree.children);
}

function readSum(terms: MNode["children"]): Expr {
  return addTerms(terms.map(readSigned));
}

function readProduct(factors: MNode["children"]): Expr {
  return multiplyOut(
    factors.map((factor) => {
      if (!isReciprocal(factor)) return { expr: treeToExpr(factor), divides: false };
      const divisor = readDivisor(factor);
      return { expr: isLeaf(factor) && factor.form === "-1/n" ? negate(divisor) : divisor, divides: true };
    }),
  );
}
