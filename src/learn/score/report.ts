// Adds up the marks of one source. It keeps sums and a bounded list of examples, not the rows.
import { type FinishedTree, formatNumber } from "../../math/index.js";
import type { Verdict } from "../calibration.js";
import type { Case } from "./cases.js";
import { type CalibrationReport, calibrationOf } from "./confidence.js";
import type { ErrorKind } from "./error-kinds.js";
import type { Marks } from "./judge.js";

export interface Accuracy {
  count: number;
  right: number;
  /** Null when there is nothing to count. */
  accuracy: number | null;
  standardError: number | null;
}

export interface TreeReport {
  /** Problems whose key has an expression. */
  count: number;
  /** Null for our tree solver, which predicts a tree and no particular way to write it. */
  expressionAccuracy: number | null;
  mtreeAccuracy: number;
  mtreeIou: number;
  refMtreeAccuracy: number;
  refMtreeIou: number;
}

export interface Mistake {
  id: string;
  text?: string;
  expression?: string;
  answer?: string;
  prediction?: string;
  predictedAnswer?: string;
  confidence?: number;
  iou?: number;
  kind?: ErrorKind;
  error?: string;
}

/** `count`, `right` and `accuracy` are over every problem with a numeric key, declined or not. */
export interface Report extends Accuracy {
  source: string;
  /** Rows that are in no figure. */
  setAside: { noNumericKey: number; unreadable: number; twins: number };
  /** Problems with no prediction, or one that cannot be worked out. They count as wrong. */
  failed: number;
  /** The problems that were not declined. Null when the predictions do not say. */
  answered: { count: number; coverage: number; precision: number | null } | null;
  calibration: CalibrationReport | null;
  unanswerable: { count: number; declined: number } | null;
  trees: TreeReport | null;
  byBranchNumber: (Accuracy & { branches: number })[];
  byOperatorCount: (Accuracy & { operators: number })[];
  /** Of the wrong answers that have a working, where the key has one too. The largest kind is first. */
  errorKinds: { kind: ErrorKind; count: number }[];
  rightValueOtherTree: { count: number; cases: Mistake[] };
}

export interface DrawnMistake extends Mistake {
  right: boolean;
  expected?: FinishedTree;
  predicted?: FinishedTree;
}

export interface Result {
  report: Report;
  /** The first problems with a wrong value or a wrong tree, of `mistakeCount`. */
  mistakes: DrawnMistake[];
  mistakeCount: number;
}

export interface Tally {
  add(row: Case, marks?: Marks): void;
  result(): Result;
}

const LISTED_CASES = 1000;

type Count = { count: number; right: number };

export function standardErrorOf(accuracy: number, count: number): number {
  return Math.sqrt((accuracy * (1 - accuracy)) / count);
}

function accuracyOf({ count, right }: Count): Accuracy {
  if (count === 0) return { count, right, accuracy: null, standardError: null };
  const accuracy = right / count;
  return { count, right, accuracy, standardError: standardErrorOf(accuracy, count) };
}

function bump(total: Count, right: boolean): Count {
  total.count++;
  total.right += Number(right);
  return total;
}

function ascending(groups: Map<number, Count>): [number, Accuracy][] {
  return [...groups].sort(([a], [b]) => a - b).map(([size, count]) => [size, accuracyOf(count)]);
}

function mistakeOf(row: Case, { key, value, trees, fault }: Marks): Mistake {
  const { id, text, expression, prediction, confidence } = row;
  const [answer, predictedAnswer] = [key && formatNumber(key), value && formatNumber(value)];
  const error = row.error ?? fault;
  const { iou, errorKind: kind } = trees ?? {};
  return { id, text, expression, answer, prediction, predictedAnswer, confidence, iou, kind, error };
}

/** `written` says that the predictions are expressions as a solver wrote them, and not trees that we printed. */
export function createTally(source: string, written: boolean): Tally {
  const zero = (): Count => ({ count: 0, right: 0 });
  const [all, answered, declined] = [zero(), zero(), zero()];
  const [byBranches, byOperators] = [new Map<number, Count>(), new Map<number, Count>()];
  const errorKinds = new Map<ErrorKind, number>();
  const setAside = { noNumericKey: 0, unreadable: 0, twins: 0 };
  const sums = { count: 0, sameExpression: 0, sameTree: 0, sameRefTree: 0, iou: 0, refIou: 0 };
  const seen = { working: false, confidence: false, abstention: false };
  const otherTree: Report["rightValueOtherTree"] = { count: 0, cases: [] };
  const verdicts: Verdict[] = [];
  const mistakes: DrawnMistake[] = [];
  let [failed, mistakeCount] = [0, 0];

  function addValue(row: Case, { value, trees, hasWorking }: Marks, right: boolean): void {
    bump(all, right);
    if (!value) failed++;
    else if (!row.abstained) bump(answered, right);
    verdicts.push({ confidence: row.confidence ?? 0, right });
    if (!trees) return;
    const kind = trees.errorKind;
    if (kind && !right && (hasWorking || !written)) errorKinds.set(kind, (errorKinds.get(kind) ?? 0) + 1);
    byBranches.set(trees.branches, bump(byBranches.get(trees.branches) ?? zero(), right));
    byOperators.set(trees.operators, bump(byOperators.get(trees.operators) ?? zero(), right));
  }

  function addMarks(row: Case, marks: Marks): void {
    const { right, trees, hasWorking } = marks;
    seen.working ||= hasWorking;
    if (right === undefined) setAside.noNumericKey++;
    else addValue(row, marks, right);
    if (trees) {
      sums.count++;
      for (const name of ["sameExpression", "sameTree", "sameRefTree", "iou", "refIou"] as const)
        sums[name] += Number(trees[name]);
    }
    const wrongTree = trees !== undefined && !trees.sameTree && (hasWorking || right === undefined);
    if (right && wrongTree && ++otherTree.count <= LISTED_CASES) otherTree.cases.push(mistakeOf(row, marks));
    if ((right === false || wrongTree) && ++mistakeCount <= LISTED_CASES) {
      const { expected, predicted } = trees ?? {};
      mistakes.push({ ...mistakeOf(row, marks), right: right === true, expected, predicted });
    }
  }

  function treeReport(): TreeReport {
    const { count } = sums;
    return {
      count,
      expressionAccuracy: written ? sums.sameExpression / count : null,
      mtreeAccuracy: sums.sameTree / count,
      mtreeIou: sums.iou / count,
      refMtreeAccuracy: sums.sameRefTree / count,
      refMtreeIou: sums.refIou / count,
    };
  }

  return {
    add(row, marks) {
      seen.confidence ||= row.confidence !== undefined;
      seen.abstention ||= row.abstained !== undefined;
      if (row.setAside === "twin") setAside.twins++;
      else if (row.setAside === "unreadable") setAside.unreadable++;
      else if (row.unanswerable) bump(declined, row.abstained ?? (row.prediction ?? row.predictedAnswer) === undefined);
      else if (marks) addMarks(row, marks);
      else setAside.noNumericKey++;
    },
    result() {
      const coverage = answered.count / all.count;
      const report: Report = {
        source,
        ...accuracyOf(all),
        setAside,
        failed,
        answered:
          seen.abstention && all.count > 0
            ? { count: answered.count, coverage, precision: accuracyOf(answered).accuracy }
            : null,
        calibration: seen.confidence && all.count > 0 ? calibrationOf(verdicts) : null,
        unanswerable: declined.count > 0 ? { count: declined.count, declined: declined.right / declined.count } : null,
        trees: sums.count > 0 && (seen.working || !written) ? treeReport() : null,
        byBranchNumber: ascending(byBranches).map(([branches, accuracy]) => ({ branches, ...accuracy })),
        byOperatorCount: ascending(byOperators).map(([operators, accuracy]) => ({ operators, ...accuracy })),
        errorKinds: [...errorKinds].map(([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count),
        rightValueOtherTree: otherTree,
      };
      return { report, mistakes, mistakeCount };
    },
  };
}
