import { availableParallelism } from "node:os";
import { type OnnxRuntime, type Runtime, wrapRuntime } from "../nn/runtime.js";

export interface RuntimeOptions {
  /** Threads for each network. The default is every core, up to 8. */
  threads?: number;
  /** `wasm` skips the native runtime. */
  backend?: Runtime["name"];
}

let warned = false;

/** Native ONNX Runtime, or its WebAssembly build where the native one is not installed. */
export async function loadRuntime({ threads, backend }: RuntimeOptions = {}): Promise<Runtime> {
  // The Linux binary has a telemetry uploader, and we promise to stay offline.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  if (backend !== "wasm") {
    try {
      const native = (await import("onnxruntime-node")) as unknown as OnnxRuntime;
      return wrapRuntime(native, "native", threads ?? Math.min(8, availableParallelism()));
    } catch (error) {
      if (backend === "native") throw error;
      if (!warned) {
        process.emitWarning(
          "The native runtime is missing, so Reckoner runs on slower WebAssembly. To get it: " +
            "npm install onnxruntime-node --onnxruntime-node-install=skip",
        );
      }
      warned = true;
    }
  }
  const wasm = await import("onnxruntime-web");
  wasm.env.wasm.numThreads = 1;
  return wrapRuntime(wasm, "wasm", 1);
}
