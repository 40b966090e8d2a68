import type { Value } from "./graph.js";

/**
 * Reverse-mode differentiation: adds the backward pass of a scalar `loss` to its graph.
 * Returns the gradient of each named input or parameter that the loss depends on.
 */
export function gradients(loss: Value, names: Iterable<string>): Map<string, Value> {
  const { graph } = loss;
  const wanted = new Set(names);
  const tape = [...graph.tape];

  // Masks and labels need no gradient, and neither does anything made from them alone.
  const needed = new Set(wanted);
  for (const { output, pullbacks } of tape) {
    if (pullbacks.some(([input]) => needed.has(input.name))) needed.add(output.name);
  }

  const found = new Map([[loss.name, graph.scalar(1)]]);
  for (const { output, pullbacks } of tape.reverse()) {
    const gradient = found.get(output.name);
    if (!gradient) continue;
    for (const [input, pull] of pullbacks) {
      if (!needed.has(input.name)) continue;
      const part = pull(gradient);
      const earlier = found.get(input.name);
      found.set(input.name, earlier ? graph.node("Add", [earlier, part], input.shape) : part);
    }
  }
  return new Map([...found].filter(([name]) => wanted.has(name)));
}
