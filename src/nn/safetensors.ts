// The safetensors format: an 8-byte header length, a JSON header, then the tensors' bytes.
import { ReckonerError } from "../math/errors.js";
import { bytesOf, type ElementType, elementType, sizeOf, type TensorData, type Tensors } from "./tensor.js";

export interface TensorFile {
  tensors: Tensors;
  metadata: Record<string, string>;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const DTYPES: Record<ElementType, string> = { float32: "F32", int32: "I32", int64: "I64", int8: "I8", uint8: "U8" };

function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

function decode(dtype: string, bytes: Uint8Array): TensorData {
  if (dtype === "I8") return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  if (dtype === "U8") return bytes;
  // A copy, since wider elements must be aligned and the format does not promise that.
  const { buffer } = new Uint8Array(bytes);
  if (dtype === "F32") return new Float32Array(buffer);
  if (dtype === "I32") return new Int32Array(buffer);
  if (dtype === "I64") return new BigInt64Array(buffer);
  if (dtype === "F16") return Float32Array.from(new Uint16Array(buffer), halfToFloat);
  if (dtype === "BF16") return new Float32Array(Uint32Array.from(new Uint16Array(buffer), (bits) => bits << 16).buffer);
  throw new Error(`the element type ${dtype} is not supported`);
}

export function readSafetensors(bytes: Uint8Array): TensorFile {
  try {
    const bodyStart = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
    if (bodyStart > bytes.length) throw new Error("its header is cut short");
    const { __metadata__: metadata = {}, ...entries } = JSON.parse(
      new TextDecoder().decode(bytes.subarray(8, bodyStart)),
    );
    const tensors: Tensors = {};
    for (const [name, { dtype, shape, data_offsets }] of Object.entries<Entry>(entries)) {
      const [start, end] = data_offsets.map((offset) => bodyStart + offset);
      if (end > bytes.length) throw new Error("it is cut short");
      tensors[name] = { data: decode(dtype, bytes.subarray(start, end)), shape };
      if (tensors[name].data.length !== sizeOf(shape)) throw new Error(`"${name}" does not fill its shape`);
    }
    return { tensors, metadata };
  } catch (error) {
    const cause = (error as Error).constructor === Error ? (error as Error).message : "its header is unreadable";
    throw new ReckonerError("bad-model", `not a whole safetensors file: ${cause}`, { cause: error });
  }
}

/** The file's bytes in pieces, so that a large checkpoint is never copied whole. */
export function writeSafetensors({ tensors, metadata }: TensorFile): Uint8Array[] {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let offset = 0;
  for (const [name, { data, shape }] of Object.entries(tensors)) {
    header[name] = { dtype: DTYPES[elementType(data)], shape, data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const head = new Uint8Array(8 + Math.ceil(json.length / 8) * 8).fill(0x20);
  new DataView(head.buffer).setBigUint64(0, BigInt(head.length - 8), true);
  head.set(json, 8);
  return [head, ...Object.values(tensors).map(({ data }) => bytesOf(data))];
}
