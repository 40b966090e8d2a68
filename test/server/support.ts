import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";
import { start } from "../support/cli.js";

type Options = { method?: string; body?: unknown; headers?: Record<string, string> };

/** Over node:http, because fetch will not send every header and path as given. */
export async function send(url: string, path: string, { method, body, headers }: Options = {}) {
  const bytes = body === undefined || typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body);
  const outgoing = request(url, {
    path,
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...(body !== undefined && { "content-type": "application/json" }), ...headers },
  });
  const [response] = await once(outgoing.end(bytes), "response");
  // The server may refuse a large body and hang up before all of it is sent.
  outgoing.on("error", () => {});
  const received = await buffer(response);
  const isJson = response.headers["content-type"]?.startsWith("application/json");
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes: received,
    text: received.toString(),
    json: isJson && received.length > 0 ? JSON.parse(received.toString()) : undefined,
  };
}

/** Starts the built command on a free port, with one worker unless told otherwise. */
export async function serve(args: string[] = [], env = {}) {
  const child = start(["serve", "--port", "0", "--workers", "1", "--json", ...args], { env });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const exited = once(child, "close").then(([status, signal]) => status ?? signal);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (!line) throw new Error(`The server did not start: ${log}`);
  const url = JSON.parse(line).url.replace("0.0.0.0", "127.0.0.1");
  return {
    url,
    log: () => log,
    get: (path: string, headers?: Options["headers"]) => send(url, path, { headers }),
    post: (path: string, body: unknown = {}, headers?: Options["headers"]) => send(url, path, { body, headers }),
    send: (method: string, path: string, options?: Options) => send(url, path, { method, ...options }),
    stop() {
      child.kill("SIGTERM");
      return exited;
    },
  };
}

export type Served = Awaited<ReturnType<typeof serve>>;
type Reply = string | ((response: ServerResponse) => unknown);

export function completion(content: unknown, finish_reason = "stop") {
  return JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason }] });
}

/** A stand-in for a language model. It gives its `replies` in turn, and then repeats the last. */
export async function languageModel(...replies: Reply[]) {
  // biome-ignore lint/suspicious/noExplicitAny: the tests look into whatever JSON was sent
  const requests: { path?: string; headers: IncomingHttpHeaders; body: any }[] = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || "null");
    const reply = replies[Math.min(requests.length, replies.length - 1)];
    requests.push({ path: incoming.url, headers: incoming.headers, body });
    if (typeof reply === "string") response.end(completion(reply));
    else reply(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

/** No model is certain of this, so `minConfidence: 1` declines it. */
export const DOUBTFUL = {
  text: "A zeppelin hauls 46 quinces and 19 medlars, and then 8 medlars tumble out. How many fruits are still aboard?",
  minConfidence: 1,
};
