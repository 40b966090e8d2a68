import { exactString, formatNumber, rational } from "../math/rational.js";
import { child, childrenOf, type Element, textOf } from "./xml.js";

const BUILT_IN_DATES = /^(?:1[4-7]|22|2[7-9]|3[016]|5[0-47-8])$/;
const BUILT_IN_TIMES = /^(?:1[89]|2[01]|3[2-5]|4[5-7]|5[56])$/;
const BUILT_IN: Record<string, string | undefined> = { 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??" };

/** The number format of each cell style, without its literal text. */
export function numberFormats(parts: Element[]): string[] {
  const named = (name: string): Element[] => childrenOf(parts.find((part) => part.name === name));
  const custom = new Map(named("numFmts").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return named("cellXfs").map(({ attributes: { numFmtId = "0" } }) => {
    const builtIn = BUILT_IN_DATES.test(numFmtId) ? "d" : BUILT_IN_TIMES.test(numFmtId) ? "h" : BUILT_IN[numFmtId];
    return (custom.get(numFmtId) ?? builtIn ?? "").replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|general/gi, "");
  });
}

/** The text of a shared or inline string. A raised run keeps its meaning: 5² must not become 52. */
export function stringOf(item: Element | undefined): string {
  const pieces = childrenOf(item).map((part) => {
    if (part.name !== "r") return part.name === "t" ? textOf(part) : "";
    const text = textOf(child(part, "t"));
    const raised = child(child(part, "rPr"), "vertAlign")?.attributes.val === "superscript";
    return raised ? text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]) : text;
  });
  return pieces
    .join("")
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");
}

/** A number as its owner meant it: 25% and 1/3 are stored as decimals, and a date as a count of days. */
export function showNumber(stored: string, format: string, from1904: boolean): string {
  const number = Number(stored);
  if (!(Math.abs(number) < 1e50) || (number !== 0 && Math.abs(number) < 1e-50)) return stored;
  if (/[dymhs]/i.test(format) && number >= 0 && number < 3e6) {
    if (!/[dy]|mmm/i.test(format)) {
      const minutes = Math.round(number * 1440);
      return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
    }
    const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    return new Date(epoch + Math.round(number * 86_400) * 1000).toISOString().replace(/T00:00:00.*|\.000Z/, "");
  }
  if (/^0+$/.test(format) && /^\d+$/.test(stored)) return stored.padStart(format.length, "0");
  // A spreadsheet keeps 15 digits. The rest is binary noise, as in 0.30000000000000004.
  const value = rational(/^-?\d+$/.test(stored) ? stored : number.toPrecision(15));
  if (format.includes("%")) return `${formatNumber(value.mul(100))}%`;
  if (format.includes("?/")) {
    for (let bottom = 1; bottom < 1000; bottom++) {
      const top = Math.round(number * bottom);
      if (Math.abs(number * bottom - top) < 1e-9) return exactString(rational(top, bottom));
    }
  }
  return formatNumber(value);
}
