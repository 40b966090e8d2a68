import { fold } from "./reading.js";

const PLACE_NAMES: [places: number, names: string][] = [
  [4, "ten[ -]thousandth|万分位|0\\.0001"],
  [3, "thousandth|千分位|0\\.001"],
  [2, "hundredth|cent\\b|penny|百分位|分(?![钟米])|0\\.01"],
  [1, "tenth|(?:ten|10) ?(?:cents?|pence|p|c)\\b|dime\\b|十分位|角|0\\.1"],
  [-9, "billion|十亿"],
  [-8, "hundred[ -]million|亿"],
  [-7, "ten[ -]million|10,?000,?000\\b|千万"],
  [-6, "million|1,?000,?000\\b|百万"],
  [-5, "hundred[ -]thousand|100,?000\\b|十万"],
  [-4, "ten[ -]thousand|10,?000\\b|万"],
  [-3, "thousand|1,?000\\b|千(?![克米瓦])"],
  [-2, "hundred|100\\b|百"],
  [-1, "tens?\\b|10\\b|十"],
  [
    0,
    "whole|integer|one\\b|unit|dollar|percent|pound|inch|foot|yard|mile|(?:kilo|centi)?(?:met|gram)|lit[er]{2}|gallon|degree|second|minute|hour|day|week|month|year|[kc]?m\\b|kg|个位|整|元|1(?![\\d.])",
  ],
];
const NEAREST = new RegExp(
  `(?:\\bnearest |精确到|四舍五入到|保留到|保留(?=整))(?:整(?=[十百千万](?![克米瓦])))?(?:${PLACE_NAMES.map(([, names]) => `(${names})`).join("|")})`,
);
const COUNT_WORDS = ["zero|零", "one|一", "two|两|二", "three|三", "four|四", "five|五", "six|六"];
const PLACE_COUNT =
  /(?:保留|精确到|取)(?:小数点后)?(\d|[一两二三四五六])位(?=小数|[^\u4e00-\u9fff]|$)|\b(\d|zero|one|two|three|four|five|six) (?:decimal (?:place|digit|point)|d\.?p\b|places? of decimal|decimals\b)/;

/** The decimal places that the problem asks for: 1 for "the nearest tenth", -1 for "the nearest ten". */
export function requestedRounding(source: string): number | undefined {
  const text = fold(source);
  const count = PLACE_COUNT.exec(text);
  if (count) {
    const word = count[1] ?? count[2];
    return /\d/.test(word) ? Number(word) : COUNT_WORDS.findIndex((forms) => forms.split("|").includes(word));
  }
  const nearest = NEAREST.exec(text);
  return nearest ? PLACE_NAMES.find((_, index) => nearest[index + 1])?.[0] : undefined;
}
