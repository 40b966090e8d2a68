// The page's side of the worker.
import { ReckonerError } from "../../math/errors.js";
import type { Work } from "../hooks.js";
import type { Download, Methods, Reply, Request } from "./worker.js";

interface Pending {
  resolve(result: never): void;
  reject(error: Error): void;
  work?: Work;
}

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let lastId = 0;
let onDownload: ((download: Download) => void) | undefined;

export function watchDownload(listener: (download: Download) => void): void {
  onDownload = listener;
}

function receive({ data }: MessageEvent<Reply>): void {
  if ("download" in data) onDownload?.(data.download);
  else if ("progress" in data) pending.get(data.id)?.work?.onProgress(data.progress);
  else {
    if ("error" in data) pending.get(data.id)?.reject(new ReckonerError(data.error.code, data.error.message));
    else pending.get(data.id)?.resolve(data.result as never);
    pending.delete(data.id);
  }
}

/** The next call starts another worker. */
function abandon(): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of pending.values()) reject(new ReckonerError("worker-lost", "The solver stopped. Try again."));
  pending.clear();
  onDownload?.({ state: "failed", loaded: 0, total: 0 });
}

function send(request: Request): void {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", receive);
    worker.addEventListener("error", abandon);
  }
  worker.postMessage(request);
}

export function call<Name extends keyof Methods>(
  method: Name,
  args: Parameters<Methods[Name]>,
  work?: Work,
): Promise<Awaited<ReturnType<Methods[Name]>>> {
  const id = ++lastId;
  work?.signal.addEventListener("abort", () => pending.has(id) && send({ id, stop: true }));
  return new Promise((resolve, reject) => {
    pending.set(id, { resolve, reject, work });
    send({ id, method, args });
  });
}
