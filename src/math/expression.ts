import { type Rational, ZERO } from "./rational.js";

export type Operator = "+" | "-" | "*" | "/" | "^";
export type FinishingStep = "ceil" | "floor" | "round" | "mod";

export interface NumberExpr {
  type: "number";
  value: Rational;
  /** How to print it: "25%", "1/4", "π". */
  text?: string;
  /** Which quantity it is, such as "N0". Without one, a number is known by its value. */
  symbol?: string;
  start?: number;
  end?: number;
}

export interface BinaryExpr {
  type: "binary";
  op: Operator;
  left: Expr;
  right: Expr;
}

export interface NegateExpr {
  type: "negate";
  operand: Expr;
}

/** Only ever outermost. `round` takes a value and optionally its places; `mod` takes two values. */
export interface FinishExpr {
  type: "finish";
  step: FinishingStep;
  args: Expr[];
}

/** An expression as it is written. */
export type Expr = NumberExpr | BinaryExpr | NegateExpr | FinishExpr;

export function binary(op: Operator, left: Expr, right: Expr): BinaryExpr {
  return { type: "binary", op, left, right };
}

export function negate(operand: Expr): NegateExpr {
  return { type: "negate", operand };
}

/** Replaces each number, from left to right. */
export function mapNumbers(expr: Expr, replace: (number: NumberExpr) => Expr): Expr {
  switch (expr.type) {
    case "number":
      return replace(expr);
    case "binary":
      return binary(expr.op, mapNumbers(expr.left, replace), mapNumbers(expr.right, replace));
    case "negate":
      return negate(mapNumbers(expr.operand, replace));
    case "finish":
      return { ...expr, args: expr.args.map((arg) => mapNumbers(arg, replace)) };
  }
}

/** Every number, from left to right, exponents included. */
export function numbersOf(expr: Expr): NumberExpr[] {
  const numbers: NumberExpr[] = [];
  mapNumbers(expr, (number) => {
    numbers.push(number);
    return number;
  });
  return numbers;
}

/** What a finishing step works on, `round` always with its places. Any other expression is its own one argument. */
export function argumentsOf(expr: Expr): Expr[] {
  if (expr.type !== "finish") return [expr];
  return expr.step === "round" && expr.args.length === 1 ? [...expr.args, { type: "number", value: ZERO }] : expr.args;
}
