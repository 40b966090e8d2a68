// The training objective, with every level's goals taken from the true tree.
import { ANY, type Graph, type Value } from "../nn/graph.js";
import {
  add,
  asRows,
  concat,
  exp,
  gather,
  log,
  logSoftmax,
  matmul,
  multiply,
  power,
  scale,
  subtract,
  sumAll,
  sumLast,
} from "../nn/ops.js";
import { floats, indices, type Tensors } from "../nn/tensor.js";
import { END, FIRST_LEAF, FORMS, firstNumber, OUTCOMES, type Outcome, type Slot } from "./choices.js";
import type { NetworkConfig, SolverSettings } from "./config.js";
import { readProblems } from "./problem-reader.js";
import type { TokenizedProblem } from "./problem-tokens.js";
import { ROLES } from "./roles.js";
import { crossGoalMask, decoderContext, decompose, descend, leafForms, pointer } from "./tree-decoder.js";

const ROLE_WEIGHT = 0.5;

export interface Example {
  problem: TokenizedProblem;
  outcome: Outcome;
  /** The children of the root. An unanswerable problem has none. */
  tree: Slot[];
  /** Of each quantity, when there is a tree. */
  roles?: Set<number>[];
}

export function depthOf(children: Slot[]): number {
  return 1 + Math.max(0, ...children.map((child) => (child.children ? depthOf(child.children) : 0)));
}

/** The loss summed over a problem's slots and averaged over the batch, for trees of `depth` levels. */
export function treeLoss(graph: Graph, config: NetworkConfig, depth: number): Value {
  const settings = config.solver;
  const reading = readProblems(graph, config);
  const shared = decoderContext(reading, settings);
  const outcomes = graph.input("outcomeWeights", [ANY, OUTCOMES.length]);
  let likelihood = sumAll(multiply(logSoftmax(reading.outcomeLogits), outcomes));
  if (reading.roles) {
    const given = { present: reading.roles, absent: subtract(graph.scalar(1), reading.roles) };
    for (const [name, probability] of Object.entries(given)) {
      const weights = graph.input(`roles.${name}`, [ANY, ANY, ROLES]);
      likelihood = add(likelihood, sumAll(multiply(log(add(probability, graph.scalar(1e-6))), weights)));
    }
  }

  let parents = reading.root;
  let leaves: Value | undefined;
  for (let level = 0; level < depth; level++) {
    const perSlot = (name: string, last: number): Value =>
      graph.input(`level${level}.${name}`, [ANY, settings.slots, last]);
    const perGoal = (name: string): Value => graph.input(`level${level}.${name}`, [ANY], "int32");
    const context = Object.fromEntries(
      Object.entries(shared).map(([name, value]) => [name, gather(value, perGoal("problems"))]),
    );
    const mask = graph.input(`level${level}.mask`, [ANY, ANY]);
    const slots = decompose({ goals: gather(parents, perGoal("parents")), leaves, mask }, context, settings);

    // Equal numbers cannot be told apart by an expression, so pointing at any of them is right.
    const choices = pointer(slots, context, settings);
    const right = add(sumLast(multiply(exp(choices), perSlot("right", ANY))), graph.scalar(1e-20));
    likelihood = add(likelihood, sumAll(multiply(log(right), perSlot("weights", 1))));
    likelihood = add(likelihood, sumAll(multiply(choices, perSlot("smoothing", ANY))));

    const chosen = matmul(perSlot("chosen", ANY), context.choices); // [G, S, D]
    const forms = perSlot("forms", FORMS.length);
    if (settings.target === "mtree") {
      const form = sumLast(multiply(leafForms(slots, chosen, settings), forms)); // 0 where there is no leaf
      const focus = power(subtract(graph.scalar(1), exp(form)), settings.focalGamma);
      likelihood = add(
        likelihood,
        sumAll(multiply(settings.focalGamma ? multiply(focus, form) : form, perSlot("weights", 1))),
      );
    }

    // Every slot is handed down; the next level picks its goals from them, and its mask shows only the leaves.
    parents = asRows(descend(slots, chosen, forms, settings));
    leaves = leaves ? concat(leaves, parents, 0) : parents;
  }
  return scale(likelihood, -1);
}

/** The labels of `treeLoss`. At least one example must have a tree. */
export function lossFeeds(
  examples: Example[],
  settings: SolverSettings,
  labelSmoothing: number,
): { feeds: Tensors; depth: number; mostGoals: number } {
  const { slots } = settings;
  const share = 1 / examples.length;
  const fixed = firstNumber(settings);
  const choices = fixed + Math.max(...examples.map(({ problem }) => problem.quantities.length));
  const outcomeWeights = floats([examples.length, OUTCOMES.length]);
  const [present, absent] = [floats([examples.length, choices, ROLES]), floats([examples.length, choices, ROLES])];
  const feeds: Tensors = { outcomeWeights, "roles.present": present, "roles.absent": absent };
  for (const [row, { outcome, roles = [] }] of examples.entries()) {
    outcomeWeights.data[row * OUTCOMES.length + OUTCOMES.indexOf(outcome)] = share;
    for (const [index, held] of roles.entries()) {
      for (let role = 0; role < ROLES; role++) {
        (held.has(role) ? present : absent).data[(row * choices + fixed + index) * ROLES + role] = share * ROLE_WEIGHT;
      }
    }
  }

  let goals = examples
    .map(({ tree }, row) => ({ children: tree, row, parent: row }))
    .filter(({ children }) => children.length > 0);
  const leafRows: number[] = [];
  let [depth, mostGoals] = [0, 0];
  for (; goals.length > 0; depth++) {
    mostGoals = Math.max(mostGoals, goals.length);
    const rows = goals.map(({ row }) => row);
    const level = {
      problems: indices(rows),
      parents: indices(goals.map(({ parent }) => parent)),
      mask: crossGoalMask(rows, leafRows, settings),
      right: floats([goals.length, slots, choices]),
      chosen: floats([goals.length, slots, choices]),
      smoothing: floats([goals.length, slots, choices]),
      weights: floats([goals.length, slots, 1]),
      forms: floats([goals.length, slots, FORMS.length]),
    };
    const next: typeof goals = [];
    for (const [goal, { children, row }] of goals.entries()) {
      const { quantities } = examples[row].problem;
      const offered = fixed + quantities.length;
      for (let position = 0; position < slots; position++) {
        const at = goal * slots + position;
        const { choice = END, form = 0, children: below }: Partial<Slot> = children[position] ?? {};
        leafRows.push(choice >= FIRST_LEAF ? row : -1);
        level.right.data[at * choices + choice] = 1;
        // Slots after the end token have no loss.
        if (position > children.length) continue;
        level.chosen.data[at * choices + choice] = 1;
        level.weights.data[at] = share * (1 - labelSmoothing);
        level.smoothing.data.fill((share * labelSmoothing) / offered, at * choices, at * choices + offered);
        if (below) next.push({ children: below, row, parent: at });
        if (choice >= FIRST_LEAF) level.forms.data[at * FORMS.length + form] = 1;
        if (choice < fixed) continue;
        for (const [index, { value }] of quantities.entries()) {
          if (value.equals(quantities[choice - fixed].value)) level.right.data[at * choices + fixed + index] = 1;
        }
      }
    }
    for (const [name, tensor] of Object.entries(level)) feeds[`level${depth}.${name}`] = tensor;
    goals = next;
  }
  return { feeds, depth, mostGoals };
}
