// Turns the decoder's trees into exact readings of a problem. Trees with one canonical form pool their probability.
import {
  binary,
  type Expr,
  evaluate,
  isWhole,
  type MLeaf,
  type MNode,
  mapNumbers,
  numbersOf,
  type Rational,
  ReckonerError,
  rational,
  shorten,
  toMTree,
  treeKey,
  treeToExpr,
} from "../math/index.js";
import { FIRST_LEAF, FORMS, type LeafChoice, OPERATORS, OUTCOMES, type Outcome, type Slot } from "../models/choices.js";
import type { ScoredTree } from "../models/tree-search.js";

export interface Candidate {
  /** Canonical, over the problem's quantities (`N0`, `N1`, …) and the constants. */
  tree: MNode;
  finish?: "ceil" | "floor" | "mod" | "round";
  /** For `round`. */
  places?: number;
  /** After the finishing step. */
  value: Rational;
  /** The network's own, before calibration. */
  probability: number;
  /** The same for candidates that vote together. */
  key: string;
  /** Each solver's own probability, when two were pooled. */
  votes?: { tree: number; analogy: number };
}

/** An expression that a network wrote, with no finishing step in it. */
export interface Written {
  inner: Expr;
  outcome: Outcome;
  probability: number;
}

const LEAST_OUTCOME = 0.01;

function nodeOf({ choice, form, children = [] }: Slot, leaves: LeafChoice[]): MNode | MLeaf {
  if (choice >= FIRST_LEAF) return { ...leaves[choice - FIRST_LEAF], form: FORMS[form] };
  return { op: OPERATORS[choice - 1], children: children.map((child) => nodeOf(child, leaves)) };
}

export function expressionOfSlots(slots: Slot[], leaves: LeafChoice[]): Expr {
  return treeToExpr({ op: "+", children: slots.map((slot) => nodeOf(slot, leaves)) });
}

/** Rounding to places is read from the text, so the network learns only the other finishing steps. */
export function unfinish(expr: Expr): { inner: Expr; outcome: Outcome } {
  if (expr.type !== "finish") return { inner: expr, outcome: "exact" };
  const [first, second] = expr.args;
  if (expr.step === "mod") return { inner: binary("/", first, second), outcome: "mod" };
  return { inner: first, outcome: expr.step === "round" ? "exact" : expr.step };
}

function finished(inner: Expr, { finish, places = 0 }: Pick<Candidate, "finish" | "places">): Expr {
  if (!finish) return inner;
  if (finish === "round")
    return { type: "finish", step: finish, args: [inner, { type: "number", value: rational(places) }] };
  if (finish !== "mod") return { type: "finish", step: finish, args: [inner] };
  if (inner.type !== "binary" || inner.op !== "/") throw new ReckonerError("no-tree", "A remainder needs a division.");
  return { type: "finish", step: finish, args: [inner.left, inner.right] };
}

/** The short form that a teacher would write. */
export function expressionOf(candidate: Pick<Candidate, "tree" | "finish" | "places">): Expr {
  return finished(shorten(candidate.tree, { asQuotient: candidate.finish === "mod" }), candidate);
}

function finishOf(outcome: Outcome, value: Rational, places?: number): Pick<Candidate, "finish" | "places"> {
  if (outcome === "mod") return { finish: outcome };
  if (outcome === "ceil" || outcome === "floor") return isWhole(value) ? {} : { finish: outcome };
  return places === undefined || isWhole(value.mul(rational(10).pow(places))) ? {} : { finish: "round", places };
}

/** Equal numbers are one quantity to a vote. */
function keyByValue(expr: Expr, tree: MNode, leaves: LeafChoice[]): string {
  const hasTwin = numbersOf(expr).some(({ value }) => leaves.filter((leaf) => leaf.value.equals(value)).length > 1);
  return treeKey(
    hasTwin ? toMTree(mapNumbers(expr, ({ value }) => ({ type: "number", value, symbol: value.toFraction() }))) : tree,
  );
}

/** Each of the decoder's trees with each likely finishing step. */
export function writtenTrees(trees: ScoredTree[], outcomes: Float32Array, leaves: LeafChoice[]): Written[] {
  const answerable = OUTCOMES.filter((outcome) => outcome !== "unanswerable");
  const total = answerable.reduce((sum, _, index) => sum + outcomes[index], 1e-30);
  return trees.flatMap(({ tree, logProbability }) =>
    answerable.flatMap((outcome, index) => {
      const share = outcomes[index] / total;
      if (outcome !== "exact" && share < LEAST_OUTCOME) return [];
      return { inner: expressionOfSlots(tree, leaves), outcome, probability: share * Math.exp(logProbability) };
    }),
  );
}

const likeliestFirst = (candidates: Iterable<Candidate>): Candidate[] =>
  [...candidates].sort((a, b) => b.probability - a.probability);

/** `places` is the rounding that the text asks for. */
export function poolCandidates(written: Written[], leaves: LeafChoice[], places?: number): Candidate[] {
  const pooled = new Map<string, Candidate>();
  for (const { inner, outcome, probability } of written) {
    try {
      const tree = toMTree(inner);
      const exact = evaluate(inner);
      const finish = finishOf(outcome, exact, places);
      const value = finish.finish ? evaluate(expressionOf({ tree, ...finish })) : exact;
      const key = `${finish.finish}:${keyByValue(inner, tree, leaves)}`;
      const candidate = pooled.get(key) ?? { tree, ...finish, value, key, probability: 0 };
      candidate.probability += probability;
      pooled.set(key, candidate);
    } catch (error) {
      // A tree that divides by zero or passes a limit is no reading.
      if (!(error instanceof ReckonerError)) throw error;
    }
  }
  return likeliestFirst(pooled.values());
}

/** Both solvers' candidates, joined by their trees. Each solver has half the say. */
export function poolSolvers(bySolver: Record<"tree" | "analogy", Candidate[]>): Candidate[] {
  const pooled = new Map<string, Candidate>();
  for (const solver of ["tree", "analogy"] as const) {
    for (const candidate of bySolver[solver]) {
      const earlier = pooled.get(candidate.key) ?? candidate;
      const votes = { tree: 0, analogy: 0, ...earlier.votes, [solver]: candidate.probability };
      pooled.set(candidate.key, { ...earlier, votes, probability: (votes.tree + votes.analogy) / 2 });
    }
  }
  return likeliestFirst(pooled.values());
}
