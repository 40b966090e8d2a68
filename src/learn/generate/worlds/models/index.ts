import type { Model } from "../model.js";
import { ADDING } from "./adding.js";
import { MULTIPLYING } from "./multiplying.js";

export const MODELS: Record<string, Model> = { ...ADDING, ...MULTIPLYING };
