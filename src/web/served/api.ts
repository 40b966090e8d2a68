// The HTTP API, as the page calls it. Paths are relative, so the page works under a proxy's prefix.
import { ReckonerError } from "../../math/errors.js";
import type { Work } from "../hooks.js";

interface Call {
  method?: string;
  query?: Record<string, string | number | undefined>;
  /** A file is sent as it is, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
}

const TOKEN_KEY = "reckoner-token";
const LINES = "application/x-ndjson";

let token = storedToken();
let askForToken: ((wasWrong: boolean) => Promise<string>) | undefined;
let asking: Promise<void> | undefined;

function storedToken(): string | null {
  try {
    return sessionStorage.getItem(TOKEN_KEY);
  } catch {
    return null;
  }
}

export function onTokenNeeded(ask: (wasWrong: boolean) => Promise<string>): void {
  askForToken = ask;
}

/** Requests that are refused together wait for one answer. */
function renewToken(ask: (wasWrong: boolean) => Promise<string>): Promise<void> {
  asking ??= ask(token !== null).then((given) => {
    [token, asking] = [given, undefined];
    try {
      sessionStorage.setItem(TOKEN_KEY, given);
    } catch {
      // It is then asked for again after a reload.
    }
  });
  return asking;
}

function unreachable(cause: unknown): never {
  throw new ReckonerError("network", "The server cannot be reached.", { cause });
}

export async function request(path: string, call: Call = {}, accept = "application/json"): Promise<Response> {
  const { query = {}, body, signal, method = body ? "POST" : "GET" } = call;
  const url = new URL(`v1/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value));
  const isFile = body instanceof Blob;
  const sent = token;
  const headers = {
    accept,
    ...(body && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
    ...(sent && { authorization: `Bearer ${sent}` }),
  };
  const response = await fetch(url, { method, headers, signal, body: isFile ? body : JSON.stringify(body) }).catch(
    unreachable,
  );
  if (response.ok) return response;
  if (response.status === 401 && askForToken) {
    if (sent === token) await renewToken(askForToken);
    return request(path, call, accept);
  }
  const { code = "other", error = `Status ${response.status}.` } = await response.json().catch(() => ({}));
  throw new ReckonerError(code, error);
}

export async function json<T>(path: string, call?: Call): Promise<T> {
  return (await request(path, call)).json();
}

/** Long work, whose reply is lines of progress and then the result. */
export async function job<T>(path: string, call: Call, { signal, onProgress }: Work): Promise<T> {
  const { body } = await request(path, { ...call, signal }, LINES);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let open = "";
  for (;;) {
    const piece = await reader?.read().catch(unreachable);
    if (!piece || piece.done) return unreachable("The reply was cut short.");
    const lines = piece.value.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop() as string;
    for (const line of lines.map((text) => JSON.parse(text))) {
      if ("result" in line) return line.result;
      if ("error" in line) throw new ReckonerError(line.code, line.error);
      onProgress(line.progress);
    }
  }
}

export function rowPath(id: string): string {
  return `bank/rows/${encodeURIComponent(id)}`;
}
