import { readFileSync } from "node:fs";
import { grade } from "../../src/grade/index.js";

export const BOATS = "A park's 20 boats earn $360 a day. How much more would 15 extra boats earn?";

export const casesIn = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const mark = (key, response, options = {}) => grade({ key, response, problem: options.problem }, options);

/** Each slip as its code and the text that it underlines. */
export const underlined = ({ slips }) => slips.map(({ code, text }) => `${code}: ${text}`);
