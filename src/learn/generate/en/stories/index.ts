import type { Story } from "../../types.js";
import { ADDING_STORIES } from "./adding.js";
import { CHANGING_STORIES } from "./changing.js";
import { GROUP_STORIES } from "./groups.js";
import { MEASURING_STORIES } from "./measuring.js";
import { PRICE_STORIES } from "./prices.js";
import { PROPORTION_STORIES } from "./proportions.js";
import { RATE_STORIES } from "./rates.js";
import { REASONING_STORIES } from "./reasoning.js";
import { SHARING_STORIES } from "./sharing.js";

export const STORIES: Story[] = [
  ADDING_STORIES,
  CHANGING_STORIES,
  GROUP_STORIES,
  SHARING_STORIES,
  RATE_STORIES,
  PRICE_STORIES,
  PROPORTION_STORIES,
  MEASURING_STORIES,
  REASONING_STORIES,
].flat();
