import { fold, matchAt, matchBefore } from "./reading.js";

export type Clause = { start: number; end: number; sentence: number; isQuestion: boolean };

const BOUNDARY = /([,，;]|[.?!。．\n]+)[”"'’]?\s*/g;
const ABBREVIATION = /\b(?:mr|mrs|ms|dr|prof|st|mt|vs|sq|approx|e\.g|i\.e|[ap]\.m|u\.s) ?$/;
const MAY_END_SENTENCE = /(?:[ap]\.m|u\.s) ?$/;
const NUMBERED = /\b(?:no|rs) ?$/;

const BLANK = String.raw`_{2,}|＿|\(\s{0,12}\)|\\(?:underline|square|boxed)|□`;
const ENGLISH_VERBS = "find|calculate|compute|determine|work out|figure out|solve|evaluate|simplify|estimate|convert";
const OPENING = String.raw`(?:^|[:)]\s?|\b(?:then|now|please|so|and|hence|to|help \w{1,12}) )`;
const ASKS = new RegExp(
  [
    String.raw`\?`,
    BLANK,
    String.raw`\bhow (?:many|much)\b`,
    String.raw`(?:^|[:)]\s?|\b(?:then|so|and|by|at|in|for) )(?:how|what|what's|whats)\b`,
    String.raw`\bwhat(?:'s| is| was| are| were| will| would| percent| fraction)`,
    String.raw`(?:^|[:)]\s?|\b(?:then|now|please|so|hence|help \w{1,12}) )(?:${ENGLISH_VERBS})\b`,
    String.raw`^(?:add|subtract|multiply|divide|round|express|write|give|state|tell|count) `,
    String.raw`${OPENING}(?:calculate|compute|determine|find (?:out|the (?:number|total|value|sum)))\b`,
    "多少|[几幾](?![何乎])|多[长远高重大宽深久厚快](?![的一])|(?<![要需请追供力寻])求|(?<![访慰顾学提疑])问(?![题卷候])|计算(?![机器])|算一算|算出",
  ].join("|"),
);
const TRAILS_OFF =
  /(?:=|\b(?:is|are|was|be|equals|equal to)|[是为得]|等于)[\s.:。．…]{0,8}$|=[\p{Script=Han}a-z]{0,4}[，,.。．]\s{0,4}$/u;

function endsClause(source: string, text: string, at: number, next: number): boolean {
  const mark = text[at];
  if (",.．".includes(mark) && /\d/.test(text[at + 1] ?? "")) {
    const afterDigit = /\d/.test(text[at - 1] ?? "");
    if (mark === "," ? afterDigit : afterDigit || (mark === "." && !/\p{L}/u.test(text[at - 1] ?? ""))) return false;
  }
  // A line break inside a sentence is only wrapping.
  if (mark === "\n") return !/[a-z]/.test(source[next] ?? "");
  if (mark !== "." || next === text.length) return true;
  if (
    matchAt(/\.[ms]\b/y, text, at) ||
    (/[a-z]/.test(source[next]) && matchBefore(/\b[a-z]{1,3}$/, text, at) && matchBefore(/\d ?[a-z]{1,3}$/, text, at))
  )
    return false;
  if (matchBefore(NUMBERED, text, at)) return !/\d/.test(text[next]);
  if (matchBefore(ABBREVIATION, text, at))
    return Boolean(matchBefore(MAY_END_SENTENCE, text, at)) && /[A-Z]/.test(source[next]);
  return true;
}

/**
 * Cuts a text at commas, semicolons and sentence ends. The clauses cover the text: each keeps its closing mark and the
 * space after it.
 */
export function splitClauses(source: string): Clause[] {
  const text = fold(source);
  const clauses: Clause[] = [];
  let start = 0;
  let sentence = 0;
  for (const boundary of text.matchAll(BOUNDARY)) {
    const end = boundary.index + boundary[0].length;
    if (!/\S/.test(text[boundary.index - 1] ?? "") && boundary.index === start) continue;
    if (!endsClause(source, text, boundary.index, end)) continue;
    clauses.push({ start, end, sentence, isQuestion: false });
    if (!",，;".includes(boundary[1])) sentence++;
    start = end;
  }
  if (start < text.length) clauses.push({ start, end: text.length, sentence, isQuestion: false });
  markQuestions(text, clauses);
  return clauses;
}

function markQuestions(text: string, clauses: Clause[]): void {
  let asking = -1;
  for (const clause of clauses) {
    const words = text.slice(clause.start, clause.end).trim();
    // In "How many are left, if he ate 3?" the question mark closes a fact.
    const asks = ASKS.test(asking === clause.sentence ? words.replaceAll("?", "") : words);
    clause.isQuestion = asks || (clause.end === text.length && TRAILS_OFF.test(words));
    if (clause.isQuestion) asking = clause.sentence;
  }
}

/** Whether the text asks for anything: by a question word or mark, an instruction, a blank, or by trailing off. */
export function hasQuestion(text: string): boolean {
  return splitClauses(text).some((clause) => clause.isQuestion);
}

/** The clauses that ask, joined. */
export function questionText(text: string): string {
  return splitClauses(text)
    .filter((clause) => clause.isQuestion)
    .map((clause) => text.slice(clause.start, clause.end))
    .join("");
}
