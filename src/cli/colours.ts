import picocolors from "picocolors";

/** The library's own guess also colours a pipe, on Windows or wherever `CI` is set, and a program may be reading it. */
function wantsColours({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return process.stdout.isTTY === true && TERM !== "dumb";
}

export const colours = picocolors.createColors(wantsColours(process.env));
