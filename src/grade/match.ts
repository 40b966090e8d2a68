// Whether two calculations are one method. It is kinder than `compare`, where 25% and 1/4 are unrelated quantities.
import { rootsAsQuantities, toMTree } from "../math/canonical.js";
import { functionTest } from "../math/equivalence.js";
import { ReckonerError } from "../math/errors.js";
import { binary, type Expr, mapNumbers, type NumberExpr, negate, numbersOf } from "../math/expression.js";
import { decimalPlaces, exactString, isWhole, isZero, ONE, type Rational, rational } from "../math/rational.js";
import { treeKey } from "../math/tree.js";
import { gatherRepeats, partsOf, tryEvaluate } from "./parts.js";

export type Match = "same" | "different";

/** Distinct numbers by their exact spelling. 0 and 1 are no quantities. */
type Numbers = Map<string, NumberExpr>;

const UNIT: Expr = { type: "number", value: ONE };
const HUNDRED: Expr = { type: "number", value: rational(100) };
const MOST_NUMBERS = 48;
const MOST_RESPELLINGS = 8;

function numbersIn(expr: Expr): Numbers {
  const numbers: Numbers = new Map(numbersOf(expr).map((number) => [exactString(number.value), number]));
  numbers.delete("0");
  numbers.delete("1");
  return numbers;
}

function isWrittenAlike(a: Expr, b: Expr): boolean {
  if (a.type === "number" && b.type === "number") return a.value.equals(b.value);
  if (a.type !== "binary" || b.type !== "binary" || a.op !== b.op) return false;
  return isWrittenAlike(a.left, b.left) && isWrittenAlike(a.right, b.right);
}

function haveOneTree(a: Expr, b: Expr): boolean {
  try {
    return treeKey(toMTree(rootsAsQuantities(a))) === treeKey(toMTree(rootsAsQuantities(b)));
  } catch (error) {
    // They are one function, and too large to expand.
    if (error instanceof ReckonerError) return true;
    throw error;
  }
}

/** As `compare` would have it: one tree, or else one function. */
export function matchStrictly(working: Expr, key: Expr): Match | undefined {
  if (isWrittenAlike(working, key)) return "same";
  if (!functionTest()(working, key)) return undefined;
  return haveOneTree(working, key) ? "same" : "different";
}

/** Whether the two stay equal when the named numbers change and all others keep their values. */
function varyAlike(a: Expr, b: Expr, free: string[]): boolean {
  const point = new Map(free.map((name, index) => [name, rational(((index + 3) ** 5 * 7919 + 104_729) % 1_000_003)]));
  function moved(expr: Expr): Expr {
    if (expr.type === "number") return { type: "number", value: point.get(exactString(expr.value)) ?? expr.value };
    if (expr.type === "negate") return negate(moved(expr.operand));
    if (expr.type === "finish") return expr;
    return binary(expr.op, moved(expr.left), expr.op === "^" ? expr.right : moved(expr.right));
  }
  const [left, right] = [tryEvaluate(moved(a)), tryEvaluate(moved(b))];
  return left !== undefined && right !== undefined && left.equals(right);
}

/** What a number could stand for in the other's terms: a step done in the head, 4 for 25%, 0.75 for 1 − 25%. */
function spellingsOf(value: Rational, other: Expr): Expr[] {
  const parts = partsOf(other);
  const spellings = parts.filter((part) => part.value.equals(value)).map(({ expr }) => expr);
  const numbers = [...numbersIn(other).values()];
  const among = (wanted: Rational): Expr[] => numbers.filter((number) => number.value.equals(wanted));
  const reciprocal = value.inverse();
  return [
    ...spellings.slice(0, 3),
    ...among(reciprocal).map((number) => binary("/", UNIT, number)),
    ...among(value.mul(100)).map((number) => binary("/", number, HUNDRED)),
    ...among(value.div(100)).map((number) => binary("*", number, HUNDRED)),
    ...among(ONE.sub(value)).map((number) => binary("-", UNIT, number)),
    ...among(value.sub(ONE)).map((number) => binary("+", UNIT, number)),
    ...parts
      .filter((part) => part.value.equals(reciprocal))
      .slice(0, 1)
      .map(({ expr }) => binary("/", UNIT, expr)),
  ];
}

/** The expression with the numbers that `other` lacks put in its terms, in each of the likeliest ways. */
export function respellings(expr: Expr, other: Expr): Expr[] {
  const theirs = numbersIn(other);
  let choices = [new Map<string, Expr>()];
  for (const [name, number] of numbersIn(expr)) {
    if (theirs.has(name)) continue;
    const spellings = [...spellingsOf(number.value, other), number];
    choices = choices
      .flatMap((choice) => spellings.map((spelling) => new Map(choice).set(name, spelling)))
      .slice(0, MOST_RESPELLINGS);
  }
  return choices.map((choice) => mapNumbers(expr, (number) => choice.get(exactString(number.value)) ?? number));
}

function valuesIn(expr: Expr): Rational[] {
  return [...numbersOf(expr), ...partsOf(expr)].map(({ value }) => value);
}

/** The numbers that only say a share in another way: the 100 of a percentage, and the 3 and 4 of 75%. */
function shareNumbers(key: Expr): Set<string> {
  const shares = valuesIn(key).filter((value) => !isWhole(value));
  return new Set(["100", "1/100", ...shares.flatMap(({ n, d }) => [String(n), String(d)])]);
}

/** The numbers of written methods: 23 is 20 and 3, and 98 is 100 less 2. */
function placeValues(key: Expr): Set<string> {
  // Any answer is the sum of its own tens and ones, so that is no method.
  const answer = tryEvaluate(key);
  const pieces = valuesIn(key)
    .filter((value) => !answer?.equals(value))
    .flatMap((signed) => {
      const value = signed.abs();
      const places = decimalPlaces(value);
      if (places === undefined || places > 3 || value.gt(1e9) || (places === 0 && value.lte(10))) return [];
      const found: Rational[] = [];
      for (let size = rational(10).pow(1 - places); size.lt(value); size = size.mul(10)) {
        const below = value.mod(size);
        const digit = value.mod(size.mul(10)).sub(below);
        if (!isZero(below)) found.push(below, value.sub(below), digit, size.sub(below), value.sub(below).add(size));
      }
      return found;
    });
  return new Set(pieces.map(exactString));
}

/**
 * Lets the numbers that both have vary, and holds the others still. Any that the working alone has must be in
 * `allowed`, or 255 + 15 would be a method for every key that ends in + 15.
 */
function agreeKindly(working: Expr, key: Expr, allowed: Set<string>, leastFree: number): boolean {
  const [mine, theirs] = [[...numbersIn(working).keys()], numbersIn(key)];
  if (mine.some((name) => !theirs.has(name) && !allowed.has(name))) return false;
  const shared = mine.filter((name) => theirs.has(name));
  if (shared.length >= leastFree && varyAlike(working, key, shared)) return true;
  if (shared.length <= leastFree) return false;
  // A number may play two roles, as 5 does in 5 × 9 for (2 + 3) × (4 + 5).
  const results = new Set(partsOf(key).map(({ value }) => exactString(value)));
  const twoRoles = shared.filter((name) => allowed.has(name) || results.has(name));
  return twoRoles.some((held) =>
    varyAlike(
      working,
      key,
      shared.filter((name) => name !== held),
    ),
  );
}

function agreeRespelled(working: Expr, key: Expr, allowed: Set<string>, leastFree: number): boolean {
  const mine = respellings(working, key);
  if (mine.some((spelling) => agreeKindly(spelling, key, allowed, leastFree))) return true;
  const spelledOut = respellings(key, working).slice(0, 4);
  return spelledOut.some((theirs) =>
    [working, mine[0]].some((spelling) => agreeKindly(spelling, theirs, allowed, leastFree)),
  );
}

/** For two calculations of one value. Other spellings of a number leave the method the same. */
export function matchKindly(working: Expr, key: Expr): Match | undefined {
  if (Math.max(numbersOf(working).length, numbersOf(key).length) > MOST_NUMBERS) return undefined;
  const shares = shareNumbers(key);
  const [mine, theirs] = [gatherRepeats(working), gatherRepeats(key)];
  const [myRepeats, theirRepeats] = [
    [working, mine],
    [key, theirs],
  ].map(([before, after]) => countSums(before) - countSums(after));
  if (myRepeats !== theirRepeats && functionTest()(mine, theirs)) return "different";
  if (agreeRespelled(working, key, shares, 1) || functionTest()(inLowestTerms(working), inLowestTerms(key)))
    return "same";
  if (myRepeats + theirRepeats > 0 && agreeRespelled(mine, theirs, shares, 1)) return "different";
  const pieces = placeValues(key);
  const splits = [...numbersIn(working).keys()].filter((name) => pieces.has(name)).length >= 2;
  return splits && agreeRespelled(working, key, new Set([...shares, ...pieces]), 0) ? "different" : undefined;
}

/** Undoes a common denominator: 3/6 + 2/6 is 1/2 + 1/3. A whole quotient is a division, and stays. */
function inLowestTerms(expr: Expr): Expr {
  if (expr.type !== "binary") return expr;
  const isFraction = expr.op === "/" && expr.left.type === "number" && expr.right.type === "number";
  const value = isFraction ? tryEvaluate(expr) : undefined;
  return value?.lt(ONE)
    ? { type: "number", value }
    : binary(expr.op, inLowestTerms(expr.left), inLowestTerms(expr.right));
}

function countSums(expr: Expr): number {
  if (expr.type !== "binary") return 0;
  return Number(expr.op === "+" || expr.op === "-") + countSums(expr.left) + countSums(expr.right);
}

export function matchMethods(working: Expr, key: Expr): Match | undefined {
  return matchStrictly(working, key) ?? matchKindly(working, key);
}
