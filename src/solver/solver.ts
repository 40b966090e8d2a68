// Text in, solution out: decides whether a text can be solved, and by what.
import { checkLimit, evaluate, parseExpression, ReckonerError, toMTree } from "../math/index.js";
import {
  asksForSeveralValues,
  detectLanguage,
  hasQuestion,
  type Language,
  needsFigure,
  plainArithmetic,
  type Quantity,
  scanQuantities,
  splitQuestions,
} from "../text/index.js";
import { expressionOf } from "./candidates.js";
import { type RankedCandidate, rankCandidates } from "./confidence.js";
import type { Embedding } from "./embedding.js";
import { answered, declined, type Interpretation, REASONS, type ReasonCode, type Solution } from "./solution.js";
import type { SearchWidth, TreeSolver } from "./tree-solver.js";

export interface SolveOptions {
  /** Declines below this confidence. 0 answers whenever any valid tree exists. The default is the model's own. */
  minConfidence?: number;
}

export type ProblemInput = string | { id?: string; text: string; hasFigure?: boolean };

export interface Proposals {
  quantities: Quantity[];
  candidates: RankedCandidate[];
  embedding: Embedding;
}

export interface Solver {
  /**
   * Declining is a normal result. Only input past a limit, or a model that cannot load, throws.
   * @example (await solver.solve("Tom has 12 pens and gives away 5. How many are left?")).answer // 7
   */
  solve(problem: ProblemInput, options?: SolveOptions): Promise<Solution>;
  /** The problem's vectors, for search. Undefined when no model reads its language. */
  embed(text: string): Promise<Embedding | undefined>;
  /** Every tree that the search finds, best first, with no declining. Undefined as for `embed`. */
  propose(text: string, width?: SearchWidth): Promise<Proposals | undefined>;
  /** The `model` of this language's embeddings. */
  modelId(language: Language): Promise<string | undefined>;
  /** Frees the models' memory. */
  close(): Promise<void>;
}

/** Each language's model, loaded when a text first needs it. */
export type ModelLoaders = Partial<Record<Language, { id: string; load(): Promise<TreeSolver> }>>;

const ALTERNATIVES = 5;
const LEAST_ALTERNATIVE = 0.005;

function checkOptions({ minConfidence }: SolveOptions): void {
  if (minConfidence === undefined || (typeof minConfidence === "number" && minConfidence >= 0 && minConfidence <= 1))
    return;
  throw new ReckonerError("bad-input", `minConfidence must be a number from 0 to 1, not ${String(minConfidence)}.`);
}

/** The best tree for each of the likeliest values. */
function interpretations(ranked: RankedCandidate[]): Interpretation[] {
  return ranked
    .filter(
      ({ value, confidence }, index) =>
        index === 0 ||
        (confidence >= LEAST_ALTERNATIVE && ranked.findIndex((other) => other.value.equals(value)) === index),
    )
    .slice(0, ALTERNATIVES)
    .map((candidate) => ({ ...candidate, expr: expressionOf(candidate) }));
}

/** A bare sum needs no model. Undefined when the text is more than that. */
function solveArithmetic(text: string, language: Language, quantities: Quantity[]): Solution | undefined {
  const written = plainArithmetic(text);
  if (written === undefined) return undefined;
  let reading: Interpretation | undefined;
  try {
    const expr = parseExpression(written);
    reading = { expr, value: evaluate(expr), confidence: 1 };
    reading.tree = toMTree(expr);
  } catch (error) {
    if (!(error instanceof ReckonerError) || (error.code === "limit" && !reading)) throw error;
    if (error.code === "division-by-zero") return declined(error.code, language, quantities);
  }
  return reading && answered(language, quantities, [reading]);
}

function doubtAbout(text: string, hasFigure: boolean): ReasonCode | undefined {
  if (!hasQuestion(text)) return "no-question";
  if (hasFigure || needsFigure(text)) return "figure";
  return asksForSeveralValues(text) ? "several-values" : undefined;
}

export function createSolver(loaders: ModelLoaders, defaults: SolveOptions = {}): Solver {
  checkOptions(defaults);
  const loaded = new Map<Language, Promise<TreeSolver>>();

  function modelFor(language: Language): Promise<TreeSolver> | undefined {
    const loading = loaded.get(language) ?? loaders[language]?.load();
    if (loading) loaded.set(language, loading);
    return loading;
  }

  async function readerOf(
    text: string,
  ): Promise<{ reader: TreeSolver; language: Language; model: string } | undefined> {
    checkLimit("problemCharacters", text.length);
    const language = detectLanguage(text);
    if (language === "other") return undefined;
    const [reader, model] = [await modelFor(language), loaders[language]?.id];
    return reader && model ? { reader, language, model } : undefined;
  }

  async function solveOne(
    text: string,
    language: Language,
    hasFigure: boolean,
    minConfidence?: number,
  ): Promise<Solution> {
    const quantities = scanQuantities(text);
    checkLimit("problemQuantities", quantities.length);
    if (quantities.length === 0) return declined("no-numbers", language);
    const arithmetic = solveArithmetic(text, language, quantities);
    if (arithmetic) return arithmetic;
    const doubt = doubtAbout(text, hasFigure);
    if (doubt && minConfidence !== 0) return declined(doubt, language, quantities);

    const model = await modelFor(language);
    if (!model) return declined("no-model", language, quantities);
    const proposal = await model.propose(text, quantities);
    // The calibration knows nothing of such doubts, so its figure would flatter.
    const readings = interpretations(rankCandidates(proposal, model.calibration)).map((reading) =>
      doubt ? { ...reading, confidence: 0 } : reading,
    );
    if (readings.length === 0) return declined("no-reading", language, quantities);

    const threshold = minConfidence ?? model.calibration.threshold;
    if (readings[0].confidence >= threshold) return answered(language, quantities, readings, proposal.unit);
    if (proposal.unanswerable > 0.5) return declined("unanswerable", language, quantities, readings);
    const figures = `The best has confidence ${(Math.floor(readings[0].confidence * 100) / 100).toFixed(2)}, and ${threshold} is needed.`;
    return declined("low-confidence", language, quantities, readings, `${REASONS["low-confidence"]} ${figures}`);
  }

  async function solveText(text: string, hasFigure: boolean, minConfidence?: number): Promise<Solution> {
    checkLimit("problemCharacters", text.length);
    if (text.trim() === "") return declined("empty", null);
    const language = detectLanguage(text);
    if (language === "other") return declined("language", null);
    const questions = splitQuestions(text);
    if (questions.length === 1) return solveOne(text, language, hasFigure, minConfidence);

    const quantities = scanQuantities(text);
    checkLimit("problemQuantities", quantities.length);
    const parts: Solution[] = [];
    for (const question of questions) parts.push(await solveOne(question, language, hasFigure, minConfidence));
    return joinParts(parts, language, quantities);
  }

  return {
    async solve(problem, options = {}) {
      checkOptions(options);
      const { id = null, text, hasFigure = false } = typeof problem === "string" ? { text: problem } : (problem ?? {});
      if (typeof text !== "string")
        throw new ReckonerError("bad-input", "A problem is a string, or an object with a string as its text.");
      return { ...(await solveText(text, hasFigure, options.minConfidence ?? defaults.minConfidence)), id };
    },
    async embed(text) {
      const found = await readerOf(text);
      if (!found) return undefined;
      const { reader, ...source } = found;
      return { ...source, ...(await reader.embed(text, scanQuantities(text))) };
    },
    async propose(text, width) {
      const found = await readerOf(text);
      if (!found) return undefined;
      const { reader, ...source } = found;
      const proposal = await reader.propose(text, scanQuantities(text), width);
      const candidates = rankCandidates(proposal, reader.calibration);
      return { quantities: proposal.quantities, candidates, embedding: { ...source, ...proposal.vectors } };
    },
    modelId: async (language) => loaders[language]?.id,
    async close() {
      const models = await Promise.allSettled(loaded.values());
      loaded.clear();
      for (const model of models) if (model.status === "fulfilled") await model.value.release();
    },
  };
}

/** The whole is answered only when every part is. Its quantities are those of the whole text. */
function joinParts(parts: Solution[], language: Language, quantities: Quantity[]): Solution {
  const whole = declined("part", language, quantities);
  const used = parts.flatMap((part) => part.quantities.filter((quantity) => quantity.used).map(({ text }) => text));
  return {
    ...(parts.some(({ abstained }) => abstained) ? whole : parts[parts.length - 1]),
    confidence: Math.min(...parts.map(({ confidence }) => confidence)),
    quantities: whole.quantities.map((quantity) => ({ ...quantity, used: used.includes(quantity.text) })),
    parts,
  };
}
