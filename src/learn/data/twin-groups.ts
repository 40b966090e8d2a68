import { seededRandom, shuffled } from "../../math/index.js";
import { twinKey } from "../../text/index.js";

/** Groups of twins, in a seeded order. They are sorted first, so that the order of the problems does not matter. */
export function shuffledTwinGroups<T extends { text: string }>(problems: T[], seed: number): T[][] {
  const groups = new Map<string, T[]>();
  for (const problem of problems) {
    const key = twinKey(problem.text);
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return shuffled(seededRandom(seed), [...groups.keys()].sort()).map((key) => groups.get(key) as T[]);
}
