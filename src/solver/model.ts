import { z } from "zod";
import { messageOf, ReckonerError } from "../math/errors.js";
import { describeIssues, networkConfig } from "../models/config.js";
import type { TokenizerSpec } from "../models/tokenizer.js";
import { readSafetensors } from "../nn/safetensors.js";
import type { Weights } from "../nn/weights.js";

export const MODEL_FORMAT = 1;
export const MODEL_FILES = {
  manifest: "model.json",
  tokenizer: "tokenizer.json",
  weights: "weights.safetensors",
} as const;

/** A tree model's folder may hold an analogy model, in a folder of this name. */
export const ANALOGY_FOLDER = "analogy";

/** Weights by feature name. A feature that is not listed counts for nothing. */
const featureWeights = z.record(z.string(), z.number());
const calibration = z.object({ candidate: featureWeights, none: featureWeights, threshold: z.number().min(0).max(1) });

const manifestSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  language: z.enum(["en", "zh"]),
  network: networkConfig,
  calibration,
  /** An analogy model's, for its candidates pooled with the tree solver's. */
  pooledCalibration: calibration.optional(),
  /** How it was made, for people to read. */
  training: z.record(z.string(), z.unknown()).optional(),
  sha256: z.object({ tokenizer: z.string(), weights: z.string() }),
});

export type Manifest = Omit<z.infer<typeof manifestSchema>, "format" | "sha256">;
export type Calibration = Manifest["calibration"];

export interface Model extends Manifest {
  tokenizer: TokenizerSpec;
  weights: Weights;
}

/** The bytes of a model folder's files. */
export type ModelFiles = Record<keyof typeof MODEL_FILES, Uint8Array>;

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function parseManifest(bytes: Uint8Array): z.infer<typeof manifestSchema> {
  let json: { format?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new ReckonerError("bad-model", `${MODEL_FILES.manifest} is damaged: it is not JSON`);
  }
  if (typeof json?.format === "number" && json.format > MODEL_FORMAT) {
    throw new ReckonerError(
      "newer-model",
      `its format ${json.format} is newer than this release reads (${MODEL_FORMAT}); upgrade Reckoner`,
    );
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success)
    throw new ReckonerError("bad-model", `${MODEL_FILES.manifest} is damaged: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

/** Names a model's weights, and so the vectors that they make. */
export function modelId({ sha256 }: z.infer<typeof manifestSchema>): string {
  return sha256.weights.slice(0, 16);
}

export async function parseModel(files: ModelFiles): Promise<Model> {
  const { format: _, sha256: expected, ...manifest } = parseManifest(files.manifest);
  for (const file of ["tokenizer", "weights"] as const) {
    if ((await sha256(files[file])) !== expected[file]) {
      throw new ReckonerError("bad-model", `${MODEL_FILES[file]} is damaged: its checksum does not match`);
    }
  }
  return {
    ...manifest,
    tokenizer: JSON.parse(new TextDecoder().decode(files.tokenizer)),
    weights: readSafetensors(files.weights).tensors,
  };
}

/** One line that says which model failed to load, and why. */
export function modelError(name: string, error: unknown): ReckonerError {
  const code = error instanceof ReckonerError ? error.code : "bad-model";
  return new ReckonerError(code, `Cannot load the model in ${name}: ${messageOf(error).split("\n")[0]}.`, {
    cause: error,
  });
}
