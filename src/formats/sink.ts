import { open, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { replaceFile } from "../node/files.js";
import { fileError } from "./source.js";
import type { Items } from "./types.js";

async function pour(chunks: Items<string | Uint8Array>, path: string, flags: string, gzip: boolean): Promise<void> {
  const stream = (await open(path, flags)).createWriteStream({ highWaterMark: 256 * 1024 });
  await (gzip ? pipeline(chunks, createGzip(), stream) : pipeline(chunks, stream));
}

async function writeFile(path: string, chunks: Items<string | Uint8Array>): Promise<void> {
  const gzip = /\.gz$/i.test(path);
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe cannot be swapped for a file, and a folder fails here with its own cause.
  if (existing && !existing.isFile()) return pour(chunks, path, "w", gzip);
  await replaceFile(path, (temporary) => pour(chunks, temporary, "wx", gzip));
}

/** Writes beside the target and renames, so that a failure leaves the old file whole. `-` is standard output. */
export async function writeChunks(path: string, chunks: Items<string | Uint8Array>): Promise<void> {
  try {
    await (path === "-" ? pipeline(chunks, process.stdout, { end: false }) : writeFile(path, chunks));
  } catch (error) {
    // Anything but a failed system call came from the caller's rows, and is theirs to report.
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall && code !== "EPIPE" ? fileError("write", path === "-" ? "standard output" : path, error) : error;
  }
}
