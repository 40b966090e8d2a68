import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeEpisodes } from "../../src/learn/analogy/episodes.js";
import { analogyObjective } from "../../src/learn/analogy/learner.js";
import { trainingMemory } from "../../src/learn/analogy/memory.js";
import { parseRecipe } from "../../src/learn/recipe.js";
import { startingPoint } from "../../src/learn/starting-point.js";
import { createStepper } from "../../src/learn/stepper.js";
import { evaluate, mapNumbers, parseExpression, printExpression } from "../../src/math/index.js";
import { fromEquation, openOperands, toEquation } from "../../src/models/analogy/equation.js";
import { pairFeeds } from "../../src/models/analogy/feeds.js";
import { analogyFeeds, analogyLoss } from "../../src/models/analogy/loss.js";
import { unrolledLength } from "../../src/models/analogy/memory-module.js";
import { readPairs, writeEquation } from "../../src/models/analogy/reader.js";
import { createReranker } from "../../src/models/analogy/rerank.js";
import { loadEquationWriter } from "../../src/models/analogy/search.js";
import { trainWord2Vec } from "../../src/models/analogy/word2vec.js";
import { leafChoices } from "../../src/models/choices.js";
import { analogySettings, solverSettings } from "../../src/models/config.js";
import { WORD_TABLE } from "../../src/models/encoder.js";
import { createTokenizer } from "../../src/models/tokenizer.js";
import { Graph } from "../../src/nn/graph.js";
import { toOnnx } from "../../src/nn/onnx.js";
import { loadRuntime } from "../../src/node/runtime.js";
import { readNeighbours } from "../../src/solver/analogy-solver.js";
import { recallBoth } from "../../src/solver/memory.js";
import { expectGradients, noise } from "../support/gradients.js";

const runtime = await loadRuntime({ threads: 1 });
const WORDS = "a zork wump has and legs arms what is its score fee ? . red blue";

async function setUp(analogy, width = 8) {
  const recipe = parseRecipe({
    language: "en",
    encoder: { untrained: { layers: 2, width, heads: 2, feedForward: width, positions: 32 } },
    solver: { constants: ["1"] },
    analogy: { memoryWidth: 8, candidates: 2, neighbours: 2, ...analogy },
    data: { train: [{ generate: 1 }], validation: [{ generate: 1 }] },
    training: { dropout: 0, encoderRate: 5e-3, decoderRate: 5e-3 },
  });
  const start = await startingPoint(recipe, [WORDS]);
  start.weights[WORD_TABLE] = noise(start.weights[WORD_TABLE].shape, 1, 0.5);
  const settings = { language: "en", ...start.network, tokenizer: createTokenizer(start.tokenizer) };
  const solved = (text, expression) => readNeighbours("", [{ id: "", text, expression }], settings)[0];
  const about = (thing, expression) => solved(`A ${thing} has 9 legs and 4 arms. What is its score?`, expression);
  return { ...start, solved, about };
}

describe("an equation", () => {
  const solver = solverSettings.parse({ constants: ["1", "2"] });
  const quantities = [3, 5, 7].map((value) => ({ value: evaluate(parseExpression(String(value))) }));
  const leaves = leafChoices(solver, quantities);
  const convert = (text) =>
    toEquation(
      mapNumbers(parseExpression(text), (number) => ({
        ...number,
        ...leaves.find(({ value }) => value.equals(number.value)),
      })),
      solver,
    );

  test.each([
    ["7 + 3 + 5", "+ + N0 N1 N2"],
    ["7 / 5 * 3", "/ * N0 N2 N1"],
    ["3 - (5 - 7)", "- + N0 N2 N1"],
    ["7 + 5 - 7 + 3", "+ N0 N1"],
    ["5 * (1 - 3)", "* - C1 N0 N1"],
    ["ceil(7 / 2.54)", "ceil / N2 L127/50"],
  ])("%s is normalised to %s", (text, tokens) => {
    expect(convert(text).join(" ")).toBe(tokens);
  });

  test("keeps its value", () => {
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("3", "5", "7", "1"),
        fc
          .tuple(tie("sum"), fc.constantFrom("+", "-", "*"), tie("sum"), fc.constantFrom("", "/5"))
          .map((parts) => `(${parts.join("")})`),
      ),
    }));
    fc.assert(
      fc.property(sum, (text) =>
        evaluate(parseExpression(printExpression(fromEquation(convert(text), leaves)))).equals(
          evaluate(parseExpression(text)),
        ),
      ),
    );
  });
});

describe("the reader's masks", async () => {
  const model = await setUp({ neighbours: 1 });
  const { network, weights, about, solved } = model;
  const graph = new Graph({ weights });
  const { context, question, neighbour, neighbourTokens } = readPairs(graph, network);
  const outputs = {
    question,
    neighbour,
    neighbourTokens,
    lower: context.keys0,
    tokens: writeEquation(context, network),
  };
  const session = await runtime.createSession(toOnnx(graph, outputs));
  const run = (asked, told) => session.run(analogyFeeds([{ ...asked, neighbours: [told] }], network, weights, 0).feeds);
  const base = await run(about("zork", "9 - 4"), about("wump", "9 - 4"));
  const firstRows = ({ data, shape }, count) => data.slice(0, count * shape[2]);

  test("the neighbour never sees the question", async () => {
    const changed = await run(solved("A red has 2 arms and 7 legs. What is its fee?", "2 * 7"), about("wump", "9 - 4"));
    expect(changed.question.data).not.toEqual(base.question.data);
    expect(changed.neighbour.data).toEqual(base.neighbour.data);
    expect(changed.neighbourTokens.data).toEqual(base.neighbourTokens.data);
  });

  test("the question sees the neighbour's equation, but only in the upper half", async () => {
    const changed = await run(about("zork", "9 - 4"), about("wump", "9 / 4"));
    expect(changed.lower.data).toEqual(base.lower.data);
    expect(changed.question.data).not.toEqual(base.question.data);
    expect(changed.neighbour.data).toEqual(base.neighbour.data);
  });

  test("no equation token sees a later one, and no question sees its own equation", async () => {
    // The two differ in their last token, which is the fourth input.
    const asked = await run(about("zork", "9 - 1"), about("wump", "9 - 4"));
    expect(asked.question.data).toEqual(base.question.data);
    expect(firstRows(asked.tokens, 3)).toEqual(firstRows(base.tokens, 3));
    expect(firstRows(asked.tokens, 4)).not.toEqual(firstRows(base.tokens, 4));
    const told = await run(about("zork", "9 - 4"), about("wump", "9 - 1"));
    expect(firstRows(told.neighbourTokens, 3)).toEqual(firstRows(base.neighbourTokens, 3));
    expect(firstRows(told.neighbourTokens, 4)).not.toEqual(firstRows(base.neighbourTokens, 4));
  });

  test("generating and copying share one distribution", () => {
    expect(firstRows(base.tokens, 1).reduce((sum, probability) => sum + probability)).toBeCloseTo(1, 5);
  });
});

test.each(["textcnn", "textrcnn", "transformer", "bert"])(
  "the reader's loss has the right gradient in the %s memory",
  async (memory) => {
    const { network, weights, about, solved } = await setUp({ memory });
    const neighbours = [about("zork", "9 * 13"), solved("A red wump has 5 arms. What is its fee?", "5")];
    const { feeds, textLength } = analogyFeeds(
      [
        { ...about("zork", "4 * 13"), neighbours },
        { ...about("wump", "9 + 4"), neighbours: [] },
      ],
      network,
      weights,
      0.1,
    );
    const graph = new Graph();
    const loss = analogyLoss(graph, network, unrolledLength(network, textLength));
    const names = [...graph.parameters.keys()].filter((name) => memory === "textcnn" || name.startsWith("memory."));
    expect(names).toContain("memory.vector.weight");
    await expectGradients(runtime, loss, { ...weights, ...feeds }, names, 2);
  },
);

test("end to end, the memory learns which neighbour helps, and the reader copies its rule and its constant", async () => {
  const { network, weights, recipe, about } = await setUp({ neighbourLoss: 0 }, 32);
  const rules = ["9 + 4", "9 - 4", "9 * 13"];
  // A thing's rule changes from problem to problem, so only the neighbour about the same thing tells it.
  const batch = rules.flatMap((rule) =>
    rules.flatMap((other) =>
      [
        ["zork", "wump"],
        ["wump", "zork"],
      ].map(([thing, stranger]) => ({
        ...about(thing, rule),
        neighbours: [about(stranger, other), about(thing, rule)],
      })),
    ),
  );
  const stepper = await createStepper(analogyObjective(network, recipe.training, 0), weights, recipe.training, runtime);
  for (let step = 1; step <= 80; step++) await stepper.step(batch, step, 1 - step / 100);

  const trained = stepper.optimizer.weights;
  const neighbours = [about("wump", "9 + 4"), about("zork", "9 * 27")];
  const { problem } = about("zork", "9");
  const top = await createReranker(network, trained, runtime).rerank(problem, neighbours);
  expect(top[0].index).toBe(1);
  expect(top[0].weight).toBeGreaterThan(0.9);
  const writer = await loadEquationWriter(network, trained, runtime);
  const [best] = await writer.write(
    { problem, neighbours: top.map(({ index }) => neighbours[index]) },
    top.map(({ weight }) => weight),
  );
  expect(best.equation).toEqual(["*", "L27", "N0"]);
});

test("even untrained, the beam yields only whole equations within the length", async () => {
  const { network, weights, about } = await setUp({ beam: 8, length: 7 });
  const writer = await loadEquationWriter(network, weights, runtime);
  const found = await writer.write({ problem: about("zork", "9").problem, neighbours: [about("wump", "9 - 4")] }, [1]);
  expect(found.length).toBeGreaterThan(4);
  expect(found.filter(({ equation }) => openOperands(equation) !== 0 || equation.length > 7)).toEqual([]);
});

test("Word2Vec puts words of one kind of story together", () => {
  const kinds = [
    ["train", "car", "bus", "miles", "speed", "road"],
    ["苹果", "香蕉", "水果", "商店", "价格", "千克"],
  ];
  const texts = fc
    .sample(
      fc.constantFrom(...kinds).chain((words) => fc.shuffledSubarray(words, { minLength: 4 })),
      300,
    )
    .map((words) => words.join(" "));
  const vectorOf = trainWord2Vec(texts);
  const cosine = (a, b) => vectorOf(a).reduce((sum, value, i) => sum + value * vectorOf(b)[i], 0);
  expect(cosine("train", "bus")).toBeGreaterThan(cosine("train", "香蕉") + 0.3);
  expect(cosine("苹果", "香蕉")).toBeGreaterThan(cosine("苹果", "bus") + 0.3);
});

test("a training problem never recalls itself, its twin, what it was made from, or a held-out problem", async () => {
  const problems = ["Ann has 3 cats.", "Ann has 8 cats.", "Bob has 3 cats.", "Cy has 3 cats."].map((text, id) => ({
    id: String(id),
    text,
    expression: "3",
  }));
  const dataset = { train: [{ source: {}, problems }], heldOut: new Set(["cyhas0cats"]) };
  const recall = await trainingMemory(dataset, analogySettings.parse({ firstStage: "word2vec" }), () => 1);
  expect((await recall(problems[0])).map(({ id }) => id)).toEqual(["2"]);
  expect((await recall({ text: "Eve has 3 cats.", original: problems[0].text })).map(({ id }) => id)).toEqual(["2"]);
});

test.each(["en", "zh"])("an episode in %s has its example's rule, and does not state it", (language) => {
  const shape = (expression) => expression.replace(/[\d.]+/g, "n").replace("n / n", "n * n");
  for (const { text, expression, example } of makeEpisodes(language, 1, 200)) {
    expect(shape(expression)).toBe(shape(example.expression));
    expect(text).not.toMatch(/undefined|[#{}|]|plus|minus|times|[加减乘除]/);
  }
});

test("a neighbour's numbers can be copied as constants, whether or not its text has them", async () => {
  const { network, weights, solved } = await setUp({});
  const neighbour = solved("A zork of 9 cats is 17 times that and more. What is it?", "9 * 17 + 23");
  const { pairs } = pairFeeds([{ ...solved("A zork of 4 cats?", "4"), neighbours: [neighbour] }], network, weights);
  expect(pairs[0].choices).toEqual(expect.arrayContaining(["N0", "L17", "L23"]));
});

test("a few of those recalled are the nearest by story, and none comes twice", async () => {
  const lists = { maths: [..."abcdefghij"], story: [..."za"] };
  const recalled = await recallBoth((kind, count) => lists[kind].slice(0, count).map((text) => ({ text })), 10);
  expect(recalled.map(({ text }) => text).join("")).toBe("abcdefghzi");
});
