import { createHash } from "node:crypto";

/** A text without what copying changes: case, width, spacing, and punctuation that is no part of a number. */
export function plainWording(text: string): string {
  return (
    text
      // NFKC would turn 1½ into 11⁄2 and 2² into 22.
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .normalize("NFC")
      .toLowerCase()
      .replace(/(?<!\d)[,:]|[.,:](?!\d)|(?<=\p{L})\.|[?!;'"‘’“”。、]/gu, " ")
      .replace(/\s+/g, " ")
      .replace(/(?<!\d) | (?!\d)/g, "")
  );
}

/** 64 bits, which no bank is large enough to make collide. */
export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
