// What a model was trained and calibrated on, from the recipe in its model.json.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { SolverSettings } from "../../models/config.js";
import { MODEL_FILES, parseManifest } from "../../solver/model.js";
import { twinKey } from "../../text/index.js";
import { parseRecipe, type Recipe, type Source } from "../recipe.js";
import { nameOf, readSource } from "../sources.js";

export interface ModelFacts {
  folder: string;
  solver: SolverSettings;
  recipe?: Recipe;
}

export interface Learned {
  /** Twin keys, each with the source that it came from. */
  training: Map<string, string>;
  validation: Map<string, string>;
  /** Sources that could not be read, and why. */
  unchecked: { source: string; reason: string }[];
}

export async function readModelFacts(folder: string): Promise<ModelFacts> {
  const { network, training } = parseManifest(await readFile(join(folder, MODEL_FILES.manifest)));
  return { folder, solver: network.solver, recipe: training?.recipe ? parseRecipe(training.recipe) : undefined };
}

function obstacle({ file, generate }: Source, data: string | undefined): string | undefined {
  if (generate) return "it is made anew each epoch";
  if (!file) return undefined;
  if (data === undefined) return "it needs --data DIR";
  return existsSync(resolve(data, file)) ? undefined : `it is not under ${data}`;
}

/** Twins that the recipe held out are taken away, as in training. Rows that training could not use still count. */
export async function learnedBy({ recipe }: ModelFacts, data?: string): Promise<Learned> {
  const unchecked: Learned["unchecked"] = [];
  async function keysOf(sources: Source[], ...heldOut: Map<string, string>[]): Promise<Map<string, string>> {
    const keys = new Map<string, string>();
    for (const source of sources) {
      const [name, reason] = [nameOf(source), obstacle(source, data)];
      if (reason && !unchecked.some((known) => known.source === name)) unchecked.push({ source: name, reason });
      if (reason || !recipe) continue;
      for (const { text } of await readSource(source, { language: recipe.language, data, leaveOut() {} }, 0)) {
        const key = twinKey(text);
        if (!keys.has(key) && !heldOut.some((held) => held.has(key))) keys.set(key, name);
      }
    }
    return keys;
  }
  if (!recipe) unchecked.push({ source: "all", reason: `${MODEL_FILES.manifest} holds no recipe` });
  const excluded = await keysOf(recipe?.data.exclude.map((file) => ({ file, weight: 1 })) ?? []);
  const validation = await keysOf(recipe?.data.validation ?? [], excluded);
  return { training: await keysOf(recipe?.data.train ?? [], excluded, validation), validation, unchecked };
}
