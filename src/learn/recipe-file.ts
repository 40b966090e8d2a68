// Finds and reads a recipe's JSON, with the recipes that it extends.
import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf, ReckonerError } from "../math/errors.js";
import { packagePath } from "../node/package-root.js";

type Settings = Record<string, unknown>;

const isSettings = (value: unknown): value is Settings =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Settings merge by name, a list replaces a list, and null takes a setting away. */
function merge(base: unknown, changes: unknown): unknown {
  if (!isSettings(base) || !isSettings(changes)) return changes;
  const changed = Object.entries(changes).map(([name, value]) => [name, merge(base[name], value)]);
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(changed) }).filter(([, value]) => value !== null),
  );
}

/** Those in `parts` are only there to be extended. */
export function shippedRecipes(): string[] {
  return (readdirSync(packagePath("recipes"), { recursive: true }) as string[])
    .filter((file) => file.endsWith(".json") && !file.startsWith("parts"))
    .map((file) => file.replaceAll("\\", "/").slice(0, -".json".length))
    .sort();
}

function findRecipe(name: string, folder: string): string {
  const path = [packagePath("recipes", `${name}.json`), resolve(folder, name)].find(
    (each) => existsSync(each) && !statSync(each).isDirectory(),
  );
  if (path) return path;
  const shipped = shippedRecipes().join(", ");
  throw new ReckonerError("bad-recipe", `There is no recipe ${name}. Give a JSON file, or one of: ${shipped}.`);
}

async function readJson(path: string, name: string): Promise<unknown> {
  try {
    const bytes = await readFile(path);
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new ReckonerError(
      "bad-recipe",
      `Cannot read the recipe ${name} as JSON: ${messageOf(error).replace(/\s+/g, " ")}`,
    );
  }
}

/** `recipe` is a JSON file, the name of a shipped recipe, or the settings themselves. */
export async function recipeJson(recipe: unknown, folder = ".", seen: string[] = []): Promise<unknown> {
  if (typeof recipe === "string") {
    const path = findRecipe(recipe, folder);
    if (seen.includes(path)) throw new ReckonerError("bad-recipe", `The recipe ${recipe} extends itself.`);
    const json = await readJson(path, recipe);
    return isSettings(json) ? recipeJson(json, dirname(path), [...seen, path]) : json;
  }
  if (!isSettings(recipe) || recipe.extends === undefined) return recipe;
  const { extends: bases, ...changes } = recipe;
  let merged: unknown = {};
  for (const base of [bases].flat()) {
    if (typeof base !== "string")
      throw new ReckonerError(
        "bad-recipe",
        "The recipe is not valid. extends: give a recipe's name, or a list of them",
      );
    merged = merge(merged, await recipeJson(base, folder, seen));
  }
  return merge(merged, changes);
}
