import type { Runtime } from "../nn/runtime.js";
import type { Memory } from "../solver/memory.js";
import { type Model, modelError } from "../solver/model.js";
import { createSolver, type ModelLoaders, type SolveOptions, type Solver } from "../solver/solver.js";
import { loadTreeSolver } from "../solver/tree-solver.js";
import { findModels, readModelFolder } from "./model-folder.js";
import { packagePath } from "./package-root.js";
import { checkRuntimeOptions, loadRuntime, type RuntimeOptions } from "./runtime.js";

export interface ModelOptions extends SolveOptions, RuntimeOptions {
  /** A model folder, or a folder that holds `en` and `zh`. The default is the shipped models. */
  model?: string;
}

/** Each language's weights are read when a text first needs them. */
export async function loadSolver(options: ModelOptions = {}, memory?: Memory): Promise<Solver> {
  checkRuntimeOptions(options);
  // A missing GPU is found now, and not once for each row of a file.
  if (options.device === "cuda") await loadRuntime(options);
  async function load<T>(folder: string, make: (model: Model, runtime: Runtime) => Promise<T>): Promise<T> {
    const [model, runtime] = await Promise.all([readModelFolder(folder), loadRuntime(options)]);
    return make(model, runtime).catch((error) => Promise.reject(modelError(folder, error)));
  }
  const loaders: ModelLoaders = Object.fromEntries(
    Object.entries(await findModels(options.model ?? packagePath("models"))).map(
      ([language, { folder, id, analogy }]) => [
        language,
        {
          id,
          load: () => load(folder, loadTreeSolver),
          loadAnalogy:
            analogy && (async () => load(analogy, (await import("../solver/analogy-solver.js")).loadAnalogySolver)),
        },
      ],
    ),
  );
  return createSolver(loaders, options, memory);
}
