import { ReckonerError } from "./errors.js";
import type { NumberExpr } from "./expression.js";
import { type Rational, rational } from "./rational.js";

export type Token = { start: number; end: number } & (
  | { kind: "number"; number: NumberExpr }
  | { kind: "name" | "sign" | "superscript" | "end"; text: string }
);

const LOOKALIKES: Record<string, string> = {
  "×": "*",
  "✕": "*",
  "·": "*",
  "⋅": "*",
  "∗": "*",
  "÷": "/",
  "⁄": "/",
  "∕": "/",
  "−": "-",
  "–": "-",
  "—": "-",
  "﹣": "-",
  "﹢": "+",
  "﹪": "%",
  "∶": ":",
  "【": "[",
  "】": "]",
  "〔": "[",
  "〕": "]",
};

const MIXED_NUMBERS = [/(\d+)\s+(\d+)\/(\d+)(?!\d|\.\d)/y, /(\d+)\((\d+)\/(\d+)\)/y, /(\d+)\(\((\d+)\)\/\((\d+)\)\)/y];
const VULGAR_FRACTION = /(?:(\d+)\s*)?([¼-¾⅐-⅞])/y;
const PLAIN_NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const GROUPED_NUMBER = /[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?/y;
const PARTS_OF = /\s*([%‰])/y;
const NAME = /π|[A-Za-z_][A-Za-z_0-9]*/y;
const SUPERSCRIPT = /⁻?[⁰¹²³⁴-⁹]+/y;
const SIGN = /\*\*|[-+*/^:%,=()[\]{}]/y;

export function syntaxError(source: string, position: number, problem: string): ReckonerError {
  const before = source.slice(Math.max(0, position - 20), position);
  const place = position >= source.length ? "at the end" : `at character ${position + 1}`;
  const excerpt = `${before}▸${source.slice(position, position + 20)}`.replace(/\s+/g, " ");
  return new ReckonerError("syntax", `${problem} ${place}: ${excerpt}`);
}

/** One character for one, so that spans hold. NFKC would not do: it turns 1½ into 11⁄2 and 5² into 52. */
function toAscii(text: string): string {
  return text.replace(/[^ -~]/g, (character) => {
    const code = character.charCodeAt(0);
    return code >= 0xff01 && code <= 0xff5e ? String.fromCharCode(code - 0xfee0) : (LOOKALIKES[character] ?? character);
  });
}

/** Runs a sticky pattern at one position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

interface Reading {
  value: Rational;
  text: string;
  length: number;
}

function readFraction(text: string, start: number): Reading | undefined {
  for (const pattern of MIXED_NUMBERS) {
    const match = matchAt(pattern, text, start);
    if (!match) continue;
    const [written, whole, top, bottom] = match;
    // 2(5/3) is a product: the fraction of a mixed number is proper.
    if (BigInt(top) >= BigInt(bottom)) continue;
    const value = rational(whole).add(rational(top, bottom));
    return { value, text: `${whole} ${top}/${bottom}`, length: written.length };
  }
  const match = matchAt(VULGAR_FRACTION, text, start);
  if (!match) return undefined;
  const [written, whole, glyph] = match;
  const fraction = toAscii(glyph.normalize("NFKC"));
  const value = rational(whole ?? 0).add(rational(fraction));
  return { value, text: whole ? `${whole} ${fraction}` : fraction, length: written.length };
}

function readDecimal(text: string, start: number, thousands: boolean): Reading | undefined {
  const match = (thousands && matchAt(GROUPED_NUMBER, text, start)) || matchAt(PLAIN_NUMBER, text, start);
  if (!match) return undefined;
  const digits = match[0].replaceAll(",", "");
  return { value: rational(digits), text: digits, length: match[0].length };
}

function readNumber(text: string, start: number, thousands: boolean): Token | undefined {
  const reading = readFraction(text, start) ?? readDecimal(text, start, thousands);
  if (!reading) return undefined;
  let end = start + reading.length;
  const suffix = matchAt(PARTS_OF, text, end);
  if (suffix) {
    end += suffix[0].length;
    reading.value = reading.value.div(suffix[1] === "%" ? 100n : 1000n);
    reading.text += suffix[1];
  }
  return {
    kind: "number",
    number: { type: "number", value: reading.value, text: reading.text, start, end },
    start,
    end,
  };
}

function readOther(text: string, start: number): Token | undefined {
  const sign = matchAt(SIGN, text, start)?.[0];
  if (sign) return { kind: "sign", text: sign === "**" ? "^" : sign, start, end: start + sign.length };
  const name = matchAt(NAME, text, start)?.[0];
  if (name) return { kind: "name", text: name, start, end: start + name.length };
  const raised = matchAt(SUPERSCRIPT, text, start)?.[0];
  if (raised)
    return { kind: "superscript", text: toAscii(raised.normalize("NFKC")), start, end: start + raised.length };
  return undefined;
}

/** Cuts an expression into tokens, the last of kind "end". With `thousands`, 1,250 is one number. */
export function tokenize(source: string, thousands: boolean): Token[] {
  const text = toAscii(source);
  const tokens: Token[] = [];
  for (let position = 0; position < text.length; ) {
    if (/\s/.test(text[position])) {
      position++;
      continue;
    }
    const token = readOther(text, position) ?? readNumber(text, position, thousands);
    if (!token) {
      const [character] = source.slice(position, position + 2);
      throw syntaxError(source, position, `Cannot read "${character}"`);
    }
    tokens.push(token);
    position = token.end;
  }
  tokens.push({ kind: "end", text: "", start: text.length, end: text.length });
  return tokens;
}
