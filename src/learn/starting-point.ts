// Where a new run's network comes from: a trained model, a pretrained encoder, or nothing.
import { isDeepStrictEqual } from "node:util";
import { ReckonerError } from "../math/errors.js";
import { seededRandom } from "../math/random.js";
import { WORD_TABLE } from "../models/encoder.js";
import { loadPretrained, type Pretrained } from "../models/pretrained.js";
import { cutVocabulary, tokenizerFor, vocabularySize } from "../models/vocabulary.js";
import { initialWeight } from "../nn/layers.js";
import { dequantized } from "../nn/weights.js";
import { readPretrained } from "../node/hub.js";
import { readModelFolder } from "../node/model-folder.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Recipe } from "./recipe.js";
import { completeWeights } from "./stepper.js";

async function fromModel(folder: string, recipe: Recipe): Promise<Pretrained> {
  const { language, network, tokenizer, weights } = await readModelFolder(folder);
  if (language !== recipe.language) {
    throw new ReckonerError(
      "bad-recipe",
      `The model in ${folder} is for "${language}", and the recipe for "${recipe.language}".`,
    );
  }
  const differing = Object.entries(network.solver).filter(
    ([name, value]) => !isDeepStrictEqual(value, Reflect.get(recipe.solver, name)),
  );
  if (differing.length > 0) {
    const wanted = differing.map(([name, value]) => `solver.${name} = ${JSON.stringify(value)}`).join(", ");
    throw new ReckonerError("bad-recipe", `To go on from ${folder}, the recipe needs ${wanted}.`);
  }
  return { shape: network.encoder, tokenizer, weights: dequantized(weights) };
}

async function fromRecipe({ encoder, language, training }: Recipe, texts: string[]): Promise<Pretrained> {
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

/** `texts` are the training problems, which decide the vocabulary. */
export async function startingPoint(recipe: Recipe, texts: string[], from?: string): Promise<Checkpoint> {
  const { shape, tokenizer, weights } = from ? await fromModel(from, recipe) : await fromRecipe(recipe, texts);
  const network = { encoder: shape, solver: recipe.solver };
  return {
    recipe,
    network,
    tokenizer,
    position: { epoch: 0, batch: 0, step: 0, tokens: 0, seconds: 0, best: -1 },
    weights: completeWeights(network, weights, seededRandom(recipe.training.seed, 2)),
    moments: {},
  };
}
