// Shares a long file's problems between this thread and workers. Each is still solved alone, so no answer changes.
import type { Pool } from "../server/pool.js";
import type { ToolOptions } from "../server/tools.js";
import type { Solution } from "../solver/solution.js";
import type { ProblemInput, Solver } from "../solver/solver.js";
import { beforeQuitting } from "./output.js";

export interface Lanes extends Pick<Solver, "solve" | "close"> {
  /** How many problems to keep in hand, so that no thread waits. */
  concurrency: number;
}

/** A worker takes as long to start as this many problems take to solve. */
const WORKERS_AFTER = 100;
const WAITING_A_THREAD = 8;

/** `solver` is this thread's, which the caller closes. Each of `workers` loads its own, with `options`. */
export function openLanes(solver: Solver, workers: number, options: ToolOptions): Lanes {
  let starting: Promise<Pool> | undefined;
  let ready: Pool | undefined;
  let [taken, here] = [0, 0];

  async function start(text: string): Promise<Pool> {
    const { createPool } = await import("../server/pool.js");
    const pool = createPool(options, { size: workers, queue: Infinity, onWorkerLost() {} });
    // Whatever stops a worker from solving this would stop this thread too, which reports it.
    await Promise.allSettled(Array.from({ length: workers }, () => pool.run("solve", { text })));
    ready = pool;
    return pool;
  }

  async function close(): Promise<void> {
    const pool = await starting;
    [starting, ready] = [undefined, undefined];
    await pool?.close();
  }
  beforeQuitting(close);

  return {
    concurrency: workers > 0 ? WAITING_A_THREAD * (workers + 1) : 1,
    close,
    async solve(problem: ProblemInput): Promise<Solution> {
      const { id, text, hasFigure } = typeof problem === "string" ? { text: problem } : problem;
      if (++taken === WORKERS_AFTER && workers > 0) starting = start(text);
      if (ready && ready.pending <= workers * here) return ready.run("solve", { id, text, hasFigure });
      here++;
      return solver.solve(problem).finally(() => here--);
    },
  };
}
