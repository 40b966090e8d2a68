// A small deterministic solver, so that the suite pins the bank's behaviour and not a model's.
import { evaluate, parseExpression, seededRandom, toMTree } from "../../src/math/index.js";
import { answered, declined } from "../../src/solver/solution.js";
import type { Solver } from "../../src/solver/solver.js";
import { detectLanguage, scanQuantities } from "../../src/text/index.js";

const RULES: [RegExp, [string, number][]][] = [
  [/maybe/, [["N0 + N1", 0.2]]],
  [/at that rate/i, [["N1 / N0 * N2", 0.97]]],
  [/left|还剩/, [["N0 - N1", 0.97]]],
  [/share/, [["N0 / N1", 0.97]]],
  [
    /each/,
    [
      ["N0 * N1", 0.97],
      ["N0 + N1", 0.001],
    ],
  ],
  [/in all|一共/, [["N0 + N1", 0.97]]],
];

function vectorOf(parts: [string, number][]) {
  const vector = new Float32Array(32);
  for (const [word, weight] of parts) {
    const random = seededRandom(...Array.from(word, (letter) => letter.charCodeAt(0)));
    for (let at = 0; at < vector.length; at++) vector[at] += weight * (random() - 0.5);
  }
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

export function ruleSolver(model = "rules") {
  const calls = { embed: 0, propose: 0, solve: 0 };
  const readingsOf = (text: string) => RULES.find(([pattern]) => pattern.test(text))?.[1] ?? [];

  function embeddingOf(text: string) {
    const language = detectLanguage(text);
    if (language === "other") return undefined;
    const words = text.toLowerCase().match(/[a-z]{4,}|\p{Script=Han}/gu) ?? [];
    const maths = vectorOf([
      [`${model} ${readingsOf(text)[0]?.[0]}`, 1],
      [text, 0.5],
    ]);
    return { language, model, maths, story: vectorOf(words.map((word) => [word, 1])) };
  }

  function read(text: string) {
    const quantities = scanQuantities(text);
    const symbols = Object.fromEntries(quantities.map(({ value }, at) => [`N${at}`, value]));
    const readings = readingsOf(text)
      .filter(([pattern]) => pattern.match(/N\d/g)?.every((symbol) => symbol in symbols))
      .map(([pattern, confidence]) => {
        const expr = parseExpression(pattern, { symbols });
        return { expr, tree: toMTree(expr), value: evaluate(expr), confidence, probability: confidence };
      });
    return { quantities, readings };
  }

  const solver: Solver = {
    async embed(text) {
      calls.embed++;
      return embeddingOf(text);
    },
    async propose(text) {
      calls.propose++;
      const [embedding, { quantities, readings }] = [embeddingOf(text), read(text)];
      return embedding && { quantities, embedding, candidates: readings };
    },
    async solve(problem) {
      calls.solve++;
      const { quantities, readings } = read(typeof problem === "string" ? problem : problem.text);
      return readings.length > 0 ? answered("en", quantities, readings) : declined("no-reading", "en");
    },
    modelId: async () => model,
    close: async () => {},
  };
  return { solver, calls };
}

export const PROBLEMS = [
  {
    id: "sub",
    text: "A farmer has 52 sheep and sells 17. How many sheep are left?",
    expression: "52-17",
    answer: "35",
  },
  {
    id: "add",
    text: "A train has 41 adults and 26 children. How many ride in all?",
    expression: "41+26",
    answer: "67",
  },
  { id: "mul", text: "A farmer has 8 fields with 13 sheep each. How many sheep?", expression: "8*13", answer: "104" },
  { id: "div", text: "The 84 stickers are shared by 7 pupils. How many per pupil?", expression: "84/7", answer: "12" },
  { id: "rate", text: "4 pens cost $12. At that rate, what do 7 cost?", expression: "12*7/4", answer: "21" },
  { id: "zh", text: "书架上有45本书，借走18本，还剩多少本？", expression: "45-18", answer: "27" },
];

export function csv(name: string, ...lines: string[]) {
  return { name, bytes: Buffer.from(`${lines.join("\n")}\n`) };
}

/** Distinct subtraction problems with their working. */
export function manyProblems(count: number, from = 0) {
  return Array.from({ length: count }, (_, index) => {
    const at = from + index;
    const text = `A jar has ${at + 50} beads and ${(at % 40) + 2} spill. How many are left?`;
    const expression = `${at + 50}-${(at % 40) + 2}`;
    return { id: `p${at}`, text, expression, answer: String(at + 48 - (at % 40)) };
  });
}
