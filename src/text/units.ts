import { matchAt, matchBefore } from "./reading.js";

const CHINESE_MEASURES =
  "(?:平方|立方)?(?:千米|公里|分米|厘米|毫米|英里|英尺|英寸|米)|千瓦时|千瓦|千克|千卡|公斤|公顷|公分|毫升|毫克|海里|加仑|品脱|夸脱|盎司|" +
  "小时|分钟|秒钟|钟头|星期|个月|个小时|个星期|摄氏度|美元|美分|欧元|英镑|日元|港元|周岁";
const CHINESE_CLASSIFIERS =
  "个只本张支枝条件辆台棵株朵块元角分毛克吨斤两升亩度秒时天日周月年岁倍次人名位页袋箱盒瓶桶筐包套双对副把根头匹颗粒" +
  "片份层排行列组队班间座栋幢艘架节段道题首篇封杯碗盘盆篮捆束堆车户家场局圈步级枚面盏顶册卷幅字下趟遍种门扇勺堵晚打串罐笼" +
  "锅壶批部集期股票磅码尺寸丈里方瓦滴轮样项类處处所站孔口尾羽個隻張條輛塊噸歲頁";
/** Source of a pattern for one Chinese unit or measure word. */
export const CHINESE_UNIT = `(?:${CHINESE_MEASURES}|[${CHINESE_CLASSIFIERS}])`;

const CHINESE_UNIT_AHEAD = new RegExp(` ?[多余]?(${CHINESE_UNIT})`, "y");
const CURRENCY_BEFORE = /([$€£¥￥₹₩￡]|\b(?:rs|rm))\.? ?$/;
const SYMBOL_UNIT = / ?(°[cf]?(?![a-z])|[℃℉¢€㎡㎝㎞㎏]|(?:[kdcm]?m|ft|in|yd)(?:[²³]|\^?[23](?!\d))|(?:km|m)\/[hs]\b)/y;
const PHRASE = /(?:[ \u00a0]{1,2}|-)?[a-z]{1,30}(?:[ -][a-z]{1,30}){0,4}/y;

function wordSet(words: string): Set<string> {
  return new Set(words.split(" "));
}

const FILLERS = wordSet("more fewer less other extra additional different total whole full new");
const PHRASE_ENDS = wordSet(
  "a an the and or but of to in on at by for from with into than as per each every is are was were be been has have had " +
    "do does did will would can could should must may might if then so that this these those which who what when while " +
    "how he she it they we you i his her its their our your my them him us there after before off out up down left now " +
    "ago about over under between because plus minus equals divided multiplied gives times altogether all both also " +
    "only just not x st nd rd th am pm p o go get got went came remain remained away back",
);
const MEASURES = wordSet(
  "mm cm dm m km mg g kg ml l oz lb lbs ft yd mi mph kph h hr hrs min mins sec s inch foot yard mile meter metre " +
    "kilometer kilometre centimeter centimetre gram kilogram pound ounce ton liter litre gallon cup second minute hour " +
    "day week month year dollar cent degree",
);
const PLURALS = wordSet("people children men women feet teeth mice geese sheep fish deer oxen dice pence");

function isHead(word: string): boolean {
  return MEASURES.has(word) || PLURALS.has(word) || /[^su]s$/.test(word);
}

/** The head of the noun phrase at `at`: "apples" in "more red apples than". */
export function englishUnitAt(source: string, text: string, at: number): string | undefined {
  const phrase = matchAt(PHRASE, text, at)?.[0] ?? "";
  const words = [...phrase.matchAll(/[a-z]+/g)].filter(([word]) => !FILLERS.has(word));
  if (words[0]?.[0] === "times") return "times";
  const stop = words.findIndex(([word]) => PHRASE_ENDS.has(word));
  const noun = stop < 0 ? words : words.slice(0, stop);
  const head = noun.find(([word]) => isHead(word)) ?? noun[0];
  if (!head) return undefined;
  const first = /^(?:square|cubic|sq)$/.test(noun[0][0]) ? noun[0] : head;
  return source.slice(at + first.index, at + head.index + head[0].length);
}

/** The unit written at `at`, as `source` spells it. `text` is the folded source. */
export function unitAt(source: string, text: string, at: number): string | undefined {
  const match = matchAt(SYMBOL_UNIT, text, at) ?? matchAt(CHINESE_UNIT_AHEAD, text, at);
  if (!match) return englishUnitAt(source, text, at);
  const end = at + match[0].length;
  return source.slice(end - match[1].length, end);
}

/** The currency sign before a span. The dollar signs around LaTeX (`$5$`) are not one. */
export function currencyOf(source: string, text: string, start: number, end: number): string | undefined {
  const match = matchBefore(CURRENCY_BEFORE, text, start);
  if (!match || text[end] === "$" || text[start] === "\\") return undefined;
  const from = start - match[0].length;
  if (/\d/.test(text[from - 1] ?? "") && match[0].length > 1) return undefined;
  return match[1] === "$" ? "$" : source.slice(from, from + match[1].length);
}
