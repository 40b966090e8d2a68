// From a problem and its expression to the decoder's targets.
import {
  answersMatch,
  type Expr,
  evaluate,
  formatNumber,
  isLeaf,
  leavesOf,
  type MLeaf,
  type MNode,
  parseExpression,
  type Rational,
  ReckonerError,
  toMTree,
  toRefMTree,
} from "../math/index.js";
import { FIRST_LEAF, FORMS, type LeafChoice, leafChoices, OPERATORS, type Slot } from "../models/choices.js";
import type { SolverSettings } from "../models/config.js";
import { type TokenizedProblem, tokenizeProblem } from "../models/problem-tokens.js";
import { rolesOf } from "../models/roles.js";
import type { Tokenizer } from "../models/tokenizer.js";
import { depthOf, type Example } from "../models/tree-loss.js";
import { expressionOfSlots, unfinish } from "../solver/candidates.js";
import { ground } from "../solver/grounding.js";
import { roundingOf } from "../solver/tree-solver.js";
import { type Language, scanQuantities } from "../text/index.js";

export interface Problem {
  id?: string;
  text: string;
  expression?: string;
  answer?: string;
  unanswerable?: boolean;
  /** The text that augmentation began with. */
  original?: string;
  /** In an episode, the solved problem that alone settles this one. */
  example?: { text: string; expression: string };
}

export interface ExampleSettings {
  language: Language;
  solver: SolverSettings;
  tokenizer: Tokenizer;
}

function leafOrder({ choice, form, children }: Slot): number[] {
  return children ? children.flatMap(leafOrder).sort((a, b) => a - b) : [choice * FORMS.length + form];
}

/** Operators first, then constants, then numbers in text order. Like operators follow their earliest numbers. */
function compareSlots(a: Slot, b: Slot): number {
  if (a.choice !== b.choice) return a.choice - b.choice;
  const [left, right] = [leafOrder(a), leafOrder(b)];
  const differs = left.findIndex((place, i) => i < right.length && place !== right[i]);
  return differs >= 0 ? left[differs] - right[differs] : left.length - right.length;
}

function slotsOf({ children }: MNode, leaves: LeafChoice[], limit: number): Slot[] {
  if (children.length > limit)
    throw new ReckonerError("too-wide", `a node has ${children.length} children, and a goal has ${limit} slots`);
  const slotOf = (child: MNode | MLeaf): Slot =>
    isLeaf(child)
      ? {
          choice: FIRST_LEAF + leaves.findIndex(({ symbol }) => symbol === child.symbol),
          form: FORMS.indexOf(child.form),
        }
      : { choice: 1 + OPERATORS.indexOf(child.op), form: 0, children: slotsOf(child, leaves, limit) };
  return children.map(slotOf).sort(compareSlots);
}

export function keyOf({ answer, expression }: Problem): Rational | undefined {
  const written = answer ?? expression;
  return written === undefined ? undefined : evaluate(parseExpression(written));
}

/** The problem's expression, once it is seen to give the key. */
export function checkedExpression(record: Problem, { askedUnit }: TokenizedProblem, language: Language): Expr {
  if (record.expression === undefined) throw new ReckonerError("no-expression", "it has no expression");
  const expr = parseExpression(record.expression);
  const [value, key] = [evaluate(expr), keyOf(record) as Rational];
  const places = roundingOf(record.text, askedUnit, language);
  if (answersMatch(value, key) || (places !== undefined && places >= 0 && value.round(places).equals(key))) return expr;
  throw new ReckonerError(
    "wrong-key",
    `its expression gives ${formatNumber(value)}, and its key is ${formatNumber(key)}`,
  );
}

/** Throws a `ReckonerError` whose code and message say why the problem cannot be learned from. */
export function toExample(record: Problem, { language, solver, tokenizer }: ExampleSettings): Example {
  const problem = tokenizeProblem(record.text, scanQuantities(record.text), tokenizer, language);
  if (problem.quantities.length === 0) throw new ReckonerError("no-numbers", "the text has no numbers");
  if (record.unanswerable) return { problem, outcome: "unanswerable", tree: [] };

  const { inner, outcome } = unfinish(checkedExpression(record, problem, language));
  const leaves = leafChoices(solver, problem.quantities);
  const canonical = toMTree(ground(inner, problem.quantities, leaves));
  if (leavesOf(canonical).some(({ symbol }) => symbol === "scale")) {
    throw new ReckonerError("ungrounded", "its key is in a scale, such as thousands, that the question does not name");
  }
  if (canonical.children.length === 0) throw new ReckonerError("empty-tree", "its expression cancels to zero");
  const tree = slotsOf(solver.target === "refmtree" ? toRefMTree(canonical) : canonical, leaves, solver.slots);
  if (depthOf(tree) > solver.depth)
    throw new ReckonerError("too-deep", `its tree has ${depthOf(tree)} levels, and the decoder has ${solver.depth}`);
  if (!evaluate(expressionOfSlots(tree, leaves)).equals(evaluate(inner)))
    throw new ReckonerError("wrong-tree", "its tree has another value");
  return { problem, outcome, tree, roles: rolesOf(canonical, problem.quantities.length) };
}
