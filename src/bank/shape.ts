// A shape is an MTree with its numbers blanked and their forms kept: 360 / 20 * 15 has the shape +(*(1/n,n,n)).
import {
  argumentsOf,
  attempt,
  binary,
  type Expr,
  exactString,
  isLeaf,
  leavesOf,
  type MLeaf,
  type MNode,
  mapNumbers,
  numbersOf,
  parseExpression,
  printExpression,
  rational,
  shortenExpression,
  toMTree,
  treeToExpr,
} from "../math/index.js";
import { expressionOf } from "../solver/candidates.js";
import type { RankedCandidate } from "../solver/confidence.js";
import { type Quantity, scanQuantities } from "../text/index.js";

/** Longer ones would not fit an index entry, and match nothing. */
const LONGEST_SHAPE = 1000;
/** Spares most texts the scan for their quantities. */
const MAY_HOLD_FRACTION = /\d ?[/⁄／] ?\d|[¼-¾⅐-⅞半]|分之|frac|hal[fv]|third|quarter|(?:[fxn]|our|eigh|ie)ths?\b/i;
const NUMERAL = /\d+(?:\.\d+)?%?/g;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function blanked(tree: MNode | MLeaf): string {
  return isLeaf(tree) ? tree.form : `${tree.op}(${tree.children.map(blanked).sort()})`;
}

/** Equal numbers are one quantity, unless that would cancel one, as in 6 * 4 / 4. */
function treeOf(expr: Expr): MNode {
  const plain = mapNumbers(expr, ({ value }) => ({ type: "number", value }));
  const tree = toMTree(plain);
  const numbers = numbersOf(plain).filter(({ value }) => !value.equals(1));
  const kept = leavesOf(tree);
  if (numbers.every(({ value }) => kept.some((leaf) => leaf.value.equals(value.abs())))) return tree;
  let count = 0;
  return toMTree(
    mapNumbers(plain, (number) => (number.value.equals(1) ? number : { ...number, symbol: `${count++}` })),
  );
}

/** In 12 * 3 / 4, the 3 / 4 is one number when the text has that fraction, and not both of its numbers. */
function withFractionsOf(text: string, expr: Expr): Expr {
  if (!MAY_HOLD_FRACTION.test(text)) return expr;
  let quantities: Quantity[] | undefined;
  function fraction(top: Expr, bottom: Expr): Expr | undefined {
    if (top.type !== "number" || bottom.type !== "number" || bottom.value.equals(0)) return undefined;
    const value = top.value.div(bottom.value);
    quantities ??= scanQuantities(text);
    const apart = [top, bottom].every((part) => quantities?.some((each) => each.value.equals(part.value)));
    const written = quantities.some((each) => each.kind === "fraction" && each.value.equals(value));
    return written && !apart ? { type: "number", value } : undefined;
  }
  function visit(node: Expr): Expr {
    if (node.type === "finish") return { ...node, args: node.args.map(visit) };
    if (node.type !== "binary") return node;
    const { op, left, right } = node;
    const whole = op === "/" && fraction(left, right);
    const trailing = op === "/" && left.type === "binary" && left.op === "*" && fraction(left.right, right);
    return whole || (trailing ? binary("*", visit(left.left), trailing) : binary(op, visit(left), visit(right)));
  }
  return visit(expr);
}

/** Undefined for an expression with no tree, such as a root. Rounding to places is no part of a shape. */
export function shapeOf(expr: Expr, text = ""): string | undefined {
  const shape = attempt(() => {
    const read = withFractionsOf(text, expr);
    const trees = argumentsOf(read).map((argument) => blanked(treeOf(argument)));
    return read.type === "finish" && read.step !== "round" ? `${read.step}(${trees})` : trees[0];
  });
  return shape && shape.length <= LONGEST_SHAPE ? shape : undefined;
}

/** `shapeOf` for many plainly written expressions. Those that differ only in their numbers share one working out. */
export function shapeCache(): (expression: string, text: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  const sizeOf = (numeral: string): number => Number.parseFloat(numeral) / (numeral.endsWith("%") ? 100 : 1);
  return (expression, text) => {
    if (/[\^π]/.test(expression) || (/\d ?\/ ?\d/.test(expression) && MAY_HOLD_FRACTION.test(text)))
      return shapeOf(parseExpression(expression), text);
    // A tree depends on its numbers' order of size, and on which are 0 or 1.
    const sizes = (expression.match(NUMERAL) ?? []).map(sizeOf).sort((a, b) => a - b);
    const skeleton = expression.replace(NUMERAL, (numeral) => {
      const size = sizeOf(numeral);
      return size === 0 || size === 1 ? `${size}` : `#${sizes.indexOf(size)}`;
    });
    if (!known.has(skeleton)) known.set(skeleton, shapeOf(parseExpression(expression)));
    return known.get(skeleton);
  };
}

/** An expression with numbers or with letters, such as "a * b + c". */
export function parsePattern(pattern: string): Expr {
  const numberFor = (letter: string): string => `(${1009 + 37 * (1 + LETTERS.indexOf(letter)) ** 2})`;
  return (
    attempt(() => parseExpression(pattern)) ?? parseExpression(pattern.replace(/(?<![a-z])[a-z](?![a-z])/g, numberFor))
  );
}

/** The short form with letters for its numbers: "a / b * c". */
export function inLetters(expr: Expr, text: string): string {
  const read = withFractionsOf(text, expr.type === "finish" && expr.step === "round" ? expr.args[0] : expr);
  const short = attempt(() => shortenExpression(read));
  const names = new Map<string, number>();
  const numbered = mapNumbers(short && shapeOf(short) === shapeOf(read) ? short : read, ({ value }) => {
    if (value.equals(1)) return { type: "number", value };
    const index = names.get(exactString(value)) ?? names.size;
    names.set(exactString(value), index);
    return { type: "number", value: rational(100 + index) };
  });
  const values = [...names.keys()];
  return printExpression(numbered).replace(/(\^ ?)?(1\d\d)/g, (_, power, code) =>
    power ? power + values[code - 100] : LETTERS[(code - 100) % LETTERS.length],
  );
}

/** A candidate's `confidence` is its value's, so trees with one value divide it by their probability. */
export function sharesOf(candidates: RankedCandidate[]): number[] {
  const totals = new Map<string, number>();
  for (const { value, probability } of candidates)
    totals.set(exactString(value), (totals.get(exactString(value)) ?? 0) + probability);
  return candidates.map(
    ({ value, probability, confidence }) => (confidence * probability) / (totals.get(exactString(value)) || 1),
  );
}

/** How likely each shape is, by the solver's candidates. */
export function likelyShapes(candidates: RankedCandidate[]): Map<string, number> {
  const shapes = new Map<string, number>();
  for (const [at, share] of sharesOf(candidates).entries()) {
    if (at > 0 && share < 0.005) continue;
    const candidate = candidates[at];
    const shape = shapeOf(candidate.finish ? expressionOf(candidate) : treeToExpr(candidate.tree));
    if (shape) shapes.set(shape, (shapes.get(shape) ?? 0) + share);
  }
  return shapes;
}

function pathsOf(shape: string): string[] {
  const paths: string[] = [];
  const above: string[] = [];
  for (const [, name, mark] of shape.matchAll(/([^(),]*)([(),])/g)) {
    if (mark === "(") above.push(name);
    else if (name) paths.push(`${above} ${name}`);
    if (mark === ")") above.pop();
  }
  return paths;
}

/** The share of root-to-leaf paths that two shapes have in common. */
export function shapeOverlap(a: string, b: string): number {
  const [paths, unmatched] = [pathsOf(a), pathsOf(b)];
  const total = paths.length + unmatched.length;
  const shared = paths.filter(
    (path) => unmatched.includes(path) && unmatched.splice(unmatched.indexOf(path), 1),
  ).length;
  return shared / (total - shared || 1);
}
