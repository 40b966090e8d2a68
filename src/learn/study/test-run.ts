// Tests one finished run on its recipe's test files.
import { withinLimits } from "../../bank/context.js";
import { isTrusted } from "../../bank/memory.js";
import { loadSolver } from "../../node/load-solver.js";
import type { RuntimeOptions } from "../../node/runtime.js";
import { type Memory, nearestOf, type Remembered, recallBoth } from "../../solver/memory.js";
import type { Solver } from "../../solver/solver.js";
import { twinKey } from "../../text/index.js";
import { readDataset } from "../dataset.js";
import type { Recipe } from "../recipe.js";
import { evaluateFiles } from "../score/evaluate.js";
import type { Report } from "../score/report.js";
import { dataPath, isMadeUp, readSource } from "../sources.js";

export interface RunTest extends Pick<Report, "count" | "right" | "trees" | "byBranchNumber"> {
  file: string;
  /** Test problems that have a twin among those trained on. They are counted like any other. */
  twins: number;
}

interface Index {
  kept: Remembered[];
  maths: Float32Array[];
  story: Float32Array[];
}

/** The training problems, so that an analogy solver recalls from nothing else. */
function memoryOf(problems: Remembered[], solver: () => Solver): Memory {
  let indexing: Promise<Index> | undefined;
  async function index(): Promise<Index> {
    const made: Index = { kept: [], maths: [], story: [] };
    for (const problem of problems) {
      const embedding = await withinLimits(solver().embed(problem.text));
      if (!embedding) continue;
      made.kept.push(problem);
      made.maths.push(embedding.maths);
      made.story.push(embedding.story);
    }
    return made;
  }
  return {
    isOwn: false,
    problems: async () => problems,
    async recall(_text, embedding, limit) {
      indexing ??= index();
      const { kept, ...vectors } = await indexing;
      return recallBoth((kind, count) => nearestOf(kept, vectors[kind], embedding[kind], count), limit);
    },
  };
}

export async function testRun(
  recipe: Recipe,
  model: string,
  { data, threads, device }: RuntimeOptions & { data?: string },
): Promise<RunTest[]> {
  if (recipe.data.test.length === 0) return [];
  const context = { language: recipe.language, data, leaveOut() {} };
  const { train, heldOut } = await readDataset(recipe, context);
  const learned = train
    .flatMap(({ source, problems }) => (isMadeUp(source) ? [] : problems))
    .filter(({ text }) => !heldOut.has(twinKey(text)));
  const keys = new Set(learned.map(({ text }) => twinKey(text)));
  const remembered = (recipe.analogy ? learned.filter(isTrusted) : []).map(({ id = "", text, expression = "" }) => ({
    id,
    text,
    expression,
  }));
  const method = recipe.analogy ? "analogy" : "tree";
  const solver: Solver = await loadSolver(
    { model, method, threads, device },
    memoryOf(remembered, () => solver),
  );

  const tests: RunTest[] = [];
  try {
    for (const file of recipe.data.test) {
      const [{ report }] = await evaluateFiles(solver, [dataPath(file, data)]);
      const problems = await readSource({ file, weight: 1 }, context, 0);
      const twins = problems.filter(({ text }) => keys.has(twinKey(text))).length;
      const { count, right, trees, byBranchNumber } = report;
      tests.push({ file, count, right, twins, trees, byBranchNumber });
    }
  } finally {
    await solver.close();
  }
  return tests;
}
