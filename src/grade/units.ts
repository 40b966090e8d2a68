import { type Rational, rational } from "../math/rational.js";

/** One sense of a unit's name, as a multiple of its dimension's base unit. */
export interface Meaning {
  dimension: string;
  size: Rational;
}

export interface Unit {
  name: string;
  /** Several where the name has several: "pound", 分. */
  meanings: Meaning[];
}

/** For each dimension, lines of a size and its names. A trailing ~ stands for an optional plural s. */
const TABLE: Record<string, string> = {
  money: `1 $ dollar~ usd buck~ € euro~ £ pound~ ¥ ￥ yuan rmb 元 块 美元 欧元 英镑
    1/10 角 毛
    1/100 ¢ c cent~ p pence penny pennies 分 美分`,
  time: `1/1000 ms millisecond~ 毫秒
    1 s sec~ second~ 秒 秒钟
    60 min~ minute~ m 分 分钟
    3600 h hr~ hour~ 时 小时 个小时 钟头
    86400 day~ 天
    604800 week~ wk~ 周 星期 个星期`,
  // A month has no fixed number of days.
  calendar: `1 month~ 个月
    12 year~ yr~ 年`,
  length: `1/1000 mm ㎜ millimeter~ millimetre~ 毫米
    1/100 cm ㎝ centimeter~ centimetre~ 厘米
    1/10 dm decimeter~ decimetre~ 分米
    1 m meter~ metre~ 米
    1000 km ㎞ kilometer~ kilometre~ 千米 公里
    0.0254 in inch inches 英寸
    0.3048 ft foot feet 英尺
    0.9144 yd~ yard~
    1609.344 mi mile~ 英里`,
  area: `1/10000 ㎠
    1 ㎡
    1000000 ㎢
    10000 ha hectare~ 公顷
    2000/3 亩
    4046.8564224 acre~`,
  // Before mass, so that a ton is 2,000 pounds beside pounds and a tonne beside kilograms.
  pounds: `1/16 oz ounce~
    1 lb~ pound~
    2000 ton~`,
  mass: `1/1000 mg ㎎ milligram~ 毫克
    1 g gram~ 克
    500 斤
    1000 kg~ ㎏ kilo~ kilogram~ 千克 公斤
    1000000 t ton~ tonne~ 吨
    28.349523125 oz ounce~ 盎司
    453.59237 lb~ pound~ 磅`,
  volume: `1/1000000 ml ㎖ ㎤ milliliter~ millilitre~ 毫升
    1/1000 l liter~ litre~ 升
    1 ㎥
    0.0002365882365 cup~
    0.000473176473 pt pint~
    0.000946352946 qt quart~
    0.003785411784 gal gallon~ 加仑`,
  // A plain degree may be any of these. The two scales do not share a zero, so neither converts to the other.
  celsius: "1 °c ℃ 摄氏度 ° degree~ 度",
  fahrenheit: "1 °f ℉ 华氏度 ° degree~ 度",
  angle: "1 ° degree~ 度",
  "length/time": `0.44704 mph
    5/18 kph kmh`,
};

const MEANINGS = new Map<string, Meaning[]>();
for (const [dimension, lines] of Object.entries(TABLE)) {
  for (const line of lines.split("\n")) {
    const [size, ...names] = line.trim().split(" ");
    const meaning = { dimension, size: rational(size) };
    for (const name of names.flatMap((name) =>
      name.endsWith("~") ? ["", "s"].map((s) => name.slice(0, -1) + s) : name,
    )) {
      MEANINGS.set(name, [...(MEANINGS.get(name) ?? []), meaning]);
    }
  }
}

/** Currency signs, Chinese names and one-character units such as ㎡ need no space around them. */
const UNSPACED = [...MEANINGS.keys()].filter((name) => /^[^a-z°$]/.test(name));
const NAME = `[a-z]+|°(?:[cf](?![a-z]))?|\\$|${UNSPACED.sort((a, b) => b.length - a.length).join("|")}`;
const UNIT = new RegExp(
  String.raw`(?:[ \u00a0]{0,2}\(?(?:more |fewer |extra )?)` +
    String.raw`((?:(square |sq\.? ?|平方)|(cubic |立方))?(${NAME})(?:([²³])|\^([23])|\^\(([23])\)|(?<=m)([23])(?![\d.]))?(?: (squared|cubed))?)` +
    `(?:(?: ?/ ?| per | an? |每)(${NAME}))?`,
  "y",
);
const NEXT_WORD = / [a-z\d]/y;
const POWERS: Record<string, 2 | 3> = { "²": 2, "³": 3, 2: 2, 3: 3, squared: 2, cubed: 3 };

/** The unit that starts at `at` in folded text, and where its name ends. */
export function unitAt(text: string, at: number): { unit: Unit; end: number } | undefined {
  UNIT.lastIndex = at;
  const match = UNIT.exec(text);
  const [whole, written, square, cubic, name, ...rest] = match ?? [];
  let meanings = match && MEANINGS.get(name);
  if (!whole || !meanings) return undefined;
  const end = at + whole.indexOf(written) + written.length;
  NEXT_WORD.lastIndex = end;
  // "12 in total", and the "$" of the next number.
  if ((name === "in" && NEXT_WORD.test(text)) || (name === "$" && /\d/.test(text[end] ?? ""))) return undefined;
  const per = rest.pop();
  const power = square ? 2 : cubic ? 3 : POWERS[rest.find(Boolean) ?? ""];
  if (power) {
    meanings = meanings
      .filter(({ dimension }) => dimension === "length")
      .map(({ size }) => ({ dimension: power === 2 ? "area" : "volume", size: size.pow(power) }));
  }
  const rates = (MEANINGS.get(per ?? "") ?? []).flatMap((below) =>
    meanings.map(({ dimension, size }) => ({
      dimension: `${dimension}/${below.dimension}`,
      size: size.div(below.size),
    })),
  );
  return { unit: { name: rates.length > 0 ? `${written}/${per}` : written, meanings: [...rates, ...meanings] }, end };
}

export function unitNamed(name: string): Unit | undefined {
  return unitAt(name.toLowerCase(), 0)?.unit;
}

/** A lone "m" in a key is metres. A pupil's may be minutes, where the key is a time. */
export function asKeyUnit(unit: Unit): Unit {
  if (unit.name !== "m") return unit;
  return { ...unit, meanings: unit.meanings.filter(({ dimension }) => dimension === "length") };
}

/** How many of `to` make one `from`, or undefined when they measure different things. */
export function conversion(from: Unit, to: Unit): Rational | undefined {
  for (const { dimension, size } of from.meanings) {
    const other = to.meanings.find((meaning) => meaning.dimension === dimension);
    if (other) return size.div(other.size);
  }
  return undefined;
}

/** A plain cent belongs to several currencies, and so to none of these. */
const CURRENCIES = [
  /^(?:\$|dollar|usd|buck|美[元分])/,
  /^(?:€|euro|欧元)/,
  /^(?:£|pound|p$|pence|英镑)/,
  /^(?:[¥￥元块角毛]|yuan|rmb)/,
];

export function isOtherCurrency(a: Unit, b: Unit): boolean {
  const [first, second] = [a, b].map(({ name }) => CURRENCIES.findIndex((names) => names.test(name)));
  return first >= 0 && second >= 0 && first !== second;
}
