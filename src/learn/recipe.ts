import { z } from "zod";
import { ReckonerError } from "../math/errors.js";
import { analogySettings, describeIssues, encoderShape, solverSettings } from "../models/config.js";
import { CHANGES } from "./augment/index.js";
import { recipeJson } from "./recipe-file.js";

const fraction = z.number().min(0).max(1);
const positive = z.number().positive();

const source = z
  .strictObject({
    /** A file under `--data`. */
    file: z.string().optional(),
    /** A split of the package's model-written corpus. */
    corpus: z.enum(["train", "validation"]).optional(),
    /** This many generated problems; in training, new ones each epoch. */
    generate: z.int().positive().optional(),
    /** This many problems that only a neighbour can settle, for the analogy solver. New ones each epoch. */
    episodes: z.int().positive().optional(),
    /** Every file of `data.folds` but the one that is being tested on. */
    otherFolds: z.literal(true).optional(),
    /** A split of the bank that is being fine-tuned on. */
    bank: z.enum(["train", "validation"]).optional(),
    /** Settings of the generator. */
    topic: z.string().optional(),
    steps: z.int().positive().optional(),
    unanswerable: fraction.optional(),
    /** The part of a file's rows to read, such as [0, 0.9]. */
    slice: z.tuple([fraction, fraction]).optional(),
    /** At most this many of those rows, evenly spread. */
    sample: z.int().positive().optional(),
    /** How often a problem is seen in an epoch, on average. */
    weight: positive.default(1),
    /** Longer problems are left out, as they cost more than they teach. */
    maxTokens: z.int().positive().optional(),
    /** For the model card. */
    licence: z.string().optional(),
  })
  .refine(
    ({ file, corpus, generate, episodes, otherFolds, bank }) =>
      [file, corpus, generate, episodes, otherFolds, bank].filter(Boolean).length === 1,
    "give exactly one of file, corpus, generate, episodes and otherFolds",
  );

const recipeSchema = z.strictObject({
  description: z.string().optional(),
  language: z.enum(["en", "zh"]),
  /** Without it, the run starts from a trained model: the shipped one, unless another is given. */
  encoder: z
    .strictObject({
      /** A Hugging Face name, or a folder. */
      pretrained: z.string().optional(),
      /** Keeps only the lowest layers. */
      layers: z.int().positive().optional(),
      /** Cuts the vocabulary to about this many tokens. */
      vocabulary: z.int().positive().optional(),
      /** The shape of an encoder that starts from nothing. */
      untrained: encoderShape.optional(),
    })
    .refine(({ pretrained, untrained }) => !pretrained !== !untrained, "give exactly one of pretrained and untrained")
    .optional(),
  /** By default, those of the model that the run starts from, or else our own. */
  solver: solverSettings.optional(),
  /** With this, the recipe trains an analogy solver beside the tree solver that it starts from. */
  analogy: analogySettings.optional(),
  data: z
    .strictObject({
      train: z.array(source).min(1),
      validation: z.array(source).min(1),
      /** How often each label-keeping change is tried on a training problem that is not generated. */
      augment: z.partialRecord(z.enum(Object.keys(CHANGES) as (keyof typeof CHANGES)[]), fraction).default({}),
      /** Test files under `--data`. Their twins are kept out of training and validation. */
      exclude: z.array(z.string()).default([]),
      /** Files under `--data` that the finished model is tested on. Nothing is chosen by them. */
      test: z.array(z.string()).default([]),
      /** Files under `--data`. Each in turn is the test of a run, whose sources read the rest as `otherFolds`. */
      folds: z.array(z.string()).min(2).optional(),
    })
    .refine(
      ({ train, validation, folds }) =>
        Boolean(folds) === [...train, ...validation].some(({ otherFolds }) => otherFolds),
      "folds and a source with otherFolds need each other",
    ),
  training: z
    .strictObject({
      epochs: positive.default(1),
      /** For an analogy recipe with an encoder: those of the tree solver that is trained first. By default, `epochs`. */
      treeEpochs: positive.optional(),
      batchTokens: z.int().positive().default(1024),
      encoderRate: positive.default(2e-4),
      decoderRate: positive.default(1e-3),
      /** The share of the run over which the rates rise. They then fall in a line to zero. */
      warmUp: fraction.default(0.05),
      weightDecay: z.number().min(0).default(0.01),
      clip: positive.default(1),
      dropout: fraction.max(0.9).default(0.1),
      /** The share of words replaced by the unknown token. */
      wordDropout: fraction.default(0),
      labelSmoothing: fraction.max(0.9).default(0),
      checkpointSeconds: z.number().min(0).default(180),
      seed: z.int().default(1),
    })
    .prefault({}),
});

export type Recipe = z.infer<typeof recipeSchema>;
type Settings = z.input<typeof recipeSchema>;
/** With `extends`, a recipe gives only what differs from the named ones. */
export type RecipeInput =
  Settings | ({ extends: string | string[] } & { [Part in keyof Settings]?: Partial<Settings[Part]> });
export type Source = z.infer<typeof source>;

export function parseRecipe(json: unknown): Recipe {
  const parsed = recipeSchema.safeParse(json);
  if (!parsed.success)
    throw new ReckonerError("bad-recipe", `The recipe is not valid. ${describeIssues(parsed.error)}`);
  return parsed.data;
}

/** `recipe` is a JSON file, the name of a shipped recipe, or the settings themselves. */
export async function readRecipe(recipe: string | RecipeInput): Promise<Recipe> {
  return parseRecipe(await recipeJson(recipe));
}
