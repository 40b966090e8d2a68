// Beam search over whole levels: each round, one network call fills every slot of every open goal of every tree.
import { END, FIRST_LEAF, FORMS, OPERATORS, type Slot } from "./choices.js";
import type { SolverSettings } from "./config.js";
import { type Expansion, type FilledSlot, type ReadProblem, rowAt } from "./tree-network.js";

export interface ScoredTree {
  /** The children of the root. */
  tree: Slot[];
  logProbability: number;
}

export interface SearchOptions {
  /** Trees kept after each level; 1 is the paper's greedy decoding. */
  beam: number;
  /** Trees this many nats less likely than the best are dropped, so that an easy problem costs little. */
  margin: number;
  /** For each choice, its place in the order of children, or undefined when it may come anywhere. */
  ranks: (number | undefined)[];
}

interface Scored {
  score: number;
}

/** One way to fill a goal's slots. */
interface Filling extends Scored {
  children: Slot[];
}

interface Growing extends Scored {
  /** The children of each operator so far, in breadth-first order. */
  fillings: Slot[][];
  goals: { state: Float32Array; operator: string }[];
  leaves: Float32Array[];
}

function best<T extends Scored>(items: T[], { beam, margin }: SearchOptions, top = -Infinity): T[] {
  items.sort((a, b) => b.score - a.score);
  return items.slice(0, beam).filter(({ score }) => score >= Math.max(top, items[0].score) - margin);
}

/** A canonical tree has no sum in a sum, no product in a product, and no sign on a factor. */
function mayHold(parent: string, choice: number, form: number, { target }: SolverSettings): boolean {
  const inProduct = parent.startsWith("*");
  if (choice >= FIRST_LEAF) return !inProduct || !FORMS[form].startsWith("-");
  const operator = OPERATORS[choice - 1];
  return operator !== "+" && (target === "refmtree" || !inProduct || operator === "+/");
}

function fillingsOf(
  expansion: Expansion,
  goal: number,
  operator: string,
  lastLevel: boolean,
  settings: SolverSettings,
  options: SearchOptions,
): Filling[] {
  const { choices, forms } = expansion;
  const done: Filling[] = [];
  let open: (Filling & { rank: number })[] = [{ children: [], score: 0, rank: 0 }];
  for (let position = 0; position < settings.slots && open.length > 0; position++) {
    const slot = goal * settings.slots + position;
    const scores = rowAt(choices, slot);
    if (position > 0) done.push(...open.map(({ children, score }) => ({ children, score: score + scores[END] })));

    const next: typeof open = [];
    const bestDone = Math.max(...done.map(({ score }) => score));
    let leader = bestDone;
    for (let choice = lastLevel ? FIRST_LEAF : END + 1; choice < scores.length; choice++) {
      const perChoice = forms?.shape[2] ?? 1;
      const formScores = forms && choice >= FIRST_LEAF ? rowAt(forms, slot * perChoice + (choice % perChoice)) : [0];
      const rank = options.ranks[choice];
      for (let form = 0; form < formScores.length; form++) {
        if (!mayHold(operator, choice, form, settings)) continue;
        for (const { children, score, rank: last } of open) {
          const total = score + scores[choice] + formScores[form];
          if ((rank ?? last) < last || total < leader - options.margin) continue;
          leader = Math.max(leader, total);
          next.push({ children: [...children, { choice, form }], score: total, rank: rank ?? last });
        }
      }
    }
    open = best(next, options, bestDone);
  }
  return best([...done, ...open], options);
}

function assemble(fillings: Slot[][]): Slot[] {
  const nodes = fillings.map((children) => children.map((child) => ({ ...child })));
  let next = 1;
  for (const child of nodes.flat()) if (child.choice < FIRST_LEAF) child.children = nodes[next++];
  return nodes[0];
}

/** The likeliest valid trees, best first. */
export async function searchTrees(
  problem: ReadProblem,
  settings: SolverSettings,
  options: SearchOptions,
): Promise<ScoredTree[]> {
  const finished: ScoredTree[] = [];
  let growing: Growing[] = [{ score: 0, fillings: [], goals: [{ state: problem.root, operator: "+" }], leaves: [] }];
  for (let level = 1; growing.length > 0; level++) {
    const expansion = await problem.expand(
      growing.flatMap(({ goals }, tree) => goals.map(({ state }) => ({ state, tree }))),
      growing.flatMap(({ leaves }, tree) => leaves.map((state) => ({ state, tree }))),
    );

    let goal = 0;
    const extended = growing.flatMap((parent) => {
      let ways = [{ parent, firstGoal: goal, score: parent.score, added: [] as Slot[][] }];
      for (const { operator } of parent.goals) {
        const fillings = fillingsOf(expansion, goal++, operator, level === settings.depth, settings, options);
        const extend = (way: (typeof ways)[number]): typeof ways =>
          fillings.map(({ children, score }) => ({
            ...way,
            score: way.score + score,
            added: [...way.added, children],
          }));
        ways = best(ways.flatMap(extend), options);
      }
      return ways;
    });

    const unfinished: { parent: Growing; score: number; fillings: Slot[][]; slots: FilledSlot[] }[] = [];
    const top = Math.max(...finished.map(({ logProbability }) => logProbability));
    for (const { parent, firstGoal, score, added } of best(extended, options, top)) {
      const fillings = [...parent.fillings, ...added];
      const slots = added.flatMap((children, offset) =>
        children.map(({ choice, form }, position) => ({
          state: rowAt(expansion.slots, (firstGoal + offset) * settings.slots + position),
          choice,
          form: choice >= FIRST_LEAF ? form : undefined,
        })),
      );
      if (slots.some(({ choice }) => choice < FIRST_LEAF)) unfinished.push({ parent, score, fillings, slots });
      else finished.push({ tree: assemble(fillings), logProbability: score });
    }
    if (unfinished.length === 0) break;

    const states = await problem.descend(unfinished.flatMap(({ slots }) => slots));
    let row = 0;
    growing = unfinished.map(({ parent, score, fillings, slots }) => {
      const tree: Growing = { score, fillings, goals: [], leaves: [...parent.leaves] };
      for (const { choice } of slots) {
        if (choice >= FIRST_LEAF) tree.leaves.push(states[row++]);
        else tree.goals.push({ state: states[row++], operator: OPERATORS[choice - 1] });
      }
      return tree;
    });
  }
  return finished.sort((a, b) => b.logProbability - a.logProbability);
}
