import type { ElementType, Tensor } from "./tensor.js";
import { type Weights, weightOf } from "./weights.js";

/** A length that is known only when the graph runs. */
export const ANY = -1;

/** A tensor inside a graph. Its rank, and which of its axes have length 1, are always known. */
export interface Value {
  graph: Graph;
  name: string;
  shape: number[];
}

export type Attributes = Record<string, number | number[] | { float: number }>;

export interface GraphNode {
  /** An ONNX operator; a `com.microsoft` one is written `ms.Name`. */
  op: string;
  inputs: string[];
  outputs: string[];
  attributes: Attributes;
}

/** How a parameter starts when no checkpoint has it: a constant, or normal noise. */
export type Initial = { fill: number } | { deviation: number };

export interface ParameterSpec {
  shape: number[];
  initial: Initial;
}

/** For each input of an operation, how to get its gradient from the output's. */
export type Pullbacks = [input: Value, pull: (gradient: Value) => Value][];

export interface GraphOptions {
  /** Bakes these weights in, for inference. Without them, parameters are inputs that a trainer feeds. */
  weights?: Weights;
  /** Turns dropout on. */
  dropout?: boolean;
}

/** An ONNX graph under construction, with the tape that autodiff walks back. */
export class Graph {
  readonly nodes: GraphNode[] = [];
  readonly inputs = new Map<string, { type: ElementType; shape: number[] }>();
  readonly constants = new Map<string, Tensor>();
  readonly parameters = new Map<string, ParameterSpec>();
  readonly tape: { output: Value; pullbacks: Pullbacks }[] = [];
  dropoutSites = 0;

  constructor(readonly options: GraphOptions = {}) {}

  input(name: string, shape: number[], type: ElementType = "float32"): Value {
    this.inputs.set(name, { type, shape });
    return { graph: this, name, shape };
  }

  constant(tensor: Tensor, name = `constant${this.constants.size}`): Value {
    this.constants.set(name, tensor);
    return { graph: this, name, shape: tensor.shape };
  }

  scalar(value: number): Value {
    return this.constant({ data: Float32Array.of(value), shape: [] }, `scalar(${value})`);
  }

  integers(values: readonly number[]): Value {
    return this.constant({ data: BigInt64Array.from(values, BigInt), shape: [values.length] }, `integers(${values})`);
  }

  parameter(name: string, shape: number[], initial: Initial): Value {
    this.parameters.set(name, { shape, initial });
    const { weights } = this.options;
    return weights ? this.constant(weightOf(weights, name, shape), name) : this.input(name, shape);
  }

  /** Adds a node with no gradient. */
  node(op: string, inputs: Value[], shape: number[], attributes: Attributes = {}): Value {
    return this.nodeWithOutputs(op, inputs, [shape], attributes)[0];
  }

  nodeWithOutputs(op: string, inputs: Value[], shapes: number[][], attributes: Attributes = {}): Value[] {
    const outputs = shapes.map((shape, i) => ({ graph: this, name: `${op}${this.nodes.length}.${i}`, shape }));
    const names = (values: Value[]): string[] => values.map((value) => value.name);
    this.nodes.push({ op, inputs: names(inputs), outputs: names(outputs), attributes });
    return outputs;
  }

  /** Makes `output` differentiable. */
  record(output: Value, ...pullbacks: Pullbacks): Value {
    this.tape.push({ output, pullbacks });
    return output;
  }
}
