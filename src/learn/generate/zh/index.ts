import { ROLE_FORMS } from "../actors.js";
import type { Language } from "../types.js";
import { ask, tell } from "./amounts.js";
import { compose } from "./compose.js";
import { ARITHMETIC_STORIES } from "./stories/arithmetic.js";
import { MEASURING_STORIES } from "./stories/measuring.js";
import { PROPORTION_STORIES } from "./stories/proportions.js";
import { REASONING_STORIES } from "./stories/reasoning.js";
import { THEMES } from "./themes.js";
import { numerals, PEOPLE, PHRASES, TIMES } from "./words.js";

/** Fits "买了#个苹果", but not "每盒有#个" or "多了#个". */
function blur(statement: string): string | undefined {
  if (/[每比共]/.test(statement)) return undefined;
  const vague = statement.replace(/(?<=[了有来去])#\w*[个本只张支棵朵块辆箱盒袋页]/, "一些");
  return vague === statement ? undefined : vague;
}

export const CHINESE: Language = {
  people: PEOPLE,
  themes: THEMES,
  stories: [ARITHMETIC_STORIES, PROPORTION_STORIES, MEASURING_STORIES, REASONING_STORIES].flat(),
  times: TIMES,
  phrases: PHRASES,
  forms: ROLE_FORMS,
  stock: { held: "有", placed: "有" },
  leansOnOrder: /[又再还也这其剩余后另它已]|现在|他们|^(比|是|平均|每|正好|[一共]+|宽|高|找回|付)/,
  cannotOpen: /^(剩下|还|其余|另外|后来|又)/,
  countsPercent: false,
  numerals,
  blur,
  tell,
  ask,
  compose,
};
