// The analogy solver on Math23K, with the training split as its bank, and what each part of its memory is worth.
//   npm run bench -- recall --data DIR [--split valid|test] [--model DIR] [--bank FILE]
// --bank keeps the embedded training split for another run.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Bank, loadSolver, type Method } from "../src/index.js";
import { parseExpression, printExpression } from "../src/math/index.js";
import type { AnalogySettings } from "../src/models/config.js";
import { readModelFolder, writeModelFolder } from "../src/node/model-folder.js";
import { packagePath } from "../src/node/package-root.js";
import { withOneOperationChanged } from "../src/solver/key-check.js";
import { ANALOGY_FOLDER } from "../src/solver/model.js";
import { math23k, trainingBank, workedProblems } from "./bank-data.js";
import { describeMarks, inTemporaryFolder } from "./measure.js";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    bank: { type: "string" },
    model: { type: "string", default: packagePath("models", "zh") },
    split: { type: "string", default: "valid" },
  },
});
const problems = await workedProblems(math23k(flags.data, flags.split));
const bank = await trainingBank(await workedProblems(math23k(flags.data, "train")), flags);

async function measure(name: string, method: Method, model = flags.model, memory: Bank = bank): Promise<void> {
  const solver = await loadSolver({ model, bank: memory, method, threads: 1 });
  const solutions = [];
  for (const { text } of problems) solutions.push(await solver.solve(text));
  await solver.close();
  const twins = solutions.filter(({ source }) => source === "twin").length;
  console.log(`${name}: ${describeMarks(problems, solutions)}; ${twins} by a twin`);
}

/** The same weights, with other settings. */
function measureWith(name: string, settings: Partial<AnalogySettings>): Promise<void> {
  return inTemporaryFolder(async (folder) => {
    await cp(flags.model, folder, { recursive: true });
    const reader = await readModelFolder(join(folder, ANALOGY_FOLDER));
    Object.assign(reader.network.analogy as AnalogySettings, settings);
    await writeModelFolder(join(folder, ANALOGY_FOLDER), reader);
    await measure(name, "analogy", folder);
  });
}

/** Every tenth row has a wrong operation. Its key agrees with it, as otherwise it would never be recalled. */
const spoiled: Bank = {
  ...bank,
  nearest: async (...query) =>
    (await bank.nearest(...query)).map(({ row, similarity }) => {
      const [wrong] = Number(row.id) % 10 === 0 ? withOneOperationChanged(parseExpression(row.expression)) : [];
      return { row: wrong ? { ...row, expression: printExpression(wrong) } : row, similarity };
    }),
};

await measure("the tree solver", "tree");
await measureWith("the reader with no neighbour", { neighbours: 0 });
await measureWith("the reader with Word2Vec alone", { firstStage: "word2vec", memory: "none", wordPrior: 0 });
await measure("the reader with its trained memory", "analogy");
await measure("both, by default", "auto");
await measure("both, with a tenth of the bank wrong", "auto", flags.model, spoiled);
await bank.close();
