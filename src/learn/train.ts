import { existsSync } from "node:fs";
import { appendFile, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ReckonerError } from "../math/errors.js";
import { quantized } from "../nn/weights.js";
import { writeAtomically } from "../node/files.js";
import { findModels, writeModelFolder } from "../node/model-folder.js";
import { packagePath } from "../node/package-root.js";
import { loadRuntime, type RuntimeOptions } from "../node/runtime.js";
import { UNCALIBRATED } from "../solver/confidence.js";
import { MODEL_FILES } from "../solver/model.js";
import { analogyLearner } from "./analogy/learner.js";
import { CHECKPOINT_FILE, type Checkpoint, readCheckpoint, writeCheckpoint } from "./checkpoint.js";
import { planEpochs, readDataset, type SourceSummary } from "./dataset.js";
import { type Recipe, type RecipeInput, readRecipe, type Source } from "./recipe.js";
import type { LeftOut, SourceContext } from "./sources.js";
import { startingPoint } from "./starting-point.js";
import { treeLearner } from "./tree-learner.js";
import type { SetResult } from "./validation.js";

export type TrainingEvent =
  | { event: "data"; sources: SourceSummary[]; report: string }
  | { event: "step"; step: number; progress: number; loss: number; tokens: number; seconds: number }
  | { event: "checkpoint"; step: number }
  | {
      event: "validation";
      step: number;
      epoch: number;
      loss: number;
      accuracy: number;
      sets: SetResult[];
      saved: boolean;
    };

export interface TrainOptions extends Pick<RuntimeOptions, "threads" | "device"> {
  /** Becomes a model folder, and holds the checkpoint and the reports. */
  out: string;
  /** The folder that the recipe's files are under. */
  data?: string;
  /** Goes on from the checkpoint in `out`, or starts when there is none yet. */
  resume?: boolean;
  /** A model folder whose weights to start from, in place of the recipe's encoder. */
  from?: string;
  /** Stops the run after the step in hand, with a checkpoint. `train` then rejects with the code `stopped`. */
  signal?: AbortSignal;
  onEvent?: (event: TrainingEvent) => void;
}

export interface TrainResult {
  model: string;
  /** The validation accuracy of the saved model. */
  accuracy: number;
  steps: number;
  tokens: number;
  seconds: number;
}

/** Rises over the warm-up, then falls in a line to zero. */
export function rateScale(progress: number, warmUp: number): number {
  return progress < warmUp ? progress / warmUp : (1 - progress) / (1 - warmUp);
}

export function holdsRunError(out: string): ReckonerError {
  return new ReckonerError(
    "exists",
    `${out} already holds a run. Add --resume to go on with it, or choose another --out.`,
  );
}

async function findCheckpoint(recipe: Recipe, { out, resume }: TrainOptions): Promise<Checkpoint | undefined> {
  const path = join(out, CHECKPOINT_FILE);
  if (!existsSync(path)) {
    if (!existsSync(join(out, MODEL_FILES.manifest))) return undefined;
    throw new ReckonerError(
      "exists",
      `${out} already holds a model. Choose another --out, and give this one as --from to go on from it.`,
    );
  }
  if (!resume) throw holdsRunError(out);
  const checkpoint = await readCheckpoint(path);
  const changed = (["language", "encoder", "solver", "analogy"] as const).find(
    (part) => !isDeepStrictEqual(recipe[part], checkpoint.recipe[part]),
  );
  if (changed)
    throw new ReckonerError("bad-recipe", `The run in ${out} began with another "${changed}" in its recipe.`);
  // A kill during a save leaves its unfinished file behind.
  for (const file of await readdir(out))
    if (file.startsWith(CHECKPOINT_FILE) && file.endsWith(".partial")) await rm(join(out, file));
  return checkpoint;
}

/** The folder of the trained model that the run starts from, if it starts from one. */
async function originOf({ language, encoder }: Recipe, from?: string): Promise<string | undefined> {
  if (from === undefined && encoder) return undefined;
  const root = from ?? packagePath("models");
  return (await findModels(root))[language]?.folder ?? root;
}

/** After each epoch it validates, and saves the model when it is the best so far. */
export async function train(recipe: string | RecipeInput, options: TrainOptions): Promise<TrainResult> {
  const read = await readRecipe(recipe);
  if (read.data.folds) throw new ReckonerError("bad-recipe", "A recipe with folds makes several models. Use study().");
  return trainOn(read, options);
}

/** An analogy solver needs a tree solver. A recipe with an encoder of its own trains one first, on the same data. */
async function trainBoth({ analogy, ...recipe }: Recipe, options: TrainOptions): Promise<TrainResult> {
  const { training, data } = recipe;
  const withoutEpisodes = (sources: Source[]): Source[] => sources.filter(({ episodes }) => !episodes);
  const first = await trainOn(
    {
      ...recipe,
      data: { ...data, train: withoutEpisodes(data.train), validation: withoutEpisodes(data.validation) },
      training: { ...training, epochs: training.treeEpochs ?? training.epochs },
    },
    { ...options, out: join(options.out, "tree") },
  );
  const second = await trainOn({ ...recipe, analogy }, { ...options, from: first.model });
  return { ...second, seconds: first.seconds + second.seconds };
}

export async function trainOn(
  recipe: Recipe,
  options: TrainOptions,
  bank?: SourceContext["bank"],
): Promise<TrainResult> {
  if (recipe.analogy && recipe.encoder && options.from === undefined) return trainBoth(recipe, options);
  const { language, training } = recipe;
  const { out, onEvent = () => {} } = options;
  const resumed = await findCheckpoint(recipe, options);
  const runtime = await loadRuntime(options);

  const leftOut: LeftOut[] = [];
  const context = { language, data: options.data, bank, leaveOut: (row: LeftOut) => void leftOut.push(row) };
  const dataset = await readDataset(recipe, context);
  const texts = dataset.train.flatMap(({ problems }) => problems.map(({ text }) => text));
  const from = resumed && !recipe.analogy ? undefined : await originOf(recipe, options.from);
  const start = resumed ?? (await startingPoint(recipe, texts, from));
  const { network, position } = start;
  const learner = await (recipe.analogy ? analogyLearner : treeLearner)({ recipe, start, dataset, runtime, out, from });
  const { weights, moments } = learner.optimizer;
  for (const [name, { data }] of Object.entries(start.moments)) moments[name].data.set(data);

  const epochs = planEpochs(dataset, recipe, learner.measure, network.solver, context);
  const report = join(out, "left-out.jsonl");
  await writeAtomically(report, leftOut.map((row) => `${JSON.stringify(row)}\n`).join(""));
  onEvent({ event: "data", sources: epochs.summaries, report });

  let savedAt = Date.now();
  async function saveCheckpoint(): Promise<void> {
    await writeCheckpoint(join(out, CHECKPOINT_FILE), { ...start, recipe, weights, moments });
    savedAt = Date.now();
    onEvent({ event: "checkpoint", step: position.step });
  }

  async function validateAndSave(loss: number): Promise<void> {
    const model = {
      language,
      network,
      tokenizer: start.tokenizer,
      weights: quantized(weights),
      calibration: start.calibration ?? UNCALIBRATED,
    };
    const { accuracy, sets, ...calibrations } = await learner.validate(model);
    const saved = accuracy >= position.best;
    if (saved) {
      const { step: steps, tokens } = position;
      const made = {
        ...calibrations,
        training: { recipe, sources: epochs.summaries, steps, tokens, validation: sets },
      };
      const folder = await learner.modelFolder();
      await writeModelFolder(folder, { ...model, ...made });
      await writeModelFolder(join(folder, "float32"), { ...model, ...made, weights });
      position.best = accuracy;
    }
    const event = {
      event: "validation",
      step: position.step,
      epoch: position.epoch + 1,
      loss,
      accuracy,
      sets,
      saved,
    } as const;
    await appendFile(join(out, "validation.jsonl"), `${JSON.stringify(event)}\n`);
    onEvent(event);
  }

  try {
    while (position.epoch < training.epochs) {
      const batches = await epochs.batches(position.epoch);
      if (batches.length === 0) throw new ReckonerError("no-data", `No problem can be trained on. ${report} says why.`);
      const count = Math.ceil(Math.min(1, training.epochs - position.epoch) * batches.length);
      const losses: number[] = [];
      while (position.batch < count) {
        const began = performance.now();
        const { problems, tokens } = batches[position.batch];
        const progress = Math.min(1, (position.epoch + (position.batch + 0.5) / batches.length) / training.epochs);
        const loss = await learner.step(problems, ++position.step, rateScale(progress, training.warmUp));
        losses.push(loss);
        position.batch++;
        position.tokens += tokens;
        position.seconds += (performance.now() - began) / 1000;
        onEvent({
          event: "step",
          step: position.step,
          progress,
          loss,
          tokens: position.tokens,
          seconds: position.seconds,
        });
        const stopping = options.signal?.aborted;
        if (stopping || position.step === 1 || Date.now() - savedAt >= 1000 * training.checkpointSeconds)
          await saveCheckpoint();
        if (stopping) throw new ReckonerError("stopped", `Stopped at step ${position.step}. Add --resume to go on.`);
      }
      await validateAndSave(losses.reduce((sum, loss) => sum + loss, 0) / Math.max(1, losses.length));
      Object.assign(position, { epoch: position.epoch + 1, batch: 0 });
      await saveCheckpoint();
    }
  } finally {
    await learner.release();
  }
  return {
    model: out,
    accuracy: position.best,
    steps: position.step,
    tokens: position.tokens,
    seconds: position.seconds,
  };
}
