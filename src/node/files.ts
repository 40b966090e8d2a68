import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

type Content = string | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Writes beside `path` and then renames, so that a crash leaves the old file or the new one, never half of one. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(typeof content === "string" ? [content] : content, createWriteStream(partial, { flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
