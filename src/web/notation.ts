// Numbers and expressions as a school book prints them.
import { approximation, decimalPlaces, formatNumber, fromExact } from "../math/rational.js";

/** For a printed expression, whose operators have spaces round them. The slash of a fraction has none, and stays. */
export function schoolSigns(expression: string): string {
  return expression.replaceAll("*", "×").replaceAll(" / ", " ÷ ").replaceAll("-", "−");
}

/** Never rounds up to 100%, which would claim a certainty. */
export function percent(share: number): string {
  return share > 0 && share < 0.01 ? "<1%" : `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;
}

/** An exact value in its shortest spelling, with a decimal beside a fraction. */
export function showExact(exact: string): { text: string; about?: string } {
  const value = fromExact(exact);
  if (decimalPlaces(value) !== undefined) return { text: schoolSigns(formatNumber(value)) };
  const about = approximation(value);
  return { text: schoolSigns(exact), about: about && schoolSigns(about) };
}

export function showNumber(value: number | null): string {
  if (value === null) return "—";
  return schoolSigns(String(Number.isInteger(value) ? value : Number(value.toPrecision(10))));
}
