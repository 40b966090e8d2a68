import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Alternative, FoundQuantity, Solution } from "../../solver/solution.js";
import { percent, schoolSigns, showExact } from "../notation.js";
import { type Drawn, drawCanonical, drawExpression, nodesOf, parsePrinted } from "../trees.js";
import { useWords } from "../words/index.js";
import { Choice } from "./parts.js";
import { Tree } from "./tree.js";

export type HueOf = (value: number | undefined) => string;

const HUES = 5;
const CURRENCY = /^[$€£¥￥]$/;

/** A quantity keeps one colour, from the text through the steps to the tree. */
export function huesOf(quantities: FoundQuantity[]): HueOf {
  const values = [...new Set(quantities.filter(({ used }) => used).map(({ value }) => value))];
  return (value) => (values.includes(value as number) ? `hue-${values.indexOf(value as number) % HUES}` : "");
}

/** Colours those numbers of an expression that are among `leaves`. */
function Formula({ text, leaves, hueOf }: { text: string; leaves: Drawn[]; hueOf: HueOf }): VNode {
  const pieces = schoolSigns(text).split(/(\d+ \d+\/\d+%?|\d[\d./]*[%‰]?)/);
  return (
    <>
      {pieces.map((piece, index) => {
        const hue = hueOf(leaves.find(({ label }) => label.replace("−", "") === piece)?.value);
        return hue ? (
          <mark key={index} class={hue}>
            {piece}
          </mark>
        ) : (
          piece
        );
      })}
    </>
  );
}

function Readings({ readings }: { readings: Alternative[] }): VNode {
  return (
    <ul class="readings">
      {readings.map(({ expression, exact, confidence }) => (
        <li key={exact}>
          <span class="maths">
            {schoolSigns(expression)} = <b>{showExact(exact).text}</b>
          </span>
          <span class="share">{percent(confidence)}</span>
        </li>
      ))}
    </ul>
  );
}

function Confidence({ value }: { value: number }): VNode {
  const { solve: words } = useWords();
  return (
    <div class="confidence" title={words.confidenceNote}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle cx="20" cy="20" r="17" pathLength={1} stroke-dasharray={`${value} 1`} transform="rotate(-90 20 20)" />
      </svg>
      <p>
        <b>{percent(value)}</b> {words.confidence}
      </p>
    </div>
  );
}

function Working({ solution, tree, hueOf }: { solution: Solution; tree: Drawn; hueOf: HueOf }): VNode {
  const { solve: words } = useWords();
  const { steps } = solution;
  const [shown, setShown] = useState(1);
  const [form, setForm] = useState<"written" | "canonical">("written");
  const results = steps.map(({ text }) => schoolSigns(text.split(" = ").at(-1) ?? ""));
  const operandsOf = (step: number): Drawn[] => nodesOf(tree).find((node) => node.step === step)?.children ?? [];
  const isLast = shown >= steps.length;
  const label = schoolSigns(solution.expression ?? "");
  return (
    <div class="working">
      <section>
        <h2>{words.steps}</h2>
        {steps.length === 0 && <p class="note">{words.noSteps}</p>}
        <ol class="steps" aria-live="polite">
          {steps.slice(0, shown).map(({ expression }, index) => (
            <li key={index} aria-current={index === shown - 1 ? "step" : undefined}>
              <span class="maths">
                <Formula text={expression} leaves={operandsOf(index)} hueOf={hueOf} /> = <b>{results[index]}</b>
              </span>
            </li>
          ))}
        </ol>
        {steps.length > 1 && (
          <p class="actions">
            <button type="button" onClick={() => setShown(isLast ? 1 : shown + 1)}>
              {isLast ? words.again : `${words.nextStep} (${shown + 1}/${steps.length})`}
            </button>
            {steps.length > 2 && (
              <button type="button" class="quiet" aria-disabled={isLast} onClick={() => setShown(steps.length)}>
                {words.allSteps}
              </button>
            )}
          </p>
        )}
        {solution.alternatives.length > 1 && (
          <>
            <h2>{words.others}</h2>
            <Readings readings={solution.alternatives.slice(1)} />
          </>
        )}
      </section>
      <section class="squared">
        <div class="heading">
          <h2>{words.tree}</h2>
          {solution.tree && (
            <Choice
              label={words.tree}
              choices={{ written: words.written, canonical: words.canonical }}
              value={form}
              onChange={setForm}
            />
          )}
        </div>
        {form === "canonical" && solution.tree ? (
          <>
            <Tree tree={drawCanonical(solution.tree)} label={label} hueOf={hueOf} />
            <p class="note">{words.canonicalNote}</p>
          </>
        ) : (
          <Tree tree={tree} label={label} hueOf={hueOf} results={results} shown={shown} />
        )}
      </section>
    </div>
  );
}

function Declined({ solution, title }: { solution: Solution; title?: string }): VNode {
  const { solve: words } = useWords();
  return (
    <article class="sheet declined">
      {title && <h2>{title}</h2>}
      <p class="verdict">{words.declined}</p>
      <p>
        {solution.reasonCode ? words.reasons[solution.reasonCode] : solution.reason} {words.declinedNote}
      </p>
      {solution.alternatives.length > 0 && (
        <details>
          <summary>{words.guesses}</summary>
          <Readings readings={solution.alternatives} />
        </details>
      )}
    </article>
  );
}

interface Props {
  solution: Solution;
  /** Where a text asks several questions, which this is. */
  title?: string;
  hueOf: HueOf;
  onGrade(key: string): void;
}

/** Printing adds spaces, so a very long sum can outgrow the parser's limit. It is then shown without a tree. */
function treeOf(expression: string | null): Drawn {
  try {
    return drawExpression(parsePrinted(expression ?? ""));
  } catch {
    return { label: "…", children: [] };
  }
}

export function SolutionView({ solution, title, hueOf, onGrade }: Props): VNode {
  const { solve: words } = useWords();
  const { exact, unit, expression } = solution;
  const tree = useMemo(() => treeOf(expression), [expression]);
  if (exact === null || expression === null) return <Declined solution={solution} title={title} />;
  const { text, about } = showExact(exact);
  const isMoney = CURRENCY.test(unit ?? "");
  return (
    <article class="sheet solution">
      <div class="summary">
        <div>
          <h2>{title ?? words.answer}</h2>
          <p class="answer">
            <strong>{isMoney ? text.replace(/^−?/, (sign) => sign + unit).replace(/\.\d$/, "$&0") : text}</strong>
            {!isMoney && unit && <span> {unit}</span>}
            {about && <span> ({`${words.about} ${about}`})</span>}
          </p>
        </div>
        <div class="how">
          <p class="maths expression">
            <Formula text={expression} leaves={nodesOf(tree)} hueOf={hueOf} />
          </p>
          <button type="button" class="link" onClick={() => onGrade(schoolSigns(expression))}>
            {words.gradeThis} →
          </button>
        </div>
        {solution.source !== "fallback" && <Confidence value={solution.confidence} />}
      </div>
      {solution.source === "fallback" && <p class="notice">{words.fallback}</p>}
      {solution.source === "twin" && <p class="notice">{words.twin}</p>}
      {solution.notice && (
        <p class="notice" lang="en">
          {solution.notice}
        </p>
      )}
      <Working solution={solution} tree={tree} hueOf={hueOf} />
    </article>
  );
}
