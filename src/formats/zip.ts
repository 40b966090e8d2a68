import type { Entry } from "yauzl";
import { ReckonerError } from "../math/errors.js";
import { checkLimit } from "../math/limits.js";
import { type Archive, damagedArchive } from "./archive.js";
import { type Bytes, peekBytes } from "./bytes.js";
import { decodeText } from "./decode.js";
import type { Text } from "./lines.js";
import type { Chunks, Items } from "./types.js";

/** Opens a zip file in memory. Nothing is unpacked to disk, so the paths inside can reach nothing. */
export async function openArchive(bytes: Bytes, fileName: string): Promise<Archive> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    checkLimit("archiveBytes", size);
    chunks.push(chunk);
  }
  try {
    const { default: yauzl } = await import("yauzl");
    const zip = await yauzl.fromBufferPromise(Buffer.concat(chunks.splice(0)));
    const entries = new Map<string, Entry>();
    // yauzl stops an entry that outgrows its stated size, so the stated sizes are a true bound.
    let stated = 0;
    for await (const entry of zip.eachEntry()) {
      stated += entry.uncompressedSize;
      checkLimit("archiveBytes", stated);
      entries.set(entry.fileName, entry);
    }
    // One entry may be named many times over, so what is really unpacked is counted too.
    let unpacked = 0;
    async function* text(name: string): Text {
      try {
        const entry = entries.get(name);
        if (!entry) throw new Error(`it lacks ${name}.`);
        if (entry.isEncrypted()) throw new ReckonerError("format", `${fileName} has a password. Save it without one.`);
        unpacked += entry.uncompressedSize;
        checkLimit("archiveBytes", unpacked);
        const { start, all } = await peekBytes(await zip.openReadStreamPromise(entry));
        yield* decodeText(all, start);
      } catch (error) {
        throw damagedArchive(fileName, error);
      }
    }
    return { names: [...entries.keys()], has: (name) => entries.has(name), text };
  } catch (error) {
    throw damagedArchive(fileName, error);
  }
}

const ZIP_ENTRIES = 65_535;

export async function* writeArchive(files: Items<[name: string, content: Items<string>]>): Chunks {
  const { Zip, ZipDeflate } = await import("fflate");
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let count = 0;
  for await (const [name, content] of files) {
    if (++count > ZIP_ENTRIES) throw new ReckonerError("limit", "A package may have at most 65,535 files.");
    const file = new ZipDeflate(name);
    file.mtime = new Date(2000, 0, 1); // The same rows give the same bytes.
    zip.add(file);
    let size = 0;
    for await (const piece of content) {
      const bytes = Buffer.from(piece);
      size += bytes.length;
      checkLimit("archiveBytes", size);
      file.push(bytes);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
