import { ReckonerError } from "../math/errors.js";

/** The body of every error reply, and of a bad item in a batch. */
export interface Failure {
  error: string;
  code: string;
  /** Which part of the request is at fault, such as `items.2.text`. */
  field?: string;
}

export class FieldError extends ReckonerError {
  constructor(
    readonly field: string,
    message: string,
    code = "bad-request",
  ) {
    super(code, message);
  }
}

const STATUSES: Record<string, number> = {
  "bad-request": 400,
  unauthorized: 401,
  forbidden: 403,
  "read-only": 403,
  "not-found": 404,
  "wrong-method": 405,
  "too-large": 413,
  "wrong-type": 415,
  internal: 500,
  "bad-model": 500,
  "newer-model": 500,
  "newer-bank": 500,
  "no-bank": 500,
  "not-a-bank": 500,
  busy: 503,
  store: 503,
  stopping: 503,
  "worker-lost": 503,
};

/** The library's other errors are about input that is well formed and cannot be used, such as a key of `3 +`. */
export function statusOf({ code }: Failure): number {
  return STATUSES[code] ?? 422;
}

/** An unexpected error's message may quote a problem, so only its kind and its place are logged. */
export function failureOf(error: unknown): Failure {
  if (error instanceof ReckonerError)
    return { error: error.message, code: error.code, ...(error instanceof FieldError && { field: error.field }) };
  const { name, message, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ {4}at .*/gm) ?? [];
  process.stderr.write(`${[`reckoner: a request failed with an unexpected ${name}`, ...frames].join("\n")}\n`);
  return { error: "Reckoner failed on this request. Its log says where.", code: "internal" };
}
