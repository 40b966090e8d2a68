// The main thread only checks, queues and replies. Whatever can take time runs in a worker.
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf, ReckonerError } from "../math/errors.js";
import { usableThreads } from "../node/cores.js";
import { packagePath } from "../node/package-root.js";
import type { FallbackOptions } from "../solver/fallback/index.js";
import { createApp } from "./app.js";
import { type Access, isLoopback, originOf } from "./guards.js";
import { createMetrics } from "./metrics.js";
import { createPool, type Pool } from "./pool.js";
import type { ToolOptions } from "./tools.js";

export interface ServerOptions {
  host?: string;
  port?: number;
  token?: string;
  allowOrigin?: string[];
  workers?: number;
  queue?: number;
  /** In megabytes. */
  maxUpload?: number;
  /** Seconds that requests in flight get once the server is told to stop. */
  grace?: number;
  page?: string;
  /** Goes to `loadSolver` whole, in each worker. */
  tools?: ToolOptions;
  fallback?: FallbackOptions;
  log?(line: string): void;
}

export interface RunningServer {
  url: string;
  pool: Pool;
  /** Takes no new request, finishes those in flight, and lets go of the bank. */
  close(): Promise<void>;
}

const QUEUE_A_WORKER = 32;
const WAITING_JOBS = 8;
// Keep-alive outlasts a load balancer's usual minute, so that it never reuses a connection as we close it.
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 120_000, keepAliveTimeout: 65_000 };
const LISTEN_ERRORS: Record<string, string> = {
  EADDRINUSE: "another program has that port. Choose another with --port",
  EACCES: "permission is denied. Choose a port above 1023",
  EADDRNOTAVAIL: "it is not an address of this machine",
  ENOTFOUND: "there is no such host",
};

function cannotListen(place: string, error: NodeJS.ErrnoException): never {
  throw new ReckonerError(
    "listen",
    `Cannot listen on ${place}: ${LISTEN_ERRORS[error.code ?? ""] ?? messageOf(error)}.`,
  );
}

function accessOf(host: string, address: string, { token, allowOrigin = [] }: ServerOptions): Access {
  const loopback = isLoopback(address);
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new ReckonerError("bad-input", "A token must be visible ASCII characters, with no spaces.");
  if (!loopback && token === undefined)
    throw new ReckonerError("bad-input", `Other machines can reach ${host}, so set RECKONER_TOKEN or give --token.`);
  return { loopback, host, token, origins: allowOrigin.map(originOf) };
}

async function drain(server: Server, graceSeconds: number): Promise<void> {
  const closed = once(server.close(), "close");
  // A connection that was busy when the server closed would otherwise idle until its keep-alive ends.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), 1000 * graceSeconds);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { host = "127.0.0.1", port = 8080, workers = usableThreads(4), fallback = {} } = options;
  const { address } = await lookup(host).catch((error) => cannotListen(host, error));
  const access = accessOf(host, address, options);

  // Requests are many and small, so one thread for each of several workers beats several threads for one.
  const tools = { ...options.tools, threads: options.tools?.threads ?? 1 };
  const metrics = createMetrics(() => ({ requests: pool.pending, jobs: jobs.pending }));
  function onWorkerLost(): void {
    metrics.countLostWorker();
    process.stderr.write("reckoner: a worker stopped, and is being replaced\n");
  }
  const pool = createPool(tools, { size: workers, queue: options.queue ?? QUEUE_A_WORKER * workers, onWorkerLost });
  const jobs = createPool(tools, { size: 1, queue: WAITING_JOBS, onWorkerLost });
  const closePools = (): Promise<unknown> => Promise.all([pool.close(), jobs.close()]);
  let stopping: Promise<void> | undefined;

  try {
    const [abilities] = await Promise.all(Array.from({ length: workers }, () => pool.run("warm", undefined)));
    const app = createApp({
      ...abilities,
      starter: (tools.bank ?? "starter") === "starter",
      uploadBytes: (options.maxUpload ?? 32) * 1024 ** 2,
      page: options.page ?? packagePath("dist/page"),
      isStopping: () => stopping !== undefined,
      log: options.log,
      pool,
      jobs,
      access,
      metrics,
      fallback,
    });
    const server = createServer(TIMEOUTS, getRequestListener(app.fetch));
    await once(server.listen(port, address), "listening").catch((error) => cannotListen(`${host}:${port}`, error));
    return {
      url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
      pool,
      close() {
        stopping ??= drain(server, options.grace ?? 30).then(async () => void (await closePools()));
        return stopping;
      },
    };
  } catch (error) {
    await closePools();
    throw error;
  }
}
