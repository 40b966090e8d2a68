// Trains and tests shipped recipes, and keeps each one's figures in results/. A stopped run goes on where it was.
//   npx tsx bench/studies.ts --data DIR --out DIR [--threads N] track/svamp ablation/ ...
// A name that ends in a slash is every recipe of that folder.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { describeStudy } from "../src/cli/describe-training.js";
import { study } from "../src/index.js";
import { readRecipe } from "../src/learn/recipe.js";
import { shippedRecipes } from "../src/learn/recipe-file.js";
import { usableThreads } from "../src/node/cores.js";
import { saveResult } from "./result-files.js";

const { values: flags, positionals } = parseArgs({
  options: {
    data: { type: "string", default: "data" },
    out: { type: "string", default: "runs" },
    threads: { type: "string", default: "8" },
  },
  allowPositionals: true,
});
const threads = usableThreads(Number(flags.threads));

/** The tree solver that an analogy recipe starts from, so that it is trained once for them all. */
const treeRecipeOf = (name: string): string => (name.startsWith("ablation/") ? "ablation/tree" : "track/math23k");

async function run(name: string): Promise<string> {
  const from = (await readRecipe(name)).analogy && (await once(treeRecipeOf(name)));
  const out = join(flags.out, name);
  const result = await study(name, { data: flags.data, out, from, threads, resume: true });
  await saveResult(name, { ...result, threads });
  console.log(describeStudy(result, out));
  return out;
}

const done = new Map<string, Promise<string>>();
function once(name: string): Promise<string> {
  if (!done.has(name)) done.set(name, run(name));
  return done.get(name) as Promise<string>;
}

for (const wanted of positionals) {
  const names = wanted.endsWith("/") ? shippedRecipes().filter((name) => name.startsWith(wanted)) : [wanted];
  for (const name of names) await once(name);
}
