// The solver as users get it: the models, with a bank as their memory and the fallback behind them.
import { loadSolver as loadModels, type ModelOptions } from "../node/load-solver.js";
import { type FallbackOptions, withFallback } from "../solver/fallback/index.js";
import type { Solver } from "../solver/solver.js";
import { bankMemory } from "./memory.js";
import type { Bank } from "./types.js";

export interface SolverOptions extends ModelOptions, FallbackOptions {
  /** Solved problems to recall from: a bank's path or URL, or an open bank, which stays open. The default is the starter bank. */
  bank?: string | Bank;
}

export async function loadSolver({ bank: given, ...options }: SolverOptions = {}): Promise<Solver> {
  let opening: Promise<Bank> | undefined;
  async function bank(): Promise<Bank> {
    if (typeof given === "object") return given;
    opening ??= import("./index.js").then(({ openBank }) => openBank(given, { solver, create: false }));
    return opening;
  }
  async function close(): Promise<void> {
    await (await opening?.catch(() => undefined))?.close();
    opening = undefined;
    await solver.close();
  }
  const solver = await loadModels(options, bankMemory(bank, given !== undefined));
  const asking = withFallback({ ...solver, close }, options, async (text) => (await bank()).search(text));
  // A mistyped bank is found now, and not at the first hard problem.
  if (given !== undefined) await bank();
  return asking;
}
