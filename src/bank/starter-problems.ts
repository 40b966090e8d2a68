// The starter bank's problems, and the vectors of them that each shipped model made.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { rowAt } from "../models/tree-network.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import { stacked } from "../nn/tensor.js";
import { quantized, rowsOf } from "../nn/weights.js";
import { writeAtomically } from "../node/files.js";
import { packagePath } from "../node/package-root.js";
import type { Remembered } from "../solver/memory.js";
import type { Solver } from "../solver/solver.js";
import type { Language } from "../text/index.js";
import { digest } from "./words.js";

export interface StarterIndex {
  /** The model that made the vectors. */
  model: string;
  problems: Remembered[];
  vectors: Float32Array[];
}

/** Batches 5, 15, … measure the models, so no search or recall may see them. */
const VALIDATION_BATCH = /5\.jsonl$/;
const TABLE = "maths.table";

const vectorsPath = (language: Language): string => packagePath("models", language, "starter.safetensors");
const digestOf = (problems: Remembered[]): string => digest(problems.map(({ text }) => text));

export async function starterProblems(language: Language): Promise<(Remembered & { answer: string })[]> {
  const folder = packagePath("corpus", language);
  const files = (await readdir(folder)).filter((file) => file.endsWith(".jsonl") && !VALIDATION_BATCH.test(file));
  const contents = await Promise.all(files.sort().map((file) => readFile(join(folder, file), "utf8")));
  return contents
    .flatMap((content) => content.split("\n").filter(Boolean))
    .flatMap((line) => {
      const { id, text, expression, answer, unanswerable } = JSON.parse(line);
      return unanswerable ? [] : { id, text, expression, answer };
    });
}

/** Undefined when there are no vectors, or the problems have changed since they were made. */
export async function readStarterIndex(language: Language): Promise<StarterIndex | undefined> {
  if (!existsSync(vectorsPath(language))) return undefined;
  const [problems, file] = await Promise.all([starterProblems(language), readFile(vectorsPath(language))]);
  const { tensors, metadata } = readSafetensors(file);
  if (metadata.problems !== digestOf(problems)) return undefined;
  const matrix = { data: rowsOf(tensors, TABLE, [...problems.keys()]), shape: tensors[TABLE].shape };
  return { model: metadata.model, problems, vectors: problems.map((_, at) => rowAt(matrix, at)) };
}

export async function writeStarterIndex(language: Language, solver: Solver): Promise<void> {
  const problems = await starterProblems(language);
  const vectors: Float32Array[] = [];
  for (const { id, text } of problems) {
    const embedding = await solver.embed(text);
    if (embedding?.language !== language) throw new Error(`${id} does not read as "${language}".`);
    vectors.push(embedding.maths);
  }
  const metadata = { model: (await solver.modelId(language)) as string, problems: digestOf(problems) };
  const tensors = quantized({ [TABLE]: stacked(vectors) });
  await writeAtomically(vectorsPath(language), writeSafetensors({ tensors, metadata }));
}
