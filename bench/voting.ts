// Whether voting over reworded copies of a problem earns its time, on the corpus's validation split.
//   npm run bench -- voting [--count 400]
import { parseArgs } from "node:util";
import { loadSolver } from "../src/index.js";
import { augment } from "../src/learn/augment/index.js";
import { readModelFacts } from "../src/learn/data/learned.js";
import { keyOf } from "../src/learn/examples.js";
import { answersMatch, rational, seededRandom } from "../src/math/index.js";
import { packagePath } from "../src/node/package-root.js";
import { share } from "./bank-data.js";
import { sampleProblems } from "./measure.js";

const COPIES = 4;
const REWORDING = { reorderedFacts: 0.5, factInQuestion: 0.5, newWords: 1 };
const count = Number(parseArgs({ options: { count: { type: "string", default: "400" } } }).values.count);
const solver = await loadSolver({ minConfidence: 0, method: "tree", threads: 1 });

for (const language of ["en", "zh"] as const) {
  const workshop = {
    language,
    solver: (await readModelFacts(packagePath("models", language))).solver,
    random: seededRandom(1),
  };
  let [alone, voted, solves] = [0, 0, 0];
  for (const problem of await sampleProblems(language, count)) {
    const copies = Array.from({ length: COPIES }, () => augment(problem, REWORDING, workshop).text);
    const votes = new Map<string, number>();
    const key = keyOf(problem);
    let first: string | undefined;
    for (const text of new Set([problem.text, ...copies])) {
      const { alternatives } = await solver.solve(text);
      for (const { exact, confidence } of alternatives) votes.set(exact, (votes.get(exact) ?? 0) + confidence);
      if (text === problem.text) first = alternatives[0]?.exact;
      solves++;
    }
    const isRight = (exact?: string): number => Number(Boolean(exact && key && answersMatch(rational(exact), key)));
    alone += isRight(first);
    voted += isRight([...votes].sort((a, b) => b[1] - a[1])[0]?.[0]);
  }
  console.log(`The problem alone (${language}): ${share(alone, count)}`);
  console.log(
    `With reworded copies (${language}): ${share(voted, count)}, at ${(solves / count).toFixed(1)} solves a problem`,
  );
}
await solver.close();
