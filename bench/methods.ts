// The default method beside the tree solver alone, on the same problems.
import { readFileSync } from "node:fs";
import type { Solution, Solver } from "../src/index.js";

interface Row {
  right?: boolean;
  confidence: number;
}

export interface Comparison {
  source: string;
  count: number;
  /** Problems that only the default method gets right, and that only the tree solver does. */
  gained: number;
  lost: number;
  /** The most problems that can be answered, surest first, with 95% right. */
  answerable: { auto: number; tree: number };
}

/** `tree` reuses what `auto` found by the tree solver alone, so it must run second. */
export function bothMethods(solver: Solver): Record<"auto" | "tree", Solver> {
  const byTree = new Map<string, Solution>();
  return {
    auto: {
      ...solver,
      async solve(...call) {
        const solution = await solver.solve(...call);
        if (solution.source !== "both" && solution.parts.length === 0) byTree.set(JSON.stringify(call), solution);
        return solution;
      },
    },
    tree: {
      ...solver,
      solve: async (...call) =>
        byTree.get(JSON.stringify(call)) ?? solver.solve(call[0], { ...call[1], method: "tree" }),
    },
  };
}

function answerable(rows: Row[]): number {
  let right = 0;
  const reached = rows
    .toSorted((a, b) => b.confidence - a.confidence)
    .map((row, at) => {
      right += Number(row.right);
      return right >= 0.95 * (at + 1);
    });
  return 1 + reached.lastIndexOf(true);
}

/** From the two methods' files of predictions. */
export function compareMethods(source: string, files: Record<"auto" | "tree", string>): Comparison {
  const [auto, tree] = [files.auto, files.tree].map((file): Row[] =>
    readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter(({ right }) => right !== undefined),
  );
  return {
    source,
    count: auto.length,
    gained: auto.filter(({ right }, at) => right && !tree[at].right).length,
    lost: auto.filter(({ right }, at) => !right && tree[at].right).length,
    answerable: { auto: answerable(auto), tree: answerable(tree) },
  };
}

/** McNemar's exact test: the two-sided chance of so uneven a split, if gains and losses were as likely. */
export function pairedChance({ gained, lost }: Pick<Comparison, "gained" | "lost">): number {
  const count = gained + lost;
  let [logTerm, tail] = [-count * Math.LN2, 0];
  for (let k = 0; k <= Math.min(gained, lost); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
