import { type Expr, parseExpression, ReckonerError } from "../math/index.js";
import { fromEquation, toEquation } from "../models/analogy/equation.js";
import type { Neighbour, Solved } from "../models/analogy/feeds.js";
import { createReranker } from "../models/analogy/rerank.js";
import { loadEquationWriter } from "../models/analogy/search.js";
import { trainWord2Vec } from "../models/analogy/word2vec.js";
import { leafChoices } from "../models/choices.js";
import type { AnalogySettings, SolverSettings } from "../models/config.js";
import { type TokenizedProblem, tokenizeProblem } from "../models/problem-tokens.js";
import { createTokenizer, type Tokenizer } from "../models/tokenizer.js";
import type { Runtime } from "../nn/runtime.js";
import { type Language, type Quantity, scanQuantities, wordOverlap, wordsOf } from "../text/index.js";
import { type Candidate, poolCandidates, unfinish } from "./candidates.js";
import type { Embedding } from "./embedding.js";
import { ground } from "./grounding.js";
import { type Memory, nearestOf, type Recalled, type Remembered } from "./memory.js";
import type { Calibration, Model } from "./model.js";
import type { Similar } from "./solution.js";
import { roundingOf, shownLeaves } from "./tree-solver.js";

/** One loaded REAL2 model. */
export interface AnalogySolver {
  calibration: Calibration;
  pooledCalibration: Calibration;
  /** The first stage: the top N. */
  recall(memory: Memory, text: string, embedding: Embedding): Promise<Recalled[]>;
  /** Re-ranks those to the top K, and writes equations with their help. */
  propose(
    text: string,
    quantities: Quantity[],
    recalled: Remembered[],
  ): Promise<{ candidates: Candidate[]; similar: Similar[]; closeness: number }>;
  release(): Promise<void>;
}

export interface ReaderSettings {
  language: Language;
  solver: SolverSettings;
  analogy: AnalogySettings;
  tokenizer: Tokenizer;
}

export function toSolved(problem: TokenizedProblem, expr: Expr, { solver, analogy }: ReaderSettings): Solved {
  const equation = toEquation(
    ground(expr, problem.quantities, leafChoices(solver, problem.quantities), { literals: true }),
    solver,
  );
  if (equation.length > analogy.length)
    throw new ReckonerError("too-long", `its equation has more than ${analogy.length} tokens`);
  return { problem, equation };
}

/** A problem past one of the reader's limits is passed over. */
export function readNeighbours(
  text: string,
  recalled: Remembered[],
  settings: ReaderSettings,
): (Neighbour & { row: Remembered; overlap: number })[] {
  const words = wordsOf(text);
  return recalled.flatMap((row) => {
    try {
      const problem = tokenizeProblem(row.text, scanQuantities(row.text), settings.tokenizer, settings.language);
      const overlap = wordOverlap(words, wordsOf(row.text));
      return {
        row,
        overlap,
        prior: settings.analogy.wordPrior * overlap,
        ...toSolved(problem, parseExpression(row.expression), settings),
      };
    } catch (error) {
      if (!(error instanceof ReckonerError)) throw error;
      return [];
    }
  });
}

export async function loadAnalogySolver(model: Model, runtime: Runtime): Promise<AnalogySolver> {
  const { language, network, weights, calibration, pooledCalibration = calibration } = model;
  const { solver, analogy } = network;
  if (!analogy) throw new ReckonerError("bad-model", "it is not an analogy model");
  const config = { ...network, analogy };
  const settings = { language, solver, analogy, tokenizer: createTokenizer(model.tokenizer) };
  const reranker = createReranker(config, weights, runtime);
  const writer = await loadEquationWriter(config, weights, runtime);

  // Word2Vec is trained on the bank as it is at the first recall.
  let byWords: Promise<(text: string) => Recalled[]> | undefined;
  const indexWords = (problems: Remembered[]): Awaited<typeof byWords> & object => {
    const vectorOf = trainWord2Vec(problems.map(({ text }) => text));
    const vectors = problems.map(({ text }) => vectorOf(text));
    return (text) => nearestOf(problems, vectors, vectorOf(text), analogy.candidates);
  };

  return {
    calibration,
    pooledCalibration,
    async recall(memory, text, embedding) {
      if (analogy.firstStage === "encoder") return memory.recall(text, embedding, analogy.candidates);
      byWords ??= memory.problems(language).then(indexWords);
      return (await byWords)(text);
    },
    async propose(text, quantities, recalled) {
      const problem = tokenizeProblem(text, quantities, settings.tokenizer, language);
      const all = readNeighbours(text, recalled, settings);
      const top = await reranker.rerank(problem, all);
      const equations = await writer.write(
        { problem, neighbours: top.map(({ index }) => all[index]) },
        top.map(({ weight }) => weight),
      );
      const leaves = shownLeaves(solver, quantities);
      const written = equations.map(({ equation, logProbability }) => ({
        ...unfinish(fromEquation(equation, leaves)),
        probability: Math.exp(logProbability),
      }));
      return {
        candidates: poolCandidates(written, leaves, roundingOf(text, problem.askedUnit, language)),
        closeness: top.reduce((sum, { index, weight }) => sum + weight * all[index].overlap, 0),
        similar: top.map(({ index, weight }, at) => {
          const { id, text: told, expression } = all[index].row;
          return { id, text: told, expression, weight, firstRank: 1 + recalled.indexOf(all[index].row), rank: 1 + at };
        }),
      };
    },
    async release() {
      await reranker.release();
      await writer.release();
    },
  };
}
