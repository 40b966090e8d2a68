import { messageOf, ReckonerError } from "../math/errors.js";
import { Graph } from "../nn/graph.js";
import { toOnnx } from "../nn/onnx.js";
import { exp } from "../nn/ops.js";
import { DEVICES, type Device, type OnnxRuntime, type Runtime, wrapRuntime } from "../nn/runtime.js";
import { usableThreads } from "./cores.js";

export interface RuntimeOptions {
  /** Threads for each network. The default is every core, up to 8. A container's CPU limit caps it. */
  threads?: number;
  /** `wasm` skips the native runtime. */
  backend?: Runtime["name"];
  /** `cuda` runs the networks through ONNX Runtime's CUDA provider. It has not been tested on a GPU. */
  device?: Device;
}

let warned = false;

export function checkRuntimeOptions({ threads, backend, device }: RuntimeOptions): void {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1))
    throw new ReckonerError("bad-input", `threads must be a whole number of at least 1, not ${String(threads)}.`);
  if (device !== undefined && !DEVICES.includes(device))
    throw new ReckonerError("bad-input", `device must be one of ${DEVICES.join(", ")}, not "${device}".`);
  if (device === "cuda" && backend === "wasm")
    throw new ReckonerError("bad-input", "The cuda device needs the native backend.");
}

async function loadNative({ threads, device }: RuntimeOptions): Promise<Runtime> {
  const native = (await import("onnxruntime-node")) as unknown as OnnxRuntime & { env: { logLevel: string } };
  // Its failures reach us as errors, so its own log would only say them twice.
  native.env.logLevel = "fatal";
  return wrapRuntime(native, "native", usableThreads(threads), device);
}

/** Loads a graph of one node, so that a missing GPU or library is found before any work. */
async function loadCuda(options: RuntimeOptions): Promise<Runtime> {
  try {
    const [runtime, graph] = [await loadNative(options), new Graph()];
    await (await runtime.createSession(toOnnx(graph, { y: exp(graph.input("x", [1])) }))).release();
    return runtime;
  } catch (error) {
    throw new ReckonerError(
      "no-device",
      "Cannot use CUDA. It needs an NVIDIA GPU, CUDA 12 with cuDNN, and ONNX Runtime's provider " +
        "(npm rebuild onnxruntime-node --onnxruntime-node-install=cuda12). " +
        `The runtime said: ${messageOf(error).trim().split("\n")[0].split(" : ").at(-1)}`,
      { cause: error },
    );
  }
}

/** Native ONNX Runtime, or its WebAssembly build where the native one is not installed. */
export async function loadRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  checkRuntimeOptions(options);
  // The Linux binary has a telemetry uploader, and we promise to stay offline.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  if (options.device === "cuda") return loadCuda(options);
  if (options.backend !== "wasm") {
    try {
      return await loadNative(options);
    } catch (error) {
      if (options.backend === "native") throw error;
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
