import { requestedRounding } from "./rounding.js";

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const LIST = `(${NUMBER}(?:(?:, and |, | and |,|[，、和与] ?)${NUMBER})+)`;
const OF_LIST = [
  new RegExp(`^the (sum|product|average|mean) of (?:the numbers )?${LIST}$`),
  new RegExp(`^${LIST}(?:这.个数)?的(和|乘?积|平均[数值])$`),
];
const REMAINDER = /^(\d+) mod(?:ulo)? (\d+)$/;
const ROUNDING = [
  new RegExp(
    String.raw`^round (?:off )?(${NUMBER}) (?:off )?to (?:the nearest (?:whole number|integer|(?:ten|hundred|thousand)(?:th)?)|\w+ decimal places?)$`,
  ),
  new RegExp(`^[把将]?(${NUMBER})[,，]?(?:保留(?:整数|.位小数)|(?:精确|四舍五入)到(?:个|[十百千]分?|万)位)约?$`),
];
const THOUSANDS = /(?<![\d.,])\d{1,3}(?:,\d{3})+(?!,?\d)/g;

function ofList(text: string): string | undefined {
  const [english, chinese] = OF_LIST.map((pattern) => pattern.exec(text));
  const [name, list] = english ? [english[1], english[2]] : [chinese?.[2], chinese?.[1]];
  if (!name || !list) return undefined;
  const numbers = (list.match(new RegExp(NUMBER, "g")) as string[]).map((each) => each.replace(/^-.*/, "($&)"));
  if (/product|积/.test(name)) return numbers.join(" × ");
  return /sum|和/.test(name) ? numbers.join(" + ") : `(${numbers.join(" + ")}) ÷ ${numbers.length}`;
}

/** One operation that is asked for by name, on numbers alone. */
export function namedOperation(source: string): string | undefined {
  // Such commas may group thousands or part a list, so the model decides.
  if (/\d[,，]\d{3}(?:,\d|.*[\u4e00-\u9fff])/.test(source)) return undefined;
  const text = source.replace(THOUSANDS, (number) => number.replaceAll(",", ""));
  const remainder = REMAINDER.exec(text);
  if (remainder) return `mod(${remainder[1]}, ${remainder[2]})`;
  const rounded = ROUNDING.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const places = rounded && requestedRounding(text);
  return typeof places === "number" ? `round(${rounded}, ${places})` : ofList(text);
}
