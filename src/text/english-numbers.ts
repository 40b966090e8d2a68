import Fraction from "fraction.js";
import { decimalValue, HALF, matchAt, matchBefore, type Reading, type Skip, scaled } from "./reading.js";

function numbered(words: string, first: number, step: number): [string, bigint][] {
  return words.split(" ").map((word, index) => [word, BigInt(first + index * step)]);
}

const SMALL = new Map([
  ...numbered("zero one two three four five six seven eight nine ten eleven twelve", 0, 1),
  ...numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13, 1),
]);
const TENS = new Map(numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10));
const LARGE = new Map([
  ["thousand", 10n ** 3n],
  ["million", 10n ** 6n],
  ["billion", 10n ** 9n],
  ["trillion", 10n ** 12n],
]);
export const ENGLISH_SCALES: ReadonlyMap<string, bigint> = new Map([["dozen", 12n], ["hundred", 100n], ...LARGE]);
const ORDINALS = new Map([
  ...numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1, 1),
  ...numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13, 1),
  ...numbered("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10),
  ["thousandth", 1000n],
]);
const MULTIPLES = new Map([
  ...numbered("twice thrice", 2, 1),
  ...numbered("double triple quadruple quintuple", 2, 1),
  ...numbered("doubles triples quadruples quintuples", 2, 1),
  ...numbered("doubled tripled quadrupled quintupled", 2, 1),
  ...numbered("doubling tripling quadrupling quintupling", 2, 1),
]);

const WORD = /(?:\s{1,2}|-| - )?([a-z]+)/y;
const FRACTION_GOES_ON =
  /[ -](?:of|as|more|less|fewer|the|that|off|full|longer|shorter|higher|lower|larger|smaller)\b/y;
const FRACTION_STANDS_ALONE = / (?:are|were|is|was|have|had|went|goes|gave|got|to|on|in|for|[a-z]{3,12}ed)\b/y;
const QUARTER_OF_MEASURE =
  /[ -](?:an? |are |were |mile|hour|pound|cup|inch|acre|gallon|lit[er]{2}|teaspoon|tablespoon)/y;
const ORDINAL_NOUN = /[ -](?:grade|place|floor|class|year)/y;
const UNIT_AND_A_HALF = /an? ([a-z]{3,12}) and a half\b/y;
const ROUNDING_OR_ASKING = /\b(?:nearest|how many|in) $/;
const POINTER = "the|this|that|each|every|any|no|some|which|another|other|either|neither|his|her|their|my|your|its";
const ONE_AFTER_POINTER = new RegExp(String.raw`\b(?:${POINTER}|first|second|third|last|next|previous|new|old)[ -]$`);
const ONE_AFTER_ADJECTIVE = new RegExp(String.raw`\b(?:${POINTER}|an?) [a-z]+ $`);
const ONE_ENDS_PHRASE = / ?(?:[.,;?!]|$)| (?:is|was|has|had|and|costs?|weighs?|that|which|with|for|in|at|to|by)\b/y;
const ONE_AS_PRONOUN = /'s| (?:of|another|who|can|could|must|would|should)\b| (?:day|morning|evening|night) ?,/y;

type Word = { word: string; end: number };
type Whole = { value: bigint; end: number };

function wordAt(text: string, at: number): Word {
  const match = matchAt(WORD, text, at);
  return match ? { word: match[1], end: at + match[0].length } : { word: "", end: at };
}

function lookUp(table: ReadonlyMap<string, bigint>, text: string, at: number): Whole | undefined {
  const { word, end } = wordAt(text, at);
  const value = table.get(word);
  return value === undefined ? undefined : { value, end };
}

function after(word: string, text: string, at: number): number | undefined {
  const next = wordAt(text, at);
  return next.word === word ? next.end : undefined;
}

function belowHundred(text: string, at: number): Whole | undefined {
  const tens = lookUp(TENS, text, at);
  if (!tens) return lookUp(SMALL, text, at);
  const ones = lookUp(SMALL, text, tens.end);
  if (!ones || ones.value < 1n || ones.value > 9n) return tens;
  // "twenty five-dollar bills" is 20 and 5.
  const startsCompound = text[tens.end] === " " && text[ones.end] === "-" && !lookUp(ENGLISH_SCALES, text, ones.end);
  return startsCompound ? tens : { value: tens.value + ones.value, end: ones.end };
}

/** A count with its hundreds: "forty", "a hundred and forty", "twenty-six hundred". */
function group(text: string, at: number): Whole | undefined {
  const count = belowHundred(text, at) ?? impliedOne(text, at);
  const end = count && after("hundred", text, count.end);
  if (!count || end === undefined) return count;
  const rest = belowHundred(text, after("and", text, end) ?? end);
  const joins = rest && after("hundred", text, rest.end) === undefined && !readPart(text, rest);
  return joins ? { value: count.value * 100n + rest.value, end: rest.end } : { value: count.value * 100n, end };
}

/** The 1 of "a thousand" and of a bare "hundred". */
function impliedOne(text: string, at: number): Whole | undefined {
  const end = after("a", text, at) ?? at;
  return lookUp(ENGLISH_SCALES, text, end) ? { value: 1n, end } : undefined;
}

/** Stops before a lone scale word ("two million"), which is read as it is after digits. */
function cardinal(text: string, at: number): Whole | undefined {
  const first = group(text, at);
  let large = first && lookUp(LARGE, text, first.end);
  if (!first || !large) return first;
  let total = { value: first.value * large.value, end: large.end };
  let groups = 1;
  while (large) {
    const from: number = text[total.end] === "," ? total.end + 1 : (after("and", text, total.end) ?? total.end);
    const next: Whole | undefined = belowHundred(text, from) && group(text, from);
    const nextLarge: Whole | undefined = next && lookUp(LARGE, text, next.end);
    if (!next || next.value >= 1000n || readPart(text, next)) break;
    if (nextLarge ? nextLarge.value >= large.value : text[total.end] === "," && next.value < 100n) break;
    total = { value: total.value + next.value * (nextLarge?.value ?? 1n), end: (nextLarge ?? next).end };
    large = nextLarge;
    groups++;
  }
  return groups > 1 ? total : first;
}

/** The denominator word at `at`, such as "fifths" or "twenty-fifth". */
function denominator(text: string, at: number): (Whole & { plural: boolean }) | undefined {
  const tens = lookUp(TENS, text, at);
  const { word, end } = wordAt(text, tens?.end ?? at);
  const singular = word.replace(/s$/, "");
  const value = ORDINALS.get(singular);
  if (value === undefined || (tens ? value > 9n || singular === "second" : value < 3n)) return undefined;
  return { value: value + (tens?.value ?? 0n), end, plural: singular !== word };
}

/** Reads the denominator after a count, where the two make a fraction: not "two fifth graders", nor coins. */
function readPart(text: string, count: Whole, article = false): Reading | undefined {
  const part = (bottom: bigint, end: number): Reading => {
    return { end, value: new Fraction(count.value, bottom), kind: "fraction", spelled: true };
  };
  const { word, end } = wordAt(text, count.end);
  const hyphenated = text[count.end] === "-";
  if (word === "half") return count.value === 1n ? part(2n, end) : undefined;
  if (word === "quarter" || word === "quarters") {
    const measures = hyphenated || matchAt(FRACTION_GOES_ON, text, end) || matchAt(QUARTER_OF_MEASURE, text, end);
    return measures && count.value < 4n ? part(4n, end) : undefined;
  }
  const bottom = denominator(text, count.end);
  if (!bottom || matchAt(ORDINAL_NOUN, text, bottom.end)) return undefined;
  const countable = count.value < 20n;
  const plain = bottom.plural || (!article && countable && (hyphenated || count.value === 1n));
  const goesOn = matchAt(FRACTION_GOES_ON, text, bottom.end) || matchAt(FRACTION_STANDS_ALONE, text, bottom.end);
  return plain || (countable && goesOn) ? part(bottom.value, bottom.end) : undefined;
}

/** Adds "and a half" or "and two thirds" to a whole number. */
function withPart(text: string, whole: Reading): Reading | undefined {
  const from = after("and", text, whole.end);
  if (from === undefined) return undefined;
  const article = after("a", text, from) ?? after("an", text, from);
  const count = article === undefined ? belowHundred(text, from) : { value: 1n, end: article };
  if (!count) return undefined;
  const quarter = wordAt(text, count.end);
  const part = /^quarters?$/.test(quarter.word)
    ? { end: quarter.end, value: new Fraction(count.value, 4n) }
    : readPart(text, count);
  return part?.value.lt(1)
    ? { ...whole, end: part.end, value: whole.value.add(part.value), kind: "fraction" }
    : undefined;
}

function withPlaces(text: string, whole: Reading): Reading | undefined {
  let end = after("point", text, whole.end);
  if (end === undefined) return undefined;
  let places = "";
  for (let digit = lookUp(SMALL, text, end); digit && digit.value < 10n; digit = lookUp(SMALL, text, end)) {
    places += digit.value;
    end = digit.end;
  }
  return places ? { ...whole, end, value: whole.value.add(decimalValue(`.${places}`)), kind: "decimal" } : undefined;
}

/** Extends a number over the English words that belong to it: "2 and a half", "3 fifths", "1.5 million". */
export function extendInEnglish(text: string, number: Reading): Reading {
  let reading = number;
  if (number.kind === "whole") {
    const coins = !number.spelled && wordAt(text, number.end).word.startsWith("quarter");
    const part = coins ? undefined : readPart(text, { value: number.value.n, end: number.end });
    reading = part ? { ...part, spelled: number.spelled } : (withPart(text, number) ?? number);
  }
  const from =
    reading.kind === "fraction"
      ? (after("a", text, after("of", text, reading.end) ?? reading.end) ?? reading.end)
      : reading.end;
  const hundred = after("hundred", text, from);
  const { word, end } = wordAt(text, hundred ?? from);
  const factor = ENGLISH_SCALES.get(word);
  if (hundred !== undefined)
    reading = { ...scaled(reading, { word: "hundred", factor: new Fraction(100) }, hundred), scale: undefined };
  return factor === undefined ? reading : scaled(reading, { word, factor: new Fraction(factor) }, end);
}

function isPronoun(text: string, start: number, end: number): boolean {
  if (matchAt(ONE_AS_PRONOUN, text, end) || matchBefore(ONE_AFTER_POINTER, text, start)) return true;
  return Boolean(matchBefore(ONE_AFTER_ADJECTIVE, text, start) && matchAt(ONE_ENDS_PHRASE, text, end));
}

function readWithArticle(text: string, at: number, articleEnd: number): Reading | undefined {
  const andAHalf = matchAt(UNIT_AND_A_HALF, text, at);
  if (andAHalf && !ENGLISH_SCALES.has(andAHalf[1])) {
    return { end: at + andAHalf[0].length, value: HALF.add(1), kind: "fraction", spelled: true, unit: andAHalf[1] };
  }
  return readPart(text, { value: 1n, end: articleEnd }, true);
}

/** Reads the number words that start at `at`, the start of a word. */
export function readEnglish(text: string, at: number): Reading | Skip {
  const { word, end } = wordAt(text, at);
  const multiple = MULTIPLES.get(word);
  if (multiple) return { end, value: new Fraction(multiple), kind: "whole", spelled: true };
  if (word === "half" || word === "halved") {
    return extendInEnglish(text, { end, value: HALF, kind: "fraction", spelled: true });
  }
  const part = word === "a" || word === "an" ? readWithArticle(text, at, end) : undefined;
  if (part) return extendInEnglish(text, part);
  if (ENGLISH_SCALES.has(word) && matchBefore(ROUNDING_OR_ASKING, text, at)) return { end };

  const whole = cardinal(text, at);
  if (!whole) return { end };
  if (matchBefore(/\bnearest $/, text, at)) return { end: whole.end };
  const plain: Reading = { end: whole.end, value: new Fraction(whole.value), kind: "whole", spelled: true };
  const reading = extendInEnglish(text, withPlaces(text, plain) ?? plain);
  // "A dozen" counts 12 things, where "3 dozen" may count 3 dozens.
  if (reading.scale?.word === "dozen" && !SMALL.has(word) && !TENS.has(word)) return { ...reading, scale: undefined };
  if (reading !== plain) return reading;
  const ordinal = whole.value >= 20n && text[whole.end] === "-" ? lookUp(ORDINALS, text, whole.end) : undefined;
  if (ordinal && ordinal.value < 10n) return { end: ordinal.end };
  return whole.value === 1n && isPronoun(text, at, whole.end) ? { end } : reading;
}
