import { MessageChannel, receiveMessageOnPort, type Worker } from "node:worker_threads";
import { Piscina } from "piscina";
import type { Progress, WorkOptions } from "../bank/types.js";
import { ReckonerError } from "../math/errors.js";
import { packagePath } from "../node/package-root.js";
import { FieldError } from "./errors.js";
import type { ToolOptions, Tools } from "./tools.js";
import type { Reply, Task } from "./worker.js";

type InputOf<Name extends keyof Tools> = Parameters<Tools[Name]>[0];
type ResultOf<Name extends keyof Tools> = Awaited<ReturnType<Tools[Name]>>;

export interface Pool {
  readonly size: number;
  /** Tasks that are running or waiting. */
  readonly pending: number;
  readonly threads: Worker[];
  /** Throws `busy` when the queue is full. A request is admitted once, so that a batch is never refused halfway. */
  admit(): void;
  run<Name extends keyof Tools>(tool: Name, input: InputOf<Name>): Promise<ResultOf<Name>>;
  /** For long work, which reports progress and can be stopped. The result comes as JSON. */
  runJob<Name extends keyof Tools>(tool: Name, input: InputOf<Name>, work?: WorkOptions): Promise<string>;
  close(): Promise<void>;
}

export interface PoolOptions {
  size: number;
  /** How many tasks may wait for a worker. */
  queue: number;
  onWorkerLost(): void;
}

/** The limits keep any one request far below this, so a worker that passes it is stuck and is replaced. */
const STUCK_AFTER_MS = 120_000;

/** The threads start with the first task. */
export function createPool(tools: ToolOptions, { size, queue, onWorkerLost }: PoolOptions): Pool {
  let threads: Piscina<Task, Reply> | undefined;
  let [pending, closing] = [0, false];

  function start(): Piscina<Task, Reply> {
    const started = new Piscina<Task, Reply>({
      filename: packagePath("dist/server/worker.js"),
      workerData: tools,
      minThreads: size,
      maxThreads: size,
      stricterFIFO: true,
      recordTiming: false,
      // An idle worker must still hear its database connection.
      atomics: "disabled",
    });
    // Piscina replaces the worker, and `workerDestroy` reports it.
    started.on("error", () => {});
    started.on("workerDestroy", () => closing || onWorkerLost());
    return started;
  }

  async function send(task: Task, signal?: AbortSignal): Promise<unknown> {
    if (closing) throw new ReckonerError("stopping", "The server is stopping.");
    threads ??= start();
    pending++;
    const reply = await threads
      .run(task, { signal, transferList: task.job && ([task.job.port] as never) })
      .catch(() => Promise.reject(new ReckonerError("worker-lost", "The worker stopped, and is being replaced.")))
      .finally(() => pending--);
    if ("result" in reply) return reply.result;
    const { error, code, field } = reply.failure;
    throw field === undefined ? new ReckonerError(code, error) : new FieldError(field, error, code);
  }

  return {
    size,
    get pending() {
      return pending;
    },
    get threads() {
      return threads?.threads ?? [];
    },
    admit() {
      if (pending >= size + queue)
        throw new ReckonerError("busy", `The server is busy: its queue of ${queue} is full. Try again shortly.`);
    },
    async run(tool, input) {
      const stuck = new AbortController();
      const timer = setTimeout(() => stuck.abort(), STUCK_AFTER_MS).unref();
      return send({ tool, input }, stuck.signal).finally(() => clearTimeout(timer)) as never;
    },
    async runJob(tool, input, { onProgress = () => {}, signal } = {}) {
      const { port1: inbox, port2: port } = new MessageChannel();
      const cancelled = new Int32Array(new SharedArrayBuffer(4));
      const cancel = (): number => Atomics.store(cancelled, 0, 1);
      if (signal?.aborted) cancel();
      signal?.addEventListener("abort", cancel);
      inbox.on("message", onProgress);
      try {
        return (await send({ tool, input, job: { port, cancelled } })) as string;
      } finally {
        // The result travels on another port, and may overtake the last progress.
        for (let late = receiveMessageOnPort(inbox); late; late = receiveMessageOnPort(inbox))
          onProgress(late.message as Progress);
        signal?.removeEventListener("abort", cancel);
        inbox.close();
      }
    },
    async close() {
      closing = true;
      if (!threads) return;
      const pool = threads;
      // Ending a thread inside native code can bring the process down, so each finishes and lets go first.
      while (pending > 0) await new Promise((resolve) => setTimeout(resolve, 10));
      await Promise.allSettled(pool.threads.map(() => pool.run({ tool: "close", input: undefined })));
      await pool.destroy();
    },
  };
}
