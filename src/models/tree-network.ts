// The trained network, ready to run on one problem: read it once, then expand goals a level at a time.
// Problems never share a run, because int8 scales would make one problem's answer depend on the others.
import { ANY, Graph } from "../nn/graph.js";
import { toOnnx } from "../nn/onnx.js";
import { softmax, unsqueeze } from "../nn/ops.js";
import type { Runtime } from "../nn/runtime.js";
import { type FloatTensor, floats, type Tensors } from "../nn/tensor.js";
import type { Weights } from "../nn/weights.js";
import { FORMS, firstNumber } from "./choices.js";
import type { NetworkConfig } from "./config.js";
import { wordTable } from "./encoder.js";
import { readerFeeds, readProblems } from "./problem-reader.js";
import type { TokenizedProblem } from "./problem-tokens.js";
import { ROLES } from "./roles.js";
import { crossGoalMask, decoderContext, decompose, descend, leafForms, pointer } from "./tree-decoder.js";

/** A goal or a finished leaf: its vector, and which of the trees being grown it is in. */
export interface Placed {
  state: Float32Array;
  tree: number;
}

export interface Expansion {
  /** [G, S, D] */
  slots: FloatTensor;
  /** Log-probabilities, [G, S, C]. */
  choices: FloatTensor;
  /** Log-probabilities, [G, S, C or 1, forms]. RefMTree has none. */
  forms?: FloatTensor;
}

export interface FilledSlot {
  state: Float32Array;
  choice: number;
  /** Undefined for an operator. */
  form?: number;
}

export interface ReadProblem {
  root: Float32Array;
  /** The probability of each of `OUTCOMES`. */
  outcomes: Float32Array;
  /** The probability of each role, for each quantity in turn. */
  roles?: Float32Array;
  expand(goals: Placed[], leaves: Placed[]): Promise<Expansion>;
  /** The goal or dummy slot that each filled slot hands down. */
  descend(slots: FilledSlot[]): Promise<Float32Array[]>;
}

export interface TreeNetwork {
  read(problem: TokenizedProblem): Promise<ReadProblem>;
  release(): Promise<void>;
}

function stack(rows: Float32Array[]): FloatTensor {
  const result = floats([rows.length, rows[0].length]);
  for (const [i, row] of rows.entries()) result.data.set(row, i * row.length);
  return result;
}

export function rowAt({ data, shape }: FloatTensor, row: number): Float32Array {
  const width = shape[shape.length - 1];
  return data.subarray(row * width, (row + 1) * width);
}

function buildGraphs(config: NetworkConfig, weights: Weights): Uint8Array[] {
  const settings = config.solver;
  const graph = new Graph({ weights });
  const reading = readProblems(graph, config);
  const computed = Object.entries(decoderContext(reading, settings)).map(([name, value]) => ({ name, value }));
  const reader = toOnnx(graph, {
    root: reading.root,
    outcomes: softmax(reading.outcomeLogits),
    ...(reading.roles && { roles: reading.roles }),
    ...Object.fromEntries(computed.map(({ name, value }) => [`context.${name}`, value])),
  });

  const context = Object.fromEntries(
    computed.map(({ name, value }) => [name, graph.input(`context.${name}`, value.shape.with(0, 1))]),
  );
  const [goals, leaves, filled, chosen] = ["goals", "leaves", "filled", "chosen"].map((name) =>
    graph.input(name, [ANY, settings.width]),
  );
  const slots = decompose({ goals, leaves, mask: graph.input("mask", [ANY, ANY]) }, context, settings);
  const expander = toOnnx(graph, {
    slots,
    choices: pointer(slots, context, settings),
    ...(settings.target === "mtree" && {
      forms: leafForms(unsqueeze(slots, 2), unsqueeze(context.choices, 1), settings),
    }),
  });
  const below = descend(filled, chosen, graph.input("chosenForms", [ANY, FORMS.length]), settings);
  return [reader, expander, toOnnx(graph, { below })];
}

export async function loadTreeNetwork(config: NetworkConfig, weights: Weights, runtime: Runtime): Promise<TreeNetwork> {
  const [readerGraph, expanderGraph, descenderGraph] = buildGraphs(config, weights);
  const reader = await runtime.createSession(readerGraph);
  // The decoder's products are too small to repay a second thread.
  const expander = await runtime.createSession(expanderGraph, { threads: 1 });
  const descender = await runtime.createSession(descenderGraph, { threads: 1 });
  const table = wordTable(weights);
  // A graph input may not be empty, so the leaves always include one that no tree sees.
  const hiddenLeaf: Placed = { state: new Float32Array(config.solver.width), tree: -1 };

  async function read(problem: TokenizedProblem): Promise<ReadProblem> {
    const outputs = (await reader.run(readerFeeds([problem], config, table).feeds)) as Record<string, FloatTensor>;
    return {
      root: outputs.root.data,
      outcomes: outputs.outcomes.data,
      roles: outputs.roles?.data.slice(firstNumber(config.solver) * ROLES),
      async expand(goals, finished) {
        const leaves = [...finished, hiddenLeaf];
        const [goalTrees, leafTrees] = [goals, leaves].map((list) => list.map(({ tree }) => tree));
        const feeds: Tensors = {
          ...outputs,
          goals: stack(goals.map(({ state }) => state)),
          leaves: stack(leaves.map(({ state }) => state)),
          mask: crossGoalMask(goalTrees, leafTrees, config.solver),
        };
        return (await expander.run(feeds)) as unknown as Expansion;
      },
      async descend(slots) {
        const { below } = await descender.run({
          filled: stack(slots.map(({ state }) => state)),
          chosen: stack(slots.map(({ choice }) => rowAt(outputs["context.choices"], choice))),
          chosenForms: stack(slots.map(({ form }) => Float32Array.from(FORMS, (_, index) => Number(index === form)))),
        });
        return slots.map((_, row) => rowAt(below as FloatTensor, row));
      },
    };
  }

  return {
    read,
    async release() {
      for (const session of [reader, expander, descender]) await session.release();
    },
  };
}
