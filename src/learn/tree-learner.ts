import type { NetworkConfig } from "../models/config.js";
import { readerFeeds } from "../models/problem-reader.js";
import { createTokenizer } from "../models/tokenizer.js";
import { type Example, lossFeeds, treeLoss } from "../models/tree-loss.js";
import { toExample } from "./examples.js";
import type { Learner, LearnerContext } from "./learner.js";
import type { Recipe } from "./recipe.js";
import { createStepper, dropWords, type Objective } from "./stepper.js";
import { validateTree } from "./validation.js";

export function treeObjective(
  network: NetworkConfig,
  training: Recipe["training"],
  unknownToken: number,
): Objective<Example[]> {
  const { encoder, solver } = network;
  return {
    loss: (graph, depth) => treeLoss(graph, network, depth),
    feeds(batch, weights, random) {
      const labels = lossFeeds(batch, solver, training.labelSmoothing);
      const problems = batch.map(({ problem }) => dropWords(problem, training.wordDropout, unknownToken, random));
      const { feeds, ids } = readerFeeds(problems, network, weights);
      const largest = Math.max(ids.length * encoder.width, labels.mostGoals * solver.slots * solver.width);
      return { feeds: { ...feeds, ...labels.feeds }, ids, size: labels.depth, largest };
    },
  };
}

export async function treeLearner({ recipe, start, dataset, runtime, out }: LearnerContext): Promise<Learner> {
  const { language, training } = recipe;
  const settings = { language, solver: start.network.solver, tokenizer: createTokenizer(start.tokenizer) };
  const stepper = await createStepper(
    treeObjective(start.network, training, settings.tokenizer.unknown),
    start.weights,
    training,
    runtime,
  );
  return {
    ...stepper,
    measure: (problem) => toExample(problem, settings).problem.tokens.length,
    step: (batch, ...schedule) =>
      stepper.step(
        batch.map((problem) => toExample(problem, settings)),
        ...schedule,
      ),
    validate: (model) => validateTree(model, dataset.validation, runtime),
    modelFolder: async () => out,
  };
}
