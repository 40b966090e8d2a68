import Fraction from "fraction.js";
import { checkLimit } from "../math/limits.js";
import { readDecimal, readFraction } from "./digits.js";
import { decimalValue, HALF, matchAt, matchBefore, type Reading, type Skip, scaled } from "./reading.js";
import { CHINESE_UNIT } from "./units.js";

const DIGIT_FORMS = ["零〇", "一壹", "二两兩贰", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];
const DIGITS = new Map(DIGIT_FORMS.flatMap((forms, digit) => [...forms].map((form) => [form, digit] as const)));
const PLACE_FORMS: [string, bigint][] = [
  ["十拾", 10n],
  ["百佰", 100n],
  ["千仟", 1000n],
  ["万萬", 10n ** 4n],
  ["亿億", 10n ** 8n],
];
const PLACES = new Map(PLACE_FORMS.flatMap(([forms, place]) => [...forms].map((form) => [form, place] as const)));
const DIGIT = `[${DIGIT_FORMS.join("")}]`;
export const CHINESE_NUMERALS: string = [...DIGITS.keys(), ...PLACES.keys()].join("");

const KILO_UNIT = "[克米瓦卡焦帕赫伏]";
const RUN = new RegExp(`[${CHINESE_NUMERALS}]+`, "y");
const KILO_AHEAD = new RegExp(KILO_UNIT, "y");
const DECIMAL_PLACES = new RegExp(`[点點](${DIGIT}+)(?![十刻]|${DIGIT})`, "y");
const SCALE = new RegExp(` ?((?:[十百千]?[万萬]|[十百千万]?[亿億])|千(?!${KILO_UNIT}|分)|百(?![分货科合]))`, "y");
const DISCOUNT = / ?折(?![叠线痕扇断合]|[后来]?[去来]?[测量])/y;
const TWO_DIGIT_DISCOUNT = /[二三四五六七八九][一二三四五六七八九]折/y;
const TENTHS = new RegExp(
  `成(?![人员年本绩品为功活立套群长交分熟都])(?:(半)|([二三四五六七八九]|[1-9](?![\\d.]))(?!${CHINESE_UNIT}|[月十]))?`,
  "y",
);
const PARTS_OF = /分之/y;
const UNKNOWN_PART = /分之(?:几|幾|多少)/y;
const AND_A_HALF = /个半(?=小时|钟头|月|星期)|(小时|分钟|年|天|斤|米|元|倍|岁|吨|圈|周|千克|千米)半(?![径圆价])/y;
const UNIT_AHEAD = new RegExp(`[多余]?(?:${CHINESE_UNIT})|点|[加减乘除][上去以]?[\\d${CHINESE_NUMERALS}]`, "y");
const HALF_OF_UNIT = new RegExp(`半(?!场|部|面|边|路|岛|成品)(?=${CHINESE_UNIT}|价|数)`, "y");
const NOT_A_HALF_AFTER = /[上下前后点大多]$/;
const OPERAND_BEFORE = /(?:[是为比加减乘除和与的得多少上去以有剩负]|等于)$/;
const OPERAND_AFTER = /[，,。．.？?；;的加减乘除和与是等]|$/y;
const LABEL_BEFORE = /(?:第|星期|礼拜|(?<![每一这本上下])周|初|[几幾]分之|[几幾数數])$/;
/** Words that start with a numeral and count nothing. */
const WORD_WITH_NUMERAL = new RegExp(
  [
    "[三四五六八][角边棱面][形板尺体柱锥洲]",
    "三角(?![钱，,。．.])",
    "四周(?![后内共的时])",
    "四舍五入",
    "十分(?![钟之，,。．.])",
    "十[字足位]",
    "十万个为什么",
    `[陆伍拾肆](?![元圆${CHINESE_NUMERALS}])`,
    "十一”?(?:期间|假期|长假|黄金|国庆|节)",
    "[零〇](?!度|摄氏)",
    "[一二两三四五六七八九十]{1,2}(?:年级|位数|位小数|位有效|月份|月(?=[\\d一二三四五六七八九十初底末中上下比])|季度|号|等奖|级品)",
    "十[一二]?月",
    "[二三四五六七八九](?:年[一二三四五六七八九(\\d]|班|月|队|组|车间|小队|小组|楼)",
    "两(?:头|面|边|端|者)(?![牛猪羊象])",
    "[三四]轮",
    "四则",
  ].join("|"),
  "y",
);

/** The value of a well-formed run such as 三百零五, or undefined. `above` is the place just before the run. */
function wholeValue(run: string, above = 0n): bigint | undefined {
  if (DIGITS.get(run[0]) === 0 && run.length > 1) return above ? wholeValue(run.slice(1), 1n) : undefined;
  // A last digit straight after a place fills the next place down: 四千五 is 4500.
  if (DIGITS.has(run)) return BigInt(DIGITS.get(run) ?? 0) * (above > 10n ? above / 10n : 1n);
  let at = -1;
  let place = 0n;
  for (let index = 0; index < run.length; index++) {
    const here = PLACES.get(run[index]) ?? 0n;
    if (here > place) [at, place] = [index, here];
  }
  if (at < 0) return undefined;
  const count = at === 0 ? (place === 10n ? 1n : undefined) : wholeValue(run.slice(0, at));
  const rest = at === run.length - 1 ? 0n : wholeValue(run.slice(at + 1), place);
  if (count === undefined || rest === undefined || rest >= place || (place < 10_000n && count > 9n)) return undefined;
  return count * place + rest;
}

/** The numerals at `at`, without the 千 of a following 千克, nor a 两 or 一 that belongs to the next word. */
function runAt(text: string, at: number): string {
  const run = matchAt(RUN, text, at)?.[0] ?? "";
  checkLimit("numberDigits", Math.ceil(run.length / 2));
  const kilo = run.endsWith("千") && matchAt(KILO_AHEAD, text, at + run.length) && !/[万亿零][^十百千万]千$/.test(run);
  const nextWord = run.length > 1 && (/[^零][两兩]$/.test(run) || matchAt(/一[共起样]/y, text, at + run.length - 1));
  return kilo || nextWord ? run.slice(0, -1) : run;
}

function readNumerals(text: string, at: number): Reading | undefined {
  const run = runAt(text, at);
  // A lone closing 万 or 亿 is left to be read as it is after digits.
  const count = /^[^万萬亿億]+[万萬亿億]$/.test(run) ? run.slice(0, -1) : run;
  const whole = count ? wholeValue(count) : undefined;
  if (whole === undefined) return undefined;
  const end = at + count.length;
  const places = matchAt(DECIMAL_PLACES, text, end);
  if (!places) return { end, value: new Fraction(whole), kind: "whole", spelled: true };
  const digits = [...places[1]].map((form) => DIGITS.get(form)).join("");
  return { end: end + places[0].length, value: decimalValue(`${whole}.${digits}`), kind: "decimal", spelled: true };
}

function readEither(text: string, at: number): Reading | undefined {
  return readDecimal(text, at) ?? readNumerals(text, at);
}

/** Reads the 分之二 after a denominator that ends at `at`. */
function readParts(text: string, at: number, bottom: Fraction): Reading | undefined {
  if (bottom.n === 0n || !matchAt(PARTS_OF, text, at)) return undefined;
  const top = text[at + 2] === "百" ? { end: at + 3, value: new Fraction(100) } : readEither(text, at + 2);
  if (!top) return undefined;
  return {
    end: top.end,
    value: top.value.div(bottom),
    kind: bottom.equals(100) ? "percent" : "fraction",
    spelled: true,
  };
}

function readMixed(text: string, whole: Reading): Reading | undefined {
  if (text[whole.end] !== "又") return undefined;
  const bottom = readEither(text, whole.end + 1);
  const part = readFraction(text, whole.end + 1) ?? (bottom && readParts(text, bottom.end, bottom.value));
  return part && { ...part, value: part.value.add(whole.value) };
}

/** The factor of a scale word such as 万 or 百万. */
export function chineseScale(word: string): Fraction {
  return new Fraction([...word].reduce((factor, form) => factor * (PLACES.get(form) ?? 1n), 1n));
}

function readScale(text: string, number: Reading): Reading | undefined {
  const match = matchAt(SCALE, text, number.end);
  return match
    ? scaled(number, { word: match[1], factor: chineseScale(match[1]) }, number.end + match[0].length)
    : undefined;
}

/** Reads 2.4万, and the falling places of 1亿2000万, 3万5千 or 3万5. */
function readScales(text: string, number: Reading): Reading | undefined {
  let total = readScale(text, number);
  while (total?.scale && number.kind === "whole") {
    const count = readDecimal(text, total.end);
    if (count?.kind !== "whole") break;
    const next = readScale(text, count);
    const rest =
      next?.value ?? (count.end === total.end + 1 ? count.value.mul(total.scale.factor).div(10) : count.value);
    if (rest.gte(total.scale.factor) || next?.scale?.factor.gte(total.scale.factor)) break;
    const scale = next?.scale;
    total = { ...total, end: (next ?? count).end, value: total.value.add(rest), scale };
  }
  return total;
}

function readRate(text: string, number: Reading): Reading | undefined {
  const discount = matchAt(DISCOUNT, text, number.end);
  if (discount && number.value.lt(100)) {
    const value = number.value.div(number.value.gt(10) ? 100 : 10);
    return { ...number, end: number.end + discount[0].length, value, kind: "percent" };
  }
  const tenths = number.value.lte(10) && matchAt(TENTHS, text, number.end);
  if (!tenths) return undefined;
  const hundredths = tenths[1] ? 5 : (DIGITS.get(tenths[2]) ?? Number(tenths[2] ?? 0));
  const value = number.value.mul(10).add(hundredths).div(100);
  return { ...number, end: number.end + tenths[0].length, value, kind: "percent" };
}

function readAndAHalf(text: string, whole: Reading): Reading | undefined {
  const match = matchAt(AND_A_HALF, text, whole.end);
  if (!match) return undefined;
  return { ...whole, end: whole.end + match[0].length, value: whole.value.add(HALF), kind: "fraction", unit: match[1] };
}

/** Extends a number over the Chinese that belongs to it: 3分之2, 8折, 2成, 2个半, 2.4万. Undefined if there is none. */
export function extendInChinese(text: string, number: Reading): Reading | undefined {
  if (number.kind === "fraction") return readScale(text, number);
  const fraction = number.kind === "whole" ? (readMixed(text, number) ?? readAndAHalf(text, number)) : undefined;
  return fraction ?? readParts(text, number.end, number.value) ?? readRate(text, number) ?? readScales(text, number);
}

function readSetPhrase(text: string, at: number): Reading | undefined {
  const half =
    matchAt(/一半|对半/y, text, at) ??
    (matchBefore(NOT_A_HALF_AFTER, text, at) ? null : matchAt(HALF_OF_UNIT, text, at));
  if (half) return { end: at + half[0].length, value: HALF, kind: "fraction", spelled: true };
  if (matchAt(TWO_DIGIT_DISCOUNT, text, at)) {
    const value = decimalValue(`.${DIGITS.get(text[at])}${DIGITS.get(text[at + 1])}`);
    return { end: at + 3, value, kind: "percent", spelled: true };
  }
  const place = PLACES.get(text[at]);
  return place ? readParts(text, at + 1, new Fraction(place)) : undefined;
}

/** A numeral of one character is part of a word far more often than not, so it needs a sign that it counts. */
function counts(text: string, start: number, number: Reading): boolean {
  if (matchBefore(LABEL_BEFORE, text, start) || matchAt(WORD_WITH_NUMERAL, text, start)) {
    return text[start] === "零" && number.kind === "decimal";
  }
  if (matchAt(UNKNOWN_PART, text, number.end)) return false;
  if (number.end - start > 1) return true;
  if (number.value.equals(1)) return text[number.end] === "倍";
  if (matchAt(UNIT_AHEAD, text, number.end)) return true;
  return Boolean(matchBefore(OPERAND_BEFORE, text, start) && matchAt(OPERAND_AFTER, text, number.end));
}

/** Reads the Chinese numerals that start at `at`. */
export function readChinese(text: string, at: number): Reading | Skip {
  const phrase = readSetPhrase(text, at);
  if (phrase) return phrase;
  const number = readNumerals(text, at);
  const extended = number && !matchBefore(/第$/, text, at) ? extendInChinese(text, number) : undefined;
  if (extended) return extended;
  if (number && counts(text, at, number)) return number;
  const run = runAt(text, at);
  // The run may end in the start of a real number: 统一八折, 周五一半, 大陆三百人.
  const wordEnds = !number && run.length > 1 && /^[一陆伍拾肆]/.test(run);
  const halfFollows = run.length > 1 && text.startsWith("一半", at + run.length - 1);
  return { end: at + (wordEnds ? 1 : Math.max(1, run.length - Number(halfFollows))) };
}
