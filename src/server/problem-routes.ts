import { z } from "zod";
import type { FallbackOptions } from "../solver/fallback/index.js";
import type { Solution } from "../solver/solution.js";
import { failureOf } from "./errors.js";
import { solverOf } from "./fallback.js";
import type { Metrics } from "./metrics.js";
import type { Pool } from "./pool.js";
import * as requests from "./requests.js";
import * as results from "./results.js";
import { type App, addRoute, json } from "./route.js";

/** Keeps order. Only `width` items are under way at once, so a batch takes turns with other requests. */
async function mapInTurns<T, U>(items: T[], width: number, change: (item: T, at: number) => Promise<U>): Promise<U[]> {
  const changed: U[] = [];
  const entries = items.entries();
  async function takeTurns(): Promise<void> {
    for (const [at, item] of entries) changed[at] = await change(item, at);
  }
  await Promise.all(Array.from({ length: width }, takeTurns));
  return changed;
}

export function addProblemRoutes(app: App, pool: Pool, metrics: Metrics, fallback: FallbackOptions): void {
  /** Adds the route, and its twin for batches. */
  function offer<Body extends z.ZodType>(
    name: string,
    summary: string,
    body: Body,
    result: z.ZodType,
    handle: (input: z.output<Body>) => Promise<object>,
  ): void {
    addRoute(app, { method: "post", path: `/v1/${name}`, name, summary, body, result, pool, handle });

    async function handleItem(item: unknown, at: number): Promise<object> {
      try {
        return await handle(requests.validate(body, item, ["items", at]));
      } catch (error) {
        const id = (item as { id?: unknown } | null)?.id;
        return { id: typeof id === "string" || typeof id === "number" ? id : null, ...failureOf(error) };
      }
    }

    addRoute(app, {
      method: "post",
      path: `/v1/${name}/batch`,
      name: `${name}Batch`,
      summary: `As /v1/${name}, for several items in order. A bad item gets an error and never stops the others.`,
      body: requests.batchOf(z.unknown()),
      takes: json(requests.batchOf(body)),
      result: z.object({ results: z.array(z.union([result, results.failure])) }),
      pool,
      handle: async ({ items }, c) => ({
        results: await mapInTurns(items, pool.size, async (item, at) =>
          c.env.incoming.socket.destroyed ? null : handleItem(item, at),
        ),
      }),
    });
  }

  // The language model is asked from this thread, so that waiting for it keeps no worker from solving.
  const solver = solverOf(
    { solve: (input) => pool.run("solve", input), search: (input) => pool.run("search", input) },
    fallback,
  );

  async function solve(request: z.output<typeof requests.solveRequest>): Promise<Solution> {
    const { id, text, hasFigure, minConfidence, method } = request;
    const solution = await solver.solve({ id: id?.toString(), text, hasFigure }, { minConfidence, method });
    metrics.countSolution(solution);
    return solution;
  }

  offer("solve", "Solve a word problem, or decline it.", requests.solveRequest, results.solution, solve);
  offer("compare", "Compare two expressions.", requests.compareRequest, results.comparison, (input) =>
    pool.run("compare", input),
  );
  offer("grade", "Mark a pupil's answer or working.", requests.gradeRequest, results.grade, (input) =>
    pool.run("grade", input),
  );
  offer("hint", "Give the next nudge, without the answer.", requests.hintRequest, results.hint, (input) =>
    pool.run("hint", input),
  );
  offer("search", "Find problems in the bank with the same maths.", requests.searchRequest, results.hits, (input) =>
    pool.run("search", input),
  );
}
