import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/math/random.js";
import { gradients } from "../../src/nn/autodiff.js";
import { dropout, dropoutFeeds, dropoutPool } from "../../src/nn/dropout.js";
import { ANY, Graph } from "../../src/nn/graph.js";
import { toOnnx } from "../../src/nn/onnx.js";
import * as ops from "../../src/nn/ops.js";
import { floats, indices } from "../../src/nn/tensor.js";
import { loadRuntime } from "../../src/node/runtime.js";
import { expectGradients, noise } from "../support/gradients.js";

const positive = (x) => ops.add(ops.multiply(x, x), x.graph.scalar(0.5));

// Each case is named by its operation, and gives the shapes of its inputs.
const CASES = [
  ["add", "2,3,4 4", ops.add],
  ["add", "2,1,4 1,3,1", ops.add],
  ["subtract", "2,3 2,1", ops.subtract],
  ["multiply", "2,3,4 3,1", ops.multiply],
  ["multiply", "5", (x) => ops.multiply(x, x)],
  ["scale", "2,3", (x) => ops.scale(x, -1.5)],
  ["power", "2,3", (x) => ops.power(positive(x), 1.5)],
  ["exp", "2,3", ops.exp],
  ["log", "2,3", (x) => ops.log(positive(x))],
  ["tanh", "2,3", ops.tanh],
  ["sigmoid", "2,3", ops.sigmoid],
  ["largest", "2,3,4", (x) => ops.largest(x, 1)],
  ["biasGelu", "2,3,4 4", ops.biasGelu],
  ["sum", "2,3,4", (x) => ops.sum(x, [0, 2])],
  ["sumLast", "2,3", ops.sumLast],
  ["sumAll", "2,3", ops.sumAll],
  ["softmax", "2,5", ops.softmax],
  ["logSoftmax", "2,5", ops.logSoftmax],
  ["normalize", "2,3,6 6 6", (x, gain, bias) => ops.normalize(x, gain, bias, 1e-5)],
  ["matmul", "2,3,4 4,5", (a, b) => ops.matmul(a, b)],
  ["matmul", "2,3,4 5,4", (a, b) => ops.matmul(a, b, { transposeB: true, factor: 0.5 })],
  ["matmul", "2,4,3 2,4,5", (a, b) => ops.matmul(a, b, { transposeA: true })],
  ["matmul", "2,4,3 1,5,4", (a, b) => ops.matmul(a, b, { transposeA: true, transposeB: true })],
  ["matmul", "3,4 2,5,4", (a, b) => ops.matmul(a, b, { transposeB: true })],
  ["reshape", "2,3,4", (x) => ops.reshape(x, [0, ANY, 2])],
  ["reshapeLike", "2,6 3,4", (x, like) => ops.multiply(ops.reshapeLike(x, like), like)],
  ["asRows", "2,3,4", ops.asRows],
  ["unsqueeze", "2,3", (x) => ops.unsqueeze(x, 1)],
  ["transpose", "2,3,4", (x) => ops.transpose(x, [2, 0, 1])],
  ["concat", "2,3,4 2,2,4", (a, b) => ops.concat(a, b, 1)],
  ["gather", "4,2,3", (x) => ops.gather(x, x.graph.constant(indices([3, 0, 3, 3, 1])))],
];

test("every differentiable operation has a case", () => {
  const covered = new Set(CASES.map(([name]) => name));
  expect(Object.keys(ops).filter((name) => !covered.has(name))).toEqual(["shapeOf"]);
});

describe.each(["native", "wasm"])("on the %s runtime", async (backend) => {
  const runtime = await loadRuntime({ backend, threads: 1 });

  test.each(CASES)("%s of %s matches finite differences", async (_, shapes, operation) => {
    const graph = new Graph();
    const feeds = Object.fromEntries(
      shapes.split(" ").map((shape, i) => [`x${i}`, noise(shape.split(",").map(Number), i, 0.7)]),
    );
    const y = operation(...Object.entries(feeds).map(([name, { shape }]) => graph.input(name, shape)));
    // A plain sum would give a softmax no gradient at all.
    const loss = ops.sumAll(ops.tanh(ops.add(ops.scale(ops.unsqueeze(y, 0), 0.7), graph.scalar(0.3))));
    await expectGradients(runtime, loss, feeds, Object.keys(feeds));
  });
});

test("dropout scales what it keeps, and its gradient follows the same mask", async () => {
  const graph = new Graph({ dropout: true });
  const y = dropout(graph.input("x", [ANY, 50]));
  const slope = gradients(ops.sumAll(y), ["x"]).get("x");
  const session = await (await loadRuntime({ threads: 1 })).createSession(toOnnx(graph, { y, slope }));
  const random = seededRandom(1);
  const outputs = await session.run({
    x: floats([40, 50], 1),
    ...dropoutFeeds(random, dropoutPool(random, 0.2, 2000), 1),
  });
  expect(new Set(outputs.y.data)).toEqual(new Set([0, 1.25]));
  expect(outputs.y.data.filter((value) => value === 0).length / 2000).toBeCloseTo(0.2, 1);
  expect(outputs.slope.data).toEqual(outputs.y.data);
});

test("a row that is gathered many times sums its gradients on two threads", async () => {
  const graph = new Graph();
  const loss = ops.sumAll(ops.gather(graph.input("table", [4, 256]), graph.input("rows", [ANY], "int32")));
  const slope = gradients(loss, ["table"]).get("table");
  const session = await (await loadRuntime({ threads: 2 })).createSession(toOnnx(graph, { slope }));
  const rows = indices(Array.from({ length: 3000 }, (_, i) => i % 3));
  for (let run = 0; run < 20; run++) {
    const { data } = (await session.run({ table: floats([4, 256]), rows })).slope;
    expect(new Set(data.subarray(0, 3 * 256))).toEqual(new Set([1000]));
    expect(new Set(data.subarray(3 * 256))).toEqual(new Set([0]));
  }
});
