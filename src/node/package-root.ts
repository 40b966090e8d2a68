import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the installed package, such as that of the shipped models. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);
}
