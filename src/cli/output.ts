import { once } from "node:events";

const cleanUps: (() => Promise<void>)[] = [];

/** For work that must end before the process may, such as threads that are inside native code. */
export function beforeQuitting(cleanUp: () => Promise<void>): void {
  cleanUps.push(cleanUp);
}

let quitting: Promise<never> | undefined;

/** Ends the process when standard output fails. A reader that has seen enough, such as `head`, is no failure. */
export function quitWriting(error: NodeJS.ErrnoException): Promise<never> {
  const readerLeft = error.code === "EPIPE";
  if (!quitting && !readerLeft) warn(`reckoner: cannot write the output: ${error.message}`);
  quitting ??= Promise.allSettled(cleanUps.map((cleanUp) => cleanUp())).then(() => process.exit(readerLeft ? 0 : 1));
  return quitting;
}

/** Waits while the reader is behind, so that a long run's memory stays flat. */
export async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain").catch(quitWriting);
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
