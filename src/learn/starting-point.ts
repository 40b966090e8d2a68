// Where a new run's network comes from: a trained model, a pretrained encoder, or nothing.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ReckonerError } from "../math/errors.js";
import { type Random, seededRandom } from "../math/random.js";
import { analogyLoss } from "../models/analogy/loss.js";
import { MEMORY_ENCODER } from "../models/analogy/memory-module.js";
import { type NetworkConfig, type SolverSettings, solverSettings } from "../models/config.js";
import { WORD_TABLE } from "../models/encoder.js";
import { loadPretrained, type Pretrained } from "../models/pretrained.js";
import { treeLoss } from "../models/tree-loss.js";
import { cutVocabulary, tokenizerFor, vocabularySize } from "../models/vocabulary.js";
import { Graph } from "../nn/graph.js";
import { initialWeight } from "../nn/layers.js";
import { dequantized, type FloatWeights } from "../nn/weights.js";
import { readPretrained } from "../node/hub.js";
import { readModelFolder } from "../node/model-folder.js";
import { ANALOGY_FOLDER, type Calibration } from "../solver/model.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Recipe } from "./recipe.js";

async function fromModel(
  folder: string,
  recipe: Recipe,
): Promise<Pretrained & { solver: SolverSettings; calibration?: Calibration }> {
  const { language, network, tokenizer, weights, calibration } = await readModelFolder(folder);
  if (language !== recipe.language) {
    throw new ReckonerError(
      "bad-recipe",
      `The model in ${folder} is for "${language}", and the recipe for "${recipe.language}".`,
    );
  }
  const differing = Object.entries(network.solver).filter(
    ([name, value]) => recipe.solver && !isDeepStrictEqual(value, Reflect.get(recipe.solver, name)),
  );
  if (differing.length > 0) {
    const wanted = differing.map(([name, value]) => `solver.${name} = ${JSON.stringify(value)}`).join(", ");
    throw new ReckonerError("bad-recipe", `To go on from ${folder}, the recipe needs ${wanted}.`);
  }
  return { shape: network.encoder, tokenizer, weights: dequantized(weights), solver: network.solver, calibration };
}

async function fromRecipe({ encoder = {}, language, training }: Recipe, texts: string[]): Promise<Pretrained> {
  if (encoder.untrained) {
    const tokenizer = tokenizerFor(texts);
    const spec = { shape: [vocabularySize(tokenizer), encoder.untrained.width], initial: { deviation: 0.02 } };
    return {
      shape: encoder.untrained,
      tokenizer,
      weights: { [WORD_TABLE]: initialWeight(spec, seededRandom(training.seed, 1)) },
    };
  }
  const pretrained = loadPretrained(await readPretrained(encoder.pretrained as string), encoder.layers);
  return encoder.vocabulary ? cutVocabulary(pretrained, language, texts, encoder.vocabulary) : pretrained;
}

/** Adds, to the weights that there are, a starting value for each other one that the network needs. */
function completeWeights(network: NetworkConfig, given: FloatWeights, random: Random): FloatWeights {
  const graph = new Graph();
  if (network.analogy) analogyLoss(graph, { ...network, analogy: network.analogy }, 2);
  else treeLoss(graph, network, 1);
  const weights: FloatWeights = { [WORD_TABLE]: given[WORD_TABLE] };
  for (const [name, spec] of graph.parameters) {
    weights[name] = given[name] ?? given[name.replace(MEMORY_ENCODER, "encoder")] ?? initialWeight(spec, random);
  }
  return weights;
}

/** `texts` are the training problems, which decide the vocabulary. */
export async function startingPoint(recipe: Recipe, texts: string[], from?: string): Promise<Checkpoint> {
  const { shape, tokenizer, weights, solver, calibration } = from
    ? await fromModel(from, recipe)
    : {
        ...(await fromRecipe(recipe, texts)),
        solver: recipe.solver ?? solverSettings.parse({}),
        calibration: undefined,
      };
  const { analogy } = recipe;
  const network = { encoder: shape, solver, ...(analogy && { analogy }) };
  const reader = from && analogy && join(from, ANALOGY_FOLDER);
  const earlier = reader && existsSync(reader) ? await readModelFolder(reader) : undefined;
  const goesOn =
    earlier && isDeepStrictEqual(earlier.network, network) && isDeepStrictEqual(earlier.tokenizer, tokenizer);
  return {
    recipe,
    network,
    tokenizer,
    calibration,
    position: { epoch: 0, batch: 0, step: 0, tokens: 0, seconds: 0, best: -1 },
    weights: completeWeights(
      network,
      goesOn ? dequantized(earlier.weights) : weights,
      seededRandom(recipe.training.seed, 2),
    ),
    moments: {},
  };
}
