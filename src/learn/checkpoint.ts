// A checkpoint is one safetensors file, so that replacing it is atomic: weights, Adam's moments, and the rest as metadata.
import { readFile } from "node:fs/promises";
import { messageOf, ReckonerError } from "../math/errors.js";
import type { NetworkConfig } from "../models/config.js";
import type { TokenizerSpec } from "../models/tokenizer.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import type { FloatWeights } from "../nn/weights.js";
import { writeAtomically } from "../node/files.js";
import type { Calibration } from "../solver/model.js";
import type { Recipe } from "./recipe.js";

export const CHECKPOINT_FILE = "checkpoint.safetensors";
const CHECKPOINT_FORMAT = 1;

export interface Position {
  epoch: number;
  /** Batches done in this epoch. */
  batch: number;
  step: number;
  tokens: number;
  seconds: number;
  /** The validation accuracy of the model that was last saved. */
  best: number;
}

export interface Checkpoint {
  recipe: Recipe;
  network: NetworkConfig;
  tokenizer: TokenizerSpec;
  /** That of the model that the run started from, so that a small validation set need only adjust it. */
  calibration?: Calibration;
  position: Position;
  weights: FloatWeights;
  moments: FloatWeights;
}

export async function writeCheckpoint(path: string, { weights, moments, ...state }: Checkpoint): Promise<void> {
  const metadata = { format: String(CHECKPOINT_FORMAT), state: JSON.stringify(state) };
  await writeAtomically(path, writeSafetensors({ tensors: { ...weights, ...moments }, metadata }));
}

export async function readCheckpoint(path: string): Promise<Checkpoint> {
  try {
    const { tensors, metadata } = readSafetensors(await readFile(path));
    if (Number(metadata.format) > CHECKPOINT_FORMAT)
      throw new Error(`its format ${metadata.format} is newer than this release reads`);
    if (!metadata.state) throw new Error("it holds no training state");
    const part = (moments: boolean): FloatWeights =>
      Object.fromEntries(Object.entries(tensors).filter(([name]) => name.includes(":") === moments)) as FloatWeights;
    return { ...JSON.parse(metadata.state), weights: part(false), moments: part(true) };
  } catch (error) {
    throw new ReckonerError("bad-checkpoint", `Cannot resume from ${path}: ${messageOf(error)}.`, { cause: error });
  }
}
