import { ReckonerError } from "../../math/errors.js";
import { pick, seededRandom } from "../../math/random.js";
import { scanQuantities } from "../../text/index.js";
import { actorSlots, actorsIn } from "./actors.js";
import { chance, weighted, weightedKey } from "./chance.js";
import { ENGLISH } from "./en/index.js";
import { countSteps } from "./numbers.js";
import { createExpand } from "./template.js";
import { TOPIC_WEIGHTS, TOPICS, type Topic } from "./topics.js";
import type { Draft, Flaw, Language, Order, Source } from "./types.js";
import { changeSources } from "./worlds/change.js";
import { storySources } from "./worlds/story.js";
import { TABLE_SOURCES } from "./worlds/table.js";
import { CHINESE } from "./zh/index.js";

export { TOPICS, type Topic };

export interface GenerateOptions {
  language: "en" | "zh";
  seed: number;
  /** One of `TOPICS`. By default they are mixed. */
  topic?: string;
  /** The number of operations in the expression, from 1 to 5. By default they are mixed. */
  steps?: number;
  /** The share of problems that cannot be answered, from 0 (the default) to 1. */
  unanswerable?: number;
}

export interface GeneratedProblem {
  id: string;
  text: string;
  expression?: string;
  /** Exact: a decimal, or a fraction such as "2/3". */
  answer?: string;
  topic: string;
  /** For an unanswerable problem, those of the problem that it was made from. */
  steps: number;
  unanswerable?: Flaw;
}

const LANGUAGES: Record<string, Language> = { en: ENGLISH, zh: CHINESE };
const STEP_WEIGHTS = [0, 50, 33, 11, 4, 2];
const FLAW_WEIGHTS: Record<Flaw, number> = { "missing-fact": 6, "other-subject": 2.5, "no-arithmetic": 1.5 };
const NOISY_SHARE = 0.42;
const TRIES_PER_SOURCE = 40;
/** Reached only when every story on offer is broken, which must not hang the caller. */
const MOST_DRAWS = 200;

function sourcesFor(language: Language, topic: string | undefined, steps: number | undefined): Source[] {
  if (topic !== undefined && !TOPICS.includes(topic as Topic)) {
    throw new ReckonerError("unknown-topic", `There is no topic "${topic}". The topics are ${TOPICS.join(", ")}.`);
  }
  const all = [...changeSources(language.themes), ...TABLE_SOURCES, ...storySources(language)];
  const onTopic = all.filter(
    (source) => (topic ?? source.topic) === source.topic && source.steps < STEP_WEIGHTS.length,
  );
  const sources = onTopic.filter((source) => (steps ?? source.steps) === source.steps);
  if (sources.length === 0) {
    const offered = [...new Set(onTopic.map((source) => source.steps))].sort().join(", ");
    const subject = topic === undefined ? "problems" : `"${topic}" problems`;
    throw new ReckonerError(
      "impossible-steps",
      `There are no ${subject} with steps = ${steps}. Choose from ${offered}.`,
    );
  }
  return sources;
}

/** Weighs sources so that lengths follow `STEP_WEIGHTS`, and topics within a length follow `TOPIC_WEIGHTS`. */
function mixed(sources: Source[]): Source[] {
  const total = (group: Source[]) => group.reduce((sum, source) => sum + source.weight, 0);
  const byTopic = sources.map((source) => {
    const rivals = sources.filter(({ topic, steps }) => topic === source.topic && steps === source.steps);
    return { ...source, weight: (TOPIC_WEIGHTS[source.topic] * source.weight) / Math.max(1, total(rivals)) };
  });
  return byTopic.map((source) => {
    const rivals = byTopic.filter(({ steps }) => steps === source.steps);
    return { ...source, weight: (STEP_WEIGHTS[source.steps] * source.weight) / total(rivals) };
  });
}

function tryDraft(source: Source, order: Order): Draft | undefined {
  for (let tries = 0; tries < TRIES_PER_SOURCE; tries++) {
    const draft = source.draft(order);
    if (draft && countSteps(draft.expression) === source.steps) return draft;
  }
  return undefined;
}

function idleQuestion(draft: Draft, { random, language, say }: Order): string {
  const [actor] = actorsIn(draft.facts.join()).filter((name) => !name.endsWith(":n"));
  const slots = actorSlots(Array(4).fill(actor ?? pick(random, language.people)));
  return say(actor ? "{idleAboutActor}|{idleAboutActor}|{idle}" : "{idle}", slots);
}

function* problemsFrom(
  sources: Source[],
  language: Language,
  options: GenerateOptions,
): Generator<GeneratedProblem, never> {
  const random = seededRandom(options.seed, Math.floor(options.seed / 2 ** 32));
  const say = createExpand(random, language);
  for (let count = 1; ; count++) {
    const isFlawed = chance(random, options.unanswerable ?? 0);
    let problem: GeneratedProblem | undefined;
    for (let draws = 0; !problem; draws++) {
      if (draws === MOST_DRAWS) throw new Error(`No phrasing fits these options: ${JSON.stringify(options)}.`);
      const source = weighted(random, sources, ({ weight }) => weight);
      const { topic, steps } = source;
      const flaw = isFlawed ? weightedKey(random, FLAW_WEIGHTS) : undefined;
      const noisy = chance(random, topic === "tables" ? 0.85 : NOISY_SHARE);
      const order: Order = { random, language, say, topic, steps, noisy, flaw };
      const draft = tryDraft(source, order);
      if (!draft) continue;
      if (flaw === "no-arithmetic") draft.question = idleQuestion(draft, order);
      const text = language.compose(draft, random, say);
      // A question that held all the numbers has been replaced, and nothing is left to mislead.
      if (flaw && scanQuantities(text).length === 0) continue;
      const key = flaw ? { unanswerable: flaw } : { expression: draft.expression, answer: draft.answer };
      problem = { id: `${options.language}-${options.seed}-${count}`, text, ...key, topic, steps };
    }
    yield problem;
  }
}

/**
 * An endless run of word problems with their keys. The same options give the same run.
 *
 * @example
 * const [problem] = generateProblems({ language: "en", seed: 1, topic: "sharing", steps: 2 });
 */
export function generateProblems(options: GenerateOptions): Generator<GeneratedProblem, never> {
  const { language, seed, topic, steps, unanswerable = 0 } = options;
  if (!Object.hasOwn(LANGUAGES, language)) {
    throw new ReckonerError(
      "unknown-language",
      `Problems can be generated in ${Object.keys(LANGUAGES).join(" or ")}, not "${language}".`,
    );
  }
  if (!Number.isSafeInteger(seed))
    throw new ReckonerError("invalid-option", `The seed must be a whole number, not ${seed}.`);
  if (!(unanswerable >= 0 && unanswerable <= 1)) {
    throw new ReckonerError("invalid-option", `The unanswerable share must be from 0 to 1, not ${unanswerable}.`);
  }
  return problemsFrom(mixed(sourcesFor(LANGUAGES[language], topic, steps)), LANGUAGES[language], options);
}
