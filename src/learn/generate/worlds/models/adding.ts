import type { Model } from "../model.js";

export const ADDING: Record<string, Model> = {
  parts: {
    topic: "part-whole",
    draw(n) {
      const [second, gap] = [n("size", "3-60"), n("size", "2-40")];
      return { first: second + gap, second, gap, whole: 2 * second + gap };
    },
    puzzles: [
      "2x whole = first + second",
      "2x second = whole - first ~ second",
      "first = whole - second ~ first",
      "gap = first - second ; whole",
      "gap = first - (whole - first) ~ second",
      "gap = whole - second - second ~ first",
    ],
  },
  threeParts: {
    topic: "part-whole",
    draw(n) {
      const [second, gap, third] = [n("size", "3-60"), n("size", "2-30"), n("size", "2-60")];
      const first = second + gap;
      return { first, second, third, gap, pair: first + second, whole: first + second + third };
    },
    puzzles: [
      "2x whole = first + second + third",
      "2x third = whole - first - second ~ third",
      "pair = first + second ; third whole",
      "gap = first - second ; third whole",
      "0.3x third = whole - pair ~ third",
    ],
  },
  /** Something to be done, of which a part is done. */
  goal: {
    topic: "part-whole",
    draw(n) {
      const [done, otherNeed, surplus] = [n("size", "2-30"), n("size", "2-30"), n("size", "2-30")];
      const rest = otherNeed + surplus;
      const later = Math.ceil(surplus / 2) + 1;
      const need = done + rest;
      return {
        need,
        otherNeed,
        done,
        later,
        rest,
        surplus,
        gap: need - otherNeed,
        both: need + otherNeed,
        finalRest: rest - later,
      };
    },
    puzzles: [
      "4x rest = need - done ; otherNeed",
      "done = need - rest ; otherNeed ~ done",
      "need = done + rest ; otherNeed",
      "gap = need - otherNeed ; done",
      "0.5x both = need + otherNeed ; done",
      "surplus = need - done - otherNeed",
      "3x finalRest = need - done - later ; otherNeed",
      "later = need - done - finalRest ~ later",
    ],
  },
  /** Two measures, and a third that is above the smaller. */
  measures: {
    topic: "comparison",
    draw(n) {
      const [small, gap, lead] = [n("size", "5-90"), n("step", "2-30"), n("step", "2-30")];
      const big = small + gap;
      return { big, small, gap, lead, third: small + lead, sum: big + small };
    },
    puzzles: [
      "2x big = small + gap ; third lead",
      "2x small = big - gap ; third lead",
      "2x gap = big - small ; third lead",
      "sum = big + small ; third",
      "0.5x small = sum - big ; third",
      "sum = big + (big - gap) ; third",
      "sum = small + (small + gap) ; third",
      "third = big - gap + lead",
      "big = third - lead + gap",
    ],
  },
  /** A level that rises and then falls. */
  level: {
    topic: "change",
    draw(n) {
      const [start, fall, net] = [n("size", "10-90"), n("step", "2-15"), n("step", "2-15")];
      const rise = fall + net;
      return { start, rise, fall, net, peak: start + rise, end: start + net };
    },
    puzzles: [
      "peak = start + rise ; fall",
      "start = peak - rise",
      "rise = peak - start ~ rise",
      "end = peak - fall",
      "fall = peak - end ~ fall",
      "peak = end + fall",
      "net = rise - fall ; start",
      "2x end = start + rise - fall",
      "start = end + fall - rise",
      "rise = end + fall - start ~ rise",
      "fall = start + rise - end ~ fall",
    ],
  },
};
