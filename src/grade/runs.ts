import { ReckonerError } from "../math/errors.js";
import { evaluate } from "../math/evaluate.js";
import { type Expr, type FinishingStep, mapNumbers } from "../math/expression.js";
import { checkLimit } from "../math/limits.js";
import { parseExpression } from "../math/parse.js";
import { bitLength, type Rational } from "../math/rational.js";
import type { Numeral } from "./numerals.js";
import type { Link, Mark, Token } from "./tokens.js";
import type { Span } from "./types.js";

/** The parts of a calculation. Pauses are the commas of `mod(37, 5)`. */
export type Item = Numeral | Mark;

/** Numbers and signs that belong together, with the words between them dropped: "8 boys + 8 girls". */
export interface Run extends Span {
  items: Item[];
  finish?: FinishingStep;
  /** The sign that ties it to the run before. */
  link?: Link;
  /** It is the first since a comma or a full stop. */
  opensClause: boolean;
  sentence: number;
  /** It has an unknown or a sign that we cannot read, so its numbers are not the whole of it. */
  partial: boolean;
  /** Places in `items` where words came before a number, so that a calculation might really start there. */
  restarts: number[];
  /** A word stands straight after it. */
  labelled: boolean;
}

const FINISHES = new Set(["ceil", "floor", "round", "mod"]);
/** Letters that are neither a unit nor an English word. */
const UNKNOWN = /^[b-fjknoqru-z]$/;
const UNREAD_SIGN = /^[\\√∛±<>≤≥≠]$/;
const MOST_WORDS_AFTER_OPERATOR = 5;

export function findRuns(tokens: Token[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let link: Link | undefined;
  let opensClause = true;
  let sentence = 0;
  let words = 0;

  function close(): void {
    if (run && tidy(run)) runs.push(run);
    run = undefined;
  }

  function add(item: Item, index: number): void {
    if (!run) {
      const before = tokens[index - 1];
      const word = before?.type === "word" ? before.text : "";
      const partial = UNREAD_SIGN.test(word) || (item.type === "operator" && /^[a-z]$/.test(word));
      run = { start: 0, end: 0, items: [], link, opensClause, sentence, partial, restarts: [], labelled: false };
      if (item.type === "open" && FINISHES.has(word)) run.finish = word as FinishingStep;
      link = undefined;
      opensClause = false;
    }
    if (words > 0 && item.type !== "operator" && item.type !== "close") run.restarts.push(run.items.length);
    run.items.push(item);
    run.labelled = false;
    words = 0;
  }

  for (const [index, token] of tokens.entries()) {
    const last = run?.items.at(-1);
    const complete = last?.type === "number" || last?.type === "close";
    if (token.type === "word") {
      words++;
      if (run) {
        run.labelled = true;
        const attached = last?.end === token.start && !(last.type === "number" && last.unit);
        if (UNREAD_SIGN.test(token.text) && words === 1) run.partial = true;
        if (UNKNOWN.test(token.text) && words === 1 && (!complete || attached)) run.partial = true;
        if (!complete && words > MOST_WORDS_AFTER_OPERATOR) close();
      } else if (words > 3) link = undefined;
    } else if (token.type === "number" || token.type === "open") {
      if (complete && !impliesProduct(last, token)) close();
      add(token, index);
    } else if (token.type === "operator") {
      if (run && !complete && (words > 0 || token.op !== "-")) run.partial = true;
      add(token, index);
    } else if (token.type === "close") {
      if (run) add(token, index);
    } else if (token.type === "pause" && run?.finish && last?.type !== "pause" && isOpen(run.items)) add(token, index);
    else {
      const before = runs.length;
      close();
      const follows = runs.length > before;
      link = token.type === "link" && follows ? token.link : undefined;
      opensClause = link === undefined;
      if (token.type === "stop") sentence++;
      words = 0;
    }
  }
  close();
  return runs;
}

/** 2(3+4), (2)(3) and 2π, written with no space. */
function impliesProduct(last: Item, next: Token): boolean {
  if (last.end !== next.start) return false;
  return next.type === "open" || last.type === "close" || (next.type === "number" && next.form === "pi");
}

function isOpen(items: Item[]): boolean {
  return items.reduce((depth, { type }) => depth + Number(type === "open") - Number(type === "close"), 0) > 0;
}

/** Drops brackets that belong to the sentence and signs with nothing to work on. False when no number is left. */
function tidy(run: Run): boolean {
  const { items } = run;
  if (items.length > 1 || items[0].type !== "number") {
    const open: Item[] = [];
    const dropped = new Set<Item>();
    for (const item of items) {
      if (item.type === "open") open.push(item);
      else if (item.type === "close" && !open.pop()) dropped.add(item);
    }
    for (const item of open) dropped.add(item);
    const kept = items.filter((item) => !dropped.has(item));
    if (!kept.some(({ type }) => type === "number")) return false;
    for (; kept.at(-1)?.type === "operator"; kept.pop()) run.partial = true;
    const [first, second] = kept;
    if (first.type === "operator" && !(first.op === "-" && second.start - first.end < 2 && !run.restarts.includes(1))) {
      // A dash before a calculation is punctuation. Any other sign there works on something in words.
      run.partial ||= first.op !== "-" && !(first.op === "+" && first.end === second.start);
      kept.shift();
    }
    run.restarts = run.restarts
      .slice(0, 8)
      .map((at) => kept.indexOf(items[at]))
      .filter((at) => at > 0);
    run.items = kept;
  }
  run.start = run.items[0].start;
  run.end = (run.items.at(-1) as Item).end;
  return true;
}

/** The one number that a run is, with its sign: "12", "-3", "(1/4)". */
export function soleNumeral({ items, finish }: Pick<Run, "items" | "finish">): Numeral | undefined {
  if (items.length === 1) return items[0] as Numeral;
  if (finish || items.length > 4) return undefined;
  const [first, second, ...more] = items.filter(({ type }) => type !== "open" && type !== "close");
  if (!second) return first.type === "number" ? first : undefined;
  if (more.length > 0 || first.type !== "operator" || first.op !== "-" || second.type !== "number") return undefined;
  const text = second.text && `-${second.text}`;
  return { ...second, start: first.start, value: second.value.neg(), face: second.face?.neg(), text };
}

/** Writes each 3/4 as a division, in brackets where the fraction is plainly one thing. */
export function splitFractions(items: Item[]): Item[] {
  return items.flatMap((item, index): Item[] => {
    if (item.type !== "number" || !item.fraction) return [item];
    const [top, bottom] = item.fraction;
    const division: Item[] = [top, { type: "operator", op: "/", start: top.end, end: bottom.start }, bottom];
    const [before, after] = [items[index - 1], items[index + 1]];
    const slashed = bottom.start === top.end + 1;
    const inPower = [before, after].some((sign) => sign?.type === "operator" && sign.op === "^");
    const divisor = before?.type === "operator" && before.op === "/";
    if (items.length === 1 || (slashed && (inPower || (!divisor && top.value.gte(bottom.value))))) return division;
    return [
      { type: "open", start: item.start, end: item.start },
      ...division,
      { type: "close", start: item.end, end: item.end },
    ];
  });
}

/** The expression that the items spell, with the numerals as its leaves. Undefined when they spell none. */
export function toExpr(items: Item[], finish?: FinishingStep): Expr | undefined {
  if (items.length === 1) return items[0].type === "number" ? items[0] : undefined;
  const symbols: Record<string, Rational> = {};
  let source = finish ?? "";
  for (const [index, item] of items.entries()) {
    if (item.type === "number") {
      symbols[`n${index}`] = item.value;
      source += ` n${index}`;
    } else
      source += item.type === "operator" ? item.op : item.type === "open" ? "(" : item.type === "close" ? ")" : ",";
  }
  try {
    return mapNumbers(parseExpression(source, { symbols }), ({ symbol }) => items[Number(symbol?.slice(1))] as Numeral);
  } catch (error) {
    if (error instanceof ReckonerError && error.code === "syntax") return undefined;
    throw error;
  }
}

/** Undefined for a division by zero or a root that is no fraction. A number past the limits throws. */
export function valueOfExpr(expr: Expr): Rational | undefined {
  try {
    const value = evaluate(expr);
    checkLimit("numberDigits", (Math.max(bitLength(value.n), bitLength(value.d)) - 4) * Math.log10(2));
    return value;
  } catch (error) {
    if (error instanceof ReckonerError && error.code !== "limit") return undefined;
    throw error;
  }
}
