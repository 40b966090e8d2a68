import { type Command, Option } from "commander";
import { ReckonerError } from "../math/errors.js";
import type { ServerOptions } from "../server/server.js";
import type { ToolOptions } from "../server/tools.js";
import type { FallbackOptions } from "../solver/fallback/index.js";
import { between, wholeNumber } from "./arguments.js";
import { printJson, printLine, warn } from "./output.js";
import { addFallbackOptions, addSolverOptions } from "./solve.js";

export type ServiceFlags = ToolOptions & FallbackOptions & { json?: boolean };
type Flags = ServiceFlags & Omit<ServerOptions, "log"> & { log?: boolean };

/** A service asks the language model by itself, so the solver must not be told to as well. */
export function splitFlags(flags: ServiceFlags): { tools: ToolOptions; fallback: FallbackOptions } {
  const { fallbackUrl, fallbackModel, fallbackTimeout, json: _, ...tools } = flags;
  const fallbackKey = process.env.RECKONER_FALLBACK_KEY;
  return { tools, fallback: { fallbackUrl, fallbackModel, fallbackTimeout, fallbackKey } };
}

export function asWrongCall(command: Command, error: unknown): never {
  if (error instanceof ReckonerError && error.code === "bad-input") command.error(`error: ${error.message}`);
  throw error;
}

/** Once this has fired the signals act as usual again, so a second one ends the process at once. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the HTTP API and the web page")
    .option("--host <address>", "where to listen; beyond loopback it needs a token (default: 127.0.0.1)")
    .option("--port <n>", "0 takes any free port (default: 8080)", between(0, 65_535))
    .addOption(new Option("--token <token>", "require this bearer token").env("RECKONER_TOKEN"))
    .option("--allow-origin <origin...>", "other sites that may call from a browser, or a reverse proxy's address")
    .option("--read-only", "refuse every change to the bank")
    .option("--workers <n>", "threads that solve (default: one a core, up to 4)", between(1, 256))
    .option("--queue <n>", "requests that may wait for a worker (default: 32 a worker)", wholeNumber(0))
    .option("--max-upload <megabytes>", "the largest file to import (default: 32)", between(1, 1024))
    .option("--grace <seconds>", "how long requests in flight get after SIGTERM (default: 30)", between(0, 86_400))
    .option("--log", "print a line for each request, which never holds its text")
    .option("--json", "print the address as JSON");
  addFallbackOptions(addSolverOptions(command)).action(async (flags: Flags) => {
    const { host, port, token, allowOrigin, workers, queue, maxUpload, grace, log, ...rest } = flags;
    const listening = { host: host || undefined, port, token: token || undefined, allowOrigin };
    const { startServer } = await import("../server/server.js");
    const server = await startServer({
      ...listening,
      ...splitFlags(rest),
      workers,
      queue,
      maxUpload,
      grace,
      log: log ? warn : undefined,
    }).catch((error) => asWrongCall(command, error));
    const stopped = stopSignal();
    await (flags.json ? printJson({ url: server.url }) : printLine(`Reckoner is listening on ${server.url}`));
    await stopped;
    warn("Stopping, once the requests in flight are done.");
    await server.close();
  });
}
