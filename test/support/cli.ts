import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/cli/main.js");

export function start(args: string[], { env = {}, cwd = ROOT } = {}) {
  return spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, NO_COLOR: "1", ...env } });
}

/** Runs the built command to its end. `rows` parses standard output as JSON Lines. */
export async function reckoner(
  args: string[],
  { input = "", ...options }: { input?: string; env?: object; cwd?: string } = {},
) {
  const child = start(args, options);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const rows = () =>
    stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, rows };
}

/** A folder that is removed after the file's tests. Call it at the top of a test file. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
