import type { Model } from "../model.js";

export const REASONING: Record<string, Model> = {
  ages: {
    topic: "ages",
    draw(n) {
      const [young, gap, years] = [n("young", "6-15"), n("gap", "2-34"), n("years", "2-5")];
      const old = young + gap;
      return {
        young,
        old,
        gap,
        years,
        sum: young + old,
        oldLater: old + years,
        youngLater: young + years,
        youngEarlier: young - years,
      };
    },
    puzzles: [
      "old = young + gap",
      "young = old - gap",
      "gap = old - young ; years",
      "youngLater = young + years ; old gap",
      "young = youngEarlier + years ; old",
      "young = youngLater - years ; old",
      "oldLater = young + gap + years",
      "youngEarlier = old - gap - years",
      "sum = young + (young + gap)",
      "oldLater = youngLater - young + old",
      "young = (sum - gap) / 2",
    ],
  },
  sumAndGap: {
    topic: "sum-difference",
    draw(n) {
      const [small, gap] = [n("size", "4-60"), n("gap", "2-30")];
      return { small, gap, big: small + gap, sum: 2 * small + gap };
    },
    puzzles: ["big = (sum + gap) / 2", "small = (sum - gap) / 2"],
  },
  sumAndTimes: {
    topic: "sum-difference",
    draw(n) {
      const [small, times, extra] = [n("size", "4-40"), n("times", "2-6"), n("extra", "2-12")];
      const big = small * times;
      return { small, times, extra, big, sum: small + big, gap: big - small, above: big + extra, below: big - extra };
    },
    puzzles: [
      "2x small = sum / (times + 1)",
      "small = gap / (times - 1)",
      "big = sum / (times + 1) * times",
      "above = small * times + extra",
      "below = small * times - extra",
      "small = (above - extra) / times",
      "small = (below + extra) / times",
    ],
  },
  hiddenNumber: {
    topic: "number-puzzles",
    draw(n) {
      const [factor, term] = [n("factor", "2-9"), n("term", "2-30")];
      const number = factor * n("scale", "2-15");
      return {
        ...{
          number,
          factor,
          term,
          plus: number + term,
          minus: number - term,
          product: number * factor,
          quotient: number / factor,
        },
        ...{ productPlus: number * factor + term, productMinus: number * factor - term },
        ...{ plusTimes: (number + term) * factor, quotientPlus: number / factor + term },
      };
    },
    puzzles: [
      "number = plus - term",
      "number = minus + term",
      "number = product / factor",
      "number = quotient * factor",
      "number = (productPlus - term) / factor",
      "number = (productMinus + term) / factor",
      "number = plusTimes / factor - term",
      "number = (quotientPlus - term) * factor",
      ...[
        "plus = number + term",
        "minus = number - term",
        "product = number * factor",
        "quotient = number / factor",
      ].map((line) => `0.4x ${line}`),
    ],
  },
  /** Things of two values, such as coins, or heads with legs. */
  twoValues: {
    topic: "coins",
    draw(n) {
      const [low, high, lows, highs] = [
        n("low", "2 5"),
        n("high", "10 20 25 50"),
        n("count", "2-20"),
        n("count", "2-20"),
      ];
      return { low, high, lows, highs, count: lows + highs, highValue: high * highs, value: low * lows + high * highs };
    },
    puzzles: [
      "highValue = highs * high ; lows low",
      "highs = highValue / high",
      "2x value = lows * low + highs * high",
      "highs = (value - lows * low) / high",
      "highs = (value - count * low) / (high - low)",
      "lows = (count * high - value) / (high - low)",
    ],
  },
  span: {
    topic: "time",
    draw(n) {
      const [from, length] = [n("from", "1950-2015"), n("length", "3-45")];
      return { from, length, to: from + length };
    },
    puzzles: ["length = to - from", "to = from + length", "from = to - length"],
  },
  remainder: {
    topic: "remainders",
    draw(n) {
      const [size, full] = [n("size", "3-12"), n("full", "2-15")];
      const over = n("over", `1-${size - 1}`);
      const total = size * full + over;
      const first = n("first", `2-${total - 2}`);
      return { size, full, over, total, needed: full + 1, first, second: total - first };
    },
    puzzles: [
      "3x needed = ceil(total / size)",
      "3x full = floor(total / size)",
      "3x over = mod(total, size)",
      "needed = ceil((first + second) / size)",
      "0.5x full = floor((first + second) / size)",
      "total = full * size + over",
    ],
  },
};
