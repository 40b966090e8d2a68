import { LETTERS } from "./choices.js";
import type { Fields } from "./types.js";

const FIELD = /\{\d*:(NUMERICAL|NM|SHORTANSWER\w*|SAC?|MWC?|MULTI\w+|M[CR]\w*):((?:\\.|[^\\{}]){1,2000})\}/g;

export const BLANK = "____";

/** Takes Moodle's `{1:NUMERICAL:=12:0.5}` fields out of a text, so that it no longer gives its answer away. */
export function readCloze(text: string): Fields | undefined {
  const fields = [...text.matchAll(FIELD)].map(([, type, body]) => {
    const options = body.split(/(?<!\\)~/).flatMap((option) => {
      const [, mark, answer] = /^\s*(=|%-?[\d.]+%)?((?:\\.|[^\\#])*)/s.exec(option) as RegExpExecArray;
      const share = mark === "=" ? 100 : Number(mark?.slice(1, -1) ?? 0);
      return answer.trim() ? [{ share, text: answer.replace(/\\([}#~/"\\])/g, "$1").trim() }] : [];
    });
    const best = options.find(({ share }) => share === Math.max(...options.map((option) => option.share)));
    if (/^M(?!W)/.test(type)) {
      const right = options.flatMap((option, at) =>
        option === best || (/^MR|RESP/.test(type) && option.share > 0) ? at : [],
      );
      return {
        choices: options.map((option) => option.text),
        answer: right.map((at) => LETTERS[at]).join(""),
        shown: best?.text,
      };
    }
    const [answer, tolerance] = type[0] === "N" ? (best?.text.split(":") ?? []) : [best?.text];
    return { answer, tolerance: Number(tolerance) || undefined, shown: answer };
  });
  if (fields.length === 0) return undefined;
  const blanked = text.replace(FIELD, BLANK);
  if (fields.length > 1) return { text: blanked, answer: fields.map(({ shown }) => shown) };
  const { shown: _shown, ...key } = fields[0];
  return { text: blanked, ...key };
}
