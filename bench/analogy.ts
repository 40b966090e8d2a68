// An analogy solve beside a tree solve, and decoding a level at a time beside a token at a time.
//   npm run bench -- analogy --model DIR [--memory 20000]
// DIR is one language's model, with an analogy solver in it. The memory is generated problems.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { generateProblems, loadSolver, openBank } from "../src/index.js";
import type { Tensors } from "../src/nn/tensor.js";
import { readModelFolder } from "../src/node/model-folder.js";
import { loadRuntime } from "../src/node/runtime.js";
import { loadAnalogySolver } from "../src/solver/analogy-solver.js";
import { ANALOGY_FOLDER } from "../src/solver/model.js";
import { loadTreeSolver } from "../src/solver/tree-solver.js";
import { scanQuantities } from "../src/text/index.js";
import { inTemporaryFolder, median, milliseconds, sampleProblems, watchedRuntime } from "./measure.js";

const { values: flags } = parseArgs({
  options: { model: { type: "string" }, memory: { type: "string", default: "20000" } },
});
if (!flags.model) throw new Error("Give a model that has an analogy solver as --model.");
const [treeModel, readerModel] = [
  await readModelFolder(flags.model),
  await readModelFolder(join(flags.model, ANALOGY_FOLDER)),
];
const { language } = treeModel;
const texts = (await sampleProblems(language, 200)).map(({ text }) => text);

async function medianOf(work: (text: string) => Promise<number>): Promise<number> {
  const times = [];
  for (const text of [...texts.slice(0, 30), ...texts]) times.push(await work(text));
  return median(times.slice(30));
}

// Both are greedy, and the reader has no neighbour. The clock starts when the text has been read.
let readAt = 0;
const runtime = watchedRuntime(await loadRuntime({ threads: 1 }), (feeds: Tensors, outputs: Tensors) => {
  if (feeds.words && Object.keys(outputs).some((name) => name.startsWith("context."))) readAt = performance.now();
});
const decoding = (work: Promise<unknown>): Promise<number> => work.then(() => performance.now() - readAt);
const { network } = readerModel;
const greedy = { ...network, analogy: network.analogy && { ...network.analogy, beam: 1 } };
const tree = await loadTreeSolver(treeModel, runtime);
const reader = await loadAnalogySolver({ ...readerModel, network: greedy }, runtime);
const byLevel = await medianOf((text) => decoding(tree.propose(text, scanQuantities(text), { beam: 1, margin: 7 })));
const byToken = await medianOf((text) => decoding(reader.propose(text, scanQuantities(text), [])));
console.log(`Decoding token by token: ${byToken.toFixed(1)} ms`);
console.log(`Decoding level by level: ${byLevel.toFixed(1)} ms, ${(byToken / byLevel).toFixed(1)} times as fast`);

await inTemporaryFolder(async (folder) => {
  const bank = await openBank(join(folder, "bank.db"), { model: flags.model });
  const problems = generateProblems({ language, seed: 1 });
  const records = Array.from({ length: Number(flags.memory) }, (_, id) => {
    const { text, expression, answer } = problems.next().value;
    return { id: String(id), text, expression, answer };
  });
  await bank.import(records, { recover: false });
  const solver = await loadSolver({ model: flags.model, bank, threads: 1 });
  const alone = await medianOf((text) => milliseconds(() => solver.solve(text, { method: "tree" })));
  const recalling = await medianOf((text) => milliseconds(() => solver.solve(text, { method: "analogy" })));
  console.log(`A tree solve: ${alone.toFixed(1)} ms`);
  console.log(
    `An analogy solve, with ${flags.memory} problems in memory: ${recalling.toFixed(1)} ms, ${(recalling / alone).toFixed(1)} times that`,
  );
  await solver.close();
  await bank.close();
});
