// A dropped file goes through the library's own readers. Only the unzipping differs, since theirs needs Node.
import { unzipSync } from "fflate";
import { type Archive, damagedArchive } from "../../formats/archive.js";
import { type Bytes, concat, inPieces } from "../../formats/bytes.js";
import { decodeText } from "../../formats/decode.js";
import type { Text } from "../../formats/lines.js";
import { recordsOf } from "../../formats/rows.js";
import type { ReadOptions, RecordRow } from "../../formats/types.js";
import { ReckonerError } from "../../math/errors.js";
import { checkLimit } from "../../math/limits.js";

async function openArchive(bytes: Bytes, fileName: string): Promise<Archive> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  const zip = concat(chunks);
  let unpacked = 0;

  /** fflate never writes past an entry's stated size, so counting those bounds the memory. */
  function unzip(wanted: (name: string) => boolean): Record<string, Uint8Array | undefined> {
    try {
      return unzipSync(zip, {
        filter({ name, size, originalSize }) {
          if (!wanted(name)) return false;
          unpacked += Math.max(size, originalSize);
          checkLimit("archiveBytes", unpacked);
          return true;
        },
      });
    } catch (error) {
      throw damagedArchive(fileName, error);
    }
  }

  const names = new Set<string>();
  unzip((name) => !names.add(name));
  async function* text(wanted: string): Text {
    const entry = unzip((name) => name === wanted)[wanted];
    if (!entry) throw damagedArchive(fileName, `it lacks ${wanted}.`);
    yield* decodeText(inPieces(entry), entry);
  }
  return { names: [...names], has: (name) => names.has(name), text };
}

export function readFile(name: string, bytes: Uint8Array, options: ReadOptions = {}): AsyncGenerator<RecordRow> {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new ReckonerError("format", `${name} is packed with gzip. Unpack it first.`);
  return recordsOf({ name, path: name, bytes: inPieces(bytes), openArchive }, options);
}
