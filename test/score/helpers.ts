import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../support/cli.js";

/** Gives a function that saves text, or rows as JSON Lines, in a temporary folder, and returns the path. */
export function fileMaker() {
  const folder = temporaryFolder();
  const save = (name: string, content: string | object[]) => {
    const text = typeof content === "string" ? content : content.map((row) => `${JSON.stringify(row)}\n`).join("");
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return { folder, save };
}
