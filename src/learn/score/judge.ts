// Marks one prediction against its key: by value, as written, and by tree.
import { numberOf } from "../../formats/keys.js";
import { rootsAsQuantities } from "../../math/canonical.js";
import {
  answersMatch,
  argumentsOf,
  attempt,
  branchNumber,
  type Expr,
  evaluate,
  type FinishedTree,
  finishedPathIou,
  finishedTreeKey,
  mapNumbers,
  numbersOf,
  quantityKey,
  type Rational,
  ReckonerError,
  rational,
  toFinishedTree,
  toRefMTree,
} from "../../math/index.js";
import { ground } from "../../solver/grounding.js";
import { spellingOf } from "../../solver/tree-solver.js";
import { type Quantity, scanQuantities } from "../../text/index.js";
import type { Case } from "./cases.js";
import { type ErrorKind, errorKindOf } from "./error-kinds.js";
import { hasSlots, readNotation } from "./notation.js";

export interface TreeMarks {
  expected: FinishedTree;
  predicted?: FinishedTree;
  sameExpression: boolean;
  sameTree: boolean;
  sameRefTree: boolean;
  iou: number;
  refIou: number;
  errorKind?: ErrorKind;
  /** Of the key. */
  branches: number;
  operators: number;
}

export interface Marks {
  key?: Rational;
  value?: Rational;
  /** Missing when there is no value to check. */
  right?: boolean;
  /** Missing when the key has no expression that makes a tree. */
  trees?: TreeMarks;
  /** The prediction is more than a bare number. */
  hasWorking: boolean;
  /** Why the prediction could not be read or worked out. */
  fault?: string;
}

/**
 * The text's numbers become single leaves, as they are for a solver: its `2/5` is not a division, and `20/100` is its
 * 20%. Equal numbers are then one quantity, since nothing tells which of two threes a key means.
 */
function overQuantities(expr: Expr, quantities: Quantity[]): Expr {
  if (quantities.length === 0) return expr;
  // With no constant 0.01, `20*0.01` is grounded as a division by 100, which cancels.
  const constants = numbersOf(expr).filter(({ value }) => !value.mul(100).equals(1));
  const leaves = [
    ...[{ value: rational(100) }, ...constants].map(({ value }) => ({ value })),
    ...quantities.map((quantity) => ({ value: quantity.value, text: spellingOf(quantity) })),
  ];
  const grounded = attempt(() => ground(expr, quantities, leaves)) ?? expr;
  return mapNumbers(grounded, ({ type, value, text }) => ({ type, value, text }));
}

function treeOf(expr: Expr): FinishedTree | undefined {
  return attempt(() => toFinishedTree(rootsAsQuantities(expr)));
}

function refined({ step, trees }: FinishedTree): FinishedTree {
  return { step, trees: trees.map(toRefMTree) };
}

/** Brackets, spacing and the spelling of numbers aside. */
function writtenForm(expr: Expr): string {
  if (expr.type === "number") return quantityKey(expr);
  if (expr.type === "negate") return `neg ${writtenForm(expr.operand)}`;
  if (expr.type === "finish") return [expr.step, ...argumentsOf(expr).map(writtenForm)].join(" ");
  return `${expr.op} ${writtenForm(expr.left)} ${writtenForm(expr.right)}`;
}

function operatorCount(expr: Expr): number {
  if (expr.type === "number") return 0;
  if (expr.type === "negate") return operatorCount(expr.operand);
  if (expr.type === "binary") return 1 + operatorCount(expr.left) + operatorCount(expr.right);
  return expr.args.reduce((sum, arg) => sum + operatorCount(arg), Number(expr.step === "mod"));
}

function isSame(a: FinishedTree | undefined, b: FinishedTree | undefined): boolean {
  return a !== undefined && b !== undefined && finishedTreeKey(a) === finishedTreeKey(b);
}

function markTrees(key: Expr, prediction: Expr | undefined, quantities: Quantity[]): TreeMarks | undefined {
  const [gold, guess] = [overQuantities(key, quantities), prediction && overQuantities(prediction, quantities)];
  const expected = treeOf(gold);
  if (!expected) return undefined;
  let predicted = guess && treeOf(guess);
  // `12/4*3` splits the text's 3/4, and is still the tree of `12*(3/4)`.
  if (prediction && !isSame(expected, predicted) && isSame(treeOf(key), treeOf(prediction))) predicted = expected;
  return {
    expected,
    predicted,
    sameExpression: predicted !== undefined && writtenForm(gold) === writtenForm(guess as Expr),
    sameTree: isSame(expected, predicted),
    sameRefTree: isSame(refined(expected), predicted && refined(predicted)),
    iou: predicted ? finishedPathIou(predicted, expected) : 0,
    refIou: predicted ? finishedPathIou(refined(predicted), refined(expected)) : 0,
    errorKind: guess && !isSame(expected, predicted) ? errorKindOf(guess, gold) : undefined,
    branches: Math.max(...expected.trees.map(branchNumber)),
    operators: operatorCount(gold),
  };
}

export function judge({ text, numbers, answer, expression, prediction, predictedAnswer }: Case): Marks {
  const given = numbers?.map(numberOf);
  const quantities = attempt(() => scanQuantities(text || (numbers ?? []).join(" ; "))) ?? [];
  const scanned = text && !numbers ? quantities.map(({ value }) => value) : undefined;
  const values = given?.every((value): value is Rational => value !== undefined) ? given : scanned;
  const worth = (written: string | undefined, expr: Expr | undefined): Rational | undefined =>
    expr && (values || !hasSlots(written)) ? evaluate(expr) : undefined;

  const gold = expression === undefined ? undefined : attempt(() => readNotation(expression, values));
  const key = answer === undefined ? attempt(() => worth(expression, gold)) : numberOf(answer);
  let value = predictedAnswer === undefined ? undefined : numberOf(predictedAnswer);
  let [guess, fault]: [Expr?, string?] = [];
  try {
    guess = prediction === undefined ? undefined : readNotation(prediction, values);
    value ??= worth(prediction, guess);
  } catch (error) {
    if (!(error instanceof ReckonerError)) throw error;
    fault = error.message;
  }
  if (guess && key && !value) fault ??= "The prediction has slots, and the row has no text or numbers to fill them.";
  return {
    key,
    value,
    right: key && value !== undefined && answersMatch(value, key),
    trees: gold && markTrees(gold, guess, values ? quantities : []),
    hasWorking: guess !== undefined && (operatorCount(guess) > 0 || hasSlots(prediction)),
    fault,
  };
}
