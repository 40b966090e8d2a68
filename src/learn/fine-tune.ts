// Fine-tunes a model on a user's bank, beside general problems so that it does not forget them.
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { openBank } from "../bank/index.js";
import { trustedProblems } from "../bank/memory.js";
import { ReckonerError, seededRandom } from "../math/index.js";
import { findModels, readModelFolder, writeModelFolder } from "../node/model-folder.js";
import { packagePath } from "../node/package-root.js";
import { loadRuntime } from "../node/runtime.js";
import { ANALOGY_FOLDER } from "../solver/model.js";
import { type Language, twinKey } from "../text/index.js";
import { readDataset } from "./dataset.js";
import type { Problem } from "./examples.js";
import { parseRecipe, type Recipe } from "./recipe.js";
import type { SourceContext } from "./sources.js";
import { type TrainOptions, trainOn } from "./train.js";
import { type SetResult, validateTree } from "./validation.js";

export interface FineTuneOptions extends Omit<TrainOptions, "data"> {
  /** A bank's path or URL. */
  bank: string;
  epochs?: number;
}

interface BeforeAndAfter {
  count: number;
  before: number;
  after: number;
}

export interface FineTuning {
  language: Language;
  /** The bank's problems that were trained on. */
  trainedOn: number;
  heldOut: BeforeAndAfter;
  general: BeforeAndAfter;
  /** General accuracy fell by more than chance would explain. */
  generalSuffered: boolean;
}

const LEAST_PROBLEMS = 20;
const HELD_OUT = 0.2;
const GENERAL_PROBLEMS = 300;
const TOLERATED_FALL = 0.03;
/** A small bank is read more often in an epoch, so that it gets enough steps. */
const LEAST_AN_EPOCH = 300;

/** Twins stay on one side, and a problem stays on its side as the bank grows. */
function split(problems: Problem[]): NonNullable<SourceContext["bank"]> {
  const isHeld = ({ text }: Problem): boolean =>
    seededRandom(...Array.from(twinKey(text), (mark) => mark.charCodeAt(0)))() < HELD_OUT;
  return { train: problems.filter((problem) => !isHeld(problem)), validation: problems.filter(isHeld) };
}

function recipeFor(language: Language, trainedOn: number, epochs: number): Recipe {
  const weight = Math.max(1, LEAST_AN_EPOCH / trainedOn);
  return parseRecipe({
    description: "Fine-tuned on a bank.",
    language,
    data: {
      train: [
        { bank: "train", weight },
        { corpus: "train", sample: Math.ceil(epochs * weight * trainedOn), weight: 1 / epochs },
      ],
      validation: [{ bank: "validation" }, { corpus: "validation", sample: GENERAL_PROBLEMS }],
      augment: { newNumbers: 0.5, newWords: 0.5 },
    },
    training: { epochs, batchTokens: 256, encoderRate: 1e-4, decoderRate: 4e-4, warmUp: 0.1, dropout: 0 },
  });
}

/** Each language with enough solved problems is tuned into a folder of its own under `out`. The other is copied. */
export async function fineTune({ bank: location, epochs = 3, ...options }: FineTuneOptions): Promise<FineTuning[]> {
  const models = Object.entries(await findModels(options.from ?? packagePath("models"))) as [
    Language,
    { folder: string; analogy?: string },
  ][];
  if (existsSync(join(options.out, "model.json")))
    throw new ReckonerError("exists", `${options.out} already holds a model. Choose another --out.`);
  const bank = await openBank(location, { readOnly: true, create: false });
  const splits = await Promise.all(
    models.map(async ([language]) => split(await trustedProblems(bank, language))),
  ).finally(() => bank.close());
  const isEnough = splits.map(
    ({ train, validation }) =>
      train.length > 0 && validation.length > 0 && train.length + validation.length >= LEAST_PROBLEMS,
  );
  if (!isEnough.includes(true)) {
    throw new ReckonerError(
      "no-data",
      `Fine-tuning needs ${LEAST_PROBLEMS} problems in one language, in different words, each with an expression that gives its key.`,
    );
  }

  const results: FineTuning[] = [];
  for (const [index, [language, { folder, analogy }]] of models.entries()) {
    const [out, model] = [join(options.out, language), await readModelFolder(folder)];
    if (isEnough[index]) {
      const context = { language, bank: splits[index], leaveOut() {} };
      const trainedOn = splits[index].train.length;
      const recipe = recipeFor(language, trainedOn, epochs);
      await trainOn(recipe, { ...options, out, from: folder }, splits[index]);
      const [{ validation }, runtime] = [await readDataset(recipe, context), await loadRuntime(options)];
      const before = (await validateTree(model, validation, runtime)).sets;
      const after = (await readModelFolder(out)).training?.validation as SetResult[];
      const [heldOut, general] = before.map(({ count, accuracy }, set) => ({
        count,
        before: accuracy,
        after: after[set].accuracy,
      }));
      results.push({
        language,
        trainedOn,
        heldOut,
        general,
        generalSuffered: general.before - general.after > TOLERATED_FALL,
      });
    } else if (!existsSync(out)) await writeModelFolder(out, model);
    if (analogy && !existsSync(join(out, ANALOGY_FOLDER)))
      await cp(analogy, join(out, ANALOGY_FOLDER), { recursive: true });
  }
  return results;
}
