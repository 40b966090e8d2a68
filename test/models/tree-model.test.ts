import { describe, expect, test } from "vitest";
import { toExample } from "../../src/learn/examples.js";
import { parseRecipe } from "../../src/learn/recipe.js";
import { startingPoint } from "../../src/learn/starting-point.js";
import { createStepper } from "../../src/learn/stepper.js";
import { treeObjective } from "../../src/learn/tree-learner.js";
import { compare, printExpression } from "../../src/math/index.js";
import { WORD_TABLE } from "../../src/models/encoder.js";
import { readerFeeds, WORDS_INPUT } from "../../src/models/problem-reader.js";
import { createTokenizer } from "../../src/models/tokenizer.js";
import { crossGoalMask } from "../../src/models/tree-decoder.js";
import { lossFeeds, treeLoss } from "../../src/models/tree-loss.js";
import { loadTreeNetwork } from "../../src/models/tree-network.js";
import { searchTrees } from "../../src/models/tree-search.js";
import { Graph } from "../../src/nn/graph.js";
import { toOnnx } from "../../src/nn/onnx.js";
import { loadRuntime } from "../../src/node/runtime.js";
import { expressionOf } from "../../src/solver/candidates.js";
import { UNCALIBRATED } from "../../src/solver/confidence.js";
import { loadTreeSolver } from "../../src/solver/tree-solver.js";
import { scanQuantities } from "../../src/text/index.js";
import { expectGradients, noise } from "../support/gradients.js";

const PROBLEMS = [
  { text: "Ann had 13 pens and lost 4. How many are left?", expression: "13 - 4" },
  { text: "A van takes 9 crates of 6 jars, and 5 break. How many jars arrive?", expression: "9 * 6 - 5" },
  { text: "Two taps give 8 and 3 litres a minute. How long for 55 litres?", expression: "55 / (8 + 3)" },
  { text: "A bus seats 40. How many buses do 130 fans need?", expression: "ceil(130 / 40)" },
];

const PUBLISHED = {
  numberFeatures: false,
  textFeatures: false,
  attendToWords: false,
  feedForward: 0,
  feedChoiceDown: false,
  formSeesNumber: false,
  focalGamma: 2,
  pointerProduct: false,
  numberRoles: false,
};
const VARIANTS = [
  ["our model", { layers: 2 }],
  ["the published model", PUBLISHED],
  ["no cross-goal attention", { crossGoalAttention: false }],
  ["RefMTree", { target: "refmtree" }],
];

const runtime = await loadRuntime({ threads: 1 });

async function setUp(solver, width) {
  const recipe = parseRecipe({
    language: "en",
    encoder: { untrained: { layers: 1, width, heads: 2, feedForward: width, positions: 32 } },
    solver: { constants: ["1"], width, heads: 2, pointerWidth: width, feedForward: width, ...solver },
    data: { train: [{ generate: 1 }], validation: [{ generate: 1 }] },
    training: { dropout: 0, encoderRate: 5e-3, decoderRate: 5e-3, batchTokens: 128 },
  });
  const start = await startingPoint(
    recipe,
    PROBLEMS.map(({ text }) => text),
  );
  const settings = { language: "en", solver: recipe.solver, tokenizer: createTokenizer(start.tokenizer) };
  return { ...start, examples: PROBLEMS.map((problem) => toExample(problem, settings)) };
}

function lossOf({ network, weights }, examples, smoothing) {
  const { feeds, depth } = lossFeeds(examples, network.solver, smoothing);
  const graph = new Graph();
  const loss = treeLoss(graph, network, depth);
  const problems = examples.map(({ problem }) => problem);
  return { graph, loss, feeds: { ...weights, ...feeds, ...readerFeeds(problems, network, weights).feeds } };
}

describe.each(VARIANTS)("%s", (_, solver) => {
  test("has the gradient of finite differences in every weight", async () => {
    const model = await setUp(solver, 8);
    // Embeddings start so small that a difference step would not be small beside them.
    model.weights[WORD_TABLE] = noise(model.weights[WORD_TABLE].shape, 1);
    const { graph, loss, feeds } = lossOf(model, model.examples, 0.1);
    const names = [WORDS_INPUT, ...graph.parameters.keys()];
    await expectGradients(runtime, loss, feeds, names, 2);
  });

  test("learns four problems by heart, and decodes them level by level", async () => {
    const { network, weights, recipe, tokenizer, examples } = await setUp(solver, 32);
    const stepper = await createStepper(treeObjective(network, recipe.training, 0), weights, recipe.training, runtime);
    for (let step = 1; step <= 200; step++) await stepper.step(examples, step, 1 - step / 220);
    const model = { language: "en", network, tokenizer, weights: stepper.optimizer.weights, calibration: UNCALIBRATED };
    const trees = await loadTreeSolver(model, runtime);
    for (const { text, expression } of PROBLEMS) {
      const [best] = (await trees.propose(text, scanQuantities(text))).candidates;
      expect(compare(printExpression(expressionOf(best)), expression).sameTree, text).toBe(true);
    }
  });
});

test("a problem's loss does not depend on the others in its batch", async () => {
  const model = await setUp({}, 8);
  const run = async (examples) => {
    const { graph, loss, feeds } = lossOf(model, examples, 0);
    return (await (await runtime.createSession(toOnnx(graph, { loss }))).run(feeds)).loss.data[0];
  };
  let apart = 0;
  for (const example of model.examples) apart += (await run([example])) / model.examples.length;
  expect(await run(model.examples)).toBeCloseTo(apart, 3);
});

test("an untrained network still gives distinct trees within the depth, whose probabilities sum to under 1", async () => {
  const { network, weights, examples } = await setUp({}, 8);
  const read = await (await loadTreeNetwork(network, weights, runtime)).read(examples[1].problem);
  const trees = await searchTrees(
    read,
    { ...network.solver, depth: 2 },
    { beam: 20, margin: 30, ranks: [...Array(9).keys()] },
  );
  expect(new Set(trees.map(({ tree }) => JSON.stringify(tree))).size).toBe(trees.length);
  expect(trees.length).toBeGreaterThan(10);
  expect(
    trees.flatMap(({ tree }) => tree.flatMap(({ children = [] }) => children)).some(({ children }) => children),
  ).toBe(false);
  expect(trees.reduce((sum, { logProbability }) => sum + Math.exp(logProbability), 0)).toBeLessThan(1);
});

test("cross-goal attention shows a slot the goals and leaves of its own tree only", () => {
  const visible = (crossGoalAttention) =>
    [...crossGoalMask([0, 0, 1], [1, 0], { slots: 1, crossGoalAttention }).data]
      .map((bias) => Number(bias === 0))
      .join("");
  expect(visible(true)).toBe("11001" + "11001" + "00110");
  expect(visible(false)).toBe("10000" + "01000" + "00100");
});
