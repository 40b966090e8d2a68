// The memory's vectors, kept in the run's folder: making them takes minutes, and a resumed run needs the same ones.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { rowAt } from "../../models/tree-network.js";
import { readSafetensors, writeSafetensors } from "../../nn/safetensors.js";
import { type FloatTensor, stacked } from "../../nn/tensor.js";
import { writeAtomically } from "../../node/files.js";
import type { Vectors } from "../../solver/embedding.js";
import { sha256 } from "../../solver/model.js";
import type { TreeSolver } from "../../solver/tree-solver.js";
import { scanQuantities } from "../../text/index.js";

const FILE = "memory.safetensors";

export async function embedOnce(texts: string[], tree: TreeSolver, out: string): Promise<Vectors[]> {
  if (texts.length === 0) return [];
  const embed = (text: string): Promise<Vectors> => tree.embed(text, scanQuantities(text));
  // One vector stands for the model that makes them.
  const key = await sha256(Buffer.from(JSON.stringify([texts, [...(await embed(texts[0])).maths]])));
  const path = join(out, FILE);
  const kept = existsSync(path) ? readSafetensors(await readFile(path)) : undefined;
  if (kept?.metadata.key === key) {
    const { maths, story } = kept.tensors as Record<string, FloatTensor>;
    return texts.map((_, at) => ({ maths: rowAt(maths, at), story: rowAt(story, at) }));
  }
  const vectors: Vectors[] = [];
  for (const text of texts) vectors.push(await embed(text));
  const tensors = {
    maths: stacked(vectors.map(({ maths }) => maths)),
    story: stacked(vectors.map(({ story }) => story)),
  };
  await writeAtomically(path, writeSafetensors({ tensors, metadata: { key } }));
  return vectors;
}
