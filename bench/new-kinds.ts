// Kinds of problem that no recipe trains on, each with one solved example in a bank, and asked in other words.
//   npm run bench -- new-kinds [--model DIR]
// The kinds are model-written, for this measure alone. The bank also holds ordinary problems, among which to find them.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadSolver, openBank } from "../src/index.js";
import { packagePath } from "../src/node/package-root.js";
import { describeMarks, sampleProblems } from "./measure.js";

type Told = { text: string; expression: string };

const ORDINARY = 300;
const { model } = parseArgs({ options: { model: { type: "string" } } }).values;
const kinds: { language: string; example: Told; questions: Told[] }[] = readFileSync(
  packagePath("bench", "new-kinds.jsonl"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

for (const language of ["en", "zh"] as const) {
  const own = kinds.filter((kind) => kind.language === language);
  const questions = own.flatMap((kind) => kind.questions);
  const bank = await openBank(":memory:", { model });
  await bank.import([...(await sampleProblems(language, ORDINARY)), ...own.map(({ example }) => example)]);
  const [without, withBank] = [await loadSolver({ model }), await loadSolver({ model, bank })];
  for (const [name, solver, method] of [
    ["without the bank", without, "auto"],
    ["with the bank, by analogy", withBank, "analogy"],
    ["with the bank, by default", withBank, "auto"],
  ] as const) {
    const solutions = [];
    for (const { text } of questions) solutions.push(await solver.solve(text, { method }));
    console.log(`${name} (${language}): ${describeMarks(questions, solutions)}`);
  }
  for (const open of [without, withBank, bank]) await open.close();
}
