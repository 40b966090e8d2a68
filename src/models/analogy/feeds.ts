// The reader's inputs. In a batch, the questions come first, then each question's neighbours in turn.
import { HIDDEN } from "../../nn/layers.js";
import { type FloatTensor, floats, indices, type Tensors } from "../../nn/tensor.js";
import type { Weights } from "../../nn/weights.js";
import type { AnalogyConfig } from "../config.js";
import { wordIds } from "../features.js";
import { readerFeeds } from "../problem-reader.js";
import type { TokenizedProblem } from "../problem-tokens.js";
import { arityOf, type Equation, isLiteral, LITERAL, START, tokenOf, vocabularyOf } from "./equation.js";
import { memoryFeeds } from "./memory-module.js";
import { KINDS, SEGMENTS } from "./reader.js";

export interface Solved {
  problem: TokenizedProblem;
  equation: Equation;
}

export interface Neighbour extends Solved {
  /** Added to the memory module's score. */
  prior?: number;
}

export interface Asked {
  problem: TokenizedProblem;
  /** Fewer than K are filled up with blanks, which nothing sees. */
  neighbours: Neighbour[];
}

/** For each of a distribution's entries, the token that it stands for, if any. */
export type Choices = (string | undefined)[];

const TAGS = SEGMENTS + KINDS;
const SEGMENT = { neighbour: 0, neighbourEquation: 1, question: 2, equation: 3 };
const KIND = { number: SEGMENTS, operator: SEGMENTS + 1, other: SEGMENTS + 2 };

export const pairsAQuestion = ({ analogy }: AnalogyConfig): number => Math.max(1, analogy.neighbours);

function padded<T>(items: T[], length: number): (T | undefined)[] {
  return Array.from({ length }, (_, at) => items[at]);
}

function numbersIn({ tokens, quantities }: TokenizedProblem, length: number): Choices {
  return padded(tokens, length).map((token) => token?.quantity && `N${quantities.indexOf(token.quantity)}`);
}

/** What copying a token of a neighbour's equation writes. A rule's constant may be a number of the neighbour's text. */
function asConstant(token: string, { quantities }: TokenizedProblem, { solver }: AnalogyConfig): string | undefined {
  if (token.startsWith("N")) return tokenOf({ value: quantities[Number(token.slice(1))].value }, solver);
  return isLiteral(token) || token.startsWith("C") ? token : undefined;
}

/** 0 where a row has something, and hidden elsewhere. */
function biasOf(rows: unknown[][], middle: number[]): FloatTensor {
  return {
    data: Float32Array.from(rows.flat(), (item) => (item ? 0 : HIDDEN)),
    shape: [rows.length, ...middle, rows[0].length],
  };
}

/**
 * Equations as the `name` inputs. `parents` gives each token's predecessor, so one row can hold a whole tree of
 * prefixes; a token sees its ancestors and itself.
 */
export function equationFeeds(
  name: "neighbour" | "equation",
  rows: { tokens: string[]; problem: TokenizedProblem }[],
  parents: number[],
  textLength: number,
  config: AnalogyConfig,
): Tensors {
  const vocabulary = vocabularyOf(config.solver);
  const [length, symbols] = [parents.length, vocabulary.length + textLength];
  const picker = floats([rows.length, length, symbols]);
  const tags = floats([rows.length, length, TAGS]);
  for (const [row, { tokens, problem }] of rows.entries()) {
    const names = [...vocabulary, ...numbersIn(problem, textLength)];
    for (const [position, token] of tokens.entries()) {
      const at = row * length + position;
      picker.data[at * symbols + names.indexOf(isLiteral(token) ? LITERAL : token)] = 1;
      tags.data[at * TAGS + (name === "equation" ? SEGMENT.equation : SEGMENT.neighbourEquation)] = 1;
      tags.data[at * TAGS + (token === START ? KIND.other : arityOf(token) > 0 ? KIND.operator : KIND.number)] = 1;
    }
  }
  const mask = floats([1, 1, length, length], HIDDEN);
  const depths = parents.map((_, position) => {
    let depth = -1;
    for (let seen = position; seen >= 0; seen = parents[seen], depth++) mask.data[position * length + seen] = 0;
    return depth;
  });
  return {
    [`${name}.picker`]: picker,
    [`${name}.tags`]: tags,
    [`${name}.mask`]: mask,
    [`${name}.positions`]: indices(depths),
  };
}

/** The `parents` of plain sequences, long enough for `START` and the longest equation. */
export function inSequence(equations: Equation[]): number[] {
  return Array.from({ length: 1 + Math.max(...equations.map(({ length }) => length)) }, (_, at) => at - 1);
}

function sameWords(pairs: [TokenizedProblem, TokenizedProblem][], length: number): FloatTensor {
  const flags = floats([pairs.length, 1, length, length]);
  for (const [row, [question, neighbour]] of pairs.entries()) {
    const words = wordIds([...question.tokens, ...neighbour.tokens]);
    for (let q = 0; q < question.tokens.length; q++) {
      for (let k = 0; k < neighbour.tokens.length && words[q] >= 0; k++) {
        if (words[q] === words[question.tokens.length + k]) flags.data[(row * length + q) * length + k] = 1;
      }
    }
  }
  return flags;
}

export interface PairFeeds {
  feeds: Tensors;
  /** The padded token ids of every problem. */
  ids: Int32Array;
  textLength: number;
  /** For each pair: its neighbour, what its question can write, and what the neighbour itself can. */
  pairs: { neighbour?: Solved; choices: Choices; ownChoices: Choices }[];
}

/** The inputs of `readPairs` and `memoryVectors`, and those of `writeEquation` that do not depend on the equation. */
export function pairFeeds(batch: Asked[], config: AnalogyConfig, weights: Weights): PairFeeds {
  const pairs = batch.flatMap(({ problem, neighbours }, row) =>
    padded(neighbours, pairsAQuestion(config)).map((neighbour) => {
      const blank: Solved = { problem: { tokens: problem.tokens.slice(0, 1), quantities: [] }, equation: [] };
      return { row, question: problem, neighbour, shown: neighbour ?? blank };
    }),
  );
  const problems = [...batch.map(({ problem }) => problem), ...pairs.map(({ shown }) => shown.problem)];
  const { feeds, ids } = readerFeeds(problems, config, weights);
  const textLength = ids.length / problems.length;
  const tags = floats([problems.length, textLength, TAGS]);
  for (const [row, { tokens }] of problems.entries()) {
    for (const [position, { quantity }] of tokens.entries()) {
      const at = (row * textLength + position) * TAGS;
      tags.data[at + (row < batch.length ? SEGMENT.question : SEGMENT.neighbour)] = 1;
      tags.data[at + (quantity ? KIND.number : KIND.other)] = 1;
    }
  }

  const parents = inSequence(pairs.map(({ shown }) => shown.equation));
  const written = pairs.map(({ neighbour, shown }) => ({
    problem: shown.problem,
    tokens: neighbour ? [START, ...shown.equation] : [],
  }));
  const sources = pairs.map(({ question, shown }, pair) => [
    ...numbersIn(question, textLength),
    ...padded(written[pair].tokens, parents.length).map((token) =>
      token && config.analogy.copyFromNeighbour ? asConstant(token, shown.problem, config) : undefined,
    ),
  ]);
  const ownSources = pairs.map(({ shown }) => numbersIn(shown.problem, textLength));
  const generated = vocabularyOf(config.solver).map((token) =>
    token === START || token === LITERAL ? undefined : token,
  );
  const rows = indices(pairs.map(({ row }) => row));
  // The first stands in when there is no neighbour at all.
  const priors = Float32Array.from(pairs, ({ neighbour }, pair) =>
    neighbour || pair % pairsAQuestion(config) === 0 ? (neighbour?.prior ?? 0) : HIDDEN,
  );
  return {
    ids,
    textLength,
    pairs: pairs.map(({ neighbour }, pair) => ({
      neighbour,
      choices: [...generated, ...sources[pair]],
      ownChoices: [...generated, ...ownSources[pair]],
    })),
    feeds: {
      ...feeds,
      ...memoryFeeds(
        problems.map(({ tokens }) => tokens.length),
        config,
      ),
      ...equationFeeds("neighbour", written, parents, textLength, config),
      tags,
      questions: indices([...batch.keys()]),
      pairQuestions: rows,
      pairEquations: rows,
      pairNeighbours: indices(pairs.map((_, pair) => batch.length + pair)),
      sameWord: sameWords(
        pairs.map(({ question, shown }) => [question, shown.problem]),
        textLength,
      ),
      copyBias: biasOf(sources, [1]),
      neighbourBias: { data: priors, shape: [batch.length, 1, pairsAQuestion(config)] },
      "neighbour.copyBias": biasOf(ownSources, [1]),
      "neighbour.padding": biasOf(
        pairs.map(({ neighbour }) => padded(neighbour?.problem.tokens ?? [], textLength)),
        [1, 1],
      ),
      "neighbour.equationPadding": biasOf(
        written.map(({ tokens }) => padded(tokens, parents.length)),
        [1, 1],
      ),
    },
  };
}
