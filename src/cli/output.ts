import { once } from "node:events";

/** Waits while the reader is behind, so that a long run's memory stays flat. */
export async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return printLine(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`${plainText(message)}\n`);
}

/** A user's text, without the control characters that a terminal would obey. */
export function plainText(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, " ");
}

export function percent(share: number, places = 1): string {
  return `${(100 * share).toFixed(places)}%`;
}
