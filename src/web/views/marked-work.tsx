// A pupil's working as a teacher hands it back.
import type { ComponentChildren, VNode } from "preact";
import { schoolNotation } from "../../grade/feedback.js";
import type { Grade, Slip } from "../../grade/types.js";
import type { Expr } from "../../math/expression.js";
import { rational } from "../../math/rational.js";
import { percent, schoolSigns } from "../notation.js";
import { drawExpression, markDifferences, parsePrinted } from "../trees.js";
import { scriptOf, useWords } from "../words/index.js";
import { Tree } from "./tree.js";

export interface Marked {
  grade: Grade;
  working: string;
  pupilMethod?: Expr;
  keyMethod?: Expr;
}

/** A method too long to parse again is marked all the same, without its tree. */
function methodOf(expression: string | null): Expr | undefined {
  try {
    return expression === null ? undefined : parsePrinted(expression);
  } catch {
    return undefined;
  }
}

export async function markWork(grade: Grade, key: string, working: string): Promise<Marked> {
  const { readKey } = await import("../../grade/key.js");
  const keyMethod = readKey(key, rational("3.14")).method;
  return { grade, working, pupilMethod: methodOf(grade.expression), keyMethod };
}

/** The text from `start` to `end`, with whatever lies inside a slip marked. Slips may overlap, or span lines. */
function underlined(text: string, start: number, end: number, slips: Slip[]): ComponentChildren[] {
  const inner = slips.flatMap((slip) => [slip.start, slip.end]).filter((at) => at > start && at < end);
  const cuts = [...new Set([start, ...inner])].sort((a, b) => a - b);
  return cuts.map((from, index) => {
    const piece = text.slice(from, cuts[index + 1] ?? end);
    return slips.some((slip) => slip.start <= from && from < slip.end) ? <mark key={from}>{piece}</mark> : piece;
  });
}

function Lines({ working, grade }: Marked): VNode {
  const { grade: words } = useWords();
  let end = -1;
  return (
    <ol class="lines" lang={scriptOf(working)}>
      {working.split("\n").map((line, index) => {
        const start = end + 1;
        end = start + line.length;
        const slips = grade.slips.filter((slip) => slip.line === index + 1);
        return (
          <li key={index} class={slips.length > 0 ? "slipped" : undefined}>
            <span class="maths">{underlined(working, start, end, grade.slips)}</span>
            {slips.map(({ message, expected }) => (
              <span key={message} class="red-pen" lang={grade.language}>
                {message} {expected && <b>{`${words.expected} ${schoolSigns(expected)}`}</b>}
              </span>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function Method({ title, method, against }: { title: string; method?: Expr; against?: Expr }): VNode {
  const { grade: words } = useWords();
  const drawn = method && drawExpression(method);
  return (
    <section class="squared">
      <h2>{title}</h2>
      {method && drawn ? (
        <Tree tree={against ? markDifferences(drawn, drawExpression(against)) : drawn} label={schoolNotation(method)} />
      ) : (
        <p class="note">{words.noTree}</p>
      )}
    </section>
  );
}

export function MarkedWork(marked: Marked): VNode {
  const { grade: words } = useWords();
  const { grade, working, pupilMethod, keyMethod } = marked;
  const differ = grade.method === "wrong" || grade.method === "incomplete";
  return (
    <article class={`sheet marked ${grade.correct ? "right" : "wrong"}`}>
      <div class="summary">
        <div>
          <p class="verdict">{grade.correct ? words.correct : words.incorrect}</p>
          <p lang={grade.language}>{grade.feedback}</p>
          <dl class="facts">
            <dt>{words.readAs}</dt>
            <dd>{grade.status === "blank" || grade.status === "unreadable" ? "—" : grade.readAs}</dd>
            <dt>{words.method}</dt>
            <dd>{words.methods[grade.method]}</dd>
          </dl>
        </div>
        <p class="credit">
          <b>{percent(grade.credit)}</b> {words.credit}
        </p>
      </div>
      {working.trim() !== "" && <Lines {...marked} />}
      {(pupilMethod || keyMethod) && (
        <div class="methods">
          <Method title={words.pupilTree} method={pupilMethod} against={differ ? keyMethod : undefined} />
          <Method title={words.keyTree} method={keyMethod} against={differ ? pupilMethod : undefined} />
        </div>
      )}
    </article>
  );
}
