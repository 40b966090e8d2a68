import { formatNumber } from "../math/rational.js";
import { VULGAR_FRACTIONS } from "./digits.js";
import { namedOperation } from "./named-operations.js";
import { scanQuantities } from "./quantities.js";
import { fold } from "./reading.js";

const OPENING =
  /^(?:please )?(?:(?:what is|what's|whats|how much is|calculate|compute|evaluate|simplify|work out|solve|find)(?: the value of)?|请?(?:简便|脱式)?(?:计算|口算|算一算|求))?[\s:]*/;
const CLOSING =
  /(?:(?:=|等于|是|得|的(?:结果|值)[是为=]?|equals|is)\s?(?:多少|几|what|_+|\(\s*\))?|多少)?[\s?.。．!]*$/;
const CLOSING_WINDOW = 24;
const POWER_WORD = /\b(?:squared|cubed|(?:raised )?to the power)\b|的[平立]方/;
/** People take "-5 squared" for 25 and for -25, so no rule may settle it. */
const NEGATIVE_BASE = /(?:^|[(+\-*/×÷] ?)- ?(?:[\d.]+|\([\d/ ]+\)) ?[²³^]/;
const OPERATOR_WORDS: [RegExp, string][] = [
  // In words, a power is of the whole fraction.
  [new RegExp(String.raw`(?<![\d./])(?:\d+ )?\d+/\d+(?= ?(?:${POWER_WORD.source}))`, "g"), "($&)"],
  [/\bplus\b|加上?/g, "+"],
  [/\bminus\b|减去?/g, "-"],
  [/\btimes\b|\bmultiplied by\b|乘以?|(?<=[\d)] ?)x(?= ?[\d(])/g, "×"],
  [/\bdivided by\b|除以/g, "÷"],
  [/ ?\bsquared\b|的平方/g, "²"],
  [/ ?\bcubed\b|的立方/g, "³"],
  [/\b(?:raised )?to the power(?: of)?\b/g, "^"],
];
const ONLY_ARITHMETIC = new RegExp(String.raw`^[\d\s.,%()\[\]{}+\-*/×÷^·²³${VULGAR_FRACTIONS}]+$`);
const OPERATION = new RegExp(
  String.raw`[\d%)\]}²³${VULGAR_FRACTIONS}]\s{0,8}[+\-*/×÷^·]\s{0,8}[-\d.(\[{${VULGAR_FRACTIONS}]|[\d)][²³]`,
);

/** Percents stay as they are: "80 plus twenty percent" is not 80.2. */
function inDigits(text: string): string {
  return scanQuantities(text)
    .filter(({ spelled, mantissa, kind }) => (spelled || mantissa) && kind !== "percent")
    .reduceRight((all, { start, end, value }) => {
      const number = formatNumber(value);
      return all.slice(0, start) + (number.includes("/") ? `(${number})` : number) + all.slice(end);
    }, text)
    .replaceAll("一", "1");
}

/** The expression, when the text is only a sum to work out: "What is 12 × (3+4)?" gives "12 × (3+4)". */
export function plainArithmetic(source: string): string | undefined {
  const text = fold(source).trim().replace(OPENING, "");
  const tail = Math.max(0, text.length - CLOSING_WINDOW);
  const bare = (text.slice(0, tail) + text.slice(tail).replace(CLOSING, "")).replace(/(?<=\d)．(?=\d)/g, ".").trim();
  const named = namedOperation(bare);
  if (named) return named;
  const signed = OPERATOR_WORDS.reduce((sum, [word, sign]) => sum.replace(word, sign), bare).trim();
  const expression = signed === bare ? signed : inDigits(signed);
  if (POWER_WORD.test(bare) && NEGATIVE_BASE.test(expression)) return undefined;
  const list = /,(?!\d{3}(?!\d))/.test(expression);
  return ONLY_ARITHMETIC.test(expression) && OPERATION.test(expression) && !list ? expression : undefined;
}
