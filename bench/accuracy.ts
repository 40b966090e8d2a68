// Measures the shipped models on the test sets, as `eval` does and with the tree solver alone, and keeps the figures in results/.
//   npx tsx bench/accuracy.ts --data DIR [en] [zh]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadSolver } from "../src/index.js";
import { readModelFacts } from "../src/learn/data/learned.js";
import { evaluateFiles } from "../src/learn/score/evaluate.js";
import { describeReport } from "../src/learn/score/summary.js";
import { packagePath } from "../src/node/package-root.js";
import type { Language } from "../src/text/index.js";
import { inTemporaryFolder } from "./measure.js";
import { bothMethods, compareMethods } from "./methods.js";
import { type ShippedResult, saveResult } from "./result-files.js";

const TESTS: Record<Language, { name: string; file: string; lessTwins?: boolean }[]> = {
  en: [
    { name: "SVAMP", file: "svamp/SVAMP.json.gz" },
    { name: "ASDiv", file: "asdiv/ASDiv.xml.gz" },
    { name: "GSM8K", file: "gsm8k/test.jsonl.gz" },
  ],
  zh: [
    { name: "Math23K", file: "math23k/test.jsonl.gz" },
    { name: "Ape210K", file: "ape210k/test.ape.json.gz", lessTwins: true },
  ],
};

const { values: flags, positionals } = parseArgs({
  options: { data: { type: "string", default: "data" }, threads: { type: "string", default: "1" } },
  allowPositionals: true,
});
const solver = await loadSolver({ threads: Number(flags.threads) });
for (const language of (positionals.length > 0 ? positionals : Object.keys(TESTS)) as Language[]) {
  const { recipe } = await readModelFacts(packagePath("models", language));
  const learned = recipe?.data.train.flatMap(({ file }) => (file ? join(flags.data, file) : []));
  const result: ShippedResult = {
    language,
    model: (await solver.modelId(language)) as string,
    reports: [],
    methods: [],
  };
  for (const { name, file, lessTwins } of TESTS[language]) {
    await inTemporaryFolder(async (folder) => {
      const [paths, withoutTwinsOf] = [[join(flags.data, file)], lessTwins ? learned : []];
      const [{ auto, tree }, files] = [
        bothMethods(solver),
        { auto: join(folder, "auto.jsonl"), tree: join(folder, "tree.jsonl") },
      ];
      const [{ report }] = await evaluateFiles(auto, paths, { withoutTwinsOf, predictions: files.auto });
      await evaluateFiles(tree, paths, { withoutTwinsOf, predictions: files.tree });
      result.reports.push({
        ...report,
        source: name,
        rightValueOtherTree: { ...report.rightValueOtherTree, cases: [] },
      });
      result.methods.push(compareMethods(name, files));
      console.log(describeReport(result.reports[result.reports.length - 1]));
    });
  }
  await saveResult(`shipped/${language}`, result);
}
await solver.close();
