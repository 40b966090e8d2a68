import {
  type FinishedTree,
  isLeaf,
  leafKey,
  leavesOf,
  type MLeaf,
  type MNode,
  printNumber,
  type TreeOperator,
} from "../../math/index.js";
import { INK, label, svg } from "./charts.js";

const SIGNS: Record<TreeOperator, string> = { "+": "+", "*": "×", "*-": "×−", "+/": "+/" };
const [LEVEL, CHARACTER, GAP] = [44, 8, 14];
const DRAWN_LEAVES = 60;

interface Branch {
  text: string;
  /** From the root to this leaf, as IoU counts paths. */
  path?: string;
  children: Branch[];
}

function leafText(leaf: MLeaf): string {
  const number = leaf.symbol?.startsWith("N") ? leaf.symbol : printNumber(leaf);
  return leaf.form.replace("-", "−").replace("n", leaf.form !== "n" && /[-/]/.test(number) ? `(${number})` : number);
}

function branchOf(node: MNode | MLeaf, above: string): Branch {
  if (isLeaf(node)) return { text: leafText(node), path: above + leafKey(node), children: [] };
  return { text: SIGNS[node.op], children: node.children.map((child) => branchOf(child, `${above}${node.op} `)) };
}

function rootOf({ step, trees }: FinishedTree): Branch {
  const children = trees.map((tree, index) => branchOf(tree, `${index} `));
  return step ? { text: step, path: step, children } : children[0];
}

function pathsOf({ path, children }: Branch): string[] {
  return [...(path ? [path] : []), ...children.flatMap(pathsOf)];
}

/** Leaves whose path `other` lacks get the class `differs`. Undefined for a tree too large to read. */
export function drawTree(tree: FinishedTree, other?: FinishedTree): string | undefined {
  const isLarge = ({ trees }: FinishedTree): boolean => trees.flatMap(leavesOf).length > DRAWN_LEAVES;
  if (isLarge(tree)) return undefined;
  const unmatched = other && !isLarge(other) ? pathsOf(rootOf(other)) : undefined;
  const parts: string[] = [];
  let [width, height] = [0, 0];

  // Leaves take the next free place, and a node stands over the middle of its children.
  function place({ text, path, children }: Branch, y: number): number {
    const below = children.map((child) => place(child, y + LEVEL));
    const room = below.length === 0 ? text.length * CHARACTER + GAP : 0;
    const x = below.length === 0 ? width + room / 2 : (below[0] + below[below.length - 1]) / 2;
    [width, height] = [width + room, Math.max(height, y + 8)];
    for (const child of below) parts.push(`<path d="M${x} ${y + 6}L${child} ${y + LEVEL - 14}" stroke="${INK}"/>`);
    const differs = path !== undefined && unmatched !== undefined && !unmatched.includes(path);
    if (path && !differs) unmatched?.splice(unmatched.indexOf(path), 1);
    parts.push(label(x, y, text, `class="${differs ? "differs" : "node"}"`));
    return x;
  }

  place(rootOf(tree), 16);
  return svg("MTree", Math.max(width, 48), height, parts);
}
