import { evaluate } from "./evaluate.js";
import { binary, type Expr, type NumberExpr } from "./expression.js";
import { printExpression, printNumber } from "./print.js";
import { exactString, isNegative, toNumber, ZERO } from "./rational.js";

export interface Step {
  /** One operation on numbers: "360 / 20". */
  expression: string;
  value: number;
  exact: string;
  /** "360 / 20 = 18". */
  text: string;
}

/** The working, one operation a step, in the order that a person would do it. The last step gives the value. */
export function stepsOf(expr: Expr): Step[] {
  const steps: Step[] = [];

  function record(operation: Expr, inFractions: boolean): NumberExpr {
    const value = evaluate(operation);
    const exact = exactString(value);
    const result: NumberExpr = { type: "number", value, text: inFractions ? exact : undefined };
    const expression = printExpression(operation);
    steps.push({ expression, value: toNumber(value), exact, text: `${expression} = ${printNumber(result)}` });
    return result;
  }

  function work(part: Expr): NumberExpr {
    if (part.type === "number") return part;
    if (part.type === "finish") return record({ ...part, args: part.args.map(work) }, false);
    if (part.type === "binary") {
      const [left, right] = [work(part.left), work(part.right)];
      return record(binary(part.op, left, right), isFraction(left) || isFraction(right));
    }
    const operand = work(part.operand);
    if (part.operand.type === "number" && !isNegative(operand.value)) {
      return { type: "number", value: operand.value.neg(), text: `-${printNumber(operand)}` };
    }
    return record(binary("-", { type: "number", value: ZERO }, operand), isFraction(operand));
  }

  work(expr);
  return steps;
}

/** Working in fractions stays in fractions: 1 - 1/4 is 3/4, not 0.75. */
function isFraction(number: NumberExpr): boolean {
  return printNumber(number).includes("/");
}
