// Names what went wrong in a wrong prediction, so that a report can say which kind of error is the largest.
import { attempt, type Difference, type Expr, findDifferences } from "../../math/index.js";

export type ErrorKind = Difference["code"] | "several";

export const ERROR_KINDS: Record<ErrorKind, string> = {
  "missing-number": "A number left out",
  "extra-number": "A number too many",
  "wrong-number": "One number for another",
  operator: "A wrong operator",
  reversed: "Operands reversed",
  sign: "The key, negated",
  brackets: "Other brackets",
  structure: "Another structure",
  "finishing-step": "Rounding or remainder",
  several: "Several at once",
};

/** Missing when the two are equivalent, as when a key disagrees with its own expression. */
export function errorKindOf(prediction: Expr, key: Expr): ErrorKind | undefined {
  const codes = new Set(attempt(() => findDifferences(prediction, key))?.map(({ code }) => code));
  return codes.size > 1 ? "several" : [...codes][0];
}
