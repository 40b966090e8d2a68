import type { Language } from "../text/index.js";
import { dot, type Embedding, type Vectors } from "./embedding.js";

/** A solved problem whose expression can be trusted. */
export interface Remembered {
  id: string;
  text: string;
  expression: string;
}

export interface Recalled extends Remembered {
  /** A cosine. */
  similarity: number;
}

/** Where a solver recalls solved problems from. */
export interface Memory {
  /** A user's own bank may know better than the models, so it is asked even when they are sure. */
  isOwn: boolean;
  /** The nearest by maths first, then a few by story. */
  recall(text: string, embedding: Embedding, limit: number): Promise<Recalled[]>;
  /** All of one language, for a first stage that keeps its own index. */
  problems(language: Language): Promise<Remembered[]>;
}

/** Of N recalled problems, this share are the nearest by story. */
const STORY_SHARE = 0.2;

/** A problem that the tree solver misreads has the wrong maths vector, so only its story can find its example. */
export async function recallBoth(
  nearest: (kind: keyof Vectors, limit: number) => Recalled[] | Promise<Recalled[]>,
  limit: number,
): Promise<Recalled[]> {
  const spared = Math.floor(STORY_SHARE * limit);
  const byMaths = await nearest("maths", limit);
  const byStory = spared > 0 ? await nearest("story", spared) : [];
  const ordered = byMaths.toSpliced(limit - spared, 0, ...byStory);
  return ordered.filter((row, at) => ordered.findIndex(({ text }) => text === row.text) === at).slice(0, limit);
}

/** A scan over unit vectors, one for each problem. `skip` hides a problem from one search. */
export function nearestOf(
  problems: Remembered[],
  vectors: Float32Array[],
  query: Float32Array,
  limit: number,
  skip: (index: number) => boolean = () => false,
): Recalled[] {
  const best: Recalled[] = [];
  for (let index = 0; index < vectors.length; index++) {
    if (skip(index)) continue;
    const similarity = dot(query, vectors[index]);
    if (best.length === limit && similarity <= best[limit - 1].similarity) continue;
    best.splice(best.findLastIndex((other) => other.similarity >= similarity) + 1, 0, {
      ...problems[index],
      similarity,
    });
    best.length = Math.min(best.length, limit);
  }
  return best;
}
