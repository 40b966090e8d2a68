// A folder imports only from folders above it, and the code that runs in a browser imports nothing from Node.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";

const PORTABLE = ["math", "text", "grade", "nn", "models", "solver"];
const LAYERS = [...PORTABLE, "browser.ts", "node", "formats", "bank", "learn", "index.ts", "server", "cli", "web"];
const NODE_PACKAGES = ["onnxruntime-node", "libsql", "pg", "usearch", "piscina", "yauzl"];
const IMPORT = /^(?:import|export) (type )?(?:[^;"]*? from )?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

interface Import {
  /** A package, or a path under `src`. */
  target: string;
  local: boolean;
  typeOnly: boolean;
}

const layerOf = (file: string): string => file.split("/")[0];
const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));

function importsOf(file: string): Import[] {
  return [...readFileSync(`src/${file}`, "utf8").matchAll(IMPORT)].map(([, type, fixed, lazy]) => {
    const name = fixed ?? lazy;
    const local = name.startsWith(".");
    const stem = posix.join(posix.dirname(file), name).replace(/\.js$/, "");
    const target = local ? (files.find((other) => other.replace(/\.tsx?$/, "") === stem) ?? stem) : name;
    return { target, local, typeOnly: Boolean(type) };
  });
}

const imports = new Map(files.map((file) => [file, importsOf(file)]));
const faults: string[] = [];

for (const [file, list] of imports) {
  const rank = LAYERS.indexOf(layerOf(file));
  if (rank < 0) faults.push(`${file} is in no layer`);
  for (const { target, local } of list) {
    if (local && LAYERS.indexOf(layerOf(target)) > rank) faults.push(`${file} imports ${target}, from a later layer`);
  }
}

// A set visits what is added while it is walked, so this follows every import.
const inBrowser = new Set(files.filter((file) => [...PORTABLE, "browser.ts", "web"].includes(layerOf(file))));
for (const file of inBrowser) {
  for (const { target, local, typeOnly } of imports.get(file) ?? []) {
    if (typeOnly) continue;
    if (local) inBrowser.add(target);
    else if (isBuiltin(target) || NODE_PACKAGES.includes(target))
      faults.push(`${file} runs in a browser, and imports ${target}`);
  }
}

for (const fault of faults) console.error(`src/${fault}`);
console.log(`Checked the imports of ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
