// Trains REAL2 end to end. The training problems are its memory, and a tree solver gives its encoder and first stage.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ReckonerError } from "../../math/errors.js";
import { type AnalogyExample, analogyFeeds, analogyLoss } from "../../models/analogy/loss.js";
import { unrolledLength } from "../../models/analogy/memory-module.js";
import { createReranker } from "../../models/analogy/rerank.js";
import type { AnalogyConfig } from "../../models/config.js";
import { tokenizeProblem } from "../../models/problem-tokens.js";
import { createTokenizer } from "../../models/tokenizer.js";
import { readModelFolder, writeModelFolder } from "../../node/model-folder.js";
import { loadAnalogySolver, type ReaderSettings, readNeighbours, toSolved } from "../../solver/analogy-solver.js";
import { poolSolvers } from "../../solver/candidates.js";
import type { Proposal } from "../../solver/confidence.js";
import { ANALOGY_FOLDER, MODEL_FILES, type Model } from "../../solver/model.js";
import { loadTreeSolver } from "../../solver/tree-solver.js";
import { scanQuantities } from "../../text/index.js";
import type { Trial } from "../calibration.js";
import { checkedExpression, type Problem } from "../examples.js";
import type { Learner, LearnerContext } from "../learner.js";
import type { Recipe } from "../recipe.js";
import { createStepper, dropWords, type Objective } from "../stepper.js";
import { summarize, trialsOf, type Validation } from "../validation.js";
import { trainingMemory } from "./memory.js";
import { embedOnce } from "./vector-cache.js";

/** A batch is padded to its longest text, so in training no neighbour is much longer than its question. */
const NEIGHBOUR_LENGTH = 1.2;

export function analogyObjective(
  config: AnalogyConfig,
  training: Recipe["training"],
  unknownToken: number,
): Objective<AnalogyExample[]> {
  return {
    loss: (graph, steps) => analogyLoss(graph, config, steps),
    feeds(batch, weights, random) {
      const dropped = batch.map((example) => ({
        ...example,
        problem: dropWords(example.problem, training.wordDropout, unknownToken, random),
      }));
      const { feeds, ids, textLength } = analogyFeeds(dropped, config, weights, training.labelSmoothing);
      const tokens = (ids.length / textLength) * Math.max(textLength, config.analogy.length + 1);
      return {
        feeds,
        ids,
        size: unrolledLength(config, textLength),
        largest: tokens * Math.max(config.encoder.width, config.analogy.memoryWidth),
      };
    },
  };
}

function solve(record: Problem, settings: ReaderSettings): Omit<AnalogyExample, "neighbours"> {
  if (record.unanswerable) throw new ReckonerError("unanswerable", "only the tree solver learns to decline");
  const problem = tokenizeProblem(record.text, scanQuantities(record.text), settings.tokenizer, settings.language);
  if (problem.quantities.length === 0) throw new ReckonerError("no-numbers", "the text has no numbers");
  return toSolved(problem, checkedExpression(record, problem, settings.language), settings);
}

export async function analogyLearner({ recipe, start, dataset, runtime, out, from }: LearnerContext): Promise<Learner> {
  const { language, training } = recipe;
  const config = start.network as AnalogyConfig;
  const settings = { language, ...config, tokenizer: createTokenizer(start.tokenizer) };
  const isCopied = (): boolean => existsSync(join(out, MODEL_FILES.manifest));
  const treeModel = await readModelFolder(isCopied() ? out : (from as string));
  const tree = await loadTreeSolver(treeModel, runtime);
  const lengthOf = (problem: Problem): number => solve(problem, settings).problem.tokens.length;
  const recall = await trainingMemory(dataset, config.analogy, lengthOf, {
    all: (texts) => embedOnce(texts, tree, out),
    one: (text) => tree.embed(text, scanQuantities(text)),
  });
  const stepper = await createStepper(
    analogyObjective(config, training, settings.tokenizer.unknown),
    start.weights,
    training,
    runtime,
  );
  const reranker = createReranker(config, stepper.optimizer.weights, runtime, { live: true });

  const measure = (problem: Problem): number =>
    Math.max(lengthOf(problem), problem.example ? lengthOf({ id: "example", ...problem.example }) : 0);

  async function withNeighbours(record: Problem): Promise<AnalogyExample> {
    const solved = solve(record, settings);
    const all = readNeighbours(record.text, await recall(record, NEIGHBOUR_LENGTH * measure(record)), settings);
    const top = (await reranker.rerank(solved.problem, all)).map(({ index }) => all[index]);
    // An episode cannot be solved without its example, whatever the memory module thinks of it so far.
    const example = all.find(({ row }) => row.text === record.example?.text);
    return { ...solved, neighbours: example && top.length > 0 && !top.includes(example) ? top.with(-1, example) : top };
  }

  async function validate(model: Model): Promise<Validation> {
    const analogy = await loadAnalogySolver(model, runtime);
    const pooled = new Map<Proposal, Proposal>();
    const trials = await trialsOf(dataset.validation, async (problem) => {
      const byTree = await tree.propose(problem.text, scanQuantities(problem.text));
      const { candidates, closeness } = await analogy.propose(problem.text, byTree.quantities, await recall(problem));
      const alone = { ...byTree, candidates, closeness };
      pooled.set(alone, { ...alone, candidates: poolSolvers({ tree: byTree.candidates, analogy: candidates }) });
      return alone;
    }).finally(analogy.release);
    const together = trials.map((set) =>
      set.map(({ proposal, key }): Trial => ({ key, proposal: pooled.get(proposal) ?? proposal })),
    );
    const [alone, both] = [trials, together].map((each) => summarize(dataset.validation, each, tree.calibration));
    const sets = alone.sets.map((set, at) => ({ ...set, pooledAccuracy: both.sets[at].accuracy }));
    return { ...alone, sets, pooledCalibration: both.calibration };
  }

  return {
    optimizer: stepper.optimizer,
    measure,
    async step(batch, ...schedule) {
      const examples: AnalogyExample[] = [];
      for (const problem of batch) examples.push(await withNeighbours(problem));
      return stepper.step(examples, ...schedule);
    },
    validate,
    async modelFolder() {
      if (!isCopied()) await writeModelFolder(out, treeModel);
      return join(out, ANALOGY_FOLDER);
    },
    async release() {
      for (const part of [stepper, reranker, tree]) await part.release();
    },
  };
}
