import type { InferenceSession, Tensor as OrtTensor } from "onnxruntime-web";
import { elementType, type TensorData, type Tensors } from "./tensor.js";

export const DEVICES = ["cpu", "cuda"] as const;
export type Device = (typeof DEVICES)[number];

export interface Session {
  /** Feeds that the graph does not read are ignored, so that several graphs can share one set. */
  run(feeds: Tensors): Promise<Tensors>;
  release(): Promise<void>;
}

export interface SessionOptions {
  threads?: number;
  /** Skips graph optimisation, which takes seconds on a backward pass and gains nothing there. */
  training?: boolean;
}

/** Executes ONNX graphs. */
export interface Runtime {
  name: "native" | "wasm";
  createSession(model: Uint8Array, options?: SessionOptions): Promise<Session>;
}

/** The part that `onnxruntime-node` and `onnxruntime-web` have in common. */
export interface OnnxRuntime {
  InferenceSession: typeof InferenceSession;
  Tensor: typeof OrtTensor;
}

export function wrapRuntime(
  ort: OnnxRuntime,
  name: Runtime["name"],
  defaultThreads: number,
  device: Device = "cpu",
): Runtime {
  return {
    name,
    async createSession(model, { threads = defaultThreads, training = false } = {}) {
      const session = await ort.InferenceSession.create(model, {
        ...(device === "cuda" && { executionProviders: ["cuda", "cpu"] }),
        intraOpNumThreads: threads,
        graphOptimizationLevel: training ? "basic" : "all",
        logSeverityLevel: 4,
        // Shapes change with every batch, so a memory plan would never be used twice.
        enableMemPattern: false,
        // Each session has its own threads; spinning after a run would starve the next session.
        extra: { session: { force_spinning_stop: "1", set_denormal_as_zero: training ? "1" : "0" } },
      });
      return {
        async run(feeds) {
          const inputs: Record<string, OrtTensor> = {};
          for (const input of session.inputNames) {
            if (!feeds[input]) throw new Error(`The graph's input "${input}" was not fed.`);
            const { data, shape } = feeds[input];
            inputs[input] = new ort.Tensor(elementType(data), data, shape);
          }
          const outputs: Tensors = {};
          for (const [output, { data, dims }] of Object.entries(await session.run(inputs))) {
            outputs[output] = { data: data as TensorData, shape: [...dims] };
          }
          return outputs;
        },
        release: () => session.release(),
      };
    },
  };
}
