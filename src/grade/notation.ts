import { formatNumber, rational } from "../math/rational.js";
import type { Span } from "./types.js";

/** A response without its markup. Every span in this folder is over `text`, until `sourceSpan` takes it back. */
export interface PlainText {
  text: string;
  /** For each character, where it came from in the source. Absent when nothing moved. */
  origins?: Span[];
  /** What stood in `\boxed{}`. */
  boxed: Span[];
  bold: Span[];
}

const COMMANDS: Record<string, string> = {
  times: "×",
  cdot: "×",
  ast: "×",
  div: "÷",
  approx: "≈",
  pi: "π",
  circ: "°",
  degree: "°",
  cdots: "…",
  ldots: "…",
  dots: "…",
  pm: "±",
  ne: "≠",
  neq: "≠",
  lt: "<",
  gt: ">",
  le: "≤",
  leq: "≤",
  ge: "≥",
  geq: "≥",
  lceil: "ceil(",
  rceil: ")",
  lfloor: "floor(",
  rfloor: ")",
  left: "",
  right: "",
  displaystyle: "",
  quad: " ",
  qquad: " ",
  therefore: ";",
  Rightarrow: ";",
  rightarrow: ";",
  implies: ";",
  to: ";",
};
const ESCAPES: Record<string, string> = { "\\": "\n", $: "$", "%": "%", "{": "(", "}": ")", "[": " ", "]": " " };

const COLUMN_NUMBER = String.raw`[$]?[\d.,]{1,20}`;
const COLUMN_RULE = String.raw`\r?\n *[-_—─=]{2,40} *\r?\n`;
/** The line under a column sum, or both lines of a long multiplication with the partial products between. */
const COLUMN_END = String.raw`${COLUMN_RULE}(?:(?:[ +]{0,20}[\d,]{1,20} {0,20}\r?\n){1,8}[ +]{0,20}[\d,]{1,20} {0,20}${COLUMN_RULE})?`;
const COLUMN_OPERAND = ` {0,20}[-−+×x*÷] {0,20}${COLUMN_NUMBER} {0,20}`;

const MARKUP = new RegExp(
  [
    String.raw`(?<note><<[^<>\n]{0,200}>>|<\/?(?:[biup]|em|strong|span|div)>|\\(?:begin|end)\{[a-z*]{1,12}\}|&(?= ?(?:=|\\approx)))`,
    String.raw`(?<lineBreak><br ?\/?>)`,
    String.raw`\\[dtc]?frac *(?:\{ *(?<top>\d+) *\} *\{ *(?<bottom>\d+) *\}|(?<digits>\d\d))`,
    String.raw`\\(?<command>[a-zA-Z]+)(?<opens> *\{)?`,
    String.raw`(?<grouping>(?<=\d)(?:\{,\}|\\,|,\\!)(?=\d{3}(?!\d)))|(?<spacing>(?<=(?<![\d.,])\d{1,3})[\u00a0\u2009\u202f](?=\d{3}(?![\d/]))|(?<=^[$]?\d{1,3}(?: \d{3}){0,4}) (?=\d{3}(?: \d{3}){0,4}(?:[.,]\d+)?(?: ?\p{L}{1,12})?\.?$))|(?<decimalMark>(?<=\d)\{,\}(?=\d))`,
    String.raw`\\(?<escaped>[^a-zA-Z\d])`,
    "(?<brace>[{}])",
    String.raw`(?<dollar>\$\$?)`,
    String.raw`(?<stars>(?<![\d)] ?)\*\*|\*\*(?! ?[\d(]))`,
    // A sum written in columns. Further numbers below are partial products, which are not its result.
    String.raw`(?<column>(?<=\d {0,20})\r?\n(?=${COLUMN_OPERAND}(?:\r?\n${COLUMN_OPERAND}){0,9}${COLUMN_END} *${COLUMN_NUMBER} *(?:$(?!\r?\n *\+? *\d+ *$))))`,
    String.raw`(?<rule>(?<=\n${COLUMN_OPERAND})${COLUMN_END}(?= *${COLUMN_NUMBER} *$(?!\r?\n *\+? *\d+ *$)))`,
    String.raw`(?<label>\b[Ss]tep \d{1,2}\b[:.)]?|步骤 ?[\d一二三四五六七八九十]{1,2}|第[\d一二三四五六七八九十]{1,2}步|[①-⑳])`,
    String.raw`^ {0,8}(?:#{1,3} )?(?:\*\*)?[(（]?(?<item>\d{1,2})(?:[.．](?= |\p{Script=Han})|、(?!\d+(?:、|$))|[)）](?! ?[-+×*/÷=x(]))`,
    String.raw`(?<bullet>^ {0,8}(?:[*•]|-(?= (?:\D|[^\n]{0,200}=)))(?= ))`,
    String.raw`(?<scientific>(?<![\d.,])\d(?:\.\d{1,20})?[eE][-+]?[0-6]?\d\b)`,
    String.raw`(?<=\d)[eE](?<exponent>[-+]?\d{1,4})\b`,
    String.raw`(?<commas>(?<![\d.,])\d[\d.,]{1,200}\d)`,
    String.raw`(?<invisible>[\u200b-\u200d\ufeff])`,
  ].join("|"),
  "gmu",
);
/** Most responses have none of the above, and are used as they are. */
const MAY_HAVE_MARKUP =
  /[\\{}<$\n•①-⑳步、\u200b-\u200d\ufeff]|\*\*|\d,\d|\d\s\d{3}|\d[eE][-+\d]|tep \d|^ *[-*(（]|^ *1[.．)）]/;
/** Pandoc's rule: a formula hugs its dollar signs, and no digit follows the second. */
const FORMULA = /\$(?=\S)(?:[^$\n]|(?<=\\)\$){0,400}?[^\s$\\(+*/=×-]\$(?![\d.]?\d)/y;

interface Group {
  closer: string;
  start: number;
  boxed?: boolean;
  /** A numerator, so the next group is its denominator. */
  numerator?: boolean;
}

/** Takes out LaTeX, Markdown and list numbers, and settles which commas are decimal. */
export function toPlainText(source: string, decimalComma = false): PlainText {
  if (!decimalComma && !MAY_HAVE_MARKUP.test(source)) return { text: source, boxed: [], bold: [] };
  const origins: Span[] = [];
  const plain: PlainText = { text: "", origins, boxed: [], bold: [] };
  const groups: Group[] = [];
  const severalLines = source.trim().includes("\n");
  let copied = 0;
  let lastItem = 0;
  let boldFrom = -1;
  let formulaEnd = -1;
  let denominatorNext = false;

  function copyUpTo(end: number): void {
    plain.text += source.slice(copied, end);
    for (; copied < end; copied++) origins.push({ start: copied, end: copied + 1 });
  }

  function open(opener: string, group: Omit<Group, "start">): string {
    groups.push({ ...group, start: plain.text.length });
    return opener;
  }

  function ofCommand(command: string, opens: boolean): string {
    const known = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : undefined;
    if (!opens) return known ?? "\\";
    if (/^[dtc]?frac$/.test(command)) return open("((", { closer: ")/", numerator: true });
    if (command === "boxed" || command === "fbox") return open("", { closer: "", boxed: true });
    if (command === "sqrt") return open("((", { closer: ")^0.5)" });
    if (/^(?:text|math|mbox|operatorname|underline|bm$)/.test(command)) return open("", { closer: "" });
    // The backslash stays, and marks the number after it as one that we cannot read.
    return known === undefined ? open("\\", { closer: "" }) : open(`${known}(`, { closer: ")" });
  }

  function ofBrace(brace: string): string {
    const isDenominator = denominatorNext;
    denominatorNext = false;
    if (brace === "{") return open("(", { closer: isDenominator ? "))" : ")" });
    const group = groups.pop();
    if (group?.boxed) plain.boxed.push({ start: group.start, end: plain.text.length });
    denominatorNext = group?.numerator === true;
    return group?.closer ?? ")";
  }

  function ofDollar(sign: string, at: number): string {
    if (sign === "$$" || at === formulaEnd) return "";
    FORMULA.lastIndex = at;
    if (!FORMULA.test(source)) return sign;
    formulaEnd = FORMULA.lastIndex - 1;
    return "";
  }

  function toggleBold(): string {
    if (boldFrom >= 0) plain.bold.push({ start: boldFrom, end: plain.text.length });
    boldFrom = boldFrom < 0 ? plain.text.length : -1;
    return "";
  }

  /** A line that starts "12." may be giving the answer, so only 1, 2, 3 in turn count as list numbers. */
  function ofItem(written: string, item: number, end: number): string {
    const rest = source.slice(end, end + 400).split("\n", 1)[0];
    const inTurn = item === 1 || item === lastItem + 1;
    if (!inTurn || !(severalLines ? /\S/ : /\d/).test(rest)) return written;
    lastItem = item;
    return written.includes("**") ? toggleBold() : "";
  }

  function replacement(match: RegExpExecArray): string {
    const found = match.groups as Record<string, string | undefined>;
    const [written, at] = [match[0], match.index];
    if (found.commas) return settleCommas(source, at, written, decimalComma);
    if (found.dollar) return ofDollar(written, at);
    if (found.command) return ofCommand(found.command, found.opens !== undefined);
    if (found.brace) return ofBrace(written);
    if (found.top || found.digits) {
      return `\\frac{${found.top ?? found.digits?.[0]}}{${found.bottom ?? found.digits?.[1]}}`;
    }
    if (found.escaped) return ESCAPES[found.escaped] ?? (/[()!]/.test(found.escaped) ? "" : " ");
    if (found.grouping) return written === "{,}" && decimalComma ? "." : "";
    if (found.decimalMark) return ".";
    if (found.stars) return toggleBold();
    if (found.item) return ofItem(written, Number(found.item), at + written.length);
    if (found.scientific) return formatNumber(rational(written));
    if (found.exponent) return `×10^${found.exponent}`;
    if (found.column) return " ";
    if (found.rule) return "=";
    return found.lineBreak ? "\n" : found.label ? ";" : "";
  }

  for (const match of source.matchAll(MARKUP)) {
    copyUpTo(match.index);
    const text = replacement(match);
    const end = match.index + match[0].length;
    const inPlace = text.length === match[0].length;
    for (let i = 0; i < text.length; i++) {
      origins.push(inPlace ? { start: copied + i, end: copied + i + 1 } : { start: copied, end });
    }
    plain.text += text;
    copied = end;
  }
  copyUpTo(source.length);
  return plain;
}

const COMMA_DECIMAL = /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$/;
const POINT_GROUPED = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
const COMMA_GROUPED = /^[1-9]\d{0,2},\d{3}$/;

/** Decides whether the comma in a run of digits is a decimal point, groups thousands, or parts two things. */
function settleCommas(source: string, at: number, digits: string, decimalComma: boolean): string {
  if (decimalComma && POINT_GROUPED.test(digits)) return digits.replaceAll(".", "");
  if (!digits.includes(",")) return digits;
  const before = source.slice(Math.max(0, at - 40), at);
  if (
    /\b(?:mod|round)\([^=]*$/.test(before) &&
    !/^ *,/.test(source.slice(at + digits.length, at + digits.length + 3))
  ) {
    return digits.replace(/,(?=[^,]*$)/, "，");
  }
  if (!decimalComma && /\d\/$/.test(before) && COMMA_GROUPED.test(digits)) return digits.replace(",", "");
  const [result, next, more] = digits.split(",");
  // In "360÷20=18,18×15=270" the comma ends a step.
  const betweenSteps =
    /= *$/.test(before) && /^ *[-+×x*/÷]/.test(source.slice(at + digits.length, at + digits.length + 4));
  const grouped = !decimalComma && COMMA_GROUPED.test(digits);
  if (betweenSteps && more === undefined && (result === next || !(decimalComma || grouped))) return `${result};${next}`;
  return COMMA_DECIMAL.test(digits) && !grouped ? digits.replaceAll(".", "").replace(",", ".") : digits;
}

export function sourceSpan({ origins }: PlainText, { start, end }: Span): Span {
  if (!origins || end <= start) return { start, end };
  return { start: origins[start].start, end: origins[end - 1].end };
}

/** The line that an offset is on, counted from 1. */
export function lineAt(source: string, offset: number): number {
  let line = 1;
  for (let at = source.indexOf("\n"); at >= 0 && at < offset; at = source.indexOf("\n", at + 1)) line++;
  return line;
}
