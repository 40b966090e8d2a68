import { questionText } from "./clauses.js";
import type { Quantity } from "./quantities.js";
import { fold, matchAt } from "./reading.js";
import { CHINESE_UNIT, englishUnitAt } from "./units.js";

const SEVERAL_VALUES = new RegExp(
  [
    "(?:各|分别)(?:应|应该|要|需|需要|能|可以?)?(?:是|为|有|重|长|=|分得|分到|[买卖用做得占存装运种栽行捐])?了?(?:多少|几)",
    "求(?:这[两三]个数|[甲a][、和与]?[乙b]两数)[.。．?]?$",
    String.raw`\b(?:find|what are) (?:the|these|those|both) (?:(?:two|three|four|2|3|4) )?(?:numbers|integers) ?[.?]?\s*$`,
    String.raw`\brespectively ?[.?]?\s*$`,
    String.raw`\bhow many of each (?:kind|type|coin|sort) (?:did|does|do|were|are|was)\b(?!.{0,80}\b(?:equal|same))`,
    String.raw`\bhow (?:many|much) [^.?]{1,60}\band how (?:many|much)\b`,
    String.raw`\b(?:find|what are) (?:the|its) length and (?:the |its )?(?:width|breadth)\b`,
  ].join("|"),
);
// 各 is also used where all get the same, and that is one value.
const SAME_FOR_ALL = /平均|同样多|相等|相同|一样|各(?:买|做|用)|\b(?:equal|equally|same number)\b/;

const FIGURE = "(?:figure|diagram|picture|graph|chart|table|pictograph|number line|histogram|drawing|grid|plot)";
// Keeps out 地图中, 拼图中 and 列表中.
const WORD_START = String.raw`(?:(?<![\u4e00-\u9fff])|[在从求则据])`;
const POINTS_AT_FIGURE = new RegExp(
  [
    `如[下右左上]?图|[见看据][下右左上]?图(?![书片画纸案作写])|(?<![以剩余一])[下右左]图(?![书片画纸案])|${WORD_START}图中|阴影部分|图所示`,
    String.raw`\b(?:in|from|at|see|use|using|to) the (?:figure|diagram|pictograph|histogram|(?:bar|line|pie) (?:graph|chart))(?= ?[,.:]| to\b| shown)`,
    String.raw`\bthe shaded (?:area|region|part)\b|\b(?:figure|fig\.) \d+ shows|\bas shown in the ${FIGURE}|!\[|<img\b|\[asy\]`,
    String.raw`\b(?:figure|diagram|picture|graph|drawing) (?:shown )?(?:below|above)(?= ?[,.:?]| shows| to\b)`,
  ].join("|"),
);
const POINTS_AT_TABLE = new RegExp(
  [
    `如[下右左上]?表|(?<![以剩余一])[下右左]表(?![面演扬示])|${WORD_START}表中`,
    String.raw`\b${FIGURE} (?:shown )?(?:below|above)(?= ?[,.:?]| shows| gives| lists| to\b)|\bfollowing ${FIGURE}\b`,
    String.raw`\bthe (?:bar |line |pie )?(?:table|graph|chart|pictograph) (?:shows|lists|gives)\b|\b(?:shown|given|listed) in the ${FIGURE}`,
  ].join("|"),
);
// With this many numbers in it, the table has been typed into the text.
const NUMBERS_OF_A_TABLE = 4;

const ASKS_PERCENT =
  /百分之(?:几|多少)|(?:多少|\(\s*\)|_) ?%|率(?:是|为|=|约是|达到)?多少(?![千米元个])|\bwhat (?:is the |was the )?percent|\bhow (?:many|much) percent|\bas a percent/;
const ASKS_PURE_NUMBER = /几分之几|\bwhat fraction/;
const ASKS_CHINESE_UNIT = new RegExp(
  `(?:多少|几|\\(\\s{0,12}\\)|__) ?((?:[十百千]?万|亿)?(?:${CHINESE_UNIT}|[a-z]{1,3}(?:\\^?[23]|[²³])?(?![a-z]))|万|亿|折)`,
);
const HOW_MANY = /\bhow many(?= )/;
const IN_UNIT =
  /\bin ((?:square |cubic )?(?:dollars|cents|(?:kilo|centi|milli)?(?:met|lit)(?:er|re)s|(?:kilo)?grams|inches|feet|yards|miles|pounds|ounces|gallons|seconds|minutes|hours|days|weeks|months|years|[kcm]?m|kg|ml)(?: per [a-z]+)?)\b/;
const ABOUT_MONEY =
  /\b(?:money|pay|paid|costs?|spend|spent|earn|earned|save|saved|price|change|profit|charge|owe|worth|bill|salary|income)\b|钱|价|费/;
const MONEY = /^(?:[$€£¥￥₹₩￡]|rs|rm|dollars?|cents?|euros?|[万亿]?(?:元|美元))$/i;
const ASKS_DURATION = /\bhow long (?:do|does|did|will|would|has|had)\b|\bhow much time\b|多久|多[长少]时间/;
const TIME_UNIT =
  /(?<=\d[ -]?|\b(?:per|an?|each|every) |\/)(second|minute|hour|day|week|month|year)s?\b|\bmph\b|小时|分钟|秒|天/g;
const DIMENSIONS: [asks: RegExp, units: RegExp][] = [
  [
    /\bhow (?:far|tall|high|wide|deep)\b|多[远高宽深]/,
    /^(?:[kcm]?m|(?:kilo|centi)?met(?:er|re)s?|miles?|feet|foot|inch(?:es)?|yards?|[千分厘毫]?米|公里)$/,
  ],
  [/\bhow heavy\b|\bweigh\b|多重/, /^(?:k?g|(?:kilo)?grams?|pounds?|ounces?|tons?|千?克|吨|公?斤)$/],
  [/\bhow old\b/, /^years?$/],
];

/** Whether one question wants several numbers, as in 各是多少 or "find the two numbers". It errs towards no. */
export function asksForSeveralValues(text: string): boolean {
  return SEVERAL_VALUES.test(fold(questionText(text))) && !SAME_FOR_ALL.test(fold(text));
}

/** Whether the problem leans on a picture or table that the text does not hold. It errs towards no. */
export function needsFigure(source: string): boolean {
  const text = fold(source);
  if (POINTS_AT_FIGURE.test(text)) return true;
  return POINTS_AT_TABLE.test(text) && (text.match(/\d[\d.]*/g)?.length ?? 0) < NUMBERS_OF_A_TABLE;
}

/** The one unit of a family that the text uses. With two (feet and inches), the answer could be in either. */
function onlyUnit(quantities: readonly Quantity[], family: RegExp): string | undefined {
  const units = quantities.flatMap(({ unit }) => (unit && family.test(unit) ? [unit] : []));
  const stems = new Set(
    units.map((unit) =>
      unit
        .replace(/^dollars?$/, "$")
        .replace("foot", "feet")
        .replace(/e?s$|e$/, ""),
    ),
  );
  return stems.size === 1 ? (units.find((unit) => /s$|feet/.test(unit)) ?? units[0]) : undefined;
}

/** Looks past the quantities, as the unit of time is often only in a rate: "miles per hour". */
function onlyTimeUnit(text: string): string | undefined {
  const units = new Set(
    [...text.matchAll(TIME_UNIT)].map((match) => match[1] ?? (match[0] === "mph" ? "hour" : match[0])),
  );
  const [unit] = units;
  return units.size === 1 ? unit.replace(/[a-z]$/, "$&s") : undefined;
}

/** The unit that the question asks for: "apples", "$", "千米", "%". Undefined when the text does not settle it. */
export function answerUnit(problem: string, quantities: readonly Quantity[]): string | undefined {
  const source = questionText(problem);
  const text = fold(source);
  if (ASKS_PERCENT.test(text)) return "%";
  if (ASKS_PURE_NUMBER.test(text)) return undefined;
  if (ASKS_DURATION.test(text) && !IN_UNIT.test(text)) return onlyTimeUnit(fold(problem));
  const chinese = /\p{Script=Han}/u.test(text) && ASKS_CHINESE_UNIT.exec(text);
  if (chinese) return source.slice(chinese.index, chinese.index + chinese[0].length).slice(-chinese[1].length);
  const howMany = HOW_MANY.exec(text);
  if (howMany) {
    const at = howMany.index + howMany[0].length;
    const scale = matchAt(/ (?:thousand|million|billion|trillion|dozen)\b/y, text, at)?.[0] ?? "";
    return `${scale} ${englishUnitAt(source, text, at + scale.length) ?? ""}`.trim() || undefined;
  }
  const stated = IN_UNIT.exec(text);
  if (stated) return stated[1];
  const dimension = DIMENSIONS.find(([asks]) => asks.test(text));
  if (dimension) return onlyUnit(quantities, dimension[1]);
  const bareHowMuch = /\bhow much (?:more |less )?(?:do|does|did|will|would|is|was|has|had|should|must|can)\b/.test(
    text,
  );
  return ABOUT_MONEY.test(text) || bareHowMuch ? onlyUnit(quantities, MONEY) : undefined;
}
