import type { VNode } from "preact";
import type { Place } from "../../formats/types.js";
import type { KeyCheck } from "../../solver/key-check.js";
import { percent, schoolSigns, showNumber } from "../notation.js";
import { useWords } from "../words/index.js";
import { PlaceInFile } from "./file-drop.js";
import { ProblemText } from "./parts.js";

interface Props {
  check: KeyCheck & { id?: string; text: string };
  place: Place | null;
}

/** One key, beside the evidence for or against it. */
export function CheckedKey({ check, place }: Props): VNode {
  const { keys: words } = useWords();
  const { id, text, status, evidence, key, answer, steps, expression, confidence, reason } = check;
  return (
    <div class={`checked ${status}`}>
      <p class="meta">
        {place && <PlaceInFile {...place} />}
        {id && <span>{id}</span>}
        {status === "suspect" && evidence === "solver" && (
          <span class="tag warning">{words.sure(percent(confidence))}</span>
        )}
      </p>
      <ProblemText text={text} />
      <p class="evidence">
        <span>
          {words.key} <b class="maths given">{showNumber(key)}</b>
        </span>
        {evidence ? (
          <>
            <span>
              {evidence === "solver" ? words.bySolver : words.byExpression} <b class="maths">{showNumber(answer)}</b>
            </span>
            <span class="maths">{schoolSigns(steps.join(";\u2002") || (expression ?? ""))}</span>
          </>
        ) : (
          <span lang="en">{reason}</span>
        )}
      </p>
    </div>
  );
}
