import { expect } from "vitest";
import { randomNormal, seededRandom } from "../../src/math/random.js";
import { gradients } from "../../src/nn/autodiff.js";
import type { Value } from "../../src/nn/graph.js";
import { toOnnx } from "../../src/nn/onnx.js";
import type { Runtime } from "../../src/nn/runtime.js";
import { type FloatTensor, floats, type Tensors } from "../../src/nn/tensor.js";

export function noise(shape: number[], seed: number, deviation = 1): FloatTensor {
  const random = seededRandom(seed);
  return { data: floats(shape).data.map(() => randomNormal(random) * deviation), shape };
}

/** Compares the gradient of `loss` for each of `names` with central differences, at up to `samples` entries of each. */
export async function expectGradients(runtime: Runtime, loss: Value, feeds: Tensors, names: string[], samples = 24) {
  const found = gradients(loss, names);
  expect([...found.keys()].sort()).toEqual(names.toSorted());
  const outputs = Object.fromEntries([...found].map(([name, value]) => [`∂${name}`, value]));
  const backward = await runtime.createSession(toOnnx(loss.graph, outputs), { training: true });
  const forward = await runtime.createSession(toOnnx(loss.graph, { loss }), { threads: 1 });
  const computed = await backward.run(feeds);
  const step = 5e-3;
  for (const name of names) {
    const { data, shape } = feeds[name] as FloatTensor;
    const gradient = computed[`∂${name}`] as FloatTensor;
    expect(gradient.shape, name).toEqual(shape);
    // The steepest entries say the most, and the evenly spaced ones catch a gradient that is wrongly zero.
    const steepest = [...data.keys()].sort((a, b) => Math.abs(gradient.data[b]) - Math.abs(gradient.data[a]));
    const spaced = Array.from({ length: samples / 2 }, (_, i) => Math.floor((2 * i * data.length) / samples));
    for (const at of new Set([...steepest.slice(0, samples / 2), ...spaced])) {
      const original = data[at];
      const lossAt = async (value: number) => {
        data[at] = value;
        return Number((await forward.run(feeds)).loss.data[0]);
      };
      const slope = ((await lossAt(original + step)) - (await lossAt(original - step))) / (2 * step);
      data[at] = original;
      expect(Math.abs(gradient.data[at] - slope), `${name}[${at}]`).toBeLessThan(3e-3 + 0.02 * Math.abs(slope));
    }
  }
  await Promise.all([backward.release(), forward.release()]);
}
