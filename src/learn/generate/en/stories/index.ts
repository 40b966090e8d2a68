import type { Story } from "../../types.js";
import { ADDING_STORIES } from "./adding.js";
import { GROUP_STORIES } from "./groups.js";
import { PRICE_STORIES } from "./prices.js";
import { RATE_STORIES } from "./rates.js";
import { SHARING_STORIES } from "./sharing.js";

export const STORIES: Story[] = [
  ...ADDING_STORIES,
  ...GROUP_STORIES,
  ...SHARING_STORIES,
  ...RATE_STORIES,
  ...PRICE_STORIES,
];
