// Runs in a worker thread, with its own models and its own connection to the bank.
import type { MessagePort } from "node:worker_threads";
import { workerData } from "piscina";
import type { Progress, WorkOptions } from "../bank/types.js";
import { ReckonerError } from "../math/errors.js";
import { type Failure, failureOf } from "./errors.js";
import { openTools, type Tools } from "./tools.js";

export interface Task {
  tool: keyof Tools;
  input: unknown;
  /** For long work: where progress goes, and a flag that asks it to stop. */
  job?: { port: MessagePort; cancelled: Int32Array };
}

export type Reply = { result: unknown } | { failure: Failure };

const PROGRESS_EVERY_MS = 100;
/** A search embeds the rows that are new, which is saved as it goes. It must not keep a worker for minutes. */
const LONGEST_INDEXING_MS = 20_000;

let opening: Promise<Tools> | undefined;

// Work is stopped where it reports progress. That needs no turn of the event loop, which busy work may never give.
function workOptions({ job }: Task): WorkOptions {
  const controller = new AbortController();
  const started = Date.now();
  let [reported, stage] = [0, ""];
  function onProgress(progress: Progress): void {
    if (job && Atomics.load(job.cancelled, 0))
      controller.abort(new ReckonerError("stopping", "The work was stopped. Send the request again to resume it."));
    if (!job && Date.now() - started > LONGEST_INDEXING_MS)
      controller.abort(new ReckonerError("busy", "The bank's index is being built. Try again shortly."));
    const isNews = progress.stage !== stage || progress.done === progress.total;
    if (!isNews && Date.now() - reported < PROGRESS_EVERY_MS) return;
    [reported, stage] = [Date.now(), progress.stage];
    job?.port.postMessage(progress);
  }
  return { onProgress, signal: controller.signal };
}

export default async function perform(task: Task): Promise<Reply> {
  const work = workOptions(task);
  try {
    opening ??= openTools(workerData).catch((error) => {
      opening = undefined;
      throw error;
    });
    const tool = (await opening)[task.tool] as (input: unknown, work: WorkOptions) => Promise<unknown>;
    const result = await tool(task.input, work);
    // A whole bank's report is large, so it is written out here and not on the thread that answers /healthz.
    return { result: task.job ? JSON.stringify(result) : result };
  } catch (error) {
    return { failure: failureOf(work.signal?.aborted ? work.signal.reason : error) };
  }
}
