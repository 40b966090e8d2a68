import { finishedTreeKey, rootsAsQuantities, toFinishedTree } from "./canonical.js";
import { type Difference, findDifferences } from "./differences.js";
import { equivalent } from "./equivalence.js";
import { evaluate } from "./evaluate.js";
import { binary, type Expr, type FinishingStep, type Operator } from "./expression.js";
import { finishedPathIou } from "./metrics.js";
import { parseExpression } from "./parse.js";
import { printExpression } from "./print.js";

export interface Comparison {
  sameValue: boolean;
  sameTree: boolean;
  /** Equal as functions of the quantities. */
  equivalent: boolean;
  /** Path IoU, from 0 to 1. */
  iou: number;
  /** In plain words. Empty exactly when the two are equivalent. */
  differences: string[];
}

const AS_WRITTEN: Record<Operator, string> = {
  "+": "is added",
  "-": "is subtracted",
  "*": "is a factor",
  "/": "is a divisor",
  "^": "is an exponent",
};
const IN_KEY: Record<Operator, string> = {
  "+": "adds it",
  "-": "subtracts it",
  "*": "multiplies by it",
  "/": "divides by it",
  "^": "raises to that power",
};
const FINISHES: Record<FinishingStep, [written: string, key: string]> = {
  ceil: ["is rounded up", "rounds it up"],
  floor: ["is rounded down", "rounds it down"],
  round: ["is rounded to the nearest", "rounds it to the nearest"],
  mod: ["is a remainder", "takes the remainder"],
};

/**
 * Compares an expression with the key.
 *
 * @example compare("13*(10+3)+40", "13*(10+3)-40").differences // ["40 is added; the key subtracts it"]
 */
export function compare(expression: string | Expr, key: string | Expr): Comparison {
  const [a, b] = [read(expression), read(key)];
  const sameValue = evaluate(a).equals(evaluate(b));
  const [treeOfA, treeOfB] = [a, b].map((expr) => toFinishedTree(rootsAsQuantities(expr)));
  const sameTree = finishedTreeKey(treeOfA) === finishedTreeKey(treeOfB);
  const sameFunction = sameTree || equivalent(a, b);
  return {
    sameValue,
    sameTree,
    equivalent: sameFunction,
    iou: finishedPathIou(treeOfA, treeOfB),
    differences: sameFunction ? [] : findDifferences(a, b).map(describeDifference),
  };
}

function read(expression: string | Expr): Expr {
  const expr = typeof expression === "string" ? parseExpression(expression) : expression;
  // What has no value is refused here, whichever part of the comparison is asked for.
  evaluate(expr);
  return expr;
}

/** One difference in plain English. */
function describeDifference(difference: Difference): string {
  switch (difference.code) {
    case "operator": {
      const { operand, used, expected, within } = difference;
      const place = within ? `In ${printExpression(within)}, ` : "";
      return `${place}${printExpression(operand)} ${AS_WRITTEN[used]}; the key ${IN_KEY[expected]}`;
    }
    case "reversed": {
      const { op, left, right } = difference;
      const [written, wanted] = [binary(op, left, right), binary(op, right, left)].map(printExpression);
      return `${written} is the wrong way round; the key has ${wanted}`;
    }
    case "missing-number":
      return `${printExpression(difference.operand)} is left out; the key ${difference.op ? IN_KEY[difference.op] : "uses it"}`;
    case "extra-number":
      return `${printExpression(difference.operand)} ${difference.op ? AS_WRITTEN[difference.op] : "is used"}; the key leaves it out`;
    case "wrong-number":
      return `${printExpression(difference.used)} is used where the key has ${printExpression(difference.expected)}`;
    case "finishing-step": {
      const { used, expected } = difference;
      const written = used ? FINISHES[used][0] : "is left as it is";
      return `The result ${written}; the key ${expected ? FINISHES[expected][1] : "leaves it as it is"}`;
    }
    case "sign":
      return "The result has the opposite sign to the key's";
    case "brackets":
      return "The brackets differ from the key's, so the operations are done in another order";
    case "structure":
      return "The key's numbers are used, but combined in another way";
  }
}
