import type { Model } from "../model.js";
import { ADDING } from "./adding.js";
import { CHANGING } from "./changing.js";
import { MEASURING } from "./measuring.js";
import { MULTIPLYING } from "./multiplying.js";
import { PROPORTIONS } from "./proportions.js";
import { REASONING } from "./reasoning.js";

export const MODELS: Record<string, Model> = {
  ...ADDING,
  ...CHANGING,
  ...MULTIPLYING,
  ...PROPORTIONS,
  ...MEASURING,
  ...REASONING,
};
