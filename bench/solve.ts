// A warm solve beside the encoder's own forward pass and PyTorch, its cost by length, and cold starts beside an empty Node.
//   npm run bench -- solve [--threads 1]
import { parseArgs } from "node:util";
import { encoder, WORD_TABLE } from "../src/models/encoder.js";
import { tokenizeProblem } from "../src/models/problem-tokens.js";
import { createTokenizer } from "../src/models/tokenizer.js";
import { ANY, Graph } from "../src/nn/graph.js";
import { toOnnx } from "../src/nn/onnx.js";
import { indices } from "../src/nn/tensor.js";
import { rowsOf } from "../src/nn/weights.js";
import { readModelFolder } from "../src/node/model-folder.js";
import { packagePath } from "../src/node/package-root.js";
import { loadRuntime } from "../src/node/runtime.js";
import { type Language, scanQuantities } from "../src/text/index.js";
import { BIN, builtLibrary, median, milliseconds, runNode, sampleProblems } from "./measure.js";
import { pytorchSolve } from "./solve-peer.js";

const threads = Number(parseArgs({ options: { threads: { type: "string", default: "1" } } }).values.threads);

const [{ loadSolver }, runtime] = [await builtLibrary(), await loadRuntime({ threads })];
/** Says nothing that a problem needs. */
const FILLER: Record<Language, string> = {
  en: "It was a warm and sunny day in the town. ",
  zh: "那天天气晴朗，大家都很高兴。",
};

async function coldStart(name: string, args: string[], floor?: number): Promise<number> {
  const runs = [];
  for (let i = 0; i < 7; i++) runs.push(await runNode(args));
  const [ms, megabytes] = [median(runs.map((run) => run.ms)), median(runs.map((run) => run.megabytes))];
  console.log(
    `cold ${name}: ${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB${floor ? `, ${(ms / floor).toFixed(1)} times node` : ""}`,
  );
  return ms;
}

const emptyNode = await coldStart("node -e 0", ["-e", "0"]);
await coldStart("grade", [BIN, "grade", "--key", "12 - 5", "--response", "7"], emptyNode);

for (const language of ["en", "zh"] as const) {
  const problems = await sampleProblems(language, 300);
  await coldStart(`solve (${language})`, [BIN, "solve", problems[0].text], emptyNode);

  const model = await readModelFolder(packagePath("models", language));
  const { network, weights, tokenizer } = model;
  const { width } = network.encoder;
  const graph = new Graph({ weights });
  const states = encoder(graph.input("words", [ANY, ANY, width]), network.encoder, () => graph.scalar(0));
  const bare = await runtime.createSession(toOnnx(graph, { states }));
  const [solver, words] = [await loadSolver({ threads, method: "tree" }), createTokenizer(tokenizer)];

  const [solves, passes]: number[][] = [[], []];
  for (const { text } of [...problems.slice(0, 50), ...problems]) {
    const ids = tokenizeProblem(text, scanQuantities(text), words, language).tokens.map(({ id }) => id);
    const feeds = {
      words: { data: rowsOf(weights, WORD_TABLE, ids), shape: [1, ids.length, width] },
      positions: indices([...ids.keys()]),
    };
    passes.push(await milliseconds(() => bare.run(feeds)));
    solves.push(await milliseconds(() => solver.solve(text)));
  }
  const [solve, pass] = [solves, passes].map((times) => median(times.slice(50)));
  console.log(
    `warm solve (${language}): ${solve.toFixed(1)} ms, ${(solve / pass).toFixed(2)} times the bare int8 encoder's ${pass.toFixed(1)} ms`,
  );
  const texts = problems.map(({ text }) => text);
  const peer = await pytorchSolve(model, runtime, texts, threads);
  if (peer)
    console.log(
      `PyTorch fp32, the network calls alone (${language}): ${peer.toFixed(1)} ms, ${(peer / solve).toFixed(1)} times our whole solve`,
    );

  const tokensOf = (text: string): number => tokenizeProblem(text, scanQuantities(text), words, language).tokens.length;
  const usual = median(texts.map(tokensOf));
  const typical = texts.filter((text) => Math.abs(tokensOf(text) - usual) <= 3).slice(0, 25);
  const costs: string[] = [];
  for (const times of [2, 5, 10]) {
    const padded = typical.map(
      (text) => FILLER[language].repeat(Math.round(((times - 1) * usual) / (tokensOf(FILLER[language]) - 2))) + text,
    );
    const spent = [];
    for (const text of padded) spent.push(await milliseconds(() => solver.solve(text)));
    costs.push(`${median(spent).toFixed(0)} ms at ${median(padded.map(tokensOf))} tokens`);
  }
  console.log(`longer than the usual ${usual} tokens (${language}): ${costs.join(", ")}`);
  await solver.close();
}
