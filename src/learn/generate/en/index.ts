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

/** Numbers that "some" cannot stand for: "# more", "# of the", "# feet tall", "a total of #", "weighs # pounds". */
const UNBLURRABLE = [
  /#\w*[%/*&]/,
  /#\w* (more|fewer|less|of|\w+ (tall|long|wide|old|high|deep|more|less|\w+er)\b)/,
  /(total of|the|all|another|other|only) \$?#/,
  /#\w* (pounds|ounces|\w*grams|\w*meters|miles|inches|yards|degrees|dollars|cents|years|hours|minutes|days)\b(?! of)/,
];

function blur(statement: string): string | undefined {
  if (UNBLURRABLE.some((pattern) => pattern.test(statement))) return undefined;
  if (/(spent|had|has|saved|earned|paid|gave \S+|\+(have|spend|earn|pay)) \$#/.test(statement))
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
  cannotOpen: /\+(?!be)[a-z]+( aside| away| out)? #\w+( of them| in |$)|\bthe (rest|remaining|others)\b/,
  countsPercent: true,
  numerals,
  blur,
  tell,
  ask,
  compose,
};
