// Times PyTorch on the very network calls that our solver makes for some problems.
import { firstNumber, OUTCOMES } from "../src/models/choices.js";
import { NUMBER_FEATURES, PAIR_FEATURES, TEXT_FEATURES } from "../src/models/features.js";
import { ROLES } from "../src/models/roles.js";
import type { Runtime } from "../src/nn/runtime.js";
import type { Tensors } from "../src/nn/tensor.js";
import type { Model } from "../src/solver/model.js";
import { loadTreeSolver } from "../src/solver/tree-solver.js";
import { scanQuantities } from "../src/text/index.js";
import { runPeer, watchedRuntime } from "./measure.js";

interface Calls {
  tokens: number;
  choices: number;
  expansions: [goals: number, leaves: number][];
  descents: number[];
}

/** The median milliseconds, or undefined without PyTorch. */
export async function pytorchSolve(
  model: Model,
  runtime: Runtime,
  texts: string[],
  threads: number,
): Promise<number | undefined> {
  const problems: Calls[] = [];
  function note({ words, choicePicker, goals, leaves, filled }: Tensors): void {
    if (words) problems.push({ tokens: words.shape[1], choices: choicePicker.shape[1], expansions: [], descents: [] });
    else if (goals) problems.at(-1)?.expansions.push([goals.shape[0], leaves.shape[0]]);
    else problems.at(-1)?.descents.push(filled.shape[0]);
  }
  const solver = await loadTreeSolver(model, watchedRuntime(runtime, note));
  for (const text of texts) await solver.propose(text, scanQuantities(text));
  await solver.release();
  const sizes = {
    features: NUMBER_FEATURES + TEXT_FEATURES,
    pairs: PAIR_FEATURES,
    roles: ROLES,
    outcomes: OUTCOMES.length,
    fixed: firstNumber(model.network.solver),
  };
  return runPeer("solve-pytorch.py", [], JSON.stringify({ ...model.network, threads, sizes, problems }));
}
