// Whether what stands after an equals sign is the value of what stands before it.
import { roundTo } from "../math/evaluate.js";
import { type BinaryExpr, binary, type Expr, numbersOf } from "../math/expression.js";
import { decimalPlaces, formatNumber, isZero, ONE, type Rational, rational } from "../math/rational.js";
import type { Fault } from "./faults.js";
import type { Numeral } from "./numerals.js";
import { type Item, type Run, soleNumeral, splitFractions, toExpr, valueOfExpr } from "./runs.js";
import type { Span } from "./types.js";
import { conversion } from "./units.js";

export interface Calculation extends Span {
  items: Item[];
  expr: Expr;
  value: Rational;
}

/** A value that the pupil gave for a calculation. Later lines that use the value use the calculation. */
export interface Result {
  numeral: Numeral;
  value: Rational;
  /** What the calculation was multiplied by on the way, in a change of units. */
  scale: Rational;
}

const HUNDRED = rational(100);

export function calculationOf(written: Item[], run?: Run): Calculation | undefined {
  if (!written.some(({ type }) => type === "number")) return undefined;
  const items = splitFractions(written);
  const expr = toExpr(items, run?.finish);
  const value = expr && valueOfExpr(expr);
  return value && { items, expr, value, start: written[0].start, end: (written.at(-1) as Item).end };
}

/** Whether `written` is `value` rounded or cut off at the places it shows. */
export function isRounded(value: Rational, written: Rational, places: number, approximate: boolean): boolean {
  if (places === 0 && !approximate) return false;
  const zeros = places > 0 || isZero(written) ? 0 : (/0*$/.exec(String(written.n))?.[0].length ?? 0);
  const gap = value
    .sub(written)
    .abs()
    .mul(rational(10).pow(places - zeros));
  if (approximate || decimalPlaces(value) === undefined) return gap.lt(ONE);
  return roundTo(value, places).equals(written);
}

/** How a stated number can be the value of a calculation: as it is, without its % or 万, or in another unit. */
export function agreement(
  value: Rational,
  operands: Numeral[],
  numeral: Numeral,
  approximate: boolean,
): Result | undefined {
  const readings: Result[] = [{ numeral, value: numeral.value, scale: ONE }];
  if (value.equals(numeral.value)) return readings[0];
  if (numeral.face) readings.push({ numeral, value: numeral.face, scale: ONE });
  else if (operands.some(({ form }) => form === "percent")) readings.push({ ...readings[0], scale: HUNDRED });
  for (const { unit, face, value } of operands) {
    const scale = unit && numeral.unit ? conversion(unit, numeral.unit) : undefined;
    if (scale) readings.push({ ...readings[0], scale });
    if (face && !isZero(value) && value.gt(face)) readings.push({ ...readings[0], scale: face.div(value) });
  }
  for (const larger of numeral.largerUnits ?? []) {
    readings.push({ ...readings[0], scale: (numeral.unit && conversion(larger, numeral.unit)) ?? ONE });
  }
  const places = (reading: Result): number =>
    numeral.places + (numeral.form === "percent" && reading.value === numeral.value ? 2 : 0);
  return (
    readings.find((reading) => value.mul(reading.scale).equals(reading.value)) ??
    readings.find((reading) => isRounded(value.mul(reading.scale), reading.value, places(reading), approximate))
  );
}

/** "1 h + 30 min = 90 min": the calculation with every measure in the unit of its result. */
export function inUnitOf(calculation: Calculation, { unit }: Numeral): Calculation | undefined {
  if (!unit) return undefined;
  const items = calculation.items.map((item) => {
    const scale = item.type === "number" && item.unit ? conversion(item.unit, unit) : undefined;
    return scale && item.type === "number" ? { ...item, value: item.value.mul(scale), unit, text: undefined } : item;
  });
  return calculationOf(items);
}

export function operandsOf({ expr }: Calculation): Numeral[] {
  return numbersOf(expr) as Numeral[];
}

export function isTrueDivision({ expr }: Calculation, { value, remainder }: Numeral): boolean {
  if (expr.type !== "binary" || expr.op !== "/" || !remainder) return false;
  const [dividend, divisor] = [valueOfExpr(expr.left), valueOfExpr(expr.right)];
  return (
    dividend !== undefined && divisor?.gt(remainder) === true && divisor.mul(value).add(remainder).equals(dividend)
  );
}

export function isTrue(calculation: Calculation, next: Run): boolean {
  const numeral = soleNumeral(next);
  if (numeral?.remainder) return isTrueDivision(calculation, numeral);
  if (numeral) return agreement(calculation.value, operandsOf(calculation), numeral, next.link === "≈") !== undefined;
  return calculationOf(next.items, next)?.value.equals(calculation.value) === true;
}

/** 2 + 3 × 4 worked strictly from the left, as 20. */
function fromTheLeft({ items }: Calculation): Rational | undefined {
  const signs = items.filter(({ type }) => type !== "open" && type !== "close");
  let expr = signs[0] as Expr;
  for (let at = 1; at < signs.length; at += 2) {
    const [sign, operand] = [signs[at], signs[at + 1]];
    if (
      expr.type === ("operator" as string) ||
      sign.type !== "operator" ||
      sign.op === "^" ||
      operand?.type !== "number"
    )
      return undefined;
    expr = binary(sign.op, expr, operand);
  }
  return valueOfExpr(expr);
}

function expectedOf(calculation: Calculation, numeral?: Numeral): string {
  const { value, expr } = calculation;
  const divisor =
    numeral?.remainder && expr.type === "binary" && expr.op === "/" && valueOfExpr((expr as BinaryExpr).right);
  return divisor
    ? `${formatNumber(value.floor())} R ${formatNumber(value.sub(value.floor()).mul(divisor))}`
    : formatNumber(value);
}

export function slipBetween(left: Calculation, right: Span, stated: Rational, numeral?: Numeral): Fault {
  const code = left.items.length > 3 && fromTheLeft(left)?.equals(stated) ? "order-of-operations" : "arithmetic";
  return {
    code,
    start: left.start,
    end: right.end,
    calculation: left.expr,
    written: right,
    expected: expectedOf(left, numeral),
  };
}

export function isNextWhole(value: Rational, written: Rational): boolean {
  return written.equals(value.floor()) || written.equals(value.ceil());
}

/** "12 ÷ 0 = 12" has no value, so it is no step, and would pass unseen. */
export function divisionsByZero(runs: Run[]): Fault[] {
  return runs.flatMap(({ items, partial }, index): Fault[] => {
    const next = runs[index + 1];
    const result = next?.link && !partial ? soleNumeral(next) : undefined;
    const divides = items.some((item, at) => {
      const sign = items[at - 1];
      return item.type === "number" && isZero(item.value) && sign?.type === "operator" && sign.op === "/";
    });
    return result && divides ? [{ code: "divided-by-zero", start: items[0].start, end: result.end }] : [];
  });
}
