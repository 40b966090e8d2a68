import type { IncomingMessage } from "node:http";
import { ReckonerError } from "../math/errors.js";
import { LIMITS } from "../math/limits.js";
import { FieldError } from "./errors.js";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Refuses by the stated length before reading, and by the real one while reading. */
export function readBytes(request: IncomingMessage, most: number, subject: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new ReckonerError("too-large", `${subject} may have at most ${most.toLocaleString("en")} bytes.`));
    if (Number(request.headers["content-length"]) > most) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= most) return void chunks.push(chunk);
      chunks.length = 0;
      refuse();
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("close", () => request.readableEnded || reject(new FieldError("body", "The body was cut short.")));
  });
}

/** A request with no body is an empty object. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  const bytes = await readBytes(request, LIMITS.requestBytes, "A request");
  if (bytes.length === 0) return {};
  if (!/^application\/(\w+\+)?json\b/i.test(request.headers["content-type"] ?? ""))
    throw new ReckonerError("wrong-type", "Send the body as JSON, with the header Content-Type: application/json.");
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `is not valid JSON: ${error.message}` : "must be in UTF-8";
    throw new FieldError("body", `The body ${cause}.`);
  }
}
