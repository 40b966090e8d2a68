// The first stage of recall over a recipe's training problems.
import { ReckonerError, randomInteger, seededRandom } from "../../math/index.js";
import { trainWord2Vec } from "../../models/analogy/word2vec.js";
import type { AnalogySettings } from "../../models/config.js";
import type { Vectors } from "../../solver/embedding.js";
import { nearestOf, type Recalled, type Remembered, recallBoth } from "../../solver/memory.js";
import { twinKey } from "../../text/index.js";
import type { Dataset } from "../dataset.js";
import type { Problem } from "../examples.js";

export interface Embedder {
  all(texts: string[]): Promise<Vectors[]>;
  one(text: string): Promise<Vectors>;
}

type Search = (text: string, skip: (index: number) => boolean, starterOnly: boolean) => Promise<Recalled[]>;

/** With no bank of a user's, the memory is the corpus alone. This share of problems trains and calibrates for that. */
const STARTER_SHARE = 0.35;

function searchByWords(rows: Remembered[], limit: number): Search {
  const vectorOf = trainWord2Vec(rows.map(({ text }) => text));
  const vectors = rows.map(({ text }) => vectorOf(text));
  return async (text, skip) => nearestOf(rows, vectors, vectorOf(text), limit, skip);
}

async function searchByEncoder(rows: Remembered[], limit: number, embedder: Embedder): Promise<Search> {
  const vectors = await embedder.all(rows.map(({ text }) => text));
  const known = new Map(rows.map(({ text }, at) => [text, vectors[at]]));
  const byKind = { maths: vectors.map(({ maths }) => maths), story: vectors.map(({ story }) => story) };
  return async (text, skip, starterOnly) => {
    const query = known.get(text) ?? (await embedder.one(text));
    const nearest = (kind: keyof Vectors, count: number): Recalled[] =>
      nearestOf(rows, byKind[kind], query[kind], count, skip);
    return starterOnly ? nearest("maths", limit) : recallBoth(nearest, limit);
  };
}

/**
 * Gives a problem's top N of at most `longest` tokens, never itself or a twin.
 * `lengthOf` throws for a problem that may not be remembered.
 */
export async function trainingMemory(
  { train, heldOut }: Pick<Dataset, "train" | "heldOut">,
  { firstStage, candidates, neighbours }: AnalogySettings,
  lengthOf: (problem: Problem) => number,
  embedder: Embedder,
): Promise<(problem: Problem, longest?: number) => Promise<Remembered[]>> {
  if (neighbours === 0) return async () => [];
  const rows = train.flatMap(({ source, problems }) =>
    problems.flatMap((problem) => {
      const { id = "", text, expression = "", example } = problem;
      const key = twinKey(text);
      if (example || heldOut.has(key)) return [];
      try {
        return { id, text, expression, key, tokens: lengthOf(problem), inStarter: source.corpus !== undefined };
      } catch (error) {
        if (error instanceof ReckonerError) return [];
        throw error;
      }
    }),
  );
  const hasStarter = rows.some(({ inStarter }) => inStarter);
  const search =
    firstStage === "word2vec" ? searchByWords(rows, candidates) : await searchByEncoder(rows, candidates, embedder);

  return async ({ text, original = text, example }, longest = Infinity) => {
    const random = seededRandom(...Array.from(text, (mark) => mark.charCodeAt(0)));
    const [own, starterOnly] = [[twinKey(text), twinKey(original)], hasStarter && random() < STARTER_SHARE];
    const skip = (index: number): boolean =>
      rows[index].tokens > longest || (starterOnly && !rows[index].inStarter) || own.includes(rows[index].key);
    const near: Remembered[] = await search(text, skip, starterOnly);
    if (!example) return near;
    const place = randomInteger(random, 0, Math.min(near.length, neighbours - 1));
    return near.toSpliced(place, 0, { id: "example", ...example }).slice(0, candidates);
  };
}
