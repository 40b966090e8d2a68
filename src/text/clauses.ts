import { plainArithmetic } from "./arithmetic.js";
import { fold, matchAt, matchBefore } from "./reading.js";

export type Clause = { start: number; end: number; sentence: number; isQuestion: boolean };

const BOUNDARY = /([,，;]|[.?!。．\n]+)[”"'’]?\s*/g;
const ABBREVIATION = /\b(?:mr|mrs|ms|dr|prof|st|mt|vs|sq|approx|e\.g|i\.e|[ap]\.m|u\.s) ?$/;
const MAY_END_SENTENCE = /(?:[ap]\.m|u\.s) ?$/;
const INSIDE_ABBREVIATION = /(?<=\b[aepiu])\.[msge]\b/y;
const SHORT_UNIT = /\b(?:lbs?|oz|ft|in|yds?|mi|mins?|hrs?|secs?|gal|[kcm]?m|kg) ?$/;
const OPENING_TIME = /\b(?:At|By|From|After|Before) [\d:]+ ?[ap]\.m ?$/;
const NUMBERED = /\b(?:no|rs) ?$/;

export const BLANK = String.raw`_{2,}|\(\s{0,12}\)|\\(?:underline|square|boxed)|□`;
const INSTRUCTIONS = "find|calculate|compute|determine|work out|figure out|solve|evaluate|simplify|estimate|convert";
const OPENING = String.raw`(?:^|[:)]\s?|^(?:then|now|please|so|hence|and|also|about|by|at|in|for|after|on) )`;
const ASKS = new RegExp(
  [
    BLANK,
    String.raw`${OPENING}(?:how|what(?! (?:he|she|they|it|we|i)\b)|whats|${INSTRUCTIONS})\b`,
    "^(?:add|subtract|multiply|divide|round|express|write|give|state) ",
    "多少|几分之几|百分之几|(?<![要需请追供力寻])求|(?:^|[请试])问(?![题卷候])|算一算",
  ].join("|"),
);
/** Words that may ask or may tell ("She wonders how much it costs", 又来了几只): they give way to a later question. */
const MAY_ASK = new RegExp(
  [
    String.raw`\bhow (?:many|much|long|far|old)\b|\bwhat(?:'s| is| was| are| were| will| would| percent| fraction)`,
    String.raw`\b(?:calculate|compute|determine|estimate|find (?:out|the (?:number|total|value|sum)))\b`,
    "(?<![这那好十]|(?<!提)前)[几幾](?![何乎十百千]|[年天]前)|多[长远高重大宽深久厚快](?![的一])|计算(?![机器])|算出|化简|什么数",
  ].join("|"),
);
const TRAILS_OFF =
  /(?:=|\b(?:is|are|was|be|equals|equal to)|[是为得]|等于)[\s.:。．…]{0,8}$|=[\p{Script=Han}a-z]{0,4}[，,.。．]\s{0,4}$/u;

const WONDERS = /(?:想知道|不知道?|弄清楚?|算出|数着|看看|确定).{0,40}多少/;

function endsClause(source: string, text: string, at: number, next: number): boolean {
  const mark = text[at];
  if (",.．".includes(mark) && /\d/.test(text[at + 1] ?? "")) {
    const afterDigit = /\d/.test(text[at - 1] ?? "");
    if (mark === "," ? afterDigit : afterDigit || (mark === "." && !/\p{L}/u.test(text[at - 1] ?? ""))) return false;
  }
  // A line break inside a sentence is only wrapping.
  if (mark === "\n") return !/[a-z]/.test(source[next] ?? "");
  if (mark !== "." || next === text.length) return true;
  if (matchAt(INSIDE_ABBREVIATION, text, at)) return false;
  if (matchBefore(OPENING_TIME, source, at)) return false;
  if (matchBefore(SHORT_UNIT, text, at)) return !/[a-z]/.test(source[next]);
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
  const wordsOf = (clause: Clause): string => text.slice(clause.start, clause.end).trim();
  const lastAsking = clauses.findLast((clause) => ASKS.test(wordsOf(clause)) || MAY_ASK.test(wordsOf(clause)));
  let askingSentence = -1;
  for (const clause of clauses) {
    const words = wordsOf(clause);
    // In "How many are left, if he ate 3?" the question mark closes a fact.
    const marked = words.includes("?") && (askingSentence !== clause.sentence || MAY_ASK.test(words));
    const trailsOff = clause.end === text.length && TRAILS_OFF.test(words);
    clause.isQuestion = marked || trailsOff || clause === lastAsking || (ASKS.test(words) && !WONDERS.test(words));
    if (clause.isQuestion) askingSentence = clause.sentence;
  }
}

/** Whether the text asks for anything: by a question word or mark, an instruction, a blank, or by trailing off. */
export function hasQuestion(text: string): boolean {
  return splitClauses(text).some((clause) => clause.isQuestion) || plainArithmetic(text) !== undefined;
}

/** The clauses that ask, each with the rest of its sentence ("How far is it, in miles?"). */
export function questionText(text: string): string {
  let question = "";
  let askingSentence = -1;
  for (const { start, end, sentence, isQuestion } of splitClauses(text)) {
    if (isQuestion) askingSentence = sentence;
    if (sentence === askingSentence) question += text.slice(start, end);
  }
  return question;
}
