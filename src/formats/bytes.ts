// Streams of bytes without Node's Buffer, so that a browser can read files too.

export type Bytes = AsyncIterable<Uint8Array>;

const PIECE_BYTES = 64 * 1024;
const ARGUMENTS_AT_ONCE = 8192;

export function concat(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** One character for each byte. `TextDecoder` would not do: to it, Latin-1 means Windows-1252. */
export function latin1(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + ARGUMENTS_AT_ONCE));
  return text;
}

export async function* inPieces(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

/** Reads ahead until `enough` says so or the source ends. `all` then gives every item from the start. */
export async function peek<T>(
  source: AsyncIterable<T>,
  enough: (head: T[]) => boolean,
): Promise<{ head: T[]; all: AsyncIterable<T> }> {
  const iterator = source[Symbol.asyncIterator]();
  const head: T[] = [];
  do {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  } while (!enough(head));
  async function* all(): AsyncGenerator<T> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

/** The first bytes, enough for any signature, without waiting on a pipe that has sent a whole line. */
export async function peekBytes(bytes: Bytes): Promise<{ start: Uint8Array; all: Bytes }> {
  const { head, all } = await peek(bytes, (chunks) => {
    const start = concat(chunks);
    return start.length >= 8 || start.includes(10);
  });
  return { start: concat(head), all };
}
