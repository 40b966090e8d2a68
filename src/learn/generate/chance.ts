import { pick, type Random, randomInteger } from "../../math/random.js";

export function chance(random: Random, probability: number): boolean {
  return random() < probability;
}

export function weighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  let rest = random() * items.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of items) {
    rest -= weightOf(item);
    if (rest < 0) return item;
  }
  return items[items.length - 1];
}

export function weightedKey<K extends string>(random: Random, weights: Partial<Record<K, number>>): K {
  return weighted(random, Object.keys(weights) as K[], (key) => weights[key] ?? 0);
}

/** Up to `count` different items, in random order. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const chosen = new Set<number>();
  while (chosen.size < Math.min(count, items.length)) chosen.add(randomInteger(random, 0, items.length - 1));
  return [...chosen].map((index) => items[index]);
}

export function pickIfAny<T>(random: Random, items: readonly T[]): T | undefined {
  return items.length > 0 ? pick(random, items) : undefined;
}

export function insertAnywhere<T>(random: Random, items: T[], item: T, from = 0): void {
  items.splice(randomInteger(random, Math.min(from, items.length), items.length), 0, item);
}
