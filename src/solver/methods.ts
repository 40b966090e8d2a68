// Chooses what reads a problem: the tree solver, a twin in the bank, the analogy solver, or both solvers.
import { type Language, type Quantity, wordOverlap, wordsOf } from "../text/index.js";
import type { AnalogySolver } from "./analogy-solver.js";
import { expressionOf, poolCandidates, poolSolvers, unfinish } from "./candidates.js";
import { type Proposal, type RankedCandidate, rankCandidates } from "./confidence.js";
import type { Embedding, Vectors } from "./embedding.js";
import type { Memory, Remembered } from "./memory.js";
import type { Calibration } from "./model.js";
import type { Interpretation, Similar, Source } from "./solution.js";
import { roundingOf, type TreeSolver } from "./tree-solver.js";
import { followTwins } from "./twins.js";

export const METHODS = ["tree", "analogy", "auto"] as const;
export type Method = (typeof METHODS)[number];

/** One language's. */
export interface Models {
  id: string;
  language: Language;
  tree: TreeSolver;
  analogy?(): Promise<AnalogySolver>;
}

export interface Finding extends Pick<Proposal, "unit" | "unanswerable"> {
  readings: Interpretation[];
  threshold: number;
  source: Source;
  similar: Similar[];
  notice: string | null;
}

const ALTERNATIVES = 5;
const LEAST_ALTERNATIVE = 0.005;
const RECALLED = 10;
const SHOWN = 3;
/** Under this cosine, a problem's maths is not similar at all. */
const FAR = 0.5;
/** A problem with this share of the question's words is a close match, whatever the tree solver makes of the two. */
const CLOSE = 0.3;
/**
 * The least confidence at which the starter bank is recalled. Below it, the English reader mends the best reading of
 * about 5 validation problems in 100, but they stay declined and take six times as long.
 */
const WORTH_ASKING: Record<Language, number> = { en: 0.6, zh: 0 };
/** How often a twin's expression gives the right answer; bench/twins.ts measures it. */
const TWIN_CONFIDENCE = 0.97;

const NOTICES = {
  noBank: "There is no bank to recall from, so the tree solver was used.",
  noReader: "This model has no analogy solver, so the tree solver was used.",
  noneInLanguage: "The bank has no solved problem in this language, so the tree solver was used.",
  noneSimilar: "The bank has nothing similar, so the tree solver was used.",
};

export function embeddingOf({ id, language }: Models, vectors: Vectors): Embedding {
  return { language, model: id, ...vectors };
}

/** The best tree for each of the likeliest values. */
function interpretations(ranked: RankedCandidate[]): Interpretation[] {
  const isFirstOfValue = ({ value }: RankedCandidate, index: number): boolean =>
    ranked.findIndex((other) => other.value.equals(value)) === index;
  return ranked
    .filter(
      (candidate, index) =>
        index === 0 || (candidate.confidence >= LEAST_ALTERNATIVE && isFirstOfValue(candidate, index)),
    )
    .slice(0, ALTERNATIVES)
    .map((candidate) => ({ ...candidate, expr: expressionOf(candidate) }));
}

function findingOf(proposal: Proposal, calibration: Calibration, source: Source): Finding {
  const { unit, unanswerable } = proposal;
  const readings = interpretations(rankCandidates(proposal, calibration));
  return { unit, unanswerable, readings, threshold: calibration.threshold, source, similar: [], notice: null };
}

function asSimilar(shown: Remembered[], recalled: Remembered[], weight: number): Similar[] {
  return shown.map((row, at) => ({
    id: row.id,
    text: row.text,
    expression: row.expression,
    weight,
    firstRank: 1 + recalled.indexOf(row),
    rank: 1 + at,
  }));
}

/** The twins share most of the confidence, and the tree solver's readings keep the rest. */
function byTwins(
  proposal: Proposal,
  byTree: Finding,
  recalled: Remembered[],
  { tree, language }: Models,
): Finding | undefined {
  const { text, quantities, unit } = proposal;
  const twins = followTwins(text, quantities, recalled, tree.settings);
  const written = twins.map(({ expr }) => ({ ...unfinish(expr), probability: TWIN_CONFIDENCE / twins.length }));
  const candidates = poolCandidates(written, [], roundingOf(text, unit, language));
  if (candidates.length === 0) return undefined;
  const readings = [
    ...candidates.map((candidate) => ({
      ...candidate,
      expr: expressionOf(candidate),
      confidence: candidate.probability,
    })),
    ...byTree.readings.map((reading) => ({ ...reading, confidence: (1 - TWIN_CONFIDENCE) * reading.confidence })),
  ];
  const byValue = readings.flatMap((reading) => {
    const equal = readings.filter(({ value }) => value.equals(reading.value));
    return equal[0] === reading
      ? { ...reading, confidence: equal.reduce((sum, { confidence }) => sum + confidence, 0) }
      : [];
  });
  return {
    ...byTree,
    source: "twin",
    readings: byValue.sort((a, b) => b.confidence - a.confidence).slice(0, ALTERNATIVES),
    similar: asSimilar(
      twins.map(({ twin }) => twin),
      recalled,
      1 / twins.length,
    ),
  };
}

export async function interpret(
  text: string,
  quantities: Quantity[],
  models: Models,
  method: Method,
  memory?: Memory,
): Promise<Finding> {
  const proposal = await models.tree.propose(text, quantities);
  const byTree = findingOf(proposal, models.tree.calibration, "tree");
  const insists = method === "analogy";
  const confidence = byTree.readings[0]?.confidence ?? 0;
  const isSure = confidence >= byTree.threshold;
  if (method === "tree") return byTree;
  if (!memory) return { ...byTree, notice: insists ? NOTICES.noBank : null };
  // The tree solver has learned the starter bank, so all that a reader adds from it is a second opinion.
  const isWorthAsking = insists || (!isSure && confidence >= WORTH_ASKING[models.language]);
  if (!memory.isOwn && !(models.analogy && isWorthAsking))
    return { ...byTree, notice: insists ? NOTICES.noReader : null };

  const [analogy, embedding] = [await models.analogy?.(), embeddingOf(models, proposal.vectors)];
  const recalled = await (analogy?.recall(memory, text, embedding) ?? memory.recall(text, embedding, RECALLED));
  const followed = memory.isOwn && byTwins(proposal, byTree, recalled, models);
  if (followed) return followed;
  if (recalled.length === 0) return { ...byTree, notice: NOTICES.noneInLanguage };
  const words = wordsOf(text);
  const isClose = recalled.some((row) => wordOverlap(words, wordsOf(row.text)) >= CLOSE);
  if (!isClose && recalled[0].similarity < FAR) return { ...byTree, notice: NOTICES.noneSimilar };
  if (!analogy || (isSure && !insists && !isClose)) {
    const shown = recalled.filter(({ similarity }) => similarity >= FAR).slice(0, SHOWN);
    return { ...byTree, similar: asSimilar(shown, recalled, 0), notice: insists ? NOTICES.noReader : null };
  }

  const { similar, ...written } = await analogy.propose(text, quantities, recalled);
  const alone = { ...proposal, ...written };
  if (insists) return { ...findingOf(alone, analogy.calibration, "analogy"), similar };
  const candidates = poolSolvers({ tree: proposal.candidates, analogy: written.candidates });
  return { ...findingOf({ ...alone, candidates }, analogy.pooledCalibration, "both"), similar };
}
