import type { Expr, Operator } from "../math/expression.js";
import type { Form, Span } from "./types.js";

/** A slip before it is put into words. Its span is over the plain text. */
export type Fault = Span & { expected?: string } & (
    | { code: "arithmetic" | "order-of-operations"; calculation: Expr; written: Span }
    | { code: "wrong-operator"; operand: Expr; used: Operator; wanted: Operator }
    | { code: "reversed"; calculation: Expr }
    | { code: "miscopied" | "number-left-out" | "extra-number" | "wrong-number"; operand: Expr }
    | { code: "wrong-form"; form: Form }
    | { code: "unreadable"; reason?: string }
    | { code: "rounded-early" | "brackets" | "wrong-method" | "not-rounded" | "wrong-rounding" | "divided-by-zero" }
    | { code: "wrong-unit" | "not-worked-out" | "wrong-answer" | "several-answers" }
  );

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}
