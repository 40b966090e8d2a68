import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { temporaryFolder } from "../support/cli.js";

// On Linux x64, onnxruntime-node's install script fetches CUDA libraries from outside the registry. This proxy refuses
// it, as a closed network would, so the tests reach the registry alone and behave alike everywhere.
const closedNetwork = createServer().on("connect", (_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
await once(closedNetwork.listen(0, "127.0.0.1"), "listening");
afterAll(() => void closedNetwork.close());

/** `npm run` passes the checkout's settings on. A user has none of them, but does have a way to the registry. */
const FROM_CHECKOUT =
  /^(?:npm_(?!config_(?:registry|cache|cafile|userconfig|\w*proxy)$)|onnxruntime_|global_agent_|vitest|node_env$|init_cwd$)/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_CHECKOUT.test(name))),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes(join("node_modules", ".bin")))
    .join(delimiter),
  GLOBAL_AGENT_HTTP_PROXY: `http://127.0.0.1:${(closedNetwork.address() as AddressInfo).port}`,
};

export async function run(cwd: string, command: string, ...args: string[]) {
  try {
    return await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** An empty project outside the checkout. Call it at the top of a test file. */
export function emptyProject() {
  const folder = temporaryFolder();
  function write(file: string, content: string) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  write("package.json", JSON.stringify({ name: "app", private: true, type: "module" }));
  const bin = join(folder, "node_modules/.bin/reckoner");
  return {
    folder,
    bin,
    write,
    run: (command: string, ...args: string[]) => run(folder, command, ...args),
    async solve(...texts: string[]) {
      write("problems.txt", texts.join("\n"));
      const { stdout, stderr } = await run(
        folder,
        bin,
        "solve",
        "--file",
        "problems.txt",
        "--min-confidence",
        "0",
        "--json",
      );
      const lines = stdout.trim().split("\n");
      return { answers: lines.map((line) => JSON.parse(line).answer), stderr };
    },
  };
}
