import { asFraction } from "../../numbers.js";
import type { Model } from "../model.js";

const SHARES =
  "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 3/8 5/8 1/8 2/7 4/9 1/10 3/10 7/10 9/10 3/20 7/20 9/20 6/25";
const SMALL_SHARES = "1/2 1/3 1/4 1/5 2/5 1/6 3/8 1/8 2/9 1/10 3/10 3/20 7/20";

/** The smallest whole of which this share is a whole number. */
function unitOf(share: number): number {
  return asFraction(share)?.[1] ?? 1;
}

const share: Model = {
  topic: "fractions",
  draw(n) {
    const share = n("share", SHARES);
    const whole = unitOf(share) * n("scale", "2-30");
    const [part, rest] = [whole * share, whole * (1 - share)];
    return {
      whole,
      share,
      part,
      rest,
      partFraction: share,
      restFraction: 1 - share,
      partPercent: share,
      restPercent: 1 - share,
    };
  },
  puzzles: [
    "3x part = whole * share",
    "1.5x whole = part / share",
    "3x rest = whole * (1 - share)",
    "whole = rest / (1 - share)",
    "partFraction = part / whole",
    "0.5x restFraction = 1 - share ; whole",
    "0.5x restFraction = (whole - part) / whole",
    "0.5x partFraction = part / (part + rest)",
    "partPercent = part / whole",
    "0.5x restPercent = (whole - part) / whole",
    "0.5x partPercent = part / (part + rest)",
  ],
};

export const PROPORTIONS: Record<string, Model> = {
  share,
  /** A share is taken, and then a share of the whole, a share of the rest, or a fixed amount. */
  twoShares: {
    topic: "fractions",
    draw(n) {
      const [share, next, ofRest] = [n("share", SMALL_SHARES), n("share", SMALL_SHARES), n("share", SHARES)];
      const whole = unitOf(share) * unitOf(next) * unitOf(ofRest) * n("scale", "1-4");
      const rest = whole * (1 - share);
      const fixed = n("fixed", `2-${Math.ceil(rest / 2) + 2}`);
      return {
        ...{ whole: whole > 3000 ? 0 : whole, share, next, ofRest, fixed },
        ...{ used: whole * (share + next), gap: whole * (share - next), left: whole * (1 - share - next) },
        ...{ usedFraction: share + next, leftFraction: 1 - share - next },
        ...{ fromRest: rest * ofRest, lastLeft: rest * (1 - ofRest), fixedLeft: rest - fixed },
      };
    },
    puzzles: [
      "used = whole * (share + next)",
      "0.5x gap = whole * (share - next)",
      "left = whole * (1 - share - next)",
      "whole = left / (1 - share - next)",
      "0.5x whole = used / (share + next)",
      "usedFraction = share + next ; whole",
      "leftFraction = 1 - share - next ; whole",
      "fromRest = whole * (1 - share) * ofRest",
      "lastLeft = whole * (1 - share) * (1 - ofRest)",
      "whole = lastLeft / (1 - ofRest) / (1 - share)",
      "fixedLeft = whole * (1 - share) - fixed",
      "whole = (fixedLeft + fixed) / (1 - share)",
    ],
  },
  /** Amounts that are themselves fractions, such as 3/4 of a cup. */
  fractionAmounts: {
    topic: "fractions",
    draw(n) {
      const [first, second, count] = [
        n("share", "1/2 2/3 3/4 5/6 5/8 7/8 4/5 7/10"),
        n("share", "1/3 1/4 1/6 1/8 3/8 2/5 3/10"),
        n("count", "2-12"),
      ];
      const portions = count * unitOf(first);
      return {
        first,
        second,
        count,
        sum: first + second,
        gap: first - second,
        many: first * count,
        portions,
        supply: portions * first,
      };
    },
    puzzles: [
      "sum = first + second ; count",
      "gap = first - second ; count",
      "second = sum - first",
      "many = first * count ; second",
      "portions = supply / first",
    ],
  },
  growth: {
    topic: "percents",
    draw(n) {
      const rate = n("rate", "0.05 0.1 0.12 0.15 0.2 0.25 0.3 0.4 0.5 0.6 0.75");
      const old = unitOf(rate) * n("scale", "2-60");
      return {
        old,
        rate,
        change: old * rate,
        higher: old * (1 + rate),
        lower: old * (1 - rate),
        risePercent: rate,
        fallPercent: rate,
      };
    },
    puzzles: [
      "change = old * rate",
      "2x higher = old * (1 + rate)",
      "2x lower = old * (1 - rate)",
      "old = higher / (1 + rate)",
      "old = lower / (1 - rate)",
      "risePercent = (higher - old) / old",
      "fallPercent = (old - lower) / old",
    ],
  },
  discount: {
    topic: "discount",
    draw(n) {
      const [price, off, count] = [
        n("list", "10-400/10"),
        n("off", "0.1 0.15 0.2 0.25 0.3 0.4 0.5 0.35"),
        n("count", "2-8"),
      ];
      const sale = price * (1 - off);
      return { price, off, kept: 1 - off, count, sale, saving: price * off, bill: sale * count, offPercent: off };
    },
    puzzles: [
      "saving = price * off",
      "3x sale = price * (1 - off)",
      "price = sale / (1 - off)",
      "0.5x price = saving / off",
      "offPercent = (price - sale) / price",
      "bill = price * (1 - off) * count",
      "sale = price - saving",
      "price = sale + saving",
      "saving = price - sale",
      "2x sale = price * kept",
      "price = sale / kept",
      "saving = price * (1 - kept)",
      "price = saving / (1 - kept)",
      "bill = price * kept * count",
    ],
  },
  tax: {
    topic: "tax-interest",
    draw(n) {
      const [price, rate] = [n("list", "10-500/5"), n("rate", "0.04 0.05 0.06 0.07 0.08 0.1 0.15 0.2")];
      return { price, rate, tax: price * rate, total: price * (1 + rate), taxPercent: rate };
    },
    puzzles: [
      "2x tax = price * rate",
      "3x total = price * (1 + rate)",
      "price = tax / rate",
      "price = total / (1 + rate)",
      "taxPercent = tax / price",
    ],
  },
  interest: {
    topic: "tax-interest",
    draw(n) {
      const [sum, rate, years] = [
        n("sum", "200-9000/100"),
        n("rate", "0.02 0.025 0.03 0.035 0.04 0.05 0.06 0.08"),
        n("years", "2-6"),
      ];
      return { sum, rate, years, yearly: sum * rate, interest: sum * rate * years, total: sum * (1 + rate * years) };
    },
    puzzles: [
      "yearly = sum * rate",
      "3x interest = sum * rate * years",
      "2x total = sum + sum * rate * years",
      "0.5x sum = interest / years / rate",
      "0.5x years = interest / (sum * rate)",
    ],
  },
  ratio: {
    topic: "ratio",
    draw(n) {
      const [a, b, unit] = [n("term", "2-9"), n("term", "2-9"), n("unit", "2-25")];
      return { a, b, first: a * unit, second: b * unit, whole: (a + b) * unit, gap: (a - b) * unit };
    },
    puzzles: [
      "2x second = first / a * b",
      "2x first = second / b * a",
      "2x first = whole * a / (a + b)",
      "2x second = whole * b / (a + b)",
      "whole = first / a * (a + b)",
      "first = gap / (a - b) * a",
      "gap = whole / (a + b) * (a - b)",
      "0.5x whole = gap / (a - b) * (a + b)",
    ],
  },
  average: {
    topic: "averages",
    draw(n) {
      const [a, b, step] = [n("size", "60-95"), n("size", "60-95"), n("step", "1-4")];
      const mean = Math.round((a + b) / 2) + step;
      const c = 3 * mean - a - b;
      const d = mean + 4 * step;
      return { a, b, c, d, meanOfTwo: (a + b) / 2, mean, meanOfFour: mean + step };
    },
    puzzles: [
      "meanOfTwo = (a + b) / 2",
      "3x mean = (a + b + c) / 3",
      "2x meanOfFour = (a + b + c + d) / 4",
      "c = mean * 3 - a - b",
      "d = meanOfFour * 4 - a - b - c",
    ],
  },
};
