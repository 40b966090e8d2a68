import type { Language } from "../text/index.js";
import type { Embedding } from "./embedding.js";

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
  /** Nearest first. */
  recall(text: string, embedding: Embedding, limit: number): Promise<Recalled[]>;
  /** All of one language, for a first stage that keeps its own index. */
  problems(language: Language): Promise<Remembered[]>;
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
  for (const [index, vector] of vectors.entries()) {
    let similarity = 0;
    for (let i = 0; i < query.length; i++) similarity += query[i] * vector[i];
    if ((best.length === limit && similarity <= best[limit - 1].similarity) || skip(index)) continue;
    best.splice(best.findLastIndex((other) => other.similarity >= similarity) + 1, 0, {
      ...problems[index],
      similarity,
    });
    best.length = Math.min(best.length, limit);
  }
  return best;
}
