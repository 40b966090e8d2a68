import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ReckonerError } from "../math/errors.js";
import { writeSafetensors } from "../nn/safetensors.js";
import {
  ANALOGY_FOLDER,
  MODEL_FILES,
  MODEL_FORMAT,
  type Model,
  modelError,
  modelId,
  parseManifest,
  parseModel,
  sha256,
} from "../solver/model.js";
import type { Language } from "../text/index.js";
import { writeAtomically } from "./files.js";

async function readPart(folder: string, file: string): Promise<Uint8Array> {
  if (!existsSync(folder)) throw new ReckonerError("bad-model", "there is no such folder");
  if (!existsSync(join(folder, file))) throw new ReckonerError("bad-model", `it has no ${file}`);
  return readFile(join(folder, file));
}

export async function readModelFolder(folder: string): Promise<Model> {
  try {
    const manifest = await readPart(folder, MODEL_FILES.manifest);
    // First, since a newer format may keep its weights in other files.
    parseManifest(manifest);
    const tokenizer = await readPart(folder, MODEL_FILES.tokenizer);
    return await parseModel({ manifest, tokenizer, weights: await readPart(folder, MODEL_FILES.weights) });
  } catch (error) {
    throw modelError(folder, error);
  }
}

type FoundModels = Partial<Record<Language, { folder: string; id: string; analogy?: string }>>;

/** The folder of each language's model, given one model's folder or a folder that holds `en` and `zh`. */
export async function findModels(root: string): Promise<FoundModels> {
  const inner = ["en", "zh"].map((name) => join(root, name)).filter((folder) => existsSync(folder));
  const found: FoundModels = {};
  for (const folder of inner.length > 0 && !existsSync(join(root, MODEL_FILES.manifest)) ? inner : [root]) {
    try {
      const manifest = parseManifest(await readPart(folder, MODEL_FILES.manifest));
      if (manifest.network.analogy)
        throw new ReckonerError("bad-model", "it is an analogy model; give the folder that holds it");
      const analogy = join(folder, ANALOGY_FOLDER);
      found[manifest.language] = { folder, id: modelId(manifest), analogy: existsSync(analogy) ? analogy : undefined };
    } catch (error) {
      throw modelError(folder, error);
    }
  }
  return found;
}

export async function writeModelFolder(folder: string, { tokenizer, weights, ...manifest }: Model): Promise<void> {
  const tokenizerBytes = Buffer.from(JSON.stringify(tokenizer));
  const weightBytes = Buffer.concat(writeSafetensors({ tensors: weights, metadata: {} }));
  const sums = { tokenizer: await sha256(tokenizerBytes), weights: await sha256(weightBytes) };
  await writeAtomically(join(folder, MODEL_FILES.tokenizer), [tokenizerBytes]);
  await writeAtomically(join(folder, MODEL_FILES.weights), [weightBytes]);
  await writeAtomically(
    join(folder, MODEL_FILES.manifest),
    `${JSON.stringify({ format: MODEL_FORMAT, ...manifest, sha256: sums }, null, 2)}\n`,
  );
}
