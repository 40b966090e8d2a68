// The first stage of recall over a recipe's training problems.
import { ReckonerError, randomInteger, seededRandom } from "../../math/index.js";
import { trainWord2Vec } from "../../models/analogy/word2vec.js";
import type { AnalogySettings } from "../../models/config.js";
import { nearestOf, type Remembered } from "../../solver/memory.js";
import type { TreeSolver } from "../../solver/tree-solver.js";
import { scanQuantities, twinKey } from "../../text/index.js";
import type { Dataset } from "../dataset.js";
import type { Problem } from "../examples.js";

function passes(check: (problem: Problem) => unknown, problem: Problem): boolean {
  try {
    check(problem);
    return true;
  } catch (error) {
    if (error instanceof ReckonerError) return false;
    throw error;
  }
}

/** Gives a problem's top N, never itself or a twin. `check` throws for a problem that may not be remembered. */
export async function trainingMemory(
  { train, heldOut }: Pick<Dataset, "train" | "heldOut">,
  { firstStage, candidates, neighbours }: AnalogySettings,
  tree: Pick<TreeSolver, "embed">,
  check: (problem: Problem) => unknown,
): Promise<(problem: Problem) => Promise<Remembered[]>> {
  if (neighbours === 0) return async () => [];
  const remembered = train
    .flatMap(({ problems }) => problems.filter((problem) => !problem.example && passes(check, problem)))
    .map(({ id = "", text, expression = "" }) => ({ id, text, expression, key: twinKey(text) }))
    .filter(({ key }) => !heldOut.has(key));
  const vectorOf =
    firstStage === "word2vec"
      ? trainWord2Vec(remembered.map(({ text }) => text))
      : async (text: string): Promise<Float32Array> => (await tree.embed(text, scanQuantities(text))).maths;
  const vectors: Float32Array[] = [];
  const known = new Map<string, Float32Array>();
  for (const { text } of remembered) {
    vectors.push(await vectorOf(text));
    known.set(text, vectors[vectors.length - 1]);
  }

  return async ({ text, original = text, example }) => {
    const own = [twinKey(text), twinKey(original)];
    const query = known.get(text) ?? (await vectorOf(text));
    const near: Remembered[] = nearestOf(remembered, vectors, query, candidates, (index) =>
      own.includes(remembered[index].key),
    );
    if (!example) return near;
    const place = randomInteger(seededRandom(text.length), 0, Math.min(near.length, neighbours - 1));
    return near.toSpliced(place, 0, { id: "example", ...example }).slice(0, candidates);
  };
}
