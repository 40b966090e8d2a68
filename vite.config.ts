// `vite build` makes the page that `reckoner serve` serves. With `--mode site` it makes the static site, which holds
// the models and needs no server.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const RUNTIME = fileURLToPath(import.meta.resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm"));
const MODEL_FILES = ["model.json", "tokenizer.json", "weights.safetensors"];
const SERVICE_WORKER = "offline.js";
// A static host sends no policy, so the page carries its own.
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; style-src 'self'; " +
  "img-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

function modelBytes(language: string): number {
  return MODEL_FILES.slice(1).reduce((sum, file) => sum + statSync(local(`models/${language}/${file}`)).size, 0);
}

/** The solver caches the runtime under its version, so that name needs no hash. */
function assetFileNames({ names }: { names: string[] }): string {
  return names[0]?.endsWith(".wasm") ? "runtime/[name][extname]" : "assets/[name]-[hash][extname]";
}

function staticSite(): Plugin[] {
  const page: Plugin = {
    name: "static-page",
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html
          .replace("./served/main.tsx", "./site/main.tsx")
          .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
    },
  };
  const files: Plugin = {
    name: "static-files",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const assets = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
        const shell = ["./", ...assets.sort(), ...readdirSync(local("src/web/public"))];
        const [worker, html] = [bundle[SERVICE_WORKER], bundle["index.html"]];
        if (worker.type !== "chunk" || html.type !== "asset") throw new Error("The site lacks its page or its worker.");
        const version = createHash("sha256").update(shell.join()).update(html.source).digest("hex").slice(0, 12);
        worker.code = `const SHELL = ${JSON.stringify({ version, files: shell })};\n${worker.code}`;
        for (const path of ["en", "zh"].flatMap((language) => MODEL_FILES.map((file) => `models/${language}/${file}`)))
          this.emitFile({ type: "asset", fileName: path, source: readFileSync(local(path)) });
      },
    },
  };
  return [page, files];
}

export default defineConfig(({ mode }) => {
  const shared = { root: local("src/web"), base: "./", logLevel: "warn" } as const;
  // Nothing is inlined, since the security policy would refuse it.
  const build = {
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
  };
  if (mode !== "site") return { ...shared, build: { ...build, outDir: local("dist/page") } };
  return {
    ...shared,
    plugins: staticSite(),
    define: { DOWNLOAD_BYTES: { runtime: statSync(RUNTIME).size, en: modelBytes("en"), zh: modelBytes("zh") } },
    // One file, so that a worker that started online never lacks a piece offline.
    worker: { format: "es", rolldownOptions: { output: { codeSplitting: false, assetFileNames } } },
    build: {
      ...build,
      outDir: local("dist/site"),
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: { index: local("src/web/index.html"), offline: local("src/web/site/offline.ts") },
        output: {
          assetFileNames,
          entryFileNames: ({ name }) => (name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js"),
        },
      },
    },
  };
});
