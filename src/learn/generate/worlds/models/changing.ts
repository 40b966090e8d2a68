import type { Model } from "../model.js";

export const CHANGING: Record<string, Model> = {
  /** A stock with a gain and a loss. Either may be the larger, so only one of `net` and `drop` can be asked. */
  flow: {
    topic: "change",
    draw(n) {
      const [gain, loss] = [n("size", "2-60"), n("size", "2-60")];
      const start = loss + n("size", "2-60");
      return { start, gain, loss, end: start + gain - loss, net: gain - loss, drop: loss - gain };
    },
    puzzles: [
      "2x end = start + gain - loss",
      "start = end + loss - gain",
      "gain = end + loss - start ~ gain",
      "loss = start + gain - end ~ loss",
      "2x net = gain - loss ; start end",
      "2x drop = loss - gain ; start end",
      "0.5x net = end - start ~ gain loss",
      "0.5x drop = start - end ~ gain loss",
    ],
  },
  /** A stock that is drawn on twice. */
  drawnTwice: {
    topic: "change",
    draw(n) {
      const [second, gap, left] = [n("size", "2-50"), n("size", "2-30"), n("size", "2-60")];
      const first = second + gap;
      return { start: first + second + left, first, second, gap, left, used: first + second, surplus: left - first };
    },
    puzzles: [
      "2x left = start - first - second",
      "start = first + second + left",
      "second = start - first - left ~ second",
      "first = start - second - left ~ first",
      "2x used = first + second ; start left",
      "used = start - left ; first",
      "2x gap = first - second ; start left",
      "0.5x surplus = left - first ; start second",
      "0.5x first = second + gap ; start",
      "0.5x second = first - gap ; start",
    ],
  },
  /** Two stocks, before and after. The first falls and the second rises. */
  twoStocks: {
    topic: "change",
    draw(n) {
      const [end, loss, start2, gain] = ["2-30", "2-30", "2-30", "2-30"].map((range) => n("size", range));
      const [start, end2] = [end + loss, start2 + gain];
      return { start, start2, loss, gain, end, end2, startGap: start - start2, endGap: end2 - end, endSum: end + end2 };
    },
    puzzles: [
      "loss = start - end ; start2 end2 gain ~ loss",
      "gain = end2 - start2 ; start end loss ~ gain",
      "end = start - loss ; start2 gain",
      "end2 = start2 + gain ; start loss",
      "start = end + loss ; gain end2",
      "start2 = end2 - gain ; loss end",
      "startGap = start - start2 ; loss gain",
      "endGap = end2 - end ; start start2",
      "endGap = start2 + gain - end ; start",
      "endSum = start - loss + end2 ; start2",
      "endSum = start - loss + start2 + gain",
    ],
  },
};
