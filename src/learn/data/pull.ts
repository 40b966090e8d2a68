// Gets a set's files, and stores none whose checksum is not the pinned one.
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { fileError, readBytes } from "../../formats/source.js";
import { messageOf, ReckonerError } from "../../math/errors.js";
import { writeAtomically } from "../../node/files.js";
import { COMMITS, type PinnedFile } from "./pinned-files.js";
import { REBUILDS } from "./rebuild.js";
import type { DataSet } from "./sets.js";

export interface PullOptions {
  out: string;
  /** Copies from this folder, and downloads nothing. */
  from?: string;
  /** A server laid out as GitHub's raw files are: `/OWNER/REPOSITORY/COMMIT/PATH`. */
  mirror?: string;
}

export interface PulledFile {
  set: string;
  path: string;
  status: "present" | "downloaded" | "copied" | "rebuilt";
  sha256: string;
}

const GITHUB = "https://raw.githubusercontent.com";
const SILENCE_SECONDS = 60;

function isPinned(bytes: Uint8Array, { sha256 }: PinnedFile): boolean {
  return createHash("sha256").update(bytes).digest("hex") === sha256;
}

async function download({ source, bytes: size }: PinnedFile, mirror: string): Promise<Buffer> {
  const { repository, path } = source as NonNullable<PinnedFile["source"]>;
  const url = `${mirror.replace(/\/+$/, "")}/${repository}/${COMMITS[repository]}/${path}`;
  const stop = new AbortController();
  const silence = setTimeout(
    () => stop.abort(new Error(`nothing came for ${SILENCE_SECONDS} seconds`)),
    SILENCE_SECONDS * 1000,
  );
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      silence.refresh();
      received += chunk.length;
      if (received > size) throw new Error(`it is longer than the pinned ${size.toLocaleString("en")} bytes`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    // `fetch` says only that it failed, and keeps the reason in its cause.
    const reason = messageOf((error as Error).cause ?? error) || messageOf(error);
    const advice = "Without a network, give a copy with --from DIR.";
    throw new ReckonerError("download", `Could not download ${url}: ${reason}. ${advice}`, { cause: error });
  } finally {
    clearTimeout(silence);
    stop.abort();
  }
}

/** `from` may be another data folder, a folder of clones, one clone, or the loose files. */
function copiesIn(from: string, { file, source }: PinnedFile): string[] {
  const inClones = source
    ? [source.repository, basename(source.repository), ""].map((clone) => join(clone, source.path))
    : [];
  const names = [file, file.slice(file.indexOf("/") + 1), ...inClones, basename(file), basename(source?.path ?? file)];
  return [...new Set(names)]
    .flatMap((name) => [join(from, `${name}.gz`), join(from, name)])
    .filter((path) => existsSync(path) && statSync(path).isFile());
}

async function copy(pinned: PinnedFile, from: string): Promise<Buffer | undefined> {
  const paths = copiesIn(from, pinned);
  for (const path of paths) {
    const bytes = await buffer(readBytes(path));
    if (isPinned(bytes, pinned)) return bytes;
    // Git on Windows changes line ends as it checks files out.
    const unix = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    if (isPinned(unix, pinned)) return unix;
  }
  if (REBUILDS[pinned.file]) return undefined;
  const { file, source } = pinned;
  const origin = source ? ` It is ${source.path} in ${source.repository} at ${COMMITS[source.repository]}.` : "";
  if (paths.length === 0) throw new ReckonerError("file", `${from} has no copy of ${file}.${origin}`);
  throw new ReckonerError("checksum", `${paths[0]} is not the pinned ${file}: its checksum differs.${origin}`);
}

/** Files that are already in place are checked and kept, so a pull that failed goes on where it stopped. */
export async function* pullSet(set: DataSet, { out, from, mirror = GITHUB }: PullOptions): AsyncGenerator<PulledFile> {
  if (from !== undefined && !statSync(from, { throwIfNoEntry: false })?.isDirectory())
    throw new ReckonerError("file", `Cannot read ${from}: there is no such folder.`);
  const pathOf = (file: string): string => join(out, `${file}.gz`);
  const stored = (file: string): Promise<Buffer> => buffer(readBytes(pathOf(file)));

  async function obtain(pinned: PinnedFile): Promise<[Buffer, PulledFile["status"]]> {
    const copied = from === undefined ? undefined : await copy(pinned, from);
    if (copied) return [copied, "copied"];
    if (pinned.source) return [await download(pinned, mirror), "downloaded"];
    const rebuild = REBUILDS[pinned.file];
    if (rebuild)
      return [Buffer.from(rebuild.make((await Promise.all(rebuild.from.map(stored))).map(String))), "rebuilt"];
    throw new ReckonerError(
      "download",
      `${set.name} cannot be downloaded. ${pinned.file} is a selection from its source (${set.credit}), ` +
        "which this command cannot make again. If you have a copy, give its folder with --from DIR.",
    );
  }

  async function place(pinned: PinnedFile, path: string): Promise<PulledFile["status"]> {
    if (existsSync(path)) {
      if (isPinned(await stored(pinned.file), pinned)) return "present";
      throw new ReckonerError("checksum", `${path} is not the pinned file. Move it away, and pull again.`);
    }
    const [bytes, status] = await obtain(pinned);
    if (!isPinned(bytes, pinned))
      throw new ReckonerError("checksum", `${pinned.file} was ${status}, but not stored: its checksum differs.`);
    await writeAtomically(path, [gzipSync(bytes)]).catch((error) => Promise.reject(fileError("write", path, error)));
    return status;
  }

  // Files that are made from others come last.
  for (const pinned of set.files.toSorted((a, b) => Number(!a.source) - Number(!b.source))) {
    const path = pathOf(pinned.file);
    yield { set: set.name, path, status: await place(pinned, path), sha256: pinned.sha256 };
  }
}
