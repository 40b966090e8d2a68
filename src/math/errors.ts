/** A failure that the user can act on. Fronts print its message alone, with no stack trace. */
export class ReckonerError extends Error {
  /** Stable and machine-readable, such as `syntax`, `limit` or `division-by-zero`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "ReckonerError";
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Undefined where the work is refused, as for bad syntax or a division by zero. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ReckonerError) return undefined;
    throw error;
  }
}
