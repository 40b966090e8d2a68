// Shows that each recipe at the papers' size trains: two steps of it, on a few problems of its own data.
//   npm run bench -- paper-steps --data DIR [RECIPE...]
import { parseArgs } from "node:util";
import { readRecipe, type Source } from "../src/learn/recipe.js";
import { shippedRecipes } from "../src/learn/recipe-file.js";
import { planRuns } from "../src/learn/study/plan.js";
import { type TrainingEvent, trainOn } from "../src/learn/train.js";
import { inTemporaryFolder } from "./measure.js";

const STEPS = 2;
const { values: flags, positionals } = parseArgs({ options: { data: { type: "string" } }, allowPositionals: true });
const few = (sources: Source[], sample: number): Source[] => [{ ...sources[0], sample }];

/** Thrown from a listener, so that no time goes on saving and validating. */
class Enough extends Error {}

for (const name of positionals.length > 0 ? positionals : shippedRecipes().filter((each) => /^paper\//.test(each))) {
  await inTemporaryFolder(async (out) => {
    const [{ recipe }] = await planRuns(await readRecipe(name), { out });
    const data = { ...recipe.data, train: few(recipe.data.train, 16), validation: few(recipe.data.validation, 2) };
    const training = { ...recipe.training, batchTokens: 64, treeEpochs: 0.01 };
    const losses: number[] = [];
    let stages = 0;
    function onEvent(event: TrainingEvent): void {
      if (event.event === "data") stages++;
      // An analogy recipe's first stage trains the tree solver that it starts from.
      if (event.event === "step" && stages === (recipe.analogy ? 2 : 1) && losses.push(event.loss) === STEPS)
        throw new Enough();
    }
    await trainOn({ ...recipe, data, training }, { out, data: flags.data, onEvent }).catch((error) => {
      if (!(error instanceof Enough)) throw error;
    });
    console.log(`${name}: ${losses.length} steps, with losses ${losses.map((loss) => loss.toFixed(1)).join(" and ")}`);
  });
}
