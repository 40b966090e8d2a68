// Where a key comes from: the user, or else the solver.
import { type Command, Option } from "commander";
import { ReckonerError } from "../math/errors.js";
import type { Solution } from "../solver/solution.js";
import type { Solver } from "../solver/solver.js";
import { percent } from "./output.js";
import { addSolverOptions, type SolverFlags } from "./solve.js";

export interface KeyFlags extends SolverFlags {
  key?: string;
  problem?: string;
}

/** Added to a result whose key the solver supplied. */
export interface SolverKey {
  key: string;
  keySource: "solver";
  keyConfidence: number;
}

export type KeyFinder = (problem: string) => Promise<SolverKey>;

const MOST_PROBLEMS_REMEMBERED = 10_000;

/** The options that `grade` and `hint` share. */
export function addKeyOptions(command: Command): Command {
  command
    .option("--key <key>", "the right answer: a number, a measure or an expression")
    .option("--problem <text>", "the problem's text; with no key, the solver supplies one")
    .option("--decimal-comma", "read 1,250 as 1.25 in the pupil's text")
    .option("--pi <value>", "the value of π (default: 3.14)")
    .addOption(
      new Option("--language <language>", "the language to reply in (default: the pupil's)").choices(["en", "zh"]),
    )
    .option("--json", "print one JSON object a line");
  return addSolverOptions(command);
}

function keyOf({ expression, confidence, reason, parts }: Solution): SolverKey {
  const why = parts.length > 1 ? "The problem asks more than one question." : reason;
  if (expression === null || why)
    throw new ReckonerError("no-key", `The solver cannot supply a key. ${why} Give the key yourself.`);
  return { key: expression, keySource: "solver", keyConfidence: confidence };
}

/** The solver is loaded when a key is first missing, and solves each problem once. */
export function keyFinder({ model, bank, method, minConfidence, threads, device }: SolverFlags): KeyFinder {
  let solver: Promise<Solver> | undefined;
  const keys = new Map<string, Promise<SolverKey>>();
  return (problem) => {
    solver ??= import("../index.js").then(({ loadSolver }) =>
      loadSolver({ model, bank, method, minConfidence, threads, device }),
    );
    if (keys.size > MOST_PROBLEMS_REMEMBERED) keys.clear();
    const key = keys.get(problem) ?? solver.then((loaded) => loaded.solve(problem)).then(keyOf);
    keys.set(problem, key);
    return key;
  };
}

export function confidenceNote({ keyConfidence }: Pick<SolverKey, "keyConfidence">): string {
  return `from the solver, with confidence ${percent(Math.floor(keyConfidence * 1000) / 1000)}`;
}
