// How often following a twin gives the key, on training data where people wrote both problems.
//   npm run bench -- twins --data DIR
import { parseArgs } from "node:util";
import { isTrusted } from "../src/bank/memory.js";
import { keyOf } from "../src/learn/examples.js";
import { readRecipe } from "../src/learn/recipe.js";
import { readSource } from "../src/learn/sources.js";
import { answersMatch, attempt, evaluate } from "../src/math/index.js";
import type { Remembered } from "../src/solver/memory.js";
import { followTwins } from "../src/solver/twins.js";
import { scanQuantities, twinKey } from "../src/text/index.js";
import { share } from "./bank-data.js";

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
const SETS = [
  ["Math23K", "zh", "math23k/train.jsonl.gz"],
  ["MAWPS", "en", "mawps-raw/MAWPS.json.gz"],
] as const;

for (const [name, language, file] of SETS) {
  const { solver } = await readRecipe(language);
  const earlier = new Map<string, Remembered>();
  let [twins, followed, right] = [0, 0, 0];
  for (const problem of await readSource({ file, weight: 1 }, { language, data, leaveOut() {} }, 0)) {
    const { id = "", text, expression = "" } = problem;
    const [twin, key, quantities] = [earlier.get(twinKey(text)), keyOf(problem), scanQuantities(text)];
    if (!twin && isTrusted(problem)) earlier.set(twinKey(text), { id, text, expression });
    // A copy with the same numbers proves nothing.
    const numbersOf = (told: string): string => String(scanQuantities(told).map(({ value }) => value));
    if (!twin || !key || !solver || numbersOf(twin.text) === numbersOf(text)) continue;
    twins++;
    const [reading] = followTwins(text, quantities, [twin], solver);
    const value = reading && attempt(() => evaluate(reading.expr));
    followed += Number(Boolean(value));
    right += Number(Boolean(value && answersMatch(value, key)));
  }
  console.log(
    `${name}, problems with an earlier twin: followed ${share(followed, twins)}, right ${share(right, followed)}`,
  );
}
