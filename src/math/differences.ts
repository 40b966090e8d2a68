import { rootsAsQuantities, toMTree } from "./canonical.js";
import { functionTest } from "./equivalence.js";
import {
  argumentsOf,
  type BinaryExpr,
  binary,
  type Expr,
  type FinishingStep,
  type NumberExpr,
  negate,
  numbersOf,
  type Operator,
} from "./expression.js";
import { printExpression } from "./print.js";
import { isLeaf, type MLeaf, type MNode, quantityKey, quantityOf } from "./tree.js";

type Finding =
  /** `operand` is taken with the wrong operator. `within` is set when that is inside a subtracted or dividing bracket. */
  | { code: "operator"; operand: Expr; used: Operator; expected: Operator; within?: Expr }
  /** `left op right` is written, and the key has `right op left`. */
  | { code: "reversed"; op: "-" | "/"; left: Expr; right: Expr }
  /** `op` is how the side that has the operand takes it, where one operator says that. */
  | { code: "missing-number" | "extra-number"; operand: Expr; op?: Operator }
  /** One number for another, or a share for its complement: 25% for 1 − 25%. */
  | { code: "wrong-number"; used: Expr; expected: Expr }
  | { code: "finishing-step"; used?: FinishingStep; expected?: FinishingStep }
  /** The whole result is the key's, negated. */
  | { code: "sign" }
  /** The key's numbers and operators in the key's order, bracketed otherwise. */
  | { code: "brackets" }
  /** The key's numbers, combined in a way that no other code explains. */
  | { code: "structure" };

/** One way in which an expression departs from the key. `numbers` are those involved, with spans in the former. */
export type Difference = Finding & { numbers: NumberExpr[] };

/** An expression after one change, and what was wrong with it if that change gives the key. */
type Repair = [repaired: Expr, finding: Finding];

const ARITHMETIC = ["+", "-", "*", "/"] as const;
/** The likeliest explanation wins when several single changes give the key. */
const LIKELIHOOD: Finding["code"][] = [
  "reversed",
  "operator",
  "sign",
  "extra-number",
  "missing-number",
  "wrong-number",
];
/** The search for a single change is cubic, so longer expressions get only the comparison of their trees. */
const MOST_NUMBERS_SEARCHED = 24;

/** What sets `expr` apart from `key`. Empty exactly when they are equivalent. */
export function findDifferences(expr: Expr, key: Expr): Difference[] {
  const [used, expected] = [expr, key].map((side) => (side.type === "finish" ? side.step : undefined));
  const [mine, theirs] = [argumentsOf(expr), argumentsOf(key)];
  const findings: Finding[] = used === expected ? [] : [{ code: "finishing-step", used, expected }];
  if (used === expected) findings.push(...mine.flatMap((arg, index) => explain(arg, theirs[index])));
  else findings.push(...explain(unfinished(expr), unfinished(key)));
  const own = numbersOf(expr);
  return findings.map((finding) => ({ ...finding, numbers: involved(finding).flatMap(numbersOf).map(locateIn(own)) }));
}

/** What is worked out before finishing. For a remainder that is the division. */
function unfinished(expr: Expr): Expr {
  if (expr.type !== "finish") return expr;
  return expr.step === "mod" ? binary("/", expr.args[0], expr.args[1]) : expr.args[0];
}

function involved(finding: Finding): Expr[] {
  if ("operand" in finding) return [finding.operand];
  if (finding.code === "reversed") return [finding.left, finding.right];
  return finding.code === "wrong-number" ? [finding.used] : [];
}

/** A number found through the key has a span in the key, which must not be underlined in the pupil's text. */
function locateIn(own: NumberExpr[]): (number: NumberExpr) => NumberExpr {
  return (number) => {
    if (own.includes(number)) return number;
    return own.find((other) => quantityKey(other) === quantityKey(number)) ?? { type: "number", ...quantityOf(number) };
  };
}

function explain(expr: Expr, key: Expr): Finding[] {
  const sameFunction = functionTest();
  if (sameFunction(expr, key)) return [];
  const [bare, bareKey] = [expr, key].map((side) => printExpression(side).replace(/[()]/g, ""));
  if (bare === bareKey && printExpression(expr) !== printExpression(key)) return [{ code: "brackets" }];

  const [mine, theirs] = [numbersOf(expr), numbersOf(key)];
  if (Math.max(mine.length, theirs.length) > MOST_NUMBERS_SEARCHED) return compareRoles(expr, key);
  const findings: Finding[] = sameFunction(negate(expr), key) ? [{ code: "sign" }] : [];
  for (const [repaired, finding] of repairsOf(expr, theirs, false)) {
    if (sameFunction(repaired, key)) findings.push(finding);
  }
  for (const [repaired, finding] of repairsOf(key, mine, false)) {
    if (sameFunction(repaired, expr)) findings.push(mirrored(finding));
  }
  const rank = (finding: Finding): number =>
    LIKELIHOOD.indexOf(finding.code) + ("within" in finding && finding.within ? 0.5 : 0);
  return findings.length > 0 ? findings.sort((a, b) => rank(a) - rank(b)).slice(0, 1) : compareRoles(expr, key);
}

/** Turns what is wrong with the key, seen from the expression, into what is wrong with the expression. */
function mirrored(finding: Finding): Finding {
  switch (finding.code) {
    case "operator": {
      const within = finding.within?.type === "binary" ? { ...finding.within, op: finding.expected } : undefined;
      return { ...finding, used: finding.expected, expected: finding.used, within };
    }
    case "wrong-number":
      return { ...finding, used: finding.expected, expected: finding.used };
    case "reversed":
      return { ...finding, left: finding.right, right: finding.left };
    case "extra-number":
      return { ...finding, code: "missing-number" };
    default:
      return finding;
  }
}

function* repairsOf(expr: Expr, numbers: NumberExpr[], inverted: boolean): Generator<Repair> {
  if (expr.type === "number") {
    for (const expected of numbers) yield [expected, { code: "wrong-number", used: expr, expected }];
  } else if (expr.type === "negate") {
    for (const [operand, finding] of repairsOf(expr.operand, numbers, true)) yield [negate(operand), finding];
  } else if (expr.type === "binary") {
    yield* repairsAt(expr, inverted);
    for (const [left, finding] of repairsOf(expr.left, numbers, inverted)) yield [{ ...expr, left }, finding];
    // A changed calculation in an exponent might have no value.
    if (expr.op === "^" && expr.right.type !== "number") return;
    const rightInverted = inverted || expr.op === "-" || expr.op === "/";
    for (const [right, finding] of repairsOf(expr.right, numbers, rightInverted)) yield [{ ...expr, right }, finding];
  }
}

function isUnit(expr: Expr): boolean {
  return expr.type === "number" && expr.symbol === undefined && expr.value.equals(1n);
}

function* repairsAt(expr: BinaryExpr, inverted: boolean): Generator<Repair> {
  const { op, left, right } = expr;
  yield [left, { code: "extra-number", operand: right, op }];
  if (op === "^") return;
  const commutes = op === "+" || op === "*";
  if (isUnit(left) && !commutes) yield [right, { code: "wrong-number", used: expr, expected: right }];
  else yield [right, { code: "extra-number", operand: left, op: commutes ? op : undefined }];
  if (!commutes) yield [binary(op, right, left), { code: "reversed", op, left, right }];
  const within = inverted ? expr : undefined;
  for (const expected of ARITHMETIC) {
    if (expected === op) continue;
    // Multiplying by 1 would only be a way of dropping it.
    if ((expected === "*" && isUnit(left)) || (["*", "/"].includes(expected) && isUnit(right))) continue;
    yield [binary(expected, left, right), { code: "operator", operand: right, used: op, expected, within }];
    if (commutes)
      yield [binary(expected, right, left), { code: "operator", operand: left, used: op, expected, within }];
  }
}

interface Role {
  number: Expr;
  /** The operator that takes it, unless it has several or stands in a dividing sum. */
  op?: Operator;
}

function rolesIn(expr: Expr): Map<string, Role> {
  const roles = new Map<string, Role>();
  const roots = new Map<string, Expr>();
  function visit(tree: MNode | MLeaf, inProduct: boolean, inDivisor: boolean): void {
    if (!isLeaf(tree)) {
      for (const child of tree.children) visit(child, tree.op.startsWith("*"), inDivisor || tree.op === "+/");
      return;
    }
    const asTerm = tree.form === "n" ? "+" : "-";
    const op = tree.form.endsWith("/n") ? "/" : inProduct ? "*" : asTerm;
    const key = quantityKey(tree);
    const unclear = inDivisor || (roles.has(key) && roles.get(key)?.op !== op);
    const number = roots.get(tree.symbol ?? "") ?? { type: "number", ...quantityOf(tree) };
    roles.set(key, { number, op: unclear ? undefined : op });
  }
  visit(toMTree(rootsAsQuantities(expr, roots)), false, false);
  return roles;
}

/** For several mistakes at once: which numbers each tree has, and what it does with them. */
function compareRoles(expr: Expr, key: Expr): Finding[] {
  const [mine, theirs] = [rolesIn(expr), rolesIn(key)];
  const findings: Finding[] = [];
  const opposites = ["+-", "-+", "*/", "/*"];
  for (const [quantity, { number, op: used }] of mine) {
    const expected = theirs.get(quantity)?.op;
    if (used && expected && opposites.includes(used + expected)) {
      findings.push({ code: "operator", operand: number, used, expected });
    }
  }
  const extra = [...mine].filter(([quantity]) => !theirs.has(quantity)).map(([, role]) => role.number);
  const missing = [...theirs].filter(([quantity]) => !mine.has(quantity)).map(([, role]) => role.number);
  if (extra.length === 1 && missing.length === 1) {
    return [...findings, { code: "wrong-number", used: extra[0], expected: missing[0] }];
  }
  for (const operand of missing) findings.push({ code: "missing-number", operand });
  for (const operand of extra) findings.push({ code: "extra-number", operand });
  return findings.length > 0 ? findings : [{ code: "structure" }];
}
