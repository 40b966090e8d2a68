// All of the static site's work happens here, so the page never freezes.
import runtime from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import { type DownloadProgress, grade, hint, loadSolver, type Solver } from "../../browser.js";
import { messageOf } from "../../math/errors.js";
import { detectLanguage, type Language } from "../../text/language.js";
import type { Count, Work } from "../hooks.js";
import type { FileOptions } from "../views/file-drop.js";
import { checkFile } from "./check-file.js";

export type Methods = ReturnType<typeof methodsFor>;
export type Request = { id: number; method: keyof Methods; args: unknown[] } | { id: number; stop: true };
export type Reply =
  | { id: number; result: unknown }
  | { id: number; error: { code: string; message: string } }
  | { id: number; progress: Count }
  | { download: Download };

export interface Download {
  state: "loading" | "ready" | "failed";
  loaded: number;
  total: number;
}

// This file is built into assets/, beside models/.
const MODELS = new URL("../models/", location.href);
const WARM_UP: Record<Language, string> = {
  en: "Ann has 3 pens and gets 2. How many now?",
  zh: "有3支笔，又买2支，共几支？",
};

const solvers = new Map<Language, Promise<Solver>>();
const received = new Map<string, number>();
const running = new Map<number, AbortController>();
let loading = 0;

const send = (reply: Reply): void => postMessage(reply);

function report(state: Download["state"]): void {
  const total = [...solvers.keys()].reduce((sum, language) => sum + DOWNLOAD_BYTES[language], DOWNLOAD_BYTES.runtime);
  const loaded = [...received.values()].reduce((sum, bytes) => sum + bytes, 0);
  send({ download: { state, loaded: Math.min(loaded, total), total } });
}

function onProgress({ url, loaded }: DownloadProgress): void {
  received.set(url, loaded);
  if (loading > 0) report("loading");
}

async function load(language: Language): Promise<Solver> {
  loading++;
  try {
    const solver = await loadSolver({ models: MODELS, languages: [language], runtime, onProgress });
    await solver.propose(WARM_UP[language]);
    report(--loading > 0 ? "loading" : "ready");
    return solver;
  } catch (error) {
    // A solver for each language lets a failed one be tried again while the other works on.
    solvers.delete(language);
    loading--;
    report("failed");
    throw error;
  }
}

function solverOf(language: Language): Promise<Solver> {
  const solver = solvers.get(language) ?? load(language);
  solvers.set(language, solver);
  return solver;
}

/** Any solver will do to decline a text in a third language. */
function solverFor(text: string): Promise<Solver> {
  const language = detectLanguage(text);
  return solverOf(language === "other" ? ([...solvers.keys()][0] ?? "en") : language);
}

function methodsFor(work: Work) {
  return {
    grade,
    hint,
    solve: async (text: string) => (await solverFor(text)).solve(text),
    checkFile: (file: File, options: FileOptions) => checkFile(file, options, solverFor, work),
    prepare: async (language: Language) => void (await solverOf(language)),
  };
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const { id } = data;
  if ("stop" in data) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const methods = methodsFor({ signal: controller.signal, onProgress: (progress) => send({ id, progress }) });
    send({ id, result: await Reflect.apply(methods[data.method], undefined, data.args) });
  } catch (error) {
    send({ id, error: { code: String((error as { code?: unknown })?.code), message: messageOf(error) } });
  } finally {
    running.delete(id);
  }
});
