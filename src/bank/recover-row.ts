// The likeliest expression whose value is a row's key, and the probability that it is the author's working.
// That is its weight against the other trees that fit, and against the chance that the key is wrong or fits by luck.
import {
  attempt,
  type Expr,
  equivalent,
  evaluate,
  isWhole,
  LIMITS,
  leavesOf,
  mapNumbers,
  pathIou,
  printExpression,
  type Rational,
  rational,
  shorten,
  toMTree,
  toNumber,
  treeKey,
} from "../math/index.js";
import { expressionOf } from "../solver/candidates.js";
import { keyTest, slipOf, workOut } from "../solver/key-check.js";
import type { Proposals, Solver } from "../solver/solver.js";
import { spellingOf } from "../solver/tree-solver.js";
import { needsFigure, plainArithmetic } from "../text/index.js";
import { withinLimits } from "./context.js";
import { type Content, type Recovered, SURE } from "./entries.js";
import { fitKey, type Ingredient } from "./fit-key.js";
import { sharesOf } from "./shape.js";

export const USUAL_BUDGET = 100_000;

const WIDE_SEARCH = { beam: 36, margin: 11 };
/** The chance that a key is wrong and is this very number, by how it relates to the solver's answer. */
const WRONG_KEY = { operation: 0.004, typo: 0.002, other: 0.0001 };
/** The chance that a working which the solver missed has this very value. Small whole numbers are hit often. */
const LUCK = { small: 0.02, other: 0.002 };
/** An expression that the solver did not propose, or that leaves out a picture, is never sure. */
const AT_MOST_DOUBTFUL = 0.75 * SURE;

type Weighed = { expr: Expr; weight: number };
type IsKey = (value: Rational) => boolean;

/** The heaviest of the expressions, with the weights of those equivalent to it, against all of them and `rest`. */
function strongest(fits: Weighed[], rest: number): Recovered | undefined {
  const groups: (Weighed & { plain: Expr })[] = [];
  for (const { expr, weight } of fits.toSorted((a, b) => b.weight - a.weight)) {
    const plain = mapNumbers(expr, ({ value }) => ({ type: "number", value }));
    const group = groups.find((each) => equivalent(each.plain, plain));
    if (group) group.weight += weight;
    else groups.push({ expr, plain, weight });
  }
  const [best] = groups.sort((a, b) => b.weight - a.weight);
  const total = fits.reduce((sum, { weight }) => sum + weight, rest);
  return best && { expression: printExpression(best.expr), confidence: best.weight / total };
}

function fromCandidates({ candidates }: Proposals, key: Rational, isKey: IsKey): Recovered | undefined {
  const shares = sharesOf(candidates);
  const fits = candidates.flatMap((candidate, at) =>
    leavesOf(candidate.tree).length > 1 && isKey(candidate.value)
      ? [{ expr: expressionOf(candidate), weight: shares[at] }]
      : [],
  );
  if (fits.length === 0) return undefined;
  const rival = candidates.find(({ value }) => !isKey(value));
  const slip = rival && slipOf({ expr: expressionOf(rival), value: rival.value }, key);
  const missing = Math.max(0.01, 1 - shares.reduce((sum, share) => sum + share, 0));
  const luck = isWhole(key) && key.abs().lte(20) ? LUCK.small : LUCK.other;
  return strongest(fits, (rival?.confidence ?? 0) * WRONG_KEY[slip ?? "other"] + missing * luck);
}

/** The text's numbers, 1 and 2, and the constants that the solver reached for. */
function ingredientsOf({ quantities, candidates }: Proposals): Ingredient[] {
  const hasParts = quantities.some(({ kind }) => kind === "fraction" || kind === "percent");
  const constants = new Map([
    ["1", hasParts ? 0.5 : 2],
    ["2", 2.5],
  ]);
  for (const { value, symbol } of candidates.slice(0, 5).flatMap(({ tree }) => leavesOf(tree)))
    if (!symbol?.startsWith("N")) constants.set(value.toFraction(), value.equals(1) ? 0.5 : 1.2);
  return [
    ...quantities.map((quantity, at): Ingredient => {
      const { value, spelled } = quantity;
      const number = { type: "number", value, text: spellingOf(quantity), symbol: `N${at}` } as const;
      return { number, use: 0, omit: spelled || value.equals(1) ? 0.5 : 2 };
    }),
    ...[...constants].map(([value, use]): Ingredient => {
      const symbol = value === "1" ? undefined : `C${value}`;
      return { number: { type: "number", value: rational(value), symbol }, use, omit: 0 };
    }),
  ];
}

/** Among the expressions that fit, the solver's near misses say which is likeliest. */
function fromSearch(proposals: Proposals, key: Rational, isKey: IsKey, budget: number): Recovered | undefined {
  const guesses = proposals.candidates.slice(0, 8);
  const fits = new Map<string, Weighed>();
  for (const { expr, cost } of fitKey(ingredientsOf(proposals), toNumber(key), budget)) {
    const tree = attempt(() => (isKey(evaluate(expr)) ? toMTree(expr) : undefined));
    if (!tree || leavesOf(tree).length < 2 || fits.has(treeKey(tree))) continue;
    const likeness = Math.max(0, ...guesses.map((guess) => pathIou(guess.tree, tree)));
    fits.set(treeKey(tree), { expr: shorten(tree), weight: Math.exp(3 * likeness - cost) });
  }
  const found = strongest([...fits.values()], 0.5);
  return found && { ...found, confidence: found.confidence * AT_MOST_DOUBTFUL };
}

async function likeliest(
  solver: Solver,
  text: string,
  key: Rational,
  isKey: IsKey,
  budget: number,
): Promise<Recovered | undefined> {
  if (text.length > LIMITS.problemCharacters) return undefined;
  const sum = workOut(plainArithmetic(text));
  if (sum) return isKey(sum.value) ? { expression: printExpression(sum.expr), confidence: 1 } : undefined;
  const usual = await withinLimits(solver.propose(text));
  if (!usual || usual.quantities.length === 0) return undefined;
  const first = fromCandidates(usual, key, isKey);
  if (budget === 0 || (first && first.confidence >= SURE)) return first;
  const wide = (await solver.propose(text, WIDE_SEARCH)) ?? usual;
  const second = fromCandidates(wide, key, isKey) ?? first;
  if (second && second.confidence >= AT_MOST_DOUBTFUL) return second;
  const third = fromSearch(wide, key, isKey, budget);
  return (third?.confidence ?? 0) > (second?.confidence ?? 0) ? third : second;
}

export async function recoverExpression(
  solver: Solver,
  record: Content,
  budget: number,
): Promise<Recovered | undefined> {
  const key = workOut(record.answer)?.value;
  const found = key && (await likeliest(solver, record.text, key, keyTest(record, key), budget));
  if (!found) return undefined;
  const most = record.hasFigure || needsFigure(record.text) ? AT_MOST_DOUBTFUL : 1;
  return { ...found, confidence: Math.max(0.001, Math.round(Math.min(most, found.confidence) * 1000) / 1000) };
}
