import { ReckonerError } from "../math/errors.js";
import { modelError } from "../solver/model.js";
import { createSolver, type ModelLoaders, type SolveOptions, type Solver } from "../solver/solver.js";
import { loadTreeSolver, type TreeSolver } from "../solver/tree-solver.js";
import { findModels, readModelFolder } from "./model-folder.js";
import { packagePath } from "./package-root.js";
import { loadRuntime, type RuntimeOptions } from "./runtime.js";

export interface SolverOptions extends SolveOptions, RuntimeOptions {
  /** A model folder, or a folder that holds `en` and `zh`. The default is the shipped models. */
  model?: string;
  /** `auto` is the best method at hand, which is the tree solver. */
  method?: "tree" | "auto";
}

/** Each language's weights are read when a text first needs them. */
export async function loadSolver(options: SolverOptions = {}): Promise<Solver> {
  if (![undefined, "tree", "auto"].includes(options.method)) {
    throw new ReckonerError("bad-input", `method must be "tree" or "auto", not "${options.method}".`);
  }
  async function load(folder: string): Promise<TreeSolver> {
    const [model, runtime] = await Promise.all([readModelFolder(folder), loadRuntime(options)]);
    return loadTreeSolver(model, runtime).catch((error) => Promise.reject(modelError(folder, error)));
  }
  const folders = Object.entries(await findModels(options.model ?? packagePath("models")));
  const loaders: ModelLoaders = Object.fromEntries(
    folders.map(([language, { folder, id }]) => [language, { id, load: () => load(folder) }]),
  );
  return createSolver(loaders, options);
}
