// A zip file as its readers see it, however it was opened.
import { messageOf, ReckonerError } from "../math/errors.js";
import type { Text } from "./lines.js";

export type Archive = { names: string[]; has(name: string): boolean; text(name: string): Text };

export function damagedArchive(fileName: string, error: unknown): ReckonerError {
  if (error instanceof ReckonerError) return error;
  return new ReckonerError("format", `${fileName} is a damaged or incomplete zip file: ${messageOf(error)}`);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The entry that a link in `file` names. */
export function linkedEntry(file: string, link: string): string {
  const path = link.startsWith("/") ? [] : file.split("/").slice(0, -1);
  for (const step of link.split("/")) {
    if (step === "..") path.pop();
    else if (step !== "" && step !== ".") path.push(step);
  }
  return path.join("/");
}
