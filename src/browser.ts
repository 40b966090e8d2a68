// The `reckoner/browser` entry: the solver on WebAssembly, with its models from a URL, and the grader.
import { messageOf, ReckonerError } from "./math/errors.js";
import { type OnnxRuntime, type Runtime, wrapRuntime } from "./nn/runtime.js";
import { MODEL_FILES, modelError, modelId, parseManifest, parseModel } from "./solver/model.js";
import { createSolver, type ModelLoaders, type SolveOptions, type Solver } from "./solver/solver.js";
import { loadTreeSolver, type TreeSolver } from "./solver/tree-solver.js";
import type { Language } from "./text/index.js";

export * from "./grade/index.js";
export { LIMITS, type Step, type TreeJson } from "./math/index.js";
export type { Alternative, FoundQuantity, ReasonCode, Similar, Solution } from "./solver/solution.js";
export type { ProblemInput, SolveOptions, Solver } from "./solver/solver.js";

export interface DownloadProgress {
  url: string;
  /** In bytes. */
  loaded: number;
  /** Missing until the file is whole, where the server compresses it or does not give its size. */
  total?: number;
}

export interface SolverOptions extends SolveOptions {
  /** Where the package's `models` folder is served. */
  models: string | URL;
  /** The models to offer. Both by default, and each is downloaded when a text first needs it. */
  languages?: Language[];
  /** Where `ort-wasm-simd-threaded.wasm` is served. By default the bundler's copy is used, with no progress or cache. */
  runtime?: string | URL;
  /** False keeps downloads out of the browser's cache storage, where they would serve later visits, offline too. */
  cache?: boolean;
  onProgress?(progress: DownloadProgress): void;
}

type Get = (url: URL) => Promise<Uint8Array>;

const CACHE = "reckoner-models";

async function bytesOf(response: Response, url: URL, onProgress: SolverOptions["onProgress"]): Promise<Uint8Array> {
  const { headers } = response;
  const total = (!headers.has("content-encoding") && Number(headers.get("content-length"))) || undefined;
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      loaded += chunk.length;
      onProgress?.({ url: url.href, loaded, total });
      stream.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  if (total === undefined) onProgress?.({ url: url.href, loaded, total: loaded });
  return bytes;
}

async function download(url: URL, onProgress?: SolverOptions["onProgress"]): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`the server replied with status ${response.status}`);
    return await bytesOf(response, url, onProgress);
  } catch (error) {
    throw new ReckonerError("download", `Cannot download ${url.pathname}: ${messageOf(error)}.`, { cause: error });
  }
}

/** A full or forbidden cache only means downloading again next time. */
async function keep(cache: Cache | undefined, url: URL, bytes: Uint8Array): Promise<void> {
  await cache?.delete(url, { ignoreSearch: true }).catch(() => {});
  await cache?.put(url, new Response(bytes as BodyInit)).catch(() => {});
}

/** Downloads are cached only once `use` has accepted them, so a damaged file is never served twice. */
async function withFiles<T>(
  cache: Cache | undefined,
  options: SolverOptions,
  use: (get: Get) => Promise<T>,
): Promise<T> {
  const fresh = new Map<URL, Uint8Array>();
  const reused: URL[] = [];
  async function get(url: URL): Promise<Uint8Array> {
    const cached = await cache?.match(url).catch(() => undefined);
    if (cached) reused.push(url);
    const bytes = await (cached ? bytesOf(cached, url, options.onProgress) : download(url, options.onProgress));
    if (!cached) fresh.set(url, bytes);
    return bytes;
  }
  try {
    const result = await use(get);
    for (const [url, bytes] of fresh) await keep(cache, url, bytes);
    return result;
  } catch (error) {
    if (!isDownloadError(error)) for (const url of reused) await cache?.delete(url).catch(() => {});
    throw error;
  }
}

function isDownloadError(error: unknown): boolean {
  return error instanceof ReckonerError && error.code === "download";
}

/** The query makes a new release's file another entry of the cache. */
function versioned(url: URL, version: string): URL {
  const marked = new URL(url);
  marked.searchParams.set("v", version);
  return marked;
}

async function checkedBinary(url: URL, get: Get): Promise<Uint8Array> {
  const bytes = await get(url);
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "\0asm") return bytes;
  throw new ReckonerError("download", `Cannot download ${url.pathname}: what came is not WebAssembly.`);
}

/** One download of the runtime serves every model. */
let binary: Promise<Uint8Array> | undefined;

async function loadRuntime(cache: Cache | undefined, options: SolverOptions): Promise<Runtime> {
  const ort = await import("onnxruntime-web/wasm");
  // More threads would need cross-origin isolation, which static hosts do not give.
  ort.env.wasm.numThreads = 1;
  if (options.runtime !== undefined) {
    const url = versioned(new URL(options.runtime, location.href), ort.env.versions.web ?? "");
    binary ??= withFiles(cache, options, (get) => checkedBinary(url, get));
    ort.env.wasm.wasmBinary = await binary.catch((error) => {
      binary = undefined;
      throw error;
    });
  }
  return wrapRuntime(ort as OnnxRuntime, "wasm", 1);
}

async function loaderOf(folder: URL, cache: Cache | undefined, options: SolverOptions): Promise<ModelLoaders> {
  const fail = (error: unknown): never => {
    throw isDownloadError(error) ? error : modelError(folder.pathname, error);
  };
  // The manifest names the other files' versions, so the network's goes before the cache's.
  const address = new URL(MODEL_FILES.manifest, folder);
  const fetched = download(address).catch(async (error) => {
    const cached = await cache?.match(address);
    if (!cached) throw error;
    return new Uint8Array(await cached.arrayBuffer());
  });
  const [manifest, parsed] = await Promise.all([fetched, fetched.then(parseManifest)]).catch(fail);

  async function load(get: Get): Promise<TreeSolver> {
    const part = (file: "tokenizer" | "weights"): Promise<Uint8Array> =>
      get(versioned(new URL(MODEL_FILES[file], folder), parsed.sha256[file].slice(0, 16)));
    const [tokenizer, weights, runtime] = await Promise.all([
      part("tokenizer"),
      part("weights"),
      loadRuntime(cache, options),
    ]);
    const solver = await loadTreeSolver(await parseModel({ manifest, tokenizer, weights }), runtime);
    await keep(cache, address, manifest);
    return solver;
  }
  return { [parsed.language]: { id: modelId(parsed), load: () => withFiles(cache, options, load).catch(fail) } };
}

/**
 * Loads the solver in a page or, better, in a worker. A failed download throws with the code `download`.
 * @example
 * const solver = await loadSolver({ models: "/models/", onProgress: ({ loaded, total }) => show(loaded, total) });
 * (await solver.solve("Tom has 12 pens and gives away 5. How many are left?")).answer; // 7
 */
export async function loadSolver(options: SolverOptions): Promise<Solver> {
  if (!options?.models)
    throw new ReckonerError("bad-input", 'Say where the models are served: loadSolver({ models: "/models/" }).');
  if (!globalThis.isSecureContext)
    throw new ReckonerError("insecure-page", "The solver needs a page on https or localhost, to check its models.");
  const root = new URL(options.models, location.href);
  root.pathname = root.pathname.replace(/\/?$/, "/");
  const cache = options.cache === false ? undefined : await globalThis.caches?.open(CACHE).catch(() => undefined);
  const folders = (options.languages ?? ["en", "zh"]).map((language) => new URL(`${language}/`, root));
  const loaders = await Promise.all(folders.map((folder) => loaderOf(folder, cache, options)));
  return createSolver(Object.assign({}, ...loaders), options);
}
