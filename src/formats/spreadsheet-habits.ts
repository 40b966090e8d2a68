// What a spreadsheet does to a typed number: it makes a date of a fraction, and uses its country's decimal mark.

/** `either` is for files with semicolons, which come from places that write 3,5. */
export type DecimalMark = "." | "," | "either" | undefined;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const ENDING = "(?:uary?|ruary?|ch|il|(?<=jun)[ei]|(?<=jul)[yi]|(?<=jan)v|ust|(?<=sep)t|tember|ober|ember)?";
// Whole names only: "12 markers" and "6 decks" are no dates.
const MONTH = `(${MONTHS.join("|")})${ENDING}\\.?`;
const YEAR = "(?:19|20)\\d\\d";
const DATES = [
  `${YEAR}[-/.年](\\d\\d?)[-/.月](\\d\\d?)日?(?:[ T][\\d:.]+Z?)?`,
  `(\\d\\d?)[-/.](\\d\\d?)[-/.]${YEAR}(?: [\\d:]+)?`,
  "(\\d\\d?)月(\\d\\d?)日",
  `(\\d\\d?)[-. ] ?${MONTH}(?:[- ]\\d{2,4})?`,
  `${MONTH}[- ](\\d\\d?)(?:,? ${YEAR})?`,
].map((pattern) => new RegExp(`^${pattern}$`, "i"));

/** The two fractions that a spreadsheet would have turned into this date: day first, and month first. */
export function fractionsOfDate(text: string): string[] | undefined {
  const match = DATES.map((date) => date.exec(text)).find(Boolean);
  if (!match) return undefined;
  const [a, b] = match.slice(1).map((part) => Number(part) || MONTHS.indexOf(part.toLowerCase()) + 1);
  return [...new Set([`${Math.min(a, b)}/${Math.max(a, b)}`, `${Math.max(a, b)}/${Math.min(a, b)}`])];
}

export function dateWarning(subject: string, written: string, fractions: string[]): string {
  const cause = `The ${subject} is a date (${written}). A spreadsheet may have made it from ${fractions.join(" or ")}`;
  return `${cause}: format the column as text and type it again.`;
}

/** The text with decimal points: one reading, or two where the mark may group thousands. */
export function withDecimalPoints(text: string, decimal: DecimalMark): string[] {
  if (!/\d[.,]\d/.test(text)) return [text];
  const fromCommas = text.replace(/(?<=\d)\.(?=\d{3}(?!\d))/g, "").replace(/(?<=\d),(?=\d)/g, ".");
  if (decimal === ",") return [/^\D*0\./.test(text) ? text : fromCommas];
  if (decimal === ".") return [text];
  if (decimal === "either" && /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\d.,]?\d)/.test(text)) {
    return [text.replace(/(?<=\d),(?=\d)/g, ""), fromCommas];
  }
  if (/\d\.\d{3},\d|\d\.\d{3}\.\d{3}|(?<![\d.,])0,\d/.test(text)) return [fromCommas];
  const decimalComma = /(?<![\d.,])\d+,(?:\d\d?|\d{4,})(?![.,]?\d)|\d{4},\d/.test(text);
  return [decimalComma && decimal === "either" ? fromCommas : text];
}
