// Training tokens a second: forward, backward, dropout, clipping and AdamW, on the English model's encoder.
import { parseArgs } from "node:util";
import { toExample } from "../src/learn/examples.js";
import { readRecipe } from "../src/learn/recipe.js";
import { createStepper } from "../src/learn/stepper.js";
import { treeObjective } from "../src/learn/tree-learner.js";
import { randomNormal, seededRandom } from "../src/math/random.js";
import { encoder } from "../src/models/encoder.js";
import { createTokenizer } from "../src/models/tokenizer.js";
import { createAdamW } from "../src/nn/adamw.js";
import { gradients } from "../src/nn/autodiff.js";
import { dropoutFeeds, dropoutPool } from "../src/nn/dropout.js";
import { ANY, Graph } from "../src/nn/graph.js";
import { toOnnx } from "../src/nn/onnx.js";
import { multiply, sumAll } from "../src/nn/ops.js";
import { floats, indices } from "../src/nn/tensor.js";
import { dequantized } from "../src/nn/weights.js";
import { readModelFolder } from "../src/node/model-folder.js";
import { packagePath } from "../src/node/package-root.js";
import { loadRuntime } from "../src/node/runtime.js";
import { median, milliseconds, runPeer, sampleProblems } from "./measure.js";

const [BATCH, LENGTH, STEPS, WARM_UP] = [24, 40, 8, 2];
const threads = Number(parseArgs({ options: { threads: { type: "string", default: "2" } } }).values.threads);
const runtime = await loadRuntime({ threads });
const model = await readModelFolder(packagePath("models/en"));
const [shape, weights, random] = [model.network.encoder, dequantized(model.weights), seededRandom(1)];

async function tokensASecond(tokens: number, step: (count: number) => Promise<unknown>): Promise<number> {
  const times = [];
  for (let count = 1; count <= WARM_UP + STEPS; count++) times.push(await milliseconds(() => step(count)));
  return (1000 * tokens) / median(times.slice(WARM_UP));
}

async function encoderAlone(): Promise<number> {
  const graph = new Graph({ dropout: true });
  const states = encoder(graph.input("words", [ANY, ANY, shape.width]), shape, () =>
    graph.input("padding", [ANY, 1, 1, ANY]),
  );
  const names = [...graph.parameters.keys()];
  const slopes = [...gradients(sumAll(multiply(states, states)), [...names, "words"])].map(([name, slope]) => [
    `∂${name}`,
    slope,
  ]);
  const session = await runtime.createSession(toOnnx(graph, Object.fromEntries(slopes)), { training: true });
  const optimizer = await createAdamW(Object.fromEntries(names.map((name) => [name, weights[name]])));
  const words = floats([BATCH, LENGTH, shape.width]);
  words.data.set(words.data.map(() => randomNormal(random)));
  const feeds = {
    ...optimizer.weights,
    words,
    padding: floats([BATCH, 1, 1, LENGTH]),
    positions: indices([...Array(LENGTH).keys()]),
  };
  const pool = dropoutPool(random, 0.1, words.data.length);
  return tokensASecond(BATCH * LENGTH, async (step) => {
    const outputs = await session.run({ ...feeds, ...dropoutFeeds(random, pool, graph.dropoutSites) });
    const all = names.map((name) => ({ name, data: outputs[`∂${name}`].data as Float32Array }));
    optimizer.step(all, { step, rateOf: () => 1e-5, weightDecay: 0.01, clip: 1 });
  });
}

async function wholeModel(): Promise<number> {
  const settings = {
    language: "en",
    solver: model.network.solver,
    tokenizer: createTokenizer(model.tokenizer),
  } as const;
  const examples = (await sampleProblems("en", 600)).map((problem) => toExample(problem, settings));
  const batch = examples.filter(({ problem }) => Math.abs(problem.tokens.length - LENGTH) <= 1).slice(0, BATCH);
  const { training } = await readRecipe("en");
  const stepper = await createStepper(treeObjective(model.network, training, 0), weights, training, runtime);
  const tokens = batch.reduce((sum, { problem }) => sum + problem.tokens.length, 0);
  return tokensASecond(tokens, (step) => stepper.step(batch, step, 0.01));
}

const peer = runPeer("train-pytorch.py", [
  threads,
  shape.layers,
  shape.width,
  shape.heads,
  shape.feedForward,
  BATCH,
  LENGTH,
  WARM_UP,
  STEPS,
]);
if (peer) console.log(`PyTorch fp32, the encoder: ${peer.toFixed(0)} tokens/s`);
for (const [name, measure] of [
  ["the encoder", encoderAlone],
  ["the whole model", wholeModel],
] as const) {
  const rate = await measure();
  console.log(
    `Reckoner, ${name}: ${rate.toFixed(0)} tokens/s${peer ? `, ${(rate / peer).toFixed(2)} times PyTorch's encoder` : ""}`,
  );
}
