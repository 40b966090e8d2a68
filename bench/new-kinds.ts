// Kinds of problem that no recipe trains on, each with one solved example in a bank, and asked in other words.
//   npm run bench -- new-kinds [--model DIR]
// The kinds are model-written, for this measure alone. The bank also holds ordinary problems, among which to find them.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadSolver, openBank } from "../src/index.js";
import { keyOf } from "../src/learn/examples.js";
import { packagePath } from "../src/node/package-root.js";
import { share } from "./bank-data.js";
import { isRight, sampleProblems } from "./measure.js";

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
    let [right, answered, answeredRight] = [0, 0, 0];
    for (const question of questions) {
      const solution = await solver.solve(question.text, { method });
      const mark = Number(isRight(solution, keyOf(question)));
      right += mark;
      answered += Number(!solution.abstained);
      answeredRight += solution.abstained ? 0 : mark;
    }
    console.log(
      `${name} (${language}): ${share(right, questions.length)}; ${answered} answered, ${answeredRight} of them right`,
    );
  }
  for (const open of [without, withBank, bank]) await open.close();
}
