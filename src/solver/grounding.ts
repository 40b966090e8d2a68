// A data set's expression is over bare numbers. Grounding says which quantity or constant each of them is.
import {
  binary,
  type Expr,
  mapNumbers,
  type NumberExpr,
  numbersOf,
  ONE,
  type Rational,
  ReckonerError,
  rational,
} from "../math/index.js";
import type { LeafChoice } from "../models/choices.js";
import type { Quantity } from "../text/index.js";

const leaf = (choice: LeafChoice): NumberExpr => ({ type: "number", ...choice });
const UNIT = leaf({ value: ONE });

/**
 * `leaves` are the constants, then one for each of `quantities`. A number that is neither throws `ungrounded`,
 * or with `literals` stands for itself.
 */
export function ground(expr: Expr, quantities: Quantity[], leaves: LeafChoice[], { literals = false } = {}): Expr {
  const constants = leaves.slice(0, leaves.length - quantities.length);
  const leafOf = (quantity: Quantity): NumberExpr => leaf(leaves[constants.length + quantities.indexOf(quantity)]);
  const written = (value: Rational, kind?: Quantity["kind"]): Quantity[] =>
    quantities.filter((quantity) => quantity.value.equals(value) && (!kind || quantity.kind === kind));
  const constant = (value: Rational): LeafChoice | undefined => constants.find((choice) => choice.value.equals(value));

  // Equal numbers are taken in turn, so that `3 / 3` over two different threes does not cancel.
  const turns = new Map<Quantity, number>();
  function take(equal: Quantity[]): NumberExpr {
    const turn = turns.get(equal[0]) ?? 0;
    turns.set(equal[0], turn + 1);
    return leafOf(equal[turn % equal.length]);
  }

  const numbers = numbersOf(expr);
  const spelledOut = (value: Rational): boolean => numbers.some((number) => number.value.equals(value));
  // Beside fractions and percents, 1 is the whole, even when the text has a 1 of its own.
  const oneIsWhole = quantities.some(({ kind }) => kind === "fraction" || kind === "percent");
  const takenWhole = new Set<Quantity>();

  function groundNumber({ value, text }: NumberExpr): Expr {
    if (value.equals(1) && (oneIsWhole || written(value).length === 0)) return UNIT;
    const percents = text?.endsWith("%") ? written(value, "percent") : [];
    const equal = percents.length > 0 ? percents : written(value);
    if (equal.length > 0) return take(equal);

    // 20 for "20%", and 4 for "a quarter".
    const [percent, hundred] = [written(value.div(100), "percent"), constant(rational(100))];
    if (percent.length > 0 && hundred && !spelledOut(percent[0].value))
      return binary("*", take(percent), leaf(hundred));
    const inverse = value.equals(0) ? [] : written(value.inverse(), "fraction").filter((part) => !takenWhole.has(part));
    if (inverse.length > 0 && !spelledOut(inverse[0].value) && (inverse[0].spelled || !constant(value)))
      return binary("/", UNIT, take(inverse));

    const negative = written(value.neg());
    if (negative.length > 0) return { type: "negate", operand: take(negative) };
    // 43 for "43万": the scale must cancel, as it does in a ratio, or against the 12 of `9 * 12` for "9 dozen".
    const scaled = quantities.filter(({ mantissa }) => mantissa?.equals(value));
    if (scaled.length > 0) {
      const scale = scaled[0].value.div(value);
      const named = spelledOut(scale) && written(scale).length === 0 ? constant(scale) : undefined;
      return binary("/", take(scaled), leaf(named ?? { value: scale, symbol: "scale" }));
    }

    const implied = constant(value);
    if (implied) return leaf(implied);
    const divisor = value.equals(0) ? undefined : constant(value.inverse());
    if (divisor) return binary("/", UNIT, leaf(divisor));
    if (value.equals(0)) return leaf({ value });
    if (literals) return leaf({ value, symbol: `L${value.toFraction()}` });
    throw new ReckonerError("ungrounded", `${text ?? value.toString()} is neither in the text nor a constant`);
  }

  /** The text's fraction that `top / bottom` spells, unless the text also has both numbers on their own. */
  function fractionOf(top: Expr, bottom: Expr): NumberExpr | undefined {
    if (top.type !== "number" || bottom.type !== "number" || bottom.value.equals(0)) return undefined;
    const digits = `${top.value}/${bottom.value}`;
    const equal = written(top.value.div(bottom.value)).filter(
      ({ kind, text }) => kind === "fraction" || text.includes(digits),
    );
    const apart = written(top.value).length > 0 && written(bottom.value).length > 0;
    if (equal.length === 0 || (apart && !equal.some(({ text }) => text.includes(digits)))) return undefined;
    for (const part of equal) takenWhole.add(part);
    return take(equal);
  }

  /** The text's mixed number that `6 + 1/2` spells. */
  function mixedNumberOf(whole: Expr, part: Expr): NumberExpr | undefined {
    if (whole.type !== "number" || part.type !== "binary" || part.op !== "/") return undefined;
    const { left: top, right: bottom } = part;
    if (top.type !== "number" || bottom.type !== "number" || bottom.value.equals(0)) return undefined;
    const equal = written(whole.value.add(top.value.div(bottom.value)), "fraction");
    return equal.length > 0 && written(top.value.div(bottom.value)).length === 0 ? take(equal) : undefined;
  }

  function visit(node: Expr): Expr {
    if (node.type === "number") return groundNumber(node);
    if (node.type === "negate") return { ...node, operand: visit(node.operand) };
    if (node.type === "finish") return { ...node, args: node.args.map(visit) };
    const { op, left, right } = node;
    if (op === "^")
      return binary(
        op,
        visit(left),
        mapNumbers(right, ({ value }) => leaf({ value })),
      );
    const mixed = op === "+" && mixedNumberOf(left, right);
    if (mixed) return mixed;
    if (op === "/") {
      const fraction = fractionOf(left, right);
      if (fraction) return fraction;
      // `12 * 3 / 4` parses as `(12 * 3) / 4`.
      const trailing = left.type === "binary" && left.op === "*" && fractionOf(left.right, right);
      if (trailing) return binary("*", visit(left.left), trailing);
      const leading = left.type === "binary" && left.op === "*" && fractionOf(left.left, right);
      if (leading) return binary("*", leading, visit(left.right));
      // In `1 / 12`, the 1 is the whole job.
      if (left.type === "number" && left.value.equals(1)) return binary(op, UNIT, visit(right));
    }
    return binary(op, visit(left), visit(right));
  }

  return visit(expr);
}
