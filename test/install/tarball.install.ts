import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../support/cli.js";
import { lacksChromium, launch, visit } from "../web/chromium.js";
import { EGGS, EGGS_IN_CHINESE, textsOf } from "../web/steps.js";
import { emptyProject, run } from "./project.js";

const project = emptyProject();
const installed = join(project.folder, "node_modules/reckoner");
const native = join(project.folder, "node_modules/onnxruntime-node");
let tarball: string;

beforeAll(async () => {
  await run(ROOT, "npm", "pack", "--pack-destination", project.folder);
  tarball = join(project.folder, readdirSync(project.folder).find((file) => file.endsWith(".tgz")) ?? "");
  await project.run("npm", "install", tarball);
});

test("the package holds the page and the models, and neither the static site nor the page's sources", () => {
  for (const file of ["dist/page/index.html", "models/en/weights.safetensors", "models/zh/weights.safetensors"])
    expect(existsSync(join(installed, file)), file).toBe(true);
  const built = readdirSync(join(installed, "dist"), { recursive: true, encoding: "utf8" });
  expect(built.filter((file) => /^(?:site|web)\b|\.(?:wasm|safetensors|tsbuildinfo)$/.test(file))).toEqual([]);
});

test("publint finds no fault", async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
});

test("the command solves in both languages, and says once if the native runtime is missing", async () => {
  const { answers, stderr } = await project.solve(EGGS, EGGS_IN_CHINESE);
  expect(answers).toEqual([84, 84]);
  expect(stderr.match(/native runtime is missing/g) ?? []).toHaveLength(existsSync(native) ? 0 : 1);
});

test("every entry has its types, and the library runs", async () => {
  project.write(
    "use.ts",
    `import { loadSolver, type Solution } from "reckoner";
    import type * as browser from "reckoner/browser";
    import { grade } from "reckoner/grade";
    const solver: browser.Solver = await loadSolver({ minConfidence: 0 });
    const solution: Solution = await solver.solve(${JSON.stringify(EGGS)});
    // @ts-expect-error An answer is a number, so the types are not any.
    const answer: string = solution.answer;
    console.log(JSON.stringify([answer, grade({ key: "12*7", response: answer }).correct]));
    await solver.close();`,
  );
  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023", "use.ts"];
  await project.run(join(ROOT, "node_modules/.bin/tsc"), ...flags);
  expect(JSON.parse((await project.run(process.execPath, "use.js")).stdout)).toEqual([84, true]);
});

test("the server serves its page", async () => {
  const server = spawn(project.bin, ["serve", "--port", "0", "--workers", "1", "--json"], { cwd: project.folder });
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())?.[1] ?? "";
    expect(await (await fetch(new URL(script, url))).text()).toContain("Word problems");
  } finally {
    server.kill();
  }
});

test.skipIf(lacksChromium())("a Vite app solves with the browser entry, built and in development", async () => {
  project.write("app/index.html", '<!doctype html><script type="module" src="./main.js"></script>');
  project.write(
    "app/main.js",
    `import { grade, loadSolver } from "reckoner/browser";
    let bytes = 0;
    const onProgress = ({ loaded }) => { bytes = Math.max(bytes, loaded); };
    const result = await loadSolver({ models: "/models", onProgress, minConfidence: 0 })
      .then((solver) => solver.solve(${JSON.stringify(EGGS)}))
      .then(({ answer }) => [answer, grade({ key: "12*7", response: answer }).correct, bytes], String);
    document.body.appendChild(document.createElement("output")).textContent = JSON.stringify(result);`,
  );
  const root = join(project.folder, "app");
  cpSync(join(installed, "models"), join(root, "public/models"), { recursive: true });
  const expected = [84, true, readFileSync(join(installed, "models/en/weights.safetensors")).length];
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root, configFile: false, logLevel: "warn", server: local, preview: local } as const;
  await build(config);
  const browser = await launch();
  try {
    for (const start of [() => preview(config), async () => (await createServer(config)).listen()]) {
      const server = await start();
      try {
        const { page } = await visit(browser, server.resolvedUrls?.local[0] ?? "");
        expect(JSON.parse((await textsOf(page, "output"))[0])).toEqual(expected);
      } finally {
        await server.close();
      }
    }
  } finally {
    await browser.close();
  }
});

test("without the native runtime, the command that the notice gives brings it back", async () => {
  rmSync(native, { recursive: true, force: true });
  const slow = await project.solve(EGGS);
  expect(slow.answers).toEqual([84]);
  const advice = /npm (install .*)/.exec(slow.stderr)?.[1] ?? "";
  await project.run("npm", ...advice.split(" "));
  const fast = await project.solve(EGGS);
  expect(fast.answers).toEqual([84]);
  expect(fast.stderr).not.toContain("native runtime");
});
