// Named weights, as floats or int8. An int8 matrix `name` has its scales beside it, in `name:scale`:
// shaped [columns] for a linear layer, and [rows, 1] for an embedding table.
import { ReckonerError } from "../math/errors.js";
import { type FloatTensor, floats, type Tensor, type Tensors } from "./tensor.js";

export type Weights = Tensors;
export type FloatWeights = Record<string, FloatTensor>;

const SCALE = ":scale";

function stored(weights: Weights, name: string, shape: number[]): Tensor {
  const tensor = weights[name];
  if (!tensor) throw new ReckonerError("bad-model", `the weight "${name}" is missing`);
  if (String(tensor.shape) !== String(shape)) {
    throw new ReckonerError("bad-model", `the weight "${name}" has shape [${tensor.shape}], not [${shape}]`);
  }
  return tensor;
}

function scalesOf(weights: Weights, name: string): FloatTensor {
  const [rows, columns] = weights[name].shape;
  return stored(
    weights,
    name + SCALE,
    weights[name + SCALE]?.shape.length === 2 ? [rows, 1] : [columns],
  ) as FloatTensor;
}

/** Rows of a matrix as floats, one after another. */
export function rowsOf(weights: Weights, name: string, rows: ArrayLike<number>): Float32Array {
  const { data, shape } = weights[name] as Tensor<Float32Array | Int8Array>;
  const width = shape[1];
  const result = new Float32Array(rows.length * width);
  const scales = data instanceof Int8Array ? scalesOf(weights, name) : undefined;
  const byRow = scales?.shape.length === 2;
  for (let i = 0; i < rows.length; i++) {
    result.set(data.subarray(rows[i] * width, (rows[i] + 1) * width), i * width);
    if (!scales) continue;
    for (let column = 0; column < width; column++) result[i * width + column] *= scales.data[byRow ? rows[i] : column];
  }
  return result;
}

/** A weight as floats, checked against the shape that the model expects. */
export function weightOf(weights: Weights, name: string, shape: number[]): FloatTensor {
  const tensor = stored(weights, name, shape);
  if (tensor.data instanceof Float32Array) return tensor as FloatTensor;
  return { data: rowsOf(weights, name, [...Array(shape[0]).keys()]), shape };
}

/** A linear layer's int8 matrix with its scales, or undefined when it is stored as floats. */
export function int8Matrix(
  weights: Weights,
  name: string,
  shape: number[],
): { matrix: Tensor; scales: Tensor } | undefined {
  const matrix = stored(weights, name, shape);
  return matrix.data instanceof Int8Array ? { matrix, scales: scalesOf(weights, name) } : undefined;
}

export function dequantized(weights: Weights): FloatWeights {
  const names = Object.keys(weights).filter((name) => !name.endsWith(SCALE));
  return Object.fromEntries(names.map((name) => [name, weightOf(weights, name, weights[name].shape)]));
}

// Without VNNI, x86 adds pairs of byte products in 16 bits. Weights within ±64 cannot overflow that sum,
// so a model gives the same answers on every CPU.
const LINEAR_RANGE = 64;
const TABLE_RANGE = 127;
const SMALLEST_QUANTIZED = 32;

/** Stores large `.weight` matrices and `.table`s as int8; everything else is small, and stays as it is. */
export function quantized(weights: FloatWeights): Weights {
  const result: Weights = {};
  for (const [name, tensor] of Object.entries(weights)) {
    const byRow = name.endsWith(".table");
    const large = tensor.shape.length === 2 && Math.min(...tensor.shape) >= SMALLEST_QUANTIZED;
    if (!large || !(byRow || name.endsWith(".weight"))) {
      result[name] = tensor;
      continue;
    }
    const [rows, columns] = tensor.shape;
    const scales = floats(byRow ? [rows, 1] : [columns], 1e-12);
    const group = (i: number): number => (byRow ? Math.floor(i / columns) : i % columns);
    const range = byRow ? TABLE_RANGE : LINEAR_RANGE;
    tensor.data.forEach((value, i) => {
      scales.data[group(i)] = Math.max(scales.data[group(i)], Math.abs(value) / range);
    });
    const data = new Int8Array(tensor.data.length).map((_, i) => Math.round(tensor.data[i] / scales.data[group(i)]));
    result[name] = { data, shape: tensor.shape };
    result[name + SCALE] = scales;
  }
  return result;
}
