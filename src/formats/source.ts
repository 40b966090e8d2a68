import { open } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf, ReckonerError } from "../math/errors.js";
import { checkLimit } from "../math/limits.js";
import { type Bytes, inPieces, peekBytes } from "./bytes.js";
import type { Input } from "./types.js";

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

async function* gunzip(bytes: Bytes): Bytes {
  let size = 0;
  // Failures reach the loop through the last stream, so the callback has nothing to do.
  for await (const chunk of pipeline(Readable.from(bytes), createGunzip(), () => {})) {
    size += chunk.length;
    checkLimit("archiveBytes", size);
    yield chunk;
  }
}

async function openInput(input: Input): Promise<Bytes> {
  if (typeof input !== "string") return inPieces(input.bytes);
  return input === "-" ? process.stdin : (await open(input)).createReadStream();
}

/** The bytes of a file, or of standard input for `-`, unpacked when they are gzip. */
export async function* readBytes(input: Input): AsyncGenerator<Uint8Array> {
  try {
    const { start, all } = await peekBytes(await openInput(input));
    yield* start[0] === 0x1f && start[1] === 0x8b ? gunzip(all) : all;
  } catch (error) {
    throw fileError("read", input === "-" ? "standard input" : pathOf(input), error);
  }
}
