// Shared with bench/browser.ts, so it imports nothing from Vitest.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { promisify } from "node:util";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { packagePath } from "../../src/node/package-root.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const CHROMIUM =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

const MISSING = "No Chromium was found on PATH. Install one, or set CHROMIUM to its path.";

/** Whether to skip the tests that need a browser. In CI they fail instead. */
export function lacksChromium() {
  if (CHROMIUM || process.env.CI) return false;
  console.warn(`Skipping the browser tests. ${MISSING}`);
  return true;
}

export function launch() {
  if (!CHROMIUM) throw new Error(MISSING);
  return chromium.launch({ executablePath: CHROMIUM, args: FLAGS, chromiumSandbox: false });
}

/** A page in a profile of its own. `faults` gathers uncaught errors, dialogs and breaches of the security policy. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(100_000);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  await page.goto(url);
  return { page, faults };
}

export async function buildSite(folder: string) {
  const args = [packagePath("node_modules/vite/bin/vite.js"), "build", "--mode", "site", "--outDir", folder];
  await promisify(execFile)(process.execPath, args, {
    cwd: packagePath(),
    env: { ...process.env, NODE_ENV: "production" },
  });
}

/** A plain static host, with the folder under a prefix as on a project's pages. `replace` stands in for files. */
export async function hostFolder(folder: string) {
  const requests: string[] = [];
  const replace = new Map<string, string | number>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.startsWith("/maths/") ? pathname.slice("/maths/".length) || "index.html" : "";
    requests.push(`${request.method} ${file}`);
    const body = replace.get(file) ?? (await readFile(join(folder, file)).catch(() => 404));
    if (typeof body === "number") return void response.writeHead(body).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream").end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/maths/`,
    requests,
    replace,
    close: () => server.close().closeAllConnections(),
  };
}
