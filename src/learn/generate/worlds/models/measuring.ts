import type { Model } from "../model.js";

function conversion(factor: number): Model {
  return {
    topic: "units",
    draw(n) {
      const [large, extra] = [n("large", "2-12"), n("extra", `2-${Math.max(2, factor - 1)}`)];
      const piece = n(
        "piece",
        [2, 3, 4, 5, 6, 10, 15, 20, 25, 50, 200, 250].filter((size) => (large * factor) % size === 0).join(" ") || "7",
      );
      const small = large * factor;
      return { large, small, extra, piece, mixed: small + extra, left: small - extra, pieces: small / piece };
    },
    puzzles: [
      `3x small = large * ${factor}`,
      `2x large = small / ${factor}`,
      `mixed = large * ${factor} + extra`,
      `left = large * ${factor} - extra`,
      `pieces = large * ${factor} / piece`,
      `large = pieces * piece / ${factor}`,
    ],
  };
}

export const MEASURING: Record<string, Model> = {
  ...Object.fromEntries(
    [2, 3, 4, 7, 10, 12, 24, 60, 100, 1000].map((factor) => [`units${factor}`, conversion(factor)]),
  ),
  journey: {
    topic: "speed",
    draw(n) {
      const [speed, time, speed2, time2] = [
        n("speed", "30-90"),
        n("time", "2-9"),
        n("speed", "30-90"),
        n("time", "2-6"),
      ];
      const [distance, distance2] = [speed * time, speed2 * time2];
      const rest = n("rest", `2-${speed * 2}`);
      return {
        speed,
        time,
        distance,
        speed2,
        time2,
        rest,
        route: distance + rest,
        both: distance + distance2,
        farther: speed * time2,
        backTime: distance / speed2,
      };
    },
    puzzles: [
      "distance = speed * time",
      "time = distance / speed",
      "speed = distance / time",
      "farther = distance / time * time2",
      "rest = route - speed * time",
      "route = speed * time + rest",
      "0.5x speed = (route - rest) / time",
      "backTime = speed * time / speed2",
      "2x both = speed * time + speed2 * time2",
    ],
  },
  twoMovers: {
    topic: "speed",
    draw(n) {
      const [slow, lead, time] = [n("speed", "30-80"), n("lead", "2-20"), n("time", "2-8")];
      const fast = slow + lead;
      return { fast, slow, time, apart: (fast + slow) * time, gap: lead * time };
    },
    puzzles: [
      "apart = (fast + slow) * time",
      "time = apart / (fast + slow)",
      "slow = apart / time - fast",
      "gap = (fast - slow) * time",
      "time = gap / (fast - slow)",
    ],
  },
  jointWork: {
    topic: "work",
    draw(n) {
      const [a, b, scale] = [n("a", "1-3"), n("b", "2-5"), n("scale", "1-3")];
      return { alone: a * (a + b) * scale, alone2: b * (a + b) * scale, together: a * b * scale };
    },
    puzzles: ["2x together = 1 / (1 / alone + 1 / alone2)", "alone2 = 1 / (1 / together - 1 / alone)"],
  },
  crew: {
    topic: "work",
    draw(n) {
      const [a, b, c, rate] = [n("a", "2-5"), n("b", "2-6"), n("c", "2-4"), n("rate", "2-12")];
      const [workers, days] = [a * c, b * n("d", "1-2") * a];
      const workers2 = b * c;
      return {
        workers,
        days,
        workers2,
        days2: (workers * days) / workers2,
        rate,
        daily: workers * rate,
        output: workers * days * rate,
      };
    },
    puzzles: [
      "days2 = workers * days / workers2",
      "workers2 = workers * days / days2",
      "daily = workers * rate ; days",
      "output = workers * rate * days",
      "rate = output / workers / days",
      "days = output / (workers * rate)",
    ],
  },
  rectangle: {
    topic: "perimeter",
    draw(n) {
      const [width, lead, price] = [n("width", "3-25"), n("lead", "2-20"), n("price", "3-15")];
      const length = width + lead;
      const [around, area] = [2 * (length + width), length * width];
      return { length, width, lead, price, around, area, fenceCost: around * price, coverCost: area * price };
    },
    puzzles: [
      "3x around = (length + width) * 2",
      "width = around / 2 - length",
      "length = around / 2 - width",
      "around = (width + lead + width) * 2",
      "fenceCost = (length + width) * 2 * price",
      "3x area = length * width",
      "width = area / length",
      "length = area / width",
      "area = (width + lead) * width",
      "coverCost = length * width * price",
    ],
  },
  square: {
    topic: "perimeter",
    draw(n) {
      const side = n("side", "3-40");
      return { side, around: 4 * side, area: side * side, surface: 6 * side * side, volume: side ** 3 };
    },
    puzzles: ["around = side * 4", "side = around / 4", "area = side * side", "volume = side * side * side"],
  },
  triangle: {
    topic: "area",
    draw(n) {
      const [base, height, top, step] = [n("base", "6-30"), n("height", "4-20/2"), n("top", "3-5"), n("step", "1-3")];
      const [b, c] = [base + step, base - 2];
      return {
        base,
        height,
        top,
        b,
        c,
        around: base + b + c,
        area: (base * height) / 2,
        trapezoid: ((top + base) * height) / 2,
      };
    },
    puzzles: [
      "2x area = base * height / 2",
      "height = area * 2 / base",
      "trapezoid = (top + base) * height / 2",
      "around = base + b + c",
      "c = around - base - b",
    ],
  },
  circle: {
    topic: "perimeter",
    draw(n) {
      const [radius, height] = [n("radius", "3-20"), n("height", "3-20")];
      const area = 3.14 * radius * radius;
      return { radius, diameter: 2 * radius, height, around: 6.28 * radius, area, volume: area * height };
    },
    puzzles: [
      "around = 2 * 3.14 * radius",
      "around = 3.14 * diameter",
      "area = 3.14 * radius * radius",
      "volume = 3.14 * radius * radius * height",
    ],
  },
  box: {
    topic: "volume",
    draw(n) {
      const [width, lead, height] = [n("width", "2-12"), n("lead", "1-12"), n("height", "2-12")];
      const length = width + lead;
      return { length, width, height, floor: length * width, volume: length * width * height };
    },
    puzzles: [
      "3x volume = length * width * height",
      "height = volume / (length * width)",
      "volume = floor * height",
      "height = volume / floor",
    ],
  },
};
