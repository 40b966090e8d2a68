import { expect, test } from "vitest";
import { createAdamW } from "../../src/nn/adamw.js";
import { readSafetensors, writeSafetensors } from "../../src/nn/safetensors.js";
import { floats, indices } from "../../src/nn/tensor.js";
import { dequantized, quantized } from "../../src/nn/weights.js";
import { noise } from "../support/gradients.js";

test("AdamW follows the published update, with clipping and with decay on matrices alone", async () => {
  const start = { matrix: noise([3, 5], 1), bias: noise([7], 2) };
  const optimizer = await createAdamW(start);
  const expected = Object.fromEntries(
    Object.entries(start).map(([name, { data }]) => [
      name,
      [...data].map((weight) => ({ weight, first: 0, second: 0 })),
    ]),
  );
  for (let step = 1; step <= 5; step++) {
    const slopes = Object.entries(start).map(([name, { shape }]) => ({
      name,
      data: noise(shape, 10 * step + shape.length).data,
    }));
    const norm = Math.hypot(...slopes.flatMap(({ data }) => [...data]));
    expect(optimizer.step(slopes, { step, rateOf: () => 0.1, weightDecay: 0.5, clip: 1 })).toBeCloseTo(norm, 4);
    for (const { name, data } of slopes) {
      for (const [i, state] of expected[name].entries()) {
        state.first = 0.9 * state.first + (0.1 * data[i]) / norm;
        state.second = 0.99 * state.second + 0.01 * (data[i] / norm) ** 2;
        const change = state.first / (1 - 0.9 ** step) / Math.sqrt(state.second / (1 - 0.99 ** step));
        state.weight = state.weight * (name === "matrix" ? 0.95 : 1) - 0.1 * change;
        expect(optimizer.weights[name].data[i]).toBeCloseTo(state.weight, 2);
      }
    }
  }
});

test("AdamW moves only the rows that have a gradient, and names a divergence", async () => {
  const optimizer = await createAdamW({ table: floats([3, 4], 1) });
  const options = { step: 1, rateOf: () => 0.5, weightDecay: 0, clip: 10 };
  optimizer.step([{ name: "table", offset: 4, data: floats([4], 1).data }], options);
  expect([...optimizer.weights.table.data].map((value) => Number(value.toFixed(3)))).toEqual([
    1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1,
  ]);
  expect(() => optimizer.step([{ name: "table", data: floats([12], Number.NaN).data }], options)).toThrow(/diverged/);
});

test("a safetensors file reads back whole, and one that is cut anywhere is refused", () => {
  const file = {
    tensors: { odd: { data: Int8Array.of(1, -2, 3), shape: [3] }, matrix: noise([2, 3], 1), ids: indices([7, 8]) },
    metadata: { note: "数" },
  };
  const bytes = Buffer.concat(writeSafetensors(file));
  expect(readSafetensors(bytes)).toEqual(file);
  for (let length = 0; length < bytes.length; length += 7) {
    expect(() => readSafetensors(bytes.subarray(0, length))).toThrow(/not a whole safetensors file/);
  }
});

test.each([
  ["F16", [0x3c00, 0xc100, 0x3800]],
  ["BF16", [0x3f80, 0xc020, 0x3f00]],
])("%s weights read as floats", (dtype, bits) => {
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape: [3], data_offsets: [0, 6] } }));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  const { x } = readSafetensors(Buffer.concat([length, header, Buffer.from(Uint16Array.from(bits).buffer)])).tensors;
  expect([...x.data]).toEqual([1, -2.5, 0.5]);
});

test("int8 keeps large matrices to within half a step, and leaves the rest alone", () => {
  const weights = { "a.weight": noise([40, 32], 1), "b.table": noise([50, 32], 2), "a.bias": noise([32], 3) };
  const small = quantized(weights);
  expect(Math.max(...small["a.weight"].data.map(Math.abs))).toBe(64);
  expect(small["a.bias"]).toBe(weights["a.bias"]);
  for (const [name, { data }] of Object.entries(dequantized(small))) {
    const largest = Math.max(...weights[name].data.map(Math.abs));
    expect(Math.max(...data.map((value, i) => Math.abs(value - weights[name].data[i])))).toBeLessThanOrEqual(
      largest / 127,
    );
  }
});
