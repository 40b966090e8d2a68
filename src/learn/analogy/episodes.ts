// Problems that only a neighbour can settle, so that the reader must learn to use its memory. Each has a made-up rule
// or a made-up unit, which one solved example states and the question leaves out.
import {
  evaluate,
  isNegative,
  parseExpression,
  pick,
  type Random,
  randomInteger,
  seededRandom,
  shuffled,
} from "../../math/index.js";
import type { Language } from "../../text/index.js";
import type { Problem } from "../examples.js";

type Told = { text: string; expression: string };
type Words = Record<string, string | number>;

const RULES: { expression: string; en: string; zh: string }[] = [
  { expression: "a + b", en: "its A plus its B", zh: "A与B的和" },
  { expression: "a - b", en: "its A minus its B", zh: "A减去B的差" },
  { expression: "a * b", en: "its A times its B", zh: "A与B的积" },
  { expression: "a / b", en: "its A divided by its B", zh: "A除以B的商" },
  { expression: "2 * a + b", en: "double its A plus its B", zh: "双倍的A加上B" },
  { expression: "2 * a - b", en: "double its A minus its B", zh: "双倍的A减去B" },
  { expression: "(a + b) / 2", en: "the mean of its A and its B", zh: "A与B的平均数" },
  { expression: "a * a + b", en: "the square of its A, plus its B", zh: "A的平方加上B" },
  { expression: "a * b + a", en: "its A times its B, plus its A", zh: "A与B的积再加上A" },
  { expression: "a * b - b", en: "its A times its B, less its B", zh: "A与B的积再减去B" },
  { expression: "(a + b) * a", en: "its A times the sum of its A and its B", zh: "A与B的和再乘A" },
  { expression: "(a - b) * b", en: "its B times what its A exceeds its B by", zh: "A与B的差再乘B" },
  { expression: "a * b / (a + b)", en: "the product of its A and its B over their sum", zh: "A与B的积除以它们的和" },
  { expression: "a * k + b", en: "its A times a fixed rate, plus its B", zh: "A乘固定的系数再加上B" },
  { expression: "a + b + k", en: "its A and its B together, plus a fixed extra", zh: "A与B的和再加上固定的附加数" },
  { expression: "(a - b) * k", en: "a fixed multiple of its A less its B", zh: "A与B的差乘固定的系数" },
];

const lines = (text: string): string[] => text.split("|");
const WORDING = {
  en: {
    things: lines(
      "crate|parcel|kite|raft|robot|tower|barrel|wagon|quilt|drum|lantern|sled|statue|puzzle|basket|ladder|tent|trunk",
    ),
    measures: lines("weight|length|height|width|age|depth|speed|level|size|power|volume|rank"),
    results: lines("fee|score|toll|rating|tax|price|bonus|index|grade|value|fare|duty"),
    syllables: lines("zor|blip|quen|dra|mox|vel|tarn|flo|grib|wum|sna|kel|plo|yar"),
    units: lines("grams|meters|liters|coins|steps|beads|minutes|points"),
    rule: lines("The R of a T is {rule}. |A T's R is {rule}. |At this place, any T gets a R that is {rule}. "),
    facts: lines(
      "A T has a A of X and a B of Y. |The A of a T is X, and its B is Y. |There is a T with A X and B Y. |For a new T, the A comes to X while the B is Y. ",
    ),
    ask: lines("What is its R?|Find the R of this T.|How much is the R?|Work out its R."),
    unit: lines("The W is an old measure. |Here people count in Ws. |"),
    toSmall: lines("How many U are in X Ws?|A trader has X Ws. How many U is that?|Convert X Ws to U."),
    toLarge: lines("How many Ws are in X U?|A trader has X U. How many Ws is that?|Convert X U to Ws."),
  },
  zh: {
    things: lines("木箱|包裹|风筝|木筏|机器人|灯塔|水桶|货车|花灯|雕像|帐篷|竹篮|梯子|陶罐"),
    measures: lines("重量|长度|高度|宽度|年龄|深度|速度|等级|容量|功率|厚度|编号"),
    results: lines("运费|得分|过路费|评分|税款|售价|奖金|指数|积分|价值|保管费"),
    syllables: lines("珂|洛|岚|璞|橹|崴|迦|芮|蔻|缇|珈|铎"),
    units: lines("克|米|升|枚|步|颗|分钟|分"),
    rule: lines("T的R等于{rule}。|规定：T的R是{rule}。|在这里，每个T的R都是{rule}。"),
    facts: lines("某个T的A是X，B是Y，|已知T的A为X，B为Y，|有个T，A是X，而B是Y，|新到的T，A有X，B有Y，"),
    ask: lines("它的R是多少？|求这个T的R。|R是多少？|R应该是多少？"),
    unit: lines("W是古老的单位。|这里的人用W计量。|"),
    toSmall: lines("XW是多少U？|商人有XW，合多少U？|XW等于多少U？"),
    toLarge: lines("XU是多少W？|商人有XU，合多少W？|XU等于多少W？"),
  },
};

/** Fills the capital letters that stand alone, or before a plural's s. */
function fill(template: string, words: Words, language: Language): string {
  const slot = language === "en" ? /(?<![A-Za-z])(?!A T\b|A trader)[ABRTUWXY](?=s?(?![A-Za-z]))/g : /[ABRTUWXY]/g;
  return template.replace(slot, (name) => String(words[name])).replace(/\ba (?=[aeiou])/g, "an ");
}

/** No constant of a recipe, so that it can only be copied. */
const oddNumber = (random: Random): number => pick(random, [9, 11, 13, 14, 16, 17, 18, 19, 21, 23, 26, 28, 32, 35, 48]);

function ruleEpisode(language: Language, random: Random): [Told, Told] {
  const wording = WORDING[language];
  const [rule, k] = [pick(random, RULES), oddNumber(random)];
  const [A, B] = shuffled(random, wording.measures);
  const names = { T: pick(random, wording.things), R: pick(random, wording.results) };
  const tell = (opening: string): Told => {
    const [a, b] = [randomInteger(random, 50, 99), randomInteger(random, 3, 8)].map(
      (size) => size * pick(random, [1, 1, 5]),
    );
    const facts = random() < 0.5 ? { A, B, X: a, Y: b } : { A: B, B: A, X: b, Y: a };
    return {
      text: opening + fill(pick(random, wording.facts) + pick(random, wording.ask), { ...names, ...facts }, language),
      expression: rule.expression.replace(/[abk]/g, (name) => String({ a, b, k }[name])),
    };
  };
  // A bank's solved problem often shows a rule without stating it.
  const stated =
    random() < 0.6
      ? fill(pick(random, wording.rule).replace("{rule}", rule[language]), { ...names, A, B }, language)
      : "";
  return [tell(stated), tell("")];
}

function unitEpisode(language: Language, random: Random): [Told, Told] {
  const wording = WORDING[language];
  const k = oddNumber(random);
  const names = { W: shuffled(random, wording.syllables).slice(0, 2).join(""), U: pick(random, wording.units) };
  const tell = (): Told => {
    const [count, toSmall] = [randomInteger(random, 50, 99), random() < 0.5];
    const X = toSmall ? count : count * k;
    const template = pick(random, wording.unit) + pick(random, toSmall ? wording.toSmall : wording.toLarge);
    return { text: fill(template, { ...names, X }, language), expression: `${X} ${toSmall ? "*" : "/"} ${k}` };
  };
  return [tell(), tell()];
}

export function makeEpisodes(language: Language, seed: number, count: number): Problem[] {
  const random = seededRandom(seed);
  const episodes: Problem[] = [];
  while (episodes.length < count) {
    const [example, question] = (random() < 0.75 ? ruleEpisode : unitEpisode)(language, random);
    if (!isNegative(evaluate(parseExpression(question.expression))))
      episodes.push({ id: `episode-${episodes.length + 1}`, ...question, example });
  }
  return episodes;
}
