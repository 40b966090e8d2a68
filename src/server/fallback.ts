import { type FallbackOptions, withFallback } from "../solver/fallback/index.js";
import type { ProblemInput, SolveOptions, Solver } from "../solver/solver.js";
import type { Tools } from "./tools.js";

/** The `solve` tool, but asking the language model when it declines, with examples from the `search` tool. */
export function solverOf(tools: Pick<Tools, "solve" | "search">, fallback: FallbackOptions): Pick<Solver, "solve"> {
  return withFallback(
    {
      solve: (problem: ProblemInput, options?: SolveOptions) =>
        tools.solve({ ...(typeof problem === "string" ? { text: problem } : problem), ...options }),
    },
    fallback,
    async (text) => (await tools.search({ text })).hits,
  );
}
