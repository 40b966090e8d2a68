// Reads an expression as solvers print it: infix, prefix or postfix, over numbers or slots.
import { type Expr, mapNumbers, parseExpression, type Rational, ReckonerError, rational } from "../../math/index.js";

const SLOT = /\b(?:n|num|number)_?(\d+)\b|\btemp_([a-z])\b/gi;
const CONSTANT = /\b(?:c|const|constant)_?(pi|\d+(?:[._]\d+)?)\b/gi;
const OPERATOR = /^(?:[-+*/^×÷−]|\*\*)$/;
const MARKER = /<\/?(?:s|[bes]os|pad)>|\[(?:pad|[bes]os|sep|cls)\]/gi;

function plainNames(written: string): string {
  return written
    .replace(MARKER, " ")
    .replace(SLOT, (_, index, letter) => `N${index ? Number(index) : letter.toLowerCase().charCodeAt(0) - 97}`)
    .replace(CONSTANT, (_, constant) => constant.replace("_", "."));
}

/** Undefined when the tokens are not one whole expression in that order. */
function unstack(tokens: string[], order: "prefix" | "postfix"): string | undefined {
  const stack: string[] = [];
  for (const token of order === "prefix" ? tokens.toReversed() : tokens) {
    if (!OPERATOR.test(token)) {
      stack.push(`(${token})`);
      continue;
    }
    if (stack.length < 2) return undefined;
    const [below, top] = stack.splice(-2);
    stack.push(order === "prefix" ? `(${top}${token}${below})` : `(${below}${token}${top})`);
  }
  return stack.length === 1 ? stack[0] : undefined;
}

function toInfix(written: string): string {
  // A list of tokens as Python or JSON prints it.
  const spaced = /^\[\s*['"]/.test(written) ? written.slice(1, -1).replace(/['",]/g, " ") : written;
  const sides = spaced.split(/[=＝]/).map((side) => side.trim());
  const working = sides.find((side) => !/^(?:x|ans|answer|)$/i.test(side)) ?? "";
  const tokens = working.split(/\s+/);
  if (OPERATOR.test(tokens[0])) return unstack(tokens, "prefix") ?? working;
  return (OPERATOR.test(tokens[tokens.length - 1]) && unstack(tokens, "postfix")) || working;
}

export function hasSlots(written: string | undefined): boolean {
  return written !== undefined && /\bN\d+\b/.test(plainNames(written));
}

/**
 * `values` fills the slots. Without it a slot keeps its name and gets a stand-in value, so that its tree can be
 * built but its value means nothing.
 */
export function readNotation(written: string, values?: Rational[]): Expr {
  const infix = toInfix(plainNames(written).trim());
  const symbols: Record<string, Rational> = {};
  for (const [name, digits] of infix.matchAll(/\bN(\d+)\b/g)) {
    const index = Number(digits);
    if (values && index >= values.length)
      throw new ReckonerError("syntax", `${name} is past the problem's ${values.length} numbers, which count from N0.`);
    // Far from any pattern, so that no divisor comes out as zero by chance.
    symbols[name] = values ? values[index] : rational(2 + (((index % 1000) + 3) ** 5 % 1_000_003));
  }
  return mapNumbers(parseExpression(infix, { symbols }), ({ type, value, text, symbol }) =>
    !values && symbol?.startsWith("N") ? { type, value, symbol } : { type, value, text },
  );
}
