export type TensorData = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;

export interface Tensor<Data extends TensorData = TensorData> {
  data: Data;
  shape: number[];
}

export type FloatTensor = Tensor<Float32Array>;
export type Tensors = Record<string, Tensor>;
export type ElementType = "float32" | "int32" | "int64" | "int8" | "uint8";

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function floats(shape: number[], fill = 0): FloatTensor {
  const data = new Float32Array(sizeOf(shape));
  return { data: fill === 0 ? data : data.fill(fill), shape };
}

export function indices(values: readonly number[]): Tensor<Int32Array> {
  return { data: Int32Array.from(values), shape: [values.length] };
}

export function elementType(data: TensorData): ElementType {
  if (data instanceof Float32Array) return "float32";
  if (data instanceof Int32Array) return "int32";
  if (data instanceof BigInt64Array) return "int64";
  return data instanceof Int8Array ? "int8" : "uint8";
}

export function bytesOf(data: TensorData): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

export function transposed({ data, shape: [rows, columns] }: FloatTensor): FloatTensor {
  const result = floats([columns, rows]);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result.data[column * rows + row] = data[row * columns + column];
  }
  return result;
}

/** Rows of one length as a matrix. */
export function stacked(rows: Float32Array[]): FloatTensor {
  const matrix = floats([rows.length, rows[0].length]);
  for (const [at, row] of rows.entries()) matrix.data.set(row, at * row.length);
  return matrix;
}

/**
 * Frees tensors now, by sending their memory to a closed port. Left to the collector, a step's gradients start a
 * collection of the whole heap, training set included, at almost every step.
 */
export function discard(tensors: Tensor[]): void {
  const { port1: port } = new MessageChannel();
  port.close();
  port.postMessage(null, [...new Set(tensors.map(({ data }) => data.buffer as ArrayBuffer))]);
}
