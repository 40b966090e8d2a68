import { ReckonerError } from "./errors.js";
import { evaluate } from "./evaluate.js";
import type { BinaryExpr, Expr, NumberExpr } from "./expression.js";
import { parseExpression } from "./parse.js";
import { formatNumber, type Rational } from "./rational.js";

const PRECEDENCE = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 4 } as const;
const FRACTION = 3;
const ATOM = 5;
const NOTATION = /^(?:π|-?(?:\d+(?:\.\d+)?[%‰]?|\d+\/\d+|\d+ \d+\/\d+%?))$/;

interface Printed {
  text: string;
  precedence: number;
}

/** Writes "360 / 20 * 15", with the fewest brackets that keep the meaning. It parses back to the same value. */
export function printExpression(expr: Expr): string {
  return print(expr).text;
}

/** A number's own text where that is notation for its value ("25%", but not "half" or "$3"), else its digits. */
export function printNumber({ value, text }: Pick<NumberExpr, "value" | "text">): string {
  const plain = formatNumber(value);
  return text !== undefined && text !== plain && NOTATION.test(text) && readsAs(text, value) ? text : plain;
}

function readsAs(text: string, value: Rational): boolean {
  try {
    return evaluate(parseExpression(text)).equals(value);
  } catch (error) {
    if (error instanceof ReckonerError) return false;
    throw error;
  }
}

function print(expr: Expr): Printed {
  switch (expr.type) {
    case "number": {
      const text = printNumber(expr);
      return { text, precedence: /[-/]/.test(text) ? FRACTION : ATOM };
    }
    case "negate":
      return { text: `-${following(print(expr.operand), PRECEDENCE["*"])}`, precedence: PRECEDENCE["*"] };
    case "finish":
      return { text: `${expr.step}(${expr.args.map(printExpression).join(", ")})`, precedence: ATOM };
    case "binary":
      return { text: printBinary(expr), precedence: PRECEDENCE[expr.op] };
  }
}

function printBinary(expr: BinaryExpr): string {
  const left = print(expr.left);
  const right = print(expr.right);
  const level = PRECEDENCE[expr.op];
  if (expr.op === "^") return `${leading(left, ATOM)}^${following(right, ATOM)}`;
  if (expr.op === "/") {
    // 1/2 / 3 has the right value, but nobody can read it.
    const dividend = left.precedence === FRACTION && left.text.includes("/") ? `(${left.text})` : leading(left, level);
    return `${dividend} / ${following(right, FRACTION + 1)}`;
  }
  // a + (b - c) keeps its brackets, so that the text shows the order of the steps.
  return `${leading(left, level)} ${expr.op} ${following(right, level + 1)}`;
}

function leading({ text, precedence }: Printed, needed: number): string {
  return precedence < needed ? `(${text})` : text;
}

/** A minus sign never comes straight after an operator. */
function following(printed: Printed, needed: number): string {
  return printed.text.startsWith("-") ? `(${printed.text})` : leading(printed, needed);
}
