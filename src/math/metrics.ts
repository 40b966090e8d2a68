import type { FinishedTree } from "./canonical.js";
import { isLeaf, leafKey, type MLeaf, type MNode } from "./tree.js";

function pathsOf(tree: MNode | MLeaf, above = ""): string[] {
  if (isLeaf(tree)) return [above + leafKey(tree)];
  return tree.children.flatMap((child) => pathsOf(child, `${above}${tree.op} `));
}

/**
 * MTree IoU: shared root-to-leaf paths over all paths, repeats counted. It forgets which leaves share a parent,
 * so that a*b+c*d scores 1 against a*c+b*d: never decide correctness with it.
 */
export function pathIou(a: MNode, b: MNode): number {
  return overlap(pathsOf(a), pathsOf(b));
}

/** As `pathIou`. A finishing step counts as one more path, and each argument's paths are kept apart. */
export function finishedPathIou(a: FinishedTree, b: FinishedTree): number {
  const [pathsOfA, pathsOfB] = [a, b].map(({ step, trees }) => [
    ...(step ? [step] : []),
    ...trees.flatMap((tree, index) => pathsOf(tree, `${index} `)),
  ]);
  return overlap(pathsOfA, pathsOfB);
}

function overlap(pathsOfA: string[], pathsOfB: string[]): number {
  const unmatched = new Map<string, number>();
  for (const path of pathsOfA) unmatched.set(path, (unmatched.get(path) ?? 0) + 1);
  let shared = 0;
  for (const path of pathsOfB) {
    const left = unmatched.get(path) ?? 0;
    if (left === 0) continue;
    unmatched.set(path, left - 1);
    shared++;
  }
  const union = pathsOfA.length + pathsOfB.length - shared;
  return union === 0 ? 1 : shared / union;
}

/** The most children that any node has. */
export function branchNumber(tree: MNode | MLeaf): number {
  if (isLeaf(tree)) return 0;
  return tree.children.reduce((most, child) => Math.max(most, branchNumber(child)), tree.children.length);
}

/** The refined tree, with no leaf forms: −n is `*-`(n), 1/n is `+/`(n), and −1/n is `*-`(`+/`(n)). */
export function toRefMTree(tree: MNode): MNode {
  return { op: tree.op, children: tree.children.map((child) => (isLeaf(child) ? refine(child) : toRefMTree(child))) };
}

function refine(leaf: MLeaf): MNode | MLeaf {
  const plain: MLeaf = { ...leaf, form: "n" };
  const unsigned: MNode | MLeaf = leaf.form.endsWith("/n") ? { op: "+/", children: [plain] } : plain;
  return leaf.form.startsWith("-") ? { op: "*-", children: [unsigned] } : unsigned;
}
