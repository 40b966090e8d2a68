// A language model proposes an expression and nothing else: it is parsed here, its numbers are checked against the
// text, and the arithmetic is ours.
import {
  type Expr,
  evaluate,
  exactString,
  formatNumber,
  type NumberExpr,
  parseExpression,
  type Rational,
  ReckonerError,
  rational,
  toMTree,
} from "../../math/index.js";
import { answerUnit, type Quantity, scanQuantities } from "../../text/index.js";
import { unfinish } from "../candidates.js";
import { answered, type Interpretation, type Solution } from "../solution.js";
import { NoAnswer } from "./endpoint.js";

export const CONSTANTS = ["1", "2", "7", "12", "24", "60", "100", "365", "1000", "3.14"];
const LONGEST_EXPRESSION = 300;

/** Takes off what chat models wrap an expression in. A result that the model added is dropped unread. */
function expressionIn(reply: string): string {
  const said = (reply.split("</think>").at(-1) ?? "").trim();
  if (said.length > 10 * LONGEST_EXPRESSION) return "";
  const written = (/```(?:[a-z]*\n)?([^`]*)```/.exec(said)?.[1] ?? said)
    .replace(/[`$]|\\[()[\]]/g, "")
    .trim()
    .replace(/^\*\*(.*)\*\*$/, "$1")
    .replace(/^(?:expression|answer|算式|x) ?[:：=]\s*/i, "")
    .replace(/=[^=\n]*$|[.。]$/, "");
  return written.length > LONGEST_EXPRESSION || written.includes("\n") ? "" : written;
}

/** The numbers by which a quantity may be written: 25 for 25%, 2 and 5 for 2/5, 3 for "three dozen". */
function spellings({ value, kind, mantissa }: Quantity): Rational[] {
  const size = value.abs();
  const parts = { percent: [size.mul(100)], fraction: [rational(size.n), rational(size.d)], whole: [], decimal: [] };
  return [value, size, ...parts[kind], ...(mantissa ? [mantissa] : [])];
}

/** Ties each number to a quantity of the text, and refuses one that has none. */
function ground(expr: Expr, quantities: Quantity[], used: Set<number>): Expr {
  function groundNumber(number: NumberExpr): NumberExpr {
    const same = quantities.findIndex(({ value }) => value.equals(number.value));
    const index = same >= 0 ? same : quantities.findIndex((q) => spellings(q).some((n) => n.equals(number.value)));
    if (index >= 0) used.add(index);
    else if (!CONSTANTS.includes(formatNumber(number.value)))
      throw new NoAnswer("rejected", `used ${formatNumber(number.value)}, which is not in the text`);
    return same >= 0 ? { ...number, symbol: `N${same}` } : number;
  }
  const inner = (part: Expr): Expr => ground(part, quantities, used);
  // A cube's exponent and a count of decimal places are notation, and no quantities.
  const unlessSmall = (part: Expr, most: number): Expr =>
    part.type === "number" && part.value.d === 1n && part.value.lte(most) ? part : inner(part);
  if (expr.type === "number") return groundNumber(expr);
  if (expr.type === "negate") return { ...expr, operand: inner(expr.operand) };
  if (expr.type === "binary")
    return { ...expr, left: inner(expr.left), right: expr.op === "^" ? unlessSmall(expr.right, 3) : inner(expr.right) };
  return {
    ...expr,
    args: expr.args.map((arg, at) => (at && expr.step === "round" ? unlessSmall(arg, 6) : inner(arg))),
  };
}

export function readReply(reply: string, text: string, declined: Solution): Solution {
  const written = expressionIn(reply);
  if (/^none\b/i.test(written)) throw new NoAnswer("declined", "found no answer either");
  const quantities = scanQuantities(text);
  const used = new Set<number>();
  try {
    const expr = ground(parseExpression(written), quantities, used);
    if (expr.type === "number" || used.size === 0)
      throw new NoAnswer("rejected", "gave no calculation with the numbers of the text");
    const value = evaluate(expr);
    // Nothing calibrates the language model, so the only honest figure is the solver's own for that value.
    const confidence = declined.alternatives.find(({ exact }) => exact === exactString(value))?.confidence ?? 0;
    const tree = toMTree(unfinish(expr).inner);
    const reading: Interpretation = { expr, value, tree, confidence };
    const language = declined.language ?? "en";
    const unit = answerUnit(text, quantities);
    // As in the tree solver: Chinese answers "what percent" with a ratio.
    const solution = answered(language, quantities, [reading], language === "zh" && unit === "%" ? undefined : unit);
    return {
      ...declined,
      ...solution,
      id: declined.id,
      similar: declined.similar,
      quantities: solution.quantities.map((quantity, index) => ({ ...quantity, used: used.has(index) })),
      alternatives: [
        ...solution.alternatives,
        ...declined.alternatives.filter(({ exact }) => exact !== solution.exact),
      ],
    };
  } catch (error) {
    if (!(error instanceof ReckonerError)) throw error;
    throw new NoAnswer("rejected", "did not reply with an expression that has a value");
  }
}
