// Talks to an OpenAI-compatible endpoint, within a deadline and with retries.
import { LIMITS, ReckonerError } from "../../math/index.js";
import type { FALLBACK_STATUSES } from "../solution.js";

export interface FallbackOptions {
  /** An OpenAI-compatible endpoint, such as `http://localhost:11434/v1`. Without it nothing leaves the machine. */
  fallbackUrl?: string;
  /** The model's name, for an endpoint that serves several. */
  fallbackModel?: string;
  /** Sent as a bearer token. */
  fallbackKey?: string;
  /** Seconds for one question, retries included. 20 by default. */
  fallbackTimeout?: number;
}

type Status = (typeof FALLBACK_STATUSES)[number];

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

const ATTEMPTS = 3;
const MOST_AT_ONCE = 32;
const FAILURES_BEFORE_REST = 5;
const REST_MS = 30_000;

/** Its message never quotes the endpoint, whose reply may hold the key or anything else. */
export class NoAnswer extends Error {
  constructor(
    readonly status: Status,
    what: string,
  ) {
    super(`The language model ${what}.`);
  }
}

function endpointOf({ fallbackUrl = "", fallbackTimeout = 1 }: FallbackOptions): URL {
  const url = URL.canParse(fallbackUrl) ? new URL(fallbackUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ReckonerError("bad-input", "The fallback URL must start with http:// or https://.");
  if (url.username || url.password)
    throw new ReckonerError("bad-input", "The fallback URL may not hold a password. Give it as the fallback key.");
  if (!(fallbackTimeout > 0 && fallbackTimeout <= 3600))
    throw new ReckonerError("bad-input", "The fallback timeout must be above 0 and at most 3,600 seconds.");
  const base = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  url.pathname = `${base || "/v1"}/chat/completions`;
  return url;
}

async function contentOf(response: Response): Promise<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let body = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    body += piece.value;
    if (body.length <= LIMITS.requestBytes) continue;
    await reader?.cancel();
    throw new NoAnswer("failed", "sent too long a reply");
  }
  try {
    const [{ message, finish_reason }] = JSON.parse(body).choices;
    // Half an expression can still parse.
    if (finish_reason === "length") return "";
    if (typeof message.content === "string" || message.content === null) return message.content ?? "";
  } catch {
    // Reported below, like a reply of the wrong shape.
  }
  throw new NoAnswer("failed", "did not send a chat completion");
}

function retryDelay(response: Response, attempt: number): number {
  const header = response.headers.get("retry-after") ?? "";
  const asked = /^[\d.]+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return Number.isNaN(asked) ? 250 * 2 ** attempt * (0.5 + Math.random()) : Math.max(0, asked);
}

async function complete(url: URL, options: FallbackOptions, messages: Message[]): Promise<string> {
  const { fallbackModel: model, fallbackKey: key, fallbackTimeout: seconds = 20 } = options;
  const deadline = Date.now() + 1000 * seconds;
  const signal = AbortSignal.timeout(Math.ceil(1000 * seconds));
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  let temperature: number | undefined = 0;
  try {
    for (let attempt = 1; ; attempt++) {
      const body = JSON.stringify({ model, messages, temperature });
      // A redirect would send the problem to a place that the user did not name.
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
      if (response.ok) return await contentOf(response);
      await response.body?.cancel();
      const { status } = response;
      if (status === 400 && temperature === 0) {
        // Some reasoning models refuse any temperature.
        temperature = undefined;
        continue;
      }
      const delay = retryDelay(response, attempt);
      if ((status !== 429 && status < 500) || attempt >= ATTEMPTS || Date.now() + delay >= deadline)
        throw new NoAnswer(status === 429 ? "busy" : "failed", `replied with HTTP status ${status}`);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    if (signal.aborted) throw new NoAnswer("timeout", `did not reply within ${seconds} s`);
    throw new NoAnswer("failed", "could not be reached");
  }
}

/** Keeps a slow or dead endpoint from holding up every declined problem of a long file. */
export function connect(options: FallbackOptions): (messages: Message[]) => Promise<string> {
  const url = endpointOf(options);
  let [waiting, failures, restUntil] = [0, 0, 0];
  return async (messages) => {
    if (Date.now() < restUntil) throw new NoAnswer("failed", "was not asked, because it has just failed several times");
    if (waiting >= MOST_AT_ONCE) throw new NoAnswer("busy", `was not asked, because ${waiting} questions wait for it`);
    waiting++;
    try {
      const content = await complete(url, options, messages);
      failures = 0;
      return content;
    } catch (error) {
      if (++failures >= FAILURES_BEFORE_REST) restUntil = Date.now() + REST_MS;
      throw error;
    } finally {
      waiting--;
    }
  };
}
