import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf, ReckonerError } from "../math/errors.js";
import type { PretrainedFiles } from "../models/pretrained.js";
import { writeAtomically } from "./files.js";

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;

function cacheFolder(): string {
  return process.env.RECKONER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "reckoner");
}

/** The path of one file of a checkpoint. `source` is a folder, or a Hugging Face name that is downloaded once. */
export async function checkpointFile(source: string, file: string): Promise<string> {
  if (existsSync(source)) {
    if (existsSync(join(source, file))) return join(source, file);
    throw new ReckonerError("bad-model", `The checkpoint folder ${source} has no ${file}.`);
  }
  if (!HUB_NAME.test(source))
    throw new ReckonerError("bad-model", `${source} is neither a folder nor a Hugging Face name.`);
  const path = join(cacheFolder(), "hub", source, file);
  if (existsSync(path)) return path;
  try {
    // A plain request, because the hub's own client needs headers that some mirrors do not send.
    const { HF_ENDPOINT: hub = "https://huggingface.co", HF_TOKEN: token } = process.env;
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${hub}/${source}/resolve/main/${file}`, { headers });
    if (!response.ok) throw new Error(`the hub answered ${response.status}`);
    await writeAtomically(path, response.body as unknown as AsyncIterable<Uint8Array>);
    return path;
  } catch (error) {
    throw new ReckonerError("download", `Could not download ${file} of ${source}: ${messageOf(error)}`, {
      cause: error,
    });
  }
}

export async function readPretrained(source: string): Promise<PretrainedFiles> {
  const read = async (file: string): Promise<Buffer> => readFile(await checkpointFile(source, file));
  return {
    config: String(await read("config.json")),
    tokenizer: String(await read("tokenizer.json")),
    weights: await read("model.safetensors"),
  };
}
