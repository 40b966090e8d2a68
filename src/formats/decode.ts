import { ReckonerError } from "../math/errors.js";
import { type Bytes, concat, latin1 } from "./bytes.js";

/** Stands for bytes that the encoding does not allow. U+FFFD would not do: real data holds it as a character. */
export const BAD_BYTES = "\uffff";
export const BAD_BYTES_ERROR =
  "This row has bytes that do not fit the file's encoding. Save the file as UTF-8, or name its encoding.";

/** U+FFFD in UTF-8. */
const REPLACEMENT = "\xef\xbf\xbd";
const SAMPLE_BYTES = 4096;

function utf16Of(start: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return start[2] === 0 && start[3] === 0 ? undefined : "utf-16le";
  if (start[0] === 0xfe && start[1] === 0xff) return "utf-16be";
  // With no mark, the ASCII characters give it away: their zero bytes all fall on one side.
  const zeros = [0, 0];
  const sample = start.subarray(0, SAMPLE_BYTES);
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  const least = Math.max(2, sample.length / 40);
  if (zeros[1] >= least && zeros[1] > 3 * zeros[0]) return "utf-16le";
  if (zeros[0] >= least && zeros[0] > 3 * zeros[1]) return "utf-16be";
  return undefined;
}

export function looksBinary(start: Uint8Array): boolean {
  const sample = start.subarray(0, SAMPLE_BYTES);
  const text = new TextDecoder(utf16Of(start) ?? "latin1").decode(sample);
  let controls = 0;
  for (const character of text) if (character < " " && !"\t\n\r\f\v\x1a\x1b".includes(character)) controls++;
  return controls >= 2 && controls > text.length / 50;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Tells UTF-8, GBK and Windows-1252 apart, from bytes that are not all ASCII. */
function guessEncoding(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes, { stream: true });
  const broken = count(utf8, /\ufffd/g);
  if (broken === 0 || count(utf8, /[\u0080-\ufffc]/g) > 2 * broken) return "utf-8";
  // Chinese comes in runs of high bytes, where a Western accent or sign stands alone among ASCII.
  const raw = latin1(bytes);
  return count(raw, /[\xa1-\xfe]{2}/g) > count(raw, /(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])/g)
    ? "gb18030"
    : "windows-1252";
}

// Node 20 decodes Windows-1252 as Latin-1, which has control codes in place of these.
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function decoderFor(encoding: string): (chunk?: Uint8Array) => string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    throw new ReckonerError("usage", `"${encoding}" is not a known encoding. Try utf-8, gbk, big5 or windows-1252.`);
  }
  if (decoder.encoding === "windows-1252") {
    return (chunk) =>
      chunk ? latin1(chunk).replace(/[\x80-\x9f]/g, (code) => WINDOWS_SIGNS[code.charCodeAt(0) - 0x80]) : "";
  }
  let tail: Uint8Array = new Uint8Array();
  return (chunk) => {
    const text = decoder.decode(chunk, { stream: chunk !== undefined });
    const before = tail;
    if (chunk) tail = concat([tail, chunk.subarray(-2)]).subarray(-2);
    if (!text.includes("\ufffd") || (chunk && latin1(concat([before, chunk])).includes(REPLACEMENT))) return text;
    return text.replaceAll("\ufffd", BAD_BYTES);
  };
}

async function* decodeChunks(bytes: Bytes, encoding: string | undefined): AsyncGenerator<string> {
  let decode = encoding ? decoderFor(encoding) : undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of bytes) {
    if (decode) {
      yield decode(chunk);
      continue;
    }
    // ASCII reads the same in all three, so the guess waits for the first whole line with anything else.
    held = concat([held, chunk]);
    const raw = latin1(held);
    const firstHigh = raw.search(/[\x80-\xff]/);
    if (firstHigh < 0) {
      yield raw;
      held = new Uint8Array();
    } else if (held.includes(10, firstHigh) || held.length - firstHigh > SAMPLE_BYTES) {
      decode = decoderFor(guessEncoding(held));
      yield decode(held);
    }
  }
  if (!decode) {
    decode = decoderFor(guessEncoding(held));
    yield decode(held);
  }
  yield decode();
}

/** Text with `\n` line ends and no byte-order mark, piece by piece as the bytes arrive. */
export async function* decodeText(bytes: Bytes, start: Uint8Array, encoding?: string): AsyncGenerator<string> {
  const marked = start[0] === 0xef && start[1] === 0xbb && start[2] === 0xbf ? "utf-8" : undefined;
  const declared =
    /^<\?xml[^>]*encoding=["'](big5|shift_jis|euc-\w+|koi8-r|windows-125[013-8]|iso-8859-(?!1["'])\d+)/i.exec(
      latin1(start.subarray(0, 100)),
    )?.[1];
  let afterReturn = false;
  for await (const piece of decodeChunks(bytes, encoding ?? marked ?? utf16Of(start) ?? declared)) {
    if (!piece) continue;
    const text: string = afterReturn && piece[0] === "\n" ? piece.slice(1) : piece;
    afterReturn = text.endsWith("\r");
    // Files that were joined end to end carry a mark in the middle, and old DOS tools end with Ctrl-Z.
    yield text.replace(/\r\n?/g, "\n").replaceAll("\ufeff", "").replaceAll("\x1a", "");
  }
}
