import { ReckonerError } from "../math/errors.js";
import type { Solver } from "../solver/solver.js";
import type { Database } from "./database.js";
import type { Progress, WorkOptions } from "./types.js";

/** What every job on a bank is handed. */
export interface Context {
  database: Database;
  /** Loads the solver when it is first needed. */
  solver(): Promise<Solver>;
}

/** Undefined for a text that is past one of the solver's limits. Such a row is kept, and the model passes it over. */
export async function withinLimits<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ReckonerError && error.code === "limit") return undefined;
    throw error;
  }
}

/** A function to call after each piece of work. It reports progress, and throws once the caller has aborted. */
export function stepper(
  stage: Progress["stage"],
  total: number | undefined,
  options: WorkOptions,
): (done: number) => void {
  let sum = 0;
  options.signal?.throwIfAborted();
  return (done) => {
    sum += done;
    options.onProgress?.({ stage, done: sum, total: total === undefined ? undefined : Math.max(total, sum) });
    options.signal?.throwIfAborted();
  };
}

export function checkWhole(name: string, value: number, least: number, most = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new ReckonerError("bad-input", `${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

export function noSuchRow(id: string): ReckonerError {
  return new ReckonerError("not-found", `The bank has no row with the id "${id}".`);
}
