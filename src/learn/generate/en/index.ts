import { ROLE_FORMS } from "../actors.js";
import type { Language } from "../types.js";
import { ask } from "./ask.js";
import { compose } from "./compose.js";
import { PEOPLE } from "./people.js";
import { PHRASES, TIMES } from "./phrases.js";
import { STORIES } from "./stories/index.js";
import { tell } from "./tell.js";
import { THEMES } from "./themes.js";
import { gerund, numerals, past, plural, present } from "./words.js";

/** Fits "# apples" or "$#", but not "# more", "# of the" or "# feet tall". */
function blur(statement: string): string | undefined {
  if (
    /#\w*[%/*&]|#\w* (more|fewer|less|of|\w+ (tall|long|wide|old|high|deep|more|less|\w+er)\b)|(total of|the|all|another|other|only) \$?#/.test(
      statement,
    )
  )
    return undefined;
  if (
    /#\w* (pounds|ounces|\w*grams|\w*meters|miles|inches|yards|degrees|dollars|cents|years|hours|minutes|days)\b(?! of)/.test(
      statement,
    )
  )
    return undefined;
  if (/(spent|had|has|saved|earned|paid|gave \S+) \$#/.test(statement))
    return statement.replace(/\$#\w*/, "some money");
  return /(?<!\$)#\w* [a-z]+s\b/.test(statement) ? statement.replace(/#\w*/, "some") : undefined;
}

export const ENGLISH: Language = {
  people: PEOPLE,
  themes: THEMES,
  stories: STORIES,
  times: TIMES,
  phrases: PHRASES,
  forms: { ...ROLE_FORMS, s: plural, es: present, ed: past, ing: gerund },
  stock: { held: "have", placed: "be" },
  leansOnOrder:
    /\b(then|later|after|rest|remain\w*|left|also|another|others?|same|them|these|those|that|this|it|its|they|their|now|still|already|too|second|third|again|instead)\b|^[,.]|,$|#\w* more(?!.*than)|#\w* *(§|$)/,
  countsPercent: true,
  numerals,
  blur,
  tell,
  ask,
  compose,
};
