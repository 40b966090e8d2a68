import type { Model } from "../model.js";

export const MULTIPLYING: Record<string, Model> = {
  groups: {
    topic: "equal-groups",
    draw(n) {
      const [groups, size, newGroups] = [n("groups", "2-15"), n("size", "2-25"), n("groups", "2-20")];
      return { groups, size, total: groups * size, newGroups, newTotal: newGroups * size };
    },
    puzzles: [
      "1.3x total = groups * size",
      "groups = total / size ~ groups",
      "size = total / groups ~ size",
      "newTotal = total / groups * newGroups",
      "0.6x newGroups = newTotal / (total / groups)",
    ],
  },
  /** Equal groups, and some more outside them. */
  groupsAndExtra: {
    topic: "equal-groups",
    draw(n) {
      const [groups, size, extra] = [n("groups", "2-12"), n("size", "2-15"), n("extra", "2-30")];
      return { groups, size, extra, total: groups * size, grand: groups * size + extra };
    },
    puzzles: [
      "grand = groups * size + extra",
      "groups = (grand - extra) / size ~ groups",
      "size = (grand - extra) / groups ~ size",
      "0.7x extra = grand - groups * size ~ extra",
      "total = groups * size ; extra",
      "0.5x total = grand - extra ; size",
    ],
  },
  /** Equal groups, from which some things are taken. */
  groupsLessUsed: {
    topic: "equal-groups",
    draw(n) {
      const [groups, size] = [n("groups", "2-12"), n("size", "4-24")];
      const used = n("used", `2-${Math.ceil(groups * size * 0.7)}`);
      return { groups, size, used, total: groups * size, left: groups * size - used };
    },
    puzzles: [
      "3x left = groups * size - used",
      "used = groups * size - left ~ used",
      "0.5x groups = (left + used) / size ~ groups",
      "0.5x size = (left + used) / groups ~ size",
      "total = groups * size ; used",
    ],
  },
  /** Two lots of groups of one size. */
  twoLots: {
    topic: "equal-groups",
    draw(n) {
      const [size, second, lead] = [n("size", "2-15"), n("groups", "2-12"), n("groups", "2-9")];
      const first = second + lead;
      const groups = first + second;
      return {
        size,
        first,
        second,
        lead,
        groups,
        firstTotal: first * size,
        secondTotal: second * size,
        total: groups * size,
        gap: lead * size,
      };
    },
    puzzles: [
      "3x total = (first + second) * size",
      "size = total / (first + second)",
      "second = total / size - first ~ second",
      "gap = (first - second) * size",
      "3x secondTotal = (groups - first) * size",
      "0.5x size = secondTotal / (groups - first)",
      "0.5x second = (total - firstTotal) / size",
      "firstTotal = first * size ; second",
      "secondTotal = second * size ; first",
      "0.5x second = secondTotal / size ; first",
      "0.5x size = firstTotal / first ; second",
      "0.5x lead = first - second ; size",
      "0.5x groups = first + second ; size",
      "0.5x second = groups - first ; size",
    ],
  },
  /** Every group holds things of two kinds. */
  mixedGroups: {
    topic: "equal-groups",
    draw(n) {
      const [groups, second, lead] = [n("groups", "2-12"), n("size", "2-15"), n("size", "2-9")];
      const first = second + lead;
      const size = first + second;
      return {
        groups,
        first,
        second,
        lead,
        size,
        firstTotal: groups * first,
        secondTotal: groups * second,
        total: groups * size,
        gap: groups * lead,
      };
    },
    puzzles: [
      "3x total = groups * (first + second)",
      "groups = total / (first + second)",
      "gap = groups * (first - second)",
      "0.5x second = total / groups - first ~ second",
      "0.7x secondTotal = firstTotal / first * second",
      "firstTotal = groups * first ; second",
      "secondTotal = groups * second ; first",
      "groups = firstTotal / first ; second",
      "0.5x first = firstTotal / groups ; second",
      "0.5x lead = first - second ; groups",
      "0.5x size = first + second ; groups",
    ],
  },
  /** Two heaps are put together and then divided. */
  pooled: {
    topic: "sharing",
    draw(n) {
      const [groups, size] = [n("groups", "2-9"), n("size", "3-15")];
      const first = n("first", `2-${groups * size - 2}`);
      return { groups, size, first, second: groups * size - first, total: groups * size };
    },
    puzzles: [
      "2x size = (first + second) / groups ~ size",
      "2x groups = (first + second) / size ~ groups",
      "0.6x second = groups * size - first ~ second",
      "total = first + second ; groups size",
    ],
  },
  /** Two kinds of things, each in groups of its own size. */
  twoKinds: {
    topic: "equal-groups",
    draw(n) {
      const [groups, size, groups2, size2] = [
        n("groups", "2-12"),
        n("size", "2-20"),
        n("groups", "2-9"),
        n("size2", "2-20"),
      ];
      const [total, total2] = [groups * size, groups2 * size2];
      const both = { sum: total + total2, gap: total - total2, allGroups: groups + groups2 };
      return { groups, size, total, groups2, size2, total2, ...both };
    },
    puzzles: [
      "total = groups * size ; groups2 size2",
      "total2 = groups2 * size2 ; groups size",
      "groups = total / size ; total2 size2",
      "size2 = total2 / groups2 ; total groups",
      "0.4x allGroups = groups + groups2 ; size size2",
      "sum = groups * size + total2",
      "0.5x gap = groups * size - total2",
      "0.5x gap = total - groups2 * size2",
      "0.5x size = (sum - total2) / groups",
      "0.5x groups2 = (sum - total) / size2",
      "4x sum = groups * size + groups2 * size2",
      "2x gap = groups * size - groups2 * size2",
      "allGroups = total / size + total2 / size2",
      "size2 = (sum - groups * size) / groups2",
      "groups2 = (sum - groups * size) / size2",
    ],
  },
  nested: {
    topic: "equal-groups",
    draw(n) {
      const [outer, middle, inner] = [n("outer", "2-9"), n("middle", "2-12"), n("inner", "2-20")];
      return { outer, middle, inner, middles: outer * middle, perOuter: middle * inner, total: outer * middle * inner };
    },
    puzzles: [
      "3x total = outer * middle * inner",
      "inner = total / (outer * middle)",
      "outer = total / (middle * inner)",
      "0.5x middle = total / outer / inner",
      "middles = outer * middle ; inner",
      "perOuter = middle * inner ; outer",
      "0.5x middles = total / inner ; outer",
      "0.5x perOuter = total / outer ; middle",
    ],
  },
  regrouped: {
    topic: "sharing",
    draw(n) {
      const [a, b, c] = [n("a", "2-6"), n("b", "2-8"), n("c", "2-5")];
      return { groups: a, size: b * c, newGroups: a * c, newSize: b };
    },
    puzzles: ["newGroups = groups * size / newSize", "newSize = groups * size / newGroups"],
  },
  shopping: {
    topic: "prices",
    draw(n) {
      const [price, price2, price3] = [n("price", "2-30"), n("price2", "2-30"), n("price3", "2-30")];
      const bill = price + price2;
      const paid = n("paid", `${Math.ceil(bill) + 2}-${Math.ceil(bill * 2) + 9}`);
      const short = {
        purse: Math.floor(price * 0.6),
        lack: price - Math.floor(price * 0.6),
        shortfall: bill - Math.floor(price * 0.6),
      };
      return {
        price,
        price2,
        price3,
        bill,
        fullBill: bill + price3,
        gap: price - price2,
        paid,
        change: paid - bill,
        firstChange: paid - price,
        ...short,
      };
    },
    puzzles: [
      "2x bill = price + price2 ; price3 paid",
      "2x gap = price - price2 ; price3 paid",
      "price2 = bill - price ; price3 paid",
      "price = price2 + gap ; price3",
      "price2 = price - gap ; price3",
      "2x firstChange = paid - price ; price2",
      "price = paid - firstChange ; price2",
      "paid = price + firstChange ; price2",
      "lack = price - purse ; price2",
      "fullBill = price + price2 + price3",
      "price3 = fullBill - price - price2",
      "3x change = paid - price - price2 ; price3",
      "paid = price + price2 + change",
      "price2 = paid - change - price",
      "shortfall = price + price2 - purse",
      "bill = price + (price - gap)",
      "bill = price2 + (price2 + gap)",
    ],
  },
  basket: {
    topic: "prices",
    draw(n) {
      const [count, price, count2, price2] = [
        n("count", "2-12"),
        n("price", "2-15"),
        n("count", "2-9"),
        n("price2", "2-15"),
      ];
      const [cost, cost2] = [count * price, count2 * price2];
      const paid = (Math.floor((cost + cost2) / 10) + n("tens", "1-3")) * 10;
      const sums = {
        bill: cost + cost2,
        withOne: cost + price2,
        firstChange: paid - cost,
        change: paid - cost - cost2,
      };
      return { count, price, count2, price2, cost, paid, ...sums };
    },
    puzzles: [
      "cost = count * price ; price2 paid",
      "count = cost / price ; price2",
      "price = cost / count ; price2 paid",
      "2x firstChange = paid - count * price ; price2",
      "count = (paid - firstChange) / price ~ count",
      "price = (paid - firstChange) / count",
      "0.6x paid = count * price + firstChange",
      "2x withOne = count * price + price2",
      "price = (withOne - price2) / count",
      "count = (withOne - price2) / price ~ count",
      "0.6x price2 = withOne - count * price",
      "3x bill = count * price + count2 * price2 ; paid",
      "price2 = (bill - count * price) / count2",
      "change = paid - (count * price + count2 * price2)",
      "0.3x paid = count * price + count2 * price2 + change",
    ],
  },
};
