import { formatNumber } from "../math/index.js";
import { firstNumber, type LeafChoice, leafChoices, OUTCOMES } from "../models/choices.js";
import type { SolverSettings } from "../models/config.js";
import { wordTable } from "../models/encoder.js";
import { tokenizeProblem } from "../models/problem-tokens.js";
import { createTokenizer } from "../models/tokenizer.js";
import { loadTreeNetwork } from "../models/tree-network.js";
import { searchTrees } from "../models/tree-search.js";
import type { Runtime } from "../nn/runtime.js";
import { type Language, type Quantity, requestedRounding } from "../text/index.js";
import { poolCandidates, writtenTrees } from "./candidates.js";
import type { Proposal } from "./confidence.js";
import { type Vectors, vectorsOf } from "./embedding.js";
import type { Calibration, Model } from "./model.js";

export interface SearchWidth {
  beam: number;
  margin: number;
}

/** Re-ranking needs the unlikely trees: a beam of 8 with a margin of 5 is quicker, but loses up to a point on validation. */
const USUAL_SEARCH: SearchWidth = { beam: 12, margin: 7 };

/** One loaded model. */
export interface TreeSolver {
  calibration: Calibration;
  settings: SolverSettings;
  propose(text: string, quantities: Quantity[], width?: SearchWidth): Promise<Proposal & { vectors: Vectors }>;
  embed(text: string, quantities: Quantity[]): Promise<Vectors>;
  release(): Promise<void>;
}

/** How a quantity is shown in an expression: a percent stays a percent, and a fraction a fraction. */
export function spellingOf({ kind, value }: Quantity): string {
  if (kind === "percent" && !formatNumber(value.mul(100)).includes("/")) return `${formatNumber(value.mul(100))}%`;
  return kind === "fraction" ? value.toFraction() : formatNumber(value);
}

/** The constants and the quantities, each as it is shown. */
export function shownLeaves(settings: SolverSettings, quantities: Quantity[]): LeafChoice[] {
  return leafChoices(settings, quantities).map((leaf, index) => {
    const quantity = quantities[index - settings.constants.length];
    return quantity ? { ...leaf, text: spellingOf(quantity) } : leaf;
  });
}

/** The decimal places of the answer. Chinese answers "what percent" with a ratio, which has two more than its percent. */
export function roundingOf(text: string, unit: string | undefined, language: Language): number | undefined {
  const places = requestedRounding(text);
  return places !== undefined && language === "zh" && unit === "%" ? places + 2 : places;
}

export async function loadTreeSolver(model: Model, runtime: Runtime): Promise<TreeSolver> {
  const { language, calibration } = model;
  const settings = model.network.solver;
  const tokenizer = createTokenizer(model.tokenizer);
  const network = await loadTreeNetwork(model.network, model.weights, runtime);
  const fixed = firstNumber(settings);
  const table = wordTable(model.weights);

  async function propose(
    text: string,
    quantities: Quantity[],
    width = USUAL_SEARCH,
  ): ReturnType<TreeSolver["propose"]> {
    const problem = tokenizeProblem(text, quantities, tokenizer, language);
    const read = await network.read(problem);
    // Training accepts any of several equal numbers, so they have no fixed place among their siblings.
    const hasTwin = (quantity: Quantity): boolean =>
      quantities.some((other) => other !== quantity && other.value.equals(quantity.value));
    const ranks = [
      ...Array(fixed).keys(),
      ...quantities.map((quantity, index) => (hasTwin(quantity) ? undefined : fixed + index)),
    ];
    const trees = await searchTrees(read, settings, { ...width, ranks });

    const leaves = shownLeaves(settings, quantities);
    const candidates = poolCandidates(
      writtenTrees(trees, read.outcomes, leaves),
      leaves,
      roundingOf(text, problem.askedUnit, language),
    );
    const unit = language === "zh" && problem.askedUnit === "%" ? undefined : problem.askedUnit;
    const unanswerable = read.outcomes[OUTCOMES.indexOf("unanswerable")];
    return {
      text,
      quantities,
      unit,
      candidates,
      unanswerable,
      roles: read.roles,
      vectors: vectorsOf(problem, read.root, table),
    };
  }

  async function embed(text: string, quantities: Quantity[]): Promise<Vectors> {
    const problem = tokenizeProblem(text, quantities, tokenizer, language);
    return vectorsOf(problem, (await network.read(problem)).root, table);
  }

  return { calibration, settings, propose, embed, release: network.release };
}
