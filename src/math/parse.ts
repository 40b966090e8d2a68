import { ReckonerError } from "./errors.js";
import { binary, type Expr, type FinishingStep, negate } from "./expression.js";
import { checkLimit } from "./limits.js";
import { type Rational, rational } from "./rational.js";
import { syntaxError, type Token, tokenize } from "./tokens.js";

export interface ParseOptions {
  /** The value of π. */
  pi?: Rational;
  /** Named quantities, such as `{ N0: rational(20) }`. */
  symbols?: Record<string, Rational>;
}

/** The value that school books and their answer keys use. */
export const DEFAULT_PI: Rational = rational("3.14");

const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const FINISHING_STEPS: readonly FinishingStep[] = ["ceil", "floor", "round", "mod"];

interface Cursor extends ParseOptions {
  source: string;
  tokens: Token[];
  index: number;
  depth: number;
}

/**
 * Reads an expression as people and data sets write it. From loosest to tightest:
 * `+ -`, the ratio `:`, `* /` and implicit products, a leading minus, powers.
 */
export function parseExpression(text: string, options: ParseOptions = {}): Expr {
  checkLimit("expressionCharacters", text.length);
  if (text.trim() === "") throw new ReckonerError("syntax", "The expression is empty.");
  const parse = (thousands: boolean): Expr =>
    parseWhole({ ...options, source: text, tokens: tokenize(text, thousands), index: 0, depth: 0 });
  try {
    return parse(true);
  } catch (error) {
    // In mod(500,120) the one comma must part the arguments.
    if (/mod/i.test(text) && text.split(/[,，]/).length === 2) return parse(false);
    throw error;
  }
}

function peek(cursor: Cursor): Token {
  return cursor.tokens[cursor.index];
}

function signOf(token: Token): string {
  return token.kind === "sign" ? token.text : "";
}

function take(cursor: Cursor, sign: string): boolean {
  if (signOf(peek(cursor)) !== sign) return false;
  cursor.index++;
  return true;
}

function fail(cursor: Cursor, problem: string): never {
  throw syntaxError(cursor.source, peek(cursor).start, problem);
}

function expect(cursor: Cursor, sign: string): void {
  if (!take(cursor, sign)) fail(cursor, `Expected "${sign}"`);
}

function finishingStepOf(token: Token): FinishingStep | undefined {
  return token.kind === "name" ? FINISHING_STEPS.find((step) => step === token.text.toLowerCase()) : undefined;
}

function parseWhole(cursor: Cursor): Expr {
  const [first, second] = cursor.tokens;
  if (first.kind === "name" && /^x$/i.test(first.text) && signOf(second) === "=") cursor.index = 2;
  const step = finishingStepOf(peek(cursor));
  const expr = step ? parseFinish(cursor, step) : parseSum(cursor);
  if (peek(cursor).kind === "end") return expr;
  if (step) fail(cursor, `${step} must wrap the whole expression, but more follows`);
  const closes = Object.values(CLOSING).includes(signOf(peek(cursor)));
  return fail(cursor, closes ? "A bracket closes that was never opened" : "Expected an operator");
}

function parseFinish(cursor: Cursor, step: FinishingStep): Expr {
  cursor.index++;
  expect(cursor, "(");
  const args = [parseSum(cursor)];
  if (step === "mod" || (step === "round" && signOf(peek(cursor)) === ",")) {
    expect(cursor, ",");
    args.push(parseSum(cursor));
  }
  expect(cursor, ")");
  return { type: "finish", step, args };
}

function parseSum(cursor: Cursor): Expr {
  let sum = parseRatio(cursor);
  for (;;) {
    if (take(cursor, "+")) sum = binary("+", sum, parseRatio(cursor));
    else if (take(cursor, "-")) sum = binary("-", sum, parseRatio(cursor));
    else return sum;
  }
}

function parseRatio(cursor: Cursor): Expr {
  const left = parseProduct(cursor);
  return take(cursor, ":") ? binary("/", left, parseProduct(cursor)) : left;
}

function parseProduct(cursor: Cursor): Expr {
  let product = parseSigned(cursor);
  for (;;) {
    if (take(cursor, "/")) product = binary("/", product, parseDivisor(cursor));
    else if (take(cursor, "*") || impliesProduct(cursor)) product = binary("*", product, parseSigned(cursor));
    else return product;
  }
}

/** In `6 ÷ 2/3` and `6 / 2/3`, the looser sign divides by the whole fraction. */
function parseDivisor(cursor: Cursor): Expr {
  const { source, tokens } = cursor;
  const sign = tokens[cursor.index - 1];
  const isLoose = source[sign.start] === "÷" || /^\s.\s$/.test(source.slice(sign.start - 1, sign.end + 1));
  const divisor = parseSigned(cursor);
  const [top, bar, bottom] = tokens.slice(cursor.index - 1, cursor.index + 2);
  const isTight = signOf(bar) === "/" && source[bar.start] !== "÷" && top.end === bar.start && bar.end === bottom.start;
  if (!isLoose || !isTight || top.kind !== "number" || bottom.kind !== "number") return divisor;
  cursor.index++;
  return binary("/", divisor, parseSigned(cursor));
}

/** 2(3+4), 2π and (3+4)2 are products. Two numbers side by side are a mistake. */
function impliesProduct(cursor: Cursor): boolean {
  const next = peek(cursor);
  if (next.kind === "number") return Object.values(CLOSING).includes(signOf(cursor.tokens[cursor.index - 1]));
  return next.kind === "name" || signOf(next) in CLOSING;
}

function parseSigned(cursor: Cursor): Expr {
  if (take(cursor, "-")) return negate(parseSigned(cursor));
  take(cursor, "+");
  let base = parseOperand(cursor);
  if (take(cursor, "%")) base = binary("/", base, { type: "number", value: rational(100) });
  const next = peek(cursor);
  if (next.kind === "superscript") {
    cursor.index++;
    const size: Expr = { type: "number", value: rational(next.text).abs(), start: next.start, end: next.end };
    return binary("^", base, next.text.startsWith("-") ? negate(size) : size);
  }
  return take(cursor, "^") ? binary("^", base, parseSigned(cursor)) : base;
}

function parseOperand(cursor: Cursor): Expr {
  const token = peek(cursor);
  if (token.kind === "number" || token.kind === "name") {
    const operand = token.kind === "number" ? token.number : namedNumber(cursor, token.text);
    cursor.index++;
    return operand;
  }
  const closing = CLOSING[signOf(token)];
  if (!closing) fail(cursor, "Expected a number");
  cursor.index++;
  checkLimit("expressionNesting", ++cursor.depth);
  const inner = parseSum(cursor);
  expect(cursor, closing);
  cursor.depth--;
  return inner;
}

function namedNumber(cursor: Cursor, name: string): Expr {
  const token = peek(cursor);
  const { start, end } = token;
  if (cursor.symbols && Object.hasOwn(cursor.symbols, name)) {
    return { type: "number", value: cursor.symbols[name], symbol: name, start, end };
  }
  if (/^(π|pi)$/i.test(name)) {
    return { type: "number", value: cursor.pi ?? DEFAULT_PI, text: "π", symbol: "π", start, end };
  }
  const problem = finishingStepOf(token) ? `${name} must wrap the whole expression, but is` : `Unknown name "${name}"`;
  return fail(cursor, problem);
}
