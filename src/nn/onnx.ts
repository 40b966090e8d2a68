import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { type AttributeProtoSchema, ModelProtoSchema, type ValueInfoProtoSchema } from "onnx-buf";
import { ANY, type Attributes, type Graph, type GraphNode, type Value } from "./graph.js";
import { bytesOf, type ElementType, elementType } from "./tensor.js";

const ELEMENT_CODES: Record<ElementType, number> = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_CODES = { float: 1, integer: 2, integers: 7 } as const;
const MICROSOFT = "com.microsoft";

function attribute([name, value]: [string, Attributes[string]]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === "number") return { name, type: ATTRIBUTE_CODES.integer, i: BigInt(value) };
  if (Array.isArray(value)) return { name, type: ATTRIBUTE_CODES.integers, ints: value.map(BigInt) };
  return { name, type: ATTRIBUTE_CODES.float, f: value.float };
}

function valueInfo(name: string, type: ElementType, shape?: number[]): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape?.map((length) =>
    length === ANY ? {} : { value: { case: "dimValue" as const, value: BigInt(length) } },
  );
  return {
    name,
    type: { value: { case: "tensorType", value: { elemType: ELEMENT_CODES[type], shape: dim && { dim } } } },
  };
}

/** Serialises the part of `graph` that the named float `outputs` depend on. */
export function toOnnx(graph: Graph, outputs: Record<string, Value>): Uint8Array {
  const naming = Object.entries(outputs).map(
    ([name, value]): GraphNode => ({ op: "Identity", inputs: [value.name], outputs: [name], attributes: {} }),
  );
  const live = new Set(Object.keys(outputs));
  const nodes: GraphNode[] = [];
  for (const node of [...graph.nodes, ...naming].reverse()) {
    if (!node.outputs.some((name) => live.has(name))) continue;
    for (const name of node.inputs) live.add(name);
    nodes.push(node);
  }
  const model = create(ModelProtoSchema, {
    irVersion: 9n,
    opsetImport: [
      { domain: "", version: 20n },
      { domain: MICROSOFT, version: 1n },
    ],
    graph: {
      name: "reckoner",
      node: nodes.reverse().map(({ op, inputs, outputs: output, attributes }) => ({
        opType: op.replace(/^ms\./, ""),
        domain: op.startsWith("ms.") ? MICROSOFT : "",
        input: inputs,
        output,
        attribute: Object.entries(attributes).map(attribute),
      })),
      input: [...graph.inputs]
        .filter(([name]) => live.has(name))
        .map(([name, { type, shape }]) => valueInfo(name, type, shape)),
      output: Object.keys(outputs).map((name) => valueInfo(name, "float32")),
      initializer: [...graph.constants]
        .filter(([name]) => live.has(name))
        .map(([name, { data, shape }]) => ({
          name,
          dims: shape.map(BigInt),
          dataType: ELEMENT_CODES[elementType(data)],
          rawData: bytesOf(data) as Uint8Array<ArrayBuffer>,
        })),
    },
  });
  return toBinary(ModelProtoSchema, model);
}
