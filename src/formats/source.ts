import { open } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf, ReckonerError } from "../math/errors.js";
import { checkLimit } from "../math/limits.js";
import type { Input } from "./types.js";

export type Bytes = AsyncIterable<Buffer>;

export function pathOf(input: Input): string {
  return typeof input === "string" ? input : input.name;
}

export function nameOf(input: Input): string {
  return input === "-" ? "Standard input" : pathOf(input);
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export function fileError(action: "read" | "write", path: string, error: unknown): ReckonerError {
  if (error instanceof ReckonerError) return error;
  const code = String((error as NodeJS.ErrnoException).code);
  const cause = code.startsWith("Z_") ? "its gzip data is damaged or cut short" : (CAUSES[code] ?? messageOf(error));
  return new ReckonerError("file", `Cannot ${action} ${path}: ${cause}.`, { cause: error });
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
export async function peekBytes(bytes: Bytes): Promise<{ start: Buffer; all: Bytes }> {
  const { head, all } = await peek(bytes, (chunks) => {
    const start = Buffer.concat(chunks);
    return start.length >= 8 || start.includes(10);
  });
  return { start: Buffer.concat(head), all };
}

async function* gunzip(bytes: Bytes): Bytes {
  let size = 0;
  // Failures reach the loop through the last stream, so the callback has nothing to do.
  for await (const chunk of pipeline(Readable.from(bytes), createGunzip(), () => {})) {
    size += chunk.length;
    checkLimit("archiveBytes", size);
    yield chunk;
  }
}

const PIECE_BYTES = 64 * 1024;

async function* inPieces({ buffer, byteOffset, length }: Uint8Array): Bytes {
  for (let at = 0; at < length; at += PIECE_BYTES)
    yield Buffer.from(buffer, byteOffset + at, Math.min(PIECE_BYTES, length - at));
}

async function openInput(input: Input): Promise<Bytes> {
  if (typeof input !== "string") return inPieces(input.bytes);
  return input === "-" ? process.stdin : (await open(input)).createReadStream();
}

/** The bytes of a file, or of standard input for `-`, unpacked when they are gzip. */
export async function* readBytes(input: Input): AsyncGenerator<Buffer> {
  try {
    const { start, all } = await peekBytes(await openInput(input));
    yield* start[0] === 0x1f && start[1] === 0x8b ? gunzip(all) : all;
  } catch (error) {
    throw fileError("read", input === "-" ? "standard input" : pathOf(input), error);
  }
}
