import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { messageOf, ReckonerError } from "../math/errors.js";
import { analogySettings, describeIssues, encoderShape, solverSettings } from "../models/config.js";
import { packagePath } from "../node/package-root.js";
import { CHANGES } from "./augment/index.js";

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
    ({ file, corpus, generate, episodes, bank }) =>
      [file, corpus, generate, episodes, bank].filter(Boolean).length === 1,
    "give exactly one of file, corpus, generate and episodes",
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
  data: z.strictObject({
    train: z.array(source).min(1),
    validation: z.array(source).min(1),
    /** How often each label-keeping change is tried on a training problem that is not generated. */
    augment: z.partialRecord(z.enum(Object.keys(CHANGES) as (keyof typeof CHANGES)[]), fraction).default({}),
    /** Test files under `--data`. Their twins are kept out of training and validation. */
    exclude: z.array(z.string()).default([]),
  }),
  training: z
    .strictObject({
      epochs: positive.default(1),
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
export type RecipeInput = z.input<typeof recipeSchema>;
export type Source = z.infer<typeof source>;

export function parseRecipe(json: unknown): Recipe {
  const parsed = recipeSchema.safeParse(json);
  if (!parsed.success)
    throw new ReckonerError("bad-recipe", `The recipe is not valid. ${describeIssues(parsed.error)}`);
  return parsed.data;
}

/** `name` is a JSON file, or the name of a shipped recipe. */
export async function readRecipe(name: string): Promise<Recipe> {
  const path = [packagePath("recipes", `${name}.json`), name].find(existsSync);
  if (!path) {
    const shipped = readdirSync(packagePath("recipes")).map((file) => file.replace(/\.json$/, ""));
    throw new ReckonerError(
      "bad-recipe",
      `There is no recipe ${name}. Give a JSON file, or one of: ${shipped.join(", ")}.`,
    );
  }
  let json: unknown;
  try {
    const bytes = await readFile(path);
    json = JSON.parse(
      new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes),
    );
  } catch (error) {
    throw new ReckonerError("bad-recipe", `Cannot read the recipe ${name} as JSON: ${messageOf(error)}`);
  }
  return parseRecipe(json);
}
