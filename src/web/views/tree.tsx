import { type HierarchyNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { VNode } from "preact";
import type { Drawn } from "../trees.js";

interface Props {
  tree: Drawn;
  /** What a screen reader says in its place. */
  label: string;
  /** The class that colours a number. */
  hueOf?(value: number | undefined): string;
  /** Each step's result. Only the first `shown` are drawn, and all have room kept for them. */
  results?: string[];
  shown?: number;
}

const LEVEL = 68;
const HEIGHT = 36;
const GAP = 26;
const MARGIN = 6;
const CHARACTER = 10.5;
const BOLD_CHARACTER = 12.5;
const RESULT_GAP = 7;

export function Tree({ tree, label, hueOf, results = [], shown = Number.POSITIVE_INFINITY }: Props): VNode {
  const widthOf = ({ data }: HierarchyNode<Drawn>): number =>
    Math.max(HEIGHT, data.label.length * CHARACTER + (data.children.length > 0 ? 10 : 22));
  const resultOf = ({ data }: HierarchyNode<Drawn>): string => results[data.step ?? -1] ?? "";
  const reachOf = (node: HierarchyNode<Drawn>): number =>
    widthOf(node) / 2 + (resultOf(node) ? RESULT_GAP + (resultOf(node).length + 2) * BOLD_CHARACTER : 0);
  const root = tidyTree<Drawn>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => Math.max(reachOf(a) + widthOf(b) / 2, reachOf(b) + widthOf(a) / 2, 56) + GAP)(
    hierarchy(tree),
  );
  const nodes = root.descendants();
  const left = Math.min(...nodes.map((node) => node.x - widthOf(node) / 2)) - MARGIN;
  const width = Math.max(...nodes.map((node) => node.x + reachOf(node))) + MARGIN - left;
  const height = root.height * LEVEL + HEIGHT + 2 * MARGIN;
  const stateOf = ({ step }: Drawn): string =>
    step === undefined || step < shown - 1 ? "done" : step === shown - 1 ? "current" : "waiting";

  return (
    <div class="tree">
      <svg
        role="img"
        aria-label={label}
        viewBox={`${left} ${-HEIGHT / 2 - MARGIN} ${width} ${height}`}
        width={width}
        style={{ minWidth: `${0.55 * width}px` }}
      >
        {root.links().map(({ source, target }, index) => (
          <line key={index} class={stateOf(source.data)} x1={source.x} y1={source.y} x2={target.x} y2={target.y} />
        ))}
        {nodes.map((node, index) => {
          const { data, x, y } = node;
          const isLeaf = data.children.length === 0;
          const kind = isLeaf ? `leaf ${hueOf?.(data.value) ?? ""}` : `operation ${stateOf(data)}`;
          const size = widthOf(node);
          return (
            <g key={index} class={data.differs ? `${kind} differs` : kind} transform={`translate(${x} ${y})`}>
              <rect x={-size / 2} y={-HEIGHT / 2} width={size} height={HEIGHT} rx={isLeaf ? 8 : HEIGHT / 2} />
              <text>{data.label}</text>
              {resultOf(node) && stateOf(data) !== "waiting" && (
                <text class="result" x={size / 2 + RESULT_GAP} y={-2}>
                  = {resultOf(node)}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
