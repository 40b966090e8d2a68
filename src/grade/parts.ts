// The calculations that one could do on the way through an expression.

import { addTerms, multiplyOut } from "../math/chains.js";
import { attempt } from "../math/errors.js";
import { evaluate } from "../math/evaluate.js";
import { binary, type Expr, type NumberExpr, negate } from "../math/expression.js";
import { isNegative, isWhole, ONE, type Rational, rational } from "../math/rational.js";

export interface Part {
  expr: Expr;
  value: Rational;
  /** The whole expression, with something else in the part's place. */
  replace: (replacement: Expr) => Expr;
}

/** A term of a sum or a factor of a product. It is inverted when it is subtracted or divides. */
interface Member {
  expr: Expr;
  inverted: boolean;
}

type Chain = "+" | "*";

/** A chain of n members has 2^n selections. Longer ones are taken only as they are written. */
const MOST_MEMBERS = 7;
const MOST_PARTS = 1000;

/** Undefined when the expression has no value, or one past the limits. */
export function tryEvaluate(expr: Expr): Rational | undefined {
  return attempt(() => evaluate(expr));
}

function chainOf(expr: Expr): Chain | undefined {
  if (expr.type !== "binary" || expr.op === "^") return undefined;
  return expr.op === "+" || expr.op === "-" ? "+" : "*";
}

function membersOf(expr: Expr, chain: Chain, inverted = false): Member[] {
  if (expr.type !== "binary" || chainOf(expr) !== chain) return [{ expr, inverted }];
  return [...membersOf(expr.left, chain, inverted), ...membersOf(expr.right, chain, inverted !== (expr.op !== chain))];
}

function join(members: Member[], chain: Chain): Expr {
  const lead = Math.max(
    0,
    members.findIndex(({ inverted }) => !inverted),
  );
  const ordered = [members[lead], ...members.toSpliced(lead, 1)];
  return chain === "+"
    ? addTerms(ordered.map(({ expr, inverted }) => ({ expr, negative: inverted })))
    : multiplyOut(ordered.map(({ expr, inverted }) => ({ expr, divides: inverted })));
}

function* writtenParts(
  expr: Expr,
  replace: Part["replace"],
  above?: Chain,
): Generator<[Expr, Part["replace"], isTop: boolean]> {
  if (expr.type === "negate") yield* writtenParts(expr.operand, (part) => replace(negate(part)));
  if (expr.type !== "binary") return;
  const { op, left, right } = expr;
  const chain = chainOf(expr);
  yield* writtenParts(left, (part) => replace(binary(op, part, right)), chain);
  yield* writtenParts(right, (part) => replace(binary(op, left, part)), chain);
  yield [expr, replace, chain !== above];
}

/** Some members of a chain, taken first: b + c in a − b − c. */
function* selections(members: Member[], chain: Chain, replace: Part["replace"]): Generator<[Expr, Part["replace"]]> {
  for (let mask = 3; mask < 2 ** members.length - 1; mask++) {
    const taken = members.filter((_, index) => mask & (1 << index));
    if (taken.length < 2) continue;
    const rest = members.filter((member) => !taken.includes(member));
    const at = members.indexOf(taken[0]);
    for (const inverted of [false, true]) {
      const turned = taken.map((member) => ({ expr: member.expr, inverted: member.inverted !== inverted }));
      if (turned.every((member) => member.inverted)) continue;
      const expr = join(turned, chain);
      // 20 ÷ 360 could lead to 360 ÷ 20 × 15, but it is far likelier to be the wrong way round.
      const value = inverted && turned.some((member) => member.inverted) ? tryEvaluate(expr) : undefined;
      if (value && (chain === "+" ? isNegative(value) : value.lt(ONE))) continue;
      yield [expr, (part) => replace(join(rest.toSpliced(at, 0, { expr: part, inverted }), chain))];
    }
  }
}

/** One term of a product that is multiplied out: a × b in a × (b + c). */
function* distributed(factors: Member[], replace: Part["replace"]): Generator<[Expr, Part["replace"]]> {
  for (const [at, factor] of factors.entries()) {
    if (factor.inverted || chainOf(factor.expr) !== "+") continue;
    const terms = membersOf(factor.expr, "+").map(({ expr, inverted }) => {
      const isUnit = expr.type === "number" && expr.value.equals(ONE);
      return {
        expr: join(isUnit ? factors.toSpliced(at, 1) : factors.with(at, { expr, inverted: false }), "*"),
        inverted,
      };
    });
    for (const [index, { expr, inverted }] of terms.entries()) {
      if (expr.type !== "number")
        yield [expr, (part) => replace(join(terms.with(index, { expr: part, inverted }), "+"))];
    }
  }
}

const PARTS = new WeakMap<Expr, Part[]>();

/** Every part with an operation in it: first those that are written, the whole included, then the rearranged ones. */
export function partsOf(whole: Expr): Part[] {
  const known = PARTS.get(whole);
  if (known) return known;
  const parts: Part[] = [];
  function add(expr: Expr, replace: Part["replace"]): void {
    const value = tryEvaluate(expr);
    if (value) parts.push({ expr, value, replace });
  }
  const written = [...writtenParts(whole, (part) => part)];
  for (const [expr, replace] of written) add(expr, replace);
  for (const [expr, replace, isTop] of written) {
    const chain = chainOf(expr);
    if (!chain || !isTop || parts.length > MOST_PARTS) continue;
    const members = membersOf(expr, chain);
    if (members.length > MOST_MEMBERS) continue;
    for (const part of selections(members, chain, replace)) add(...part);
    if (chain === "*") for (const part of distributed(members, replace)) add(...part);
  }
  PARTS.set(whole, parts);
  return parts;
}

/** Writes each repeated addition as a product: 6 + 6 + 6 + 5 as 3 × 6 + 5. */
export function gatherRepeats(expr: Expr): Expr {
  if (expr.type !== "binary") return expr;
  if (chainOf(expr) !== "+") return binary(expr.op, gatherRepeats(expr.left), gatherRepeats(expr.right));
  const groups = new Map<string, Member[]>();
  for (const member of membersOf(expr, "+")) {
    const name = `${member.inverted} ${tryEvaluate(member.expr)?.toFraction()}`;
    groups.set(name, [...(groups.get(name) ?? []), member]);
  }
  const terms = [...groups.values()].map(([{ expr, inverted }, ...others]) => {
    const count: Expr = { type: "number", value: ONE.add(others.length) };
    return { expr: others.length > 0 ? binary("*", count, gatherRepeats(expr)) : gatherRepeats(expr), inverted };
  });
  return join(terms, "+");
}

function byPlace({ value }: NumberExpr): Expr | undefined {
  const digits = [...String(value.n)];
  if (!isWhole(value) || digits.length > 4) return undefined;
  const pieces = digits.flatMap((digit, at) => (digit === "0" ? [] : rational(digit.padEnd(digits.length - at, "0"))));
  return pieces.length > 1
    ? join(
        pieces.map((piece) => ({ expr: { type: "number", value: piece }, inverted: false })),
        "+",
      )
    : undefined;
}

/** A single operation as a young pupil would do it: 23 × 14 as 23 × (10 + 4), and 4 × 6 as 6 + 6 + 6 + 6. */
export function inLonghand(expr: Expr): Expr[] {
  if (expr.type !== "binary" || expr.left.type !== "number" || expr.right.type !== "number" || expr.op === "^")
    return [];
  const { op, left, right } = expr;
  const [first, second] = [byPlace(left) ?? left, (op !== "/" && byPlace(right)) || right];
  const repeated = [
    [left, right],
    [right, left],
  ].flatMap(([{ value: count }, term]) => {
    // 6 + 6 for 6 × 6 is a wrong operator.
    const isCount = op === "*" && isWhole(count) && count.gt(2) && count.lte(12) && !count.equals(term.value);
    return isCount ? join(Array(Number(count.n)).fill({ expr: term, inverted: false }), "+") : [];
  });
  return [binary(op, left, second), binary(op, first, right), binary(op, first, second), ...repeated];
}
