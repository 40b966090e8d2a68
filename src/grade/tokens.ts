import type { Operator } from "../math/expression.js";
import type { Rational } from "../math/rational.js";
import { matchAt } from "../text/reading.js";
import { type Numeral, scanNumerals } from "./numerals.js";
import type { Span } from "./types.js";

/** "is" stands for an equals sign only after a calculation. */
export type Link = "=" | "≈" | "is";

export type Mark = Span &
  (
    | { type: "operator"; op: Operator }
    | { type: "open" | "close" }
    | { type: "link"; link: Link }
    /** A pause is a comma or a colon, and a stop ends a sentence or a line. */
    | { type: "word" | "pause" | "stop"; text: string }
  );
export type Token = Numeral | Mark;

const OPERATORS: Record<string, Operator> = {
  ...Object.fromEntries([..."+﹢➕"].map((sign) => [sign, "+"])),
  ...Object.fromEntries([..."-–—➖"].map((sign) => [sign, "-"])),
  ...Object.fromEntries([..."*×✕✖·⋅∗"].map((sign) => [sign, "*"])),
  ...Object.fromEntries([..."/÷➗"].map((sign) => [sign, "/"])),
  "^": "^",
  "**": "^",
};
const OPERATOR_WORDS = new Map<string, Operator>([
  ["x", "*"],
  ["times", "*"],
  ["multiplied by", "*"],
  ["plus", "+"],
  ["minus", "-"],
  ["take away", "-"],
  ["divided by", "/"],
  ["加", "+"],
  ["加上", "+"],
  ["减", "-"],
  ["减去", "-"],
  ["乘", "*"],
  ["乘以", "*"],
  ["除以", "/"],
]);
const LINK_WORDS = new Map<string, Link>([
  ...["equals", "is equal to", "等于"].map((word): [string, Link] => [word, "="]),
  ...["is", "are", "makes", "gives", "得", "是"].map((word): [string, Link] => [word, "is"]),
  ["约等于", "≈"],
]);

const CHINESE_SIGNS = "加上?|减去?|乘以?|除以|约?等于";
const MARK = new RegExp(
  [
    String.raw`[^\S\n]+|[$€£¥￥]`,
    String.raw`(?<stop>[\n!?。]|\.(?![\p{L}\d.]))`,
    "(?<pause>[,，;:、→⇒]|=>|->)",
    "(?<link>[=≈≒]+)",
    String.raw`(?<operator>\*\*|[${Object.keys(OPERATORS).join("").replace(/[-^]/g, "\\$&")}])`,
    String.raw`(?<open>[(\[【〔])|(?<close>[)\]】〕])`,
    "(?<raised>[²³])|(?<pi>π)",
    String.raw`(?<word>(?:multiplied|divided) by|take away|is equal to|${CHINESE_SIGNS}|(?:(?!${CHINESE_SIGNS})\p{Script=Han})+|[a-zà-ɏ]+(?:['&-][a-z]+)*|[^])`,
  ].join("|"),
  "uy",
);
const UNIT_POWER = /^(?:\^\(?[23]\)?|[²³23])$/;

function marksBetween(text: string, from: number, to: number, pi: Rational, tokens: Token[]): void {
  const part = text.slice(from, to);
  for (let at = 0; at < part.length; ) {
    const match = matchAt(MARK, part, at) as RegExpExecArray;
    const [written] = match;
    const found = match.groups as Record<string, string | undefined>;
    const [start, end] = [from + at, from + at + written.length];
    at += written.length;
    if (found.word) tokens.push({ type: "word", text: written, start, end });
    else if (found.operator) tokens.push({ type: "operator", op: OPERATORS[written], start, end });
    else if (found.link) tokens.push({ type: "link", link: written[0] === "=" ? "=" : "≈", start, end });
    else if (found.stop || found.pause) tokens.push({ type: found.stop ? "stop" : "pause", text: written, start, end });
    else if (found.open || found.close) tokens.push({ type: found.open ? "open" : "close", start, end });
    else if (found.pi)
      tokens.push({ type: "number", value: pi, text: "π", form: "pi", places: 0, spelled: false, start, end });
    else if (found.raised && tokens.at(-1)?.type !== "word") {
      const [exponent] = scanNumerals(written.normalize("NFKC"));
      tokens.push({ type: "operator", op: "^", start, end }, { ...exponent, start, end });
    }
  }
}

function startsOperand(token: Token | undefined): boolean {
  return token?.type === "number" || token?.type === "open";
}

/** Whether an operand ends at `index`, followed by at most `words` words such as its unit. */
function followsOperand(tokens: Token[], index: number, words: number): boolean {
  for (let at = index; at >= 0 && at >= index - words; at--) {
    if (tokens[at].type !== "word") return tokens[at].type === "number" || tokens[at].type === "close";
  }
  return false;
}

/** What a word means between numbers: "x", "divided by", "equals", and the "of" in "20% of 50". */
function meaningOf(word: Mark & { text: string }, before: Token[], next: Token | undefined, afterNext?: Token): Token {
  const { start, end, text } = word;
  const last = before.length - 1;
  const previous = before[last];
  const op = OPERATOR_WORDS.get(text);
  if (op && startsOperand(next) && followsOperand(before, last, text === "x" ? 8 : 3)) {
    return { type: "operator", op, start, end };
  }
  const spacedX = text === "x" && previous?.end < start && next?.type === "word" && startsOperand(afterNext);
  if (spacedX && followsOperand(before, last, 3)) return { type: "operator", op: "*", start, end };
  const isPart = previous?.type === "number" && (previous.form === "percent" || previous.form === "fraction");
  if (
    text === "of" &&
    isPart &&
    (startsOperand(next) || (next?.type === "word" && next.text === "the" && startsOperand(afterNext)))
  ) {
    return { type: "operator", op: "*", start, end };
  }
  const link = LINK_WORDS.get(text);
  if (link && startsOperand(next) && followsOperand(before, last, link === "is" ? 0 : 3))
    return { type: "link", link, start, end };
  return word;
}

/** Where the bracket at `open` closes, if it holds a remark or a unit and no calculation: "(元)", "(2 each)". */
function asideEnd(tokens: Token[], open: number): number | undefined {
  let words = 0;
  for (let at = open + 1; at < tokens.length && at < open + 30; at++) {
    const { type } = tokens[at];
    if (type === "close") return words > 0 ? at : undefined;
    if (type === "word") words++;
    else if (type === "operator" ? startsOperand(tokens[at + 1]) : type !== "number" && type !== "pause")
      return undefined;
  }
  return undefined;
}

/** Cuts folded text into numbers, signs and words. A remark in brackets becomes one word. */
export function tokenize(text: string, pi: Rational): Token[] {
  const raw: Token[] = [];
  let from = 0;
  let unitEnd = 0;
  for (const numeral of scanNumerals(text)) {
    // The 2 of "cm^(2)" is part of a unit.
    if (numeral.start < unitEnd && UNIT_POWER.test(text.slice(numeral.start, numeral.end))) continue;
    marksBetween(text, from, numeral.start, pi, raw);
    raw.push(numeral);
    [from, unitEnd] = [numeral.end, numeral.unitEnd ?? 0];
  }
  marksBetween(text, from, text.length, pi, raw);

  const tokens: Token[] = [];
  for (let index = 0; index < raw.length; index++) {
    const token = raw[index];
    const [previous, next] = [tokens.at(-1), raw[index + 1]];
    const close =
      token.type === "open" && (previous?.type === "number" || previous?.type === "word" || previous?.type === "close")
        ? asideEnd(raw, index)
        : undefined;
    if (close !== undefined) {
      tokens.push({
        type: "word",
        text: text.slice(token.start, raw[close].end),
        start: token.start,
        end: raw[close].end,
      });
      index = close;
    } else if (token.type === "word") tokens.push(meaningOf(token, tokens, next, raw[index + 2]));
    else if (token.type === "link") {
      // An equals sign at the start of a line goes on from the line above.
      while (isLineEnd(tokens.at(-1))) tokens.pop();
      tokens.push(token);
    } else if (!(previous?.type === "link" && isLineEnd(token)) && !isInsideWords(token, previous, next))
      tokens.push(token);
  }
  return tokens;
}

function isLineEnd(token: Token | undefined): boolean {
  return token?.type === "stop" && token.text === "\n";
}

/** The slash of "miles/hour", the hyphen of "5-day" and the power of "cm^2" are no operations. */
function isInsideWords(token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (token.type !== "operator") return false;
  if (token.op === "^") return previous?.type === "word" && !(previous.text.length === 1 && next?.type === "number");
  if (next?.type !== "word" || /^[b-fjknp-ru-z]$/.test(next.text)) return false;
  return token.op === "/" || (token.op === "-" && previous?.end === token.start && token.end === next.start);
}
