import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { chmod, mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

type Content = string | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/**
 * Has `write` make a new file beside `path` and then renames it, so that a crash leaves the old file or the new one,
 * never half of one. A link and the old file's permissions stay.
 */
export async function replaceFile(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  const target = existing ? await realpath(path) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 60)}.${randomBytes(4).toString("hex")}.tmp`);
  try {
    await write(temporary);
    const file = await open(temporary, "r+");
    await file.sync().finally(() => file.close());
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}

/** Makes the file's folder too. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await replaceFile(path, (temporary) =>
    pipeline(typeof content === "string" ? [content] : content, createWriteStream(temporary, { flags: "wx" })),
  );
}
