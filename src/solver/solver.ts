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
import type { AnalogySolver } from "./analogy-solver.js";
import { type RankedCandidate, rankCandidates } from "./confidence.js";
import type { Embedding } from "./embedding.js";
import type { Memory } from "./memory.js";
import { embeddingOf, type Finding, interpret, METHODS, type Method, type Models } from "./methods.js";
import { answered, declined, type Interpretation, REASONS, type ReasonCode, type Solution } from "./solution.js";
import type { SearchWidth, TreeSolver } from "./tree-solver.js";

export interface SolveOptions {
  /** Declines below this confidence. 0 answers whenever any valid tree exists. The default is the model's own. */
  minConfidence?: number;
  /** `auto`, the default, recalls from the bank when that may help. `tree` never does. */
  method?: Method;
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
  /** Frees the models' memory, and closes a bank that the solver opened. */
  close(): Promise<void>;
}

/** Each language's models, loaded when a text first needs them. */
export type ModelLoaders = Partial<
  Record<Language, { id: string; load(): Promise<TreeSolver>; loadAnalogy?(): Promise<AnalogySolver> }>
>;

function checkOptions({ minConfidence, method }: SolveOptions): void {
  if (method !== undefined && !METHODS.includes(method))
    throw new ReckonerError("bad-input", `method must be one of ${METHODS.join(", ")}, not "${method}".`);
  if (minConfidence === undefined || (typeof minConfidence === "number" && minConfidence >= 0 && minConfidence <= 1))
    return;
  throw new ReckonerError("bad-input", `minConfidence must be a number from 0 to 1, not ${String(minConfidence)}.`);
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
  return reading && { ...answered(language, quantities, [reading]), source: "arithmetic" };
}

function doubtAbout(text: string, hasFigure: boolean): ReasonCode | undefined {
  if (!hasQuestion(text)) return "no-question";
  if (hasFigure || needsFigure(text)) return "figure";
  return asksForSeveralValues(text) ? "several-values" : undefined;
}

function decide(
  { readings, threshold, unit, unanswerable }: Finding,
  language: Language,
  quantities: Quantity[],
): Solution {
  if (readings.length === 0) return declined("no-reading", language, quantities);
  if (readings[0].confidence >= threshold) return answered(language, quantities, readings, unit);
  if (unanswerable > 0.5) return declined("unanswerable", language, quantities, readings);
  const figures = `The best has confidence ${(Math.floor(readings[0].confidence * 100) / 100).toFixed(2)}, and ${threshold} is needed.`;
  return declined("low-confidence", language, quantities, readings, `${REASONS["low-confidence"]} ${figures}`);
}

export function createSolver(loaders: ModelLoaders, defaults: SolveOptions = {}, memory?: Memory): Solver {
  checkOptions(defaults);
  const loaded = new Map<string, Promise<TreeSolver | AnalogySolver>>();

  function loadOnce<T extends TreeSolver | AnalogySolver>(name: string, load: () => Promise<T>): Promise<T> {
    if (!loaded.has(name)) loaded.set(name, load());
    return loaded.get(name) as Promise<T>;
  }

  async function modelsFor(language: Language): Promise<Models | undefined> {
    const { id, load, loadAnalogy } = loaders[language] ?? {};
    if (!id || !load) return undefined;
    return {
      id,
      language,
      tree: await loadOnce(language, load),
      analogy: loadAnalogy && (() => loadOnce(`${language} analogy`, loadAnalogy)),
    };
  }

  async function modelsReading(text: string): Promise<Models | undefined> {
    checkLimit("problemCharacters", text.length);
    const language = detectLanguage(text);
    return language === "other" ? undefined : modelsFor(language);
  }

  async function solveOne(
    text: string,
    language: Language,
    hasFigure: boolean,
    options: SolveOptions,
  ): Promise<Solution> {
    const { minConfidence, method = "auto" } = options;
    const quantities = scanQuantities(text);
    checkLimit("problemQuantities", quantities.length);
    const arithmetic = solveArithmetic(text, language, quantities);
    if (arithmetic) return arithmetic;
    if (quantities.length === 0) return declined("no-numbers", language);
    const doubt = doubtAbout(text, hasFigure);
    if (doubt && minConfidence !== 0) return declined(doubt, language, quantities);

    const models = await modelsFor(language);
    if (!models) return declined("no-model", language, quantities);
    const found = await interpret(text, quantities, models, method, memory);
    // The calibration knows nothing of such doubts, so its figure would flatter.
    const readings = found.readings.map((reading) => (doubt ? { ...reading, confidence: 0 } : reading));
    const { similar, source, notice } = found;
    return {
      ...decide({ ...found, readings, threshold: minConfidence ?? found.threshold }, language, quantities),
      similar,
      source,
      notice,
    };
  }

  async function solveText(text: string, hasFigure: boolean, options: SolveOptions): Promise<Solution> {
    checkLimit("problemCharacters", text.length);
    if (text.trim() === "") return declined("empty", null);
    const language = detectLanguage(text);
    if (language === "other") return declined("language", null);
    const questions = splitQuestions(text);
    if (questions.length === 1) return solveOne(text, language, hasFigure, options);

    const quantities = scanQuantities(text);
    checkLimit("problemQuantities", quantities.length);
    const parts: Solution[] = [];
    for (const question of questions) parts.push(await solveOne(question, language, hasFigure, options));
    return joinParts(parts, language, quantities);
  }

  return {
    async solve(problem, options = {}) {
      checkOptions(options);
      const { id = null, text, hasFigure = false } = typeof problem === "string" ? { text: problem } : (problem ?? {});
      if (typeof text !== "string")
        throw new ReckonerError("bad-input", "A problem is a string, or an object with a string as its text.");
      const { minConfidence = defaults.minConfidence, method = defaults.method } = options;
      return { ...(await solveText(text, hasFigure, { minConfidence, method })), id };
    },
    async embed(text) {
      const models = await modelsReading(text);
      return models && embeddingOf(models, await models.tree.embed(text, scanQuantities(text)));
    },
    async propose(text, width) {
      const models = await modelsReading(text);
      if (!models) return undefined;
      const proposal = await models.tree.propose(text, scanQuantities(text), width);
      const candidates = rankCandidates(proposal, models.tree.calibration);
      return { quantities: proposal.quantities, candidates, embedding: embeddingOf(models, proposal.vectors) };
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
