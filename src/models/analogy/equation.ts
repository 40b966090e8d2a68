// The reader's equations: prefix tokens, where `N0` is a number of the text, `C60` a constant, and `L2/3` any other number.
import {
  binary,
  type Expr,
  type NumberExpr,
  negate,
  type Operator,
  ReckonerError,
  rational,
} from "../../math/index.js";
import type { LeafChoice } from "../choices.js";
import type { SolverSettings } from "../config.js";

export type Equation = string[];

export const [START, END, LITERAL] = ["<start>", "<end>", "<literal>"];
export const FINISHES = ["ceil", "floor", "mod"];
const ARITY: Record<string, number> = { "+": 2, "-": 2, "*": 2, "/": 2, "^": 2, negate: 1, ceil: 1, floor: 1, mod: 2 };

export const arityOf = (token: string): number => ARITY[token] ?? 0;
export const isLiteral = (token: string): boolean => token.startsWith("L");

/** The tokens that are generated, where the others are copied. `LITERAL` is only ever an input. */
export function vocabularyOf({ constants }: SolverSettings): string[] {
  return [START, LITERAL, END, ...Object.keys(ARITY), ...constants.map((constant) => `C${constant}`)];
}

export function tokenOf(
  { symbol, value }: Pick<NumberExpr, "symbol" | "value">,
  { constants }: SolverSettings,
): string {
  if (symbol && /^[NC]/.test(symbol)) return symbol;
  return constants.includes(value.toString()) ? `C${value}` : `L${value.toFraction()}`;
}

interface Operand {
  tokens: Equation;
  /** Subtracted, or divided by. */
  inverted: boolean;
}

/** Compound operands keep their order. Constants come next, then the text's numbers in their own order. */
function placeOf({ tokens }: Operand): number {
  if (tokens.length > 1) return -2;
  return tokens[0].startsWith("N") ? Number(tokens[0].slice(1)) : -1;
}

/** Normalises as REAL does: a run of sums or of products goes into text order, and terms that cancel are removed. */
export function toEquation(expr: Expr, settings: SolverSettings): Equation {
  const convert = (part: Expr): Equation => toEquation(part, settings);
  if (expr.type === "number") return [tokenOf(expr, settings)];
  if (expr.type === "negate") return ["negate", ...convert(expr.operand)];
  // Rounding to places is read from the text.
  if (expr.type === "finish")
    return expr.step === "round" ? convert(expr.args[0]) : [expr.step, ...expr.args.flatMap(convert)];
  if (expr.op === "^") return ["^", ...convert(expr.left), ...convert(expr.right)];

  const [direct, inverse] = expr.op === "+" || expr.op === "-" ? ["+", "-"] : ["*", "/"];
  const gather = (part: Expr, inverted: boolean): Operand[] =>
    part.type === "binary" && (part.op === direct || part.op === inverse)
      ? [...gather(part.left, inverted), ...gather(part.right, inverted !== (part.op === inverse))]
      : [{ tokens: convert(part), inverted }];
  const all = gather(expr, false);
  const kept: Operand[] = [];
  for (const operand of all) {
    const opposite = kept.findIndex(
      ({ tokens, inverted }) => inverted !== operand.inverted && String(tokens) === String(operand.tokens),
    );
    if (opposite >= 0) kept.splice(opposite, 1);
    else kept.push(operand);
  }
  const operands = kept.some(({ inverted }) => !inverted) ? kept : all;
  const [first, ...rest] = operands.sort((a, b) => Number(a.inverted) - Number(b.inverted) || placeOf(a) - placeOf(b));
  const operators = rest.map(({ inverted }) => (inverted ? inverse : direct)).reverse();
  return [...operators, ...first.tokens, ...rest.flatMap(({ tokens }) => tokens)];
}

/** How many more operands an equation needs to be whole. */
export function openOperands(equation: Equation): number {
  return equation.reduce((open, token) => open - 1 + arityOf(token), 1);
}

export function fromEquation(equation: Equation, leaves: LeafChoice[]): Expr {
  let at = 0;
  function next(): Expr {
    const token = equation[at++];
    if (token === undefined) throw new ReckonerError("syntax", "The equation is not whole.");
    if (token === "negate") return negate(next());
    if (token === "ceil" || token === "floor") return { type: "finish", step: token, args: [next()] };
    if (token === "mod") return { type: "finish", step: token, args: [next(), next()] };
    if (arityOf(token) === 2) return binary(token as Operator, next(), next());
    if (isLiteral(token)) return { type: "number", value: rational(token.slice(1)), symbol: token };
    return { type: "number", ...(leaves.find(({ symbol = "C1" }) => symbol === token) as LeafChoice) };
  }
  return next();
}
