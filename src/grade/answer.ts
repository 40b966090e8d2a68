import type { Rational } from "../math/rational.js";
import { matchAt, matchBefore } from "../text/reading.js";
import type { PlainText } from "./notation.js";
import type { Numeral } from "./numerals.js";
import { type Run, soleNumeral } from "./runs.js";
import type { Span } from "./types.js";
import { conversion } from "./units.js";
import { isRoundingOf, type Step } from "./working.js";

/** A value that the response puts forward. */
export interface Claim {
  numeral: Numeral;
  /** The same amount in another unit, just before it: the first of "90 min = 1.5 h". */
  restates?: Numeral;
  sentence: number;
  /** The calculation that it is the result of. */
  step?: Step;
  /** It follows an equals sign, or is a calculation. */
  derived: boolean;
  /** The pupil wrote the calculation and left it: "18 × 15". */
  unworked: boolean;
  /** Where the chain that ends in it starts. */
  from: number;
}

export interface Clues {
  plain: PlainText;
  /** `plain.text`, folded. */
  text: string;
  steps: Step[];
  isGiven: (value: Rational) => boolean;
  /** What the problem asks for: "apples", "元". */
  askedUnit?: string;
}

const MARKER =
  /####|\b(?:answer|ans|result|solution)\b(?: (?:is|was|would be|will be|should be)\b| ?[:=])|答案?[:是为]|^a:/gm;
const CHECKING =
  /(?:^|[\n.。;,，] ?)(?:(?:to |let's |let me |double[- ])?(?:check|verify)(?:ing)?\b[^\n.:,]{0,20}[:,]|验算|检验)[^\n。]*?(?=\.\s|[\n。]|答|answer|$)/g;
const CORRECTION =
  /\b(?:no|wait|actually|sorry|oops|correct(?:ion|ed)?|mean|meant|mistake|wrong|rather|final|instead)\b|不对|错了|应该?[是为]|改[为成正]|更正|最终/;
const HEDGE =
  /(?:\b(?:or|maybe|perhaps|possibly)\b(?: (?:it's|it is|is it|about|maybe))?|或者?是?|还是|也许是?|可能是?)[ ,:$]*$/;
const LIST_GAP = /^[\s,，、;/]*(?:and|to|~|和|到|至)?[\s$]*$/;
const DENIED = /(?:\bnot|n't(?: be)?|\bnever|\binstead of|\brather than|不是|不等于|而非) ?\$?$/;
const BOUND = /(?:(?<!\d.{0,30})\b(?:more|less|fewer|greater) than|大于|小于|超过|不到) ?\$?$/;
const BACKGROUND =
  /(?:\b(?:in|for|of|by|after|before|over|per|than|the|these|those|all|every|each|on|at|from|within|during|among|between|into|across|with|his|her|their|its|an?|first|last|next|other|remaining|day|week|month|year|grade|round|if|since|when)|[第这那每前后]) ?\$?$/;
const FOREGROUND =
  /(?:\b(?:is|are|was|were|be|equals?|(?:total|sum|cost|price|profit|average|difference|maximum|minimum) of|needs?|has|have|get|costs?|takes?)(?: about| approximately| only| exactly)?|[是为有了要需剩得用共:=]|剩下) ?\$?$/;
const ADJECTIVE = /-[a-z]|(?:st|nd|rd|th)\b| ?[ap]\.?m\b|年级|月份/y;
const ROUNDING = /round|nearest|approximately|about|\bso\b|therefore|need|at least|at most|约|所以|至少|最多|需要|取/;
const CONVERTING = /^[^\d]{0,24}(?:\bor|which is|that is|that's|i\.e\.|即|也就是|合),? ?\$?$/;

/** One claim for each chain of equals signs, and one for each number that stands alone. */
function claimsOf(runs: Run[], steps: Step[]): Claim[] {
  const stepEnding = new Map(steps.map((step) => [step.end, step]));
  const claims: Claim[] = [];
  let from = 0;
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1];
    if (!run.link) from = run.start;
    const sole = soleNumeral(run);
    const step = stepEnding.get(sole?.end ?? run.end);
    const leadsOn = next?.link !== undefined && (next.link !== "is" || !sole);
    if (leadsOn || run.partial) continue;
    const { sentence, start, end } = run;
    const numeral = sole ?? step?.results.at(-1)?.numeral;
    const derived = step !== undefined || (run.link !== undefined && run.link !== "is");
    const before = run.link && index > 0 && sole?.unit ? soleNumeral(runs[index - 1]) : undefined;
    const restates = sole && before?.unit && isSameAmount(before, sole) ? before : undefined;
    if (numeral)
      claims.push({ numeral, restates, sentence, step, derived, unworked: false, from: derived ? from : start });
    else if (step) {
      const whole: Numeral = { type: "number", value: step.last, start, end, form: "whole", places: 0, spelled: false };
      claims.push({ numeral: whole, sentence, step, derived: run.link !== undefined, unworked: true, from });
    }
  }
  return claims;
}

/** The same amount: 0.5 and 50%, or 90 minutes and 1.5 hours. */
function isSameAmount(a: Numeral, b: Numeral): boolean {
  const scale = a.unit && b.unit ? conversion(a.unit, b.unit) : undefined;
  if (scale) return a.value.mul(scale).equals(b.value);
  return a.value.equals(b.value) || (a.form === "fraction" && b.places > 1 && a.value.round(b.places).equals(b.value));
}

function distinct(claims: Claim[]): Claim[] {
  const kept: Claim[] = [];
  for (const claim of claims) {
    if (kept.length < 10 && !kept.some(({ numeral }) => isSameAmount(numeral, claim.numeral))) kept.push(claim);
  }
  return kept;
}

function isInside(spans: Span[], { start }: Span): boolean {
  return spans.some((span) => span.start <= start && start < span.end);
}

function between(text: string, first: Claim, second: Claim): string {
  return text.slice(first.numeral.unitEnd ?? first.numeral.end, second.from);
}

/** How much a number in a sentence looks like its point. The key's value plays no part in this. */
function prominence({ numeral, unworked }: Claim, { plain, text, steps, isGiven, askedUnit }: Clues): number {
  const last = steps.findLast((step) => step.end <= numeral.start);
  const results = last?.results.flatMap((result) => [result.numeral, { ...result.numeral, value: result.value }]);
  let score = 0;
  if (last && (results?.some((result) => isSameAmount(result, numeral)) || last.value.equals(numeral.value)))
    score += 6;
  else if (last && isRoundingOf(numeral.value, last)) score += 4;
  else if (steps.some((step) => step.results.at(-1)?.value.equals(numeral.value))) score += 1;
  else if (isGiven(numeral.value)) score -= 2;
  if (isInside(plain.bold, numeral)) score += 3;
  if (matchBefore(FOREGROUND, text, numeral.start)) score += 2;
  else if (matchBefore(BACKGROUND, text, numeral.start)) score -= 2;
  if (matchAt(ADJECTIVE, text, numeral.end)) score -= 2;
  if (
    askedUnit &&
    text
      .slice(numeral.end, numeral.end + 30)
      .trimStart()
      .startsWith(askedUnit)
  )
    score += 2;
  return score - Number(numeral.spelled) - Number(unworked && numeral.spelled);
}

/** The claims that hedge with `claims[index]`: "10 or 12", "10, 12, 14", "between 10 and 12". */
function withRivals(claims: Claim[], index: number, text: string): Claim[] {
  const areRivals = (first: Claim, second: Claim): boolean => {
    const gap = between(text, first, second);
    if (second.derived)
      return (
        first.derived &&
        /^\W{0,3}(?:or|或者?)\W{0,3}$/.test(gap) &&
        !first.step === !second.step &&
        first.numeral.unit?.name === second.numeral.unit?.name
      );
    if (gap.length < 40 && HEDGE.test(gap)) return !first.step || !isRoundingOf(second.numeral.value, first.step);
    return !first.derived && LIST_GAP.test(gap);
  };
  let [low, high] = [index, index];
  while (low > 0 && areRivals(claims[low - 1], claims[low])) low--;
  while (high + 1 < claims.length && areRivals(claims[high], claims[high + 1])) high++;
  return [claims[index], ...claims.slice(low, high + 1)];
}

/** The claims of one sentence that stand out equally, or none when it only mentions numbers in passing. */
function pointOf(claims: Claim[], clues: Clues, mayPass: boolean): Claim[] {
  const { text } = clues;
  const at = claims.findLastIndex(({ derived }) => derived);
  if (at >= 0) {
    // After "130 ÷ 40 = 3.25", "so 4 buses" is the answer, and "for 3 days" is not.
    const { step, numeral } = claims[at];
    const restated = claims.slice(at + 1).findLast((claim) => {
      const gap = text.slice(numeral.end, claim.numeral.start);
      if (CORRECTION.test(gap) && gap.length < 40) return true;
      if (CONVERTING.test(gap) && claim.numeral.unit && isSameAmount(numeral, claim.numeral)) return true;
      const concludes = /\b(?:so|therefore|thus|hence)\b|所以|因此/.test(gap) && prominence(claim, clues) >= 2;
      const isPart = step?.results.at(-1)?.numeral.remainder?.equals(claim.numeral.value);
      return concludes || isPart || (step && ROUNDING.test(gap) && isRoundingOf(claim.numeral.value, step));
    });
    return [restated ?? claims[at]];
  }
  const corrected = claims.findLastIndex(
    (claim, index) => index > 0 && CORRECTION.test(between(text, claims[index - 1], claim)),
  );
  const standing = claims.slice(Math.max(corrected, 0));
  if (standing.length === 1 && !mayPass) return standing;
  const scores = standing.map((claim) => prominence(claim, clues));
  const best = Math.max(...scores);
  return best < 0 && mayPass ? [] : standing.filter((_, index) => scores[index] === best);
}

/** What each "Answer:", 答 and box gives, in order. */
function markedAnswers(claims: Claim[], clues: Clues): Claim[][] {
  const { plain, text } = clues;
  if (plain.boxed.length > 0) {
    const boxes = plain.boxed.slice(-20).map((box) => claims.filter(({ numeral }) => isInside([box], numeral)));
    if (boxes.some((box) => box.length > 0)) return boxes.filter((box) => box.length > 0);
  }
  const markers = [...text.matchAll(MARKER)].slice(-20);
  const lastStep = clues.steps.findLast((step) => step.results.length > 0);
  return markers.flatMap((marker, index) => {
    const [start, end] = [marker.index + marker[0].length, markers[index + 1]?.index ?? text.length];
    const following = claims.filter(({ from }) => from >= start && from < end);
    const [first] = following;
    if (!first || /[.。!?]\s/.test(text.slice(start, first.from))) return [];
    // "Solution:" and "the result is" also head or punctuate the working.
    const isFinal = !/^(?:result|solution)/.test(marker[0]) && !first.derived;
    if (!isFinal && lastStep && lastStep.end > first.numeral.end) return [];
    if (/^[\s:$]*$/.test(text.slice(start, first.from)) && !first.derived && marker[0][0] !== "答") return [[first]];
    const sentence = following.filter((claim) => claim.sentence === first.sentence);
    return [pointOf(sentence.slice(0, 50), clues, false)];
  });
}

/**
 * The final answer: one claim, or none, or several when there is nothing to choose between them.
 * A marked answer comes first, and after that the last sentence that makes a point.
 */
export function findAnswers(runs: Run[], clues: Clues): Claim[] {
  const { text } = clues;
  const checks = runs.length > 1 ? [...text.matchAll(CHECKING)].slice(-20).map(spanOfMatch) : [];
  const claims = claimsOf(runs, clues.steps).filter(({ numeral, from }, index) => {
    if (index > 0 && isInside(checks, numeral)) return false;
    return !matchBefore(DENIED, text, from) && !matchBefore(BOUND, text, from);
  });
  if (claims.length <= 1) return claims;
  const settle = (chosen: Claim[]): Claim[] =>
    distinct(chosen.flatMap((claim) => withRivals(claims, claims.indexOf(claim), text)));

  const marked = markedAnswers(claims, clues);
  const latest = marked.at(-1);
  if (latest) {
    const after = claims.slice(claims.indexOf(latest[latest.length - 1]) + 1);
    const isRetracted =
      after.length > 0 &&
      /\b(?:wait|actually|sorry|oops|i meant?|correction)\b|\bno[,!]|不对|错了|更正/.test(
        between(text, latest[0], after[0]),
      );
    if (!isRetracted) {
      let first = marked.length - 1;
      while (first > 0 && !CORRECTION.test(text.slice(marked[first - 1][0].numeral.end, marked[first][0].from)))
        first--;
      return settle(marked.slice(first).flat());
    }
  }

  for (let end = claims.length; end > 0; ) {
    let start = end - 1;
    while (start > 0 && end - start < 50 && claims[start - 1].sentence === claims[start].sentence) start--;
    const point = pointOf(claims.slice(start, end), clues, start > 0 && claims.length - start < 50);
    if (point.length > 0) return settle([...point, ...echoOf(point[0], claims[start - 1], text)]);
    end = start;
  }
  return [];
}

/** "She has 12. She has 15." says the same of two numbers. */
function echoOf(claim: Claim, earlier: Claim | undefined, text: string): Claim[] {
  if (!earlier || earlier.derived || claim.derived) return [];
  const wordsAround = ({ numeral }: Claim): string => {
    const before = matchBefore(/[^.。!?\n]*$/, text, numeral.start)?.[0];
    return `${before?.trim()}#${matchAt(/[^.。!?\n]{0,40}/y, text, numeral.end)?.[0].trim()}`;
  };
  return wordsAround(claim) === wordsAround(earlier) ? [earlier] : [];
}

function spanOfMatch(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}
