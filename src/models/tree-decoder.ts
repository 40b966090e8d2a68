// The goal decomposer of MWP-NAS (Bin et al., 2023). One call turns every goal of a level into all its children.
//
//   goal + position ─► S slots ─► cross-goal attention ─► inter-attention ─► pointer ─► end, operator or number
//                                 (slots of the level,    (choices, words)                      │          │
//                                  and finished leaves)                                    next goal   leaf form
//
// G goals, S slots a goal, L finished leaves, C choices, D width, P pointer width.
import { ANY, type Value } from "../nn/graph.js";
import {
  attention,
  feedForward,
  HIDDEN,
  keysAndValues,
  layerNorm,
  linear,
  project,
  residual,
  sinusoids,
} from "../nn/layers.js";
import { add, concat, logSoftmax, matmul, reshape, reshapeLike, tanh, unsqueeze } from "../nn/ops.js";
import { type FloatTensor, floats } from "../nn/tensor.js";
import { FORMS } from "./choices.js";
import type { SolverSettings } from "./config.js";
import type { Reading } from "./problem-reader.js";

/** What every level reads about a problem, computed once. The first axis is the problem. */
export type Context = Record<string, Value>;

export function decoderContext({ memory, choices }: Reading, settings: SolverSettings): Context {
  const { graph } = memory;
  const context: Context = {
    choices,
    pointerKeys: linear(choices, "decoder.pointer.choice", settings.pointerWidth), // [B, C, P]
    memoryBias: graph.input("memoryMask", [ANY, 1, 1, ANY]),
    choiceBias: graph.input("choiceMask", [ANY, 1, ANY]),
  };
  for (let layer = 0; layer < settings.layers; layer++) {
    const { keys, values } = keysAndValues(memory, `decoder.${layer}.inter`, settings.heads);
    context[`keys${layer}`] = keys;
    context[`values${layer}`] = values;
  }
  return context;
}

export interface Level {
  /** [G, D] */
  goals: Value;
  /** [L, D]: a dummy slot for each finished leaf, so that deeper goals can see it. */
  leaves?: Value;
  /** [G·S, G·S + L], from `crossGoalMask`. */
  mask: Value;
}

/** Returns the slots, [G, S, D]. `context` has one entry for each goal, or one for all. */
export function decompose({ goals, leaves, mask }: Level, context: Context, settings: SolverSettings): Value {
  const { width, heads } = settings;
  const positions = goals.graph.constant(sinusoids(settings.slots, width), "slotPositions");
  let slots = add(unsqueeze(goals, 1), positions);
  for (let layer = 0; layer < settings.layers; layer++) {
    const [self, inter, dense] = ["self", "inter", "feedForward"].map((part) => `decoder.${layer}.${part}`);
    const level = reshape(slots, [1, ANY, width]); // [1, G·S, D]
    const visible = leaves ? concat(level, unsqueeze(leaves, 0), 1) : level;
    slots = residual(
      slots,
      reshapeLike(attention(level, self, [{ ...keysAndValues(visible, self, heads), bias: mask }]), slots),
      self,
    );
    const memory = { keys: context[`keys${layer}`], values: context[`values${layer}`], bias: context.memoryBias };
    slots = residual(slots, attention(slots, inter, [memory]), inter);
    if (settings.feedForward) slots = residual(slots, feedForward(slots, dense, settings.feedForward), dense);
  }
  return slots;
}

/** Log-probabilities of each slot's choice, [G, S, C], from uᵀ·tanh(W·slot + W′·choice) + slot·W″·choice. */
export function pointer(
  slots: Value,
  context: Context,
  { width, pointerWidth, pointerProduct }: SolverSettings,
): Value {
  const queries = project(slots, "decoder.pointer.slot", pointerWidth);
  const hidden = tanh(add(unsqueeze(queries, 2), unsqueeze(context.pointerKeys, 1))); // [G, S, C, P]
  const scores = add(reshape(project(hidden, "decoder.pointer.score", 1), [0, 0, 0]), context.choiceBias);
  if (!pointerProduct) return logSoftmax(scores);
  const wanted = project(slots, "decoder.pointer.product", width, { fill: 0 });
  return logSoftmax(add(scores, matmul(wanted, context.choices, { transposeB: true, factor: 0.5 * width ** -0.5 })));
}

/** Log-probabilities of the leaf forms. `slots` and `chosen` are [..., D], and broadcast together. */
export function leafForms(slots: Value, chosen: Value, { pointerWidth, formSeesNumber }: SolverSettings): Value {
  const own = linear(slots, "decoder.form.slot", pointerWidth);
  const hidden = formSeesNumber ? add(own, project(chosen, "decoder.form.number", pointerWidth)) : own;
  return logSoftmax(linear(tanh(hidden), "decoder.form.output", FORMS.length));
}

/** What a slot hands down: an operator's goal, or a leaf's dummy slot. `forms` is one-hot, and zero for operators. */
export function descend(slots: Value, chosen: Value, forms: Value, { width, feedChoiceDown }: SolverSettings): Value {
  const goal = linear(slots, "decoder.goal", width);
  if (!feedChoiceDown) return goal;
  return layerNorm(
    add(add(goal, chosen), project(forms, "decoder.goal.form", width, { deviation: 0.5 })),
    "decoder.goal.norm",
  );
}

/** Lets a slot see the slots and leaves of its own tree. Each list gives the tree that an entry is in, or -1. */
export function crossGoalMask(
  goalTrees: number[],
  leafTrees: number[],
  { slots, crossGoalAttention }: SolverSettings,
): FloatTensor {
  const rows = goalTrees.length * slots;
  const columns = rows + leafTrees.length;
  const mask = floats([rows, columns], HIDDEN);
  for (const [goal, tree] of goalTrees.entries()) {
    const row = mask.data.subarray(goal * slots * columns, (goal * slots + 1) * columns);
    goalTrees.forEach((other, i) => {
      if (crossGoalAttention ? other === tree : i === goal) row.fill(0, i * slots, (i + 1) * slots);
    });
    leafTrees.forEach((other, i) => {
      if (crossGoalAttention && other === tree) row[rows + i] = 0;
    });
    for (let slot = 1; slot < slots; slot++) mask.data.set(row, (goal * slots + slot) * columns);
  }
  return mask;
}
