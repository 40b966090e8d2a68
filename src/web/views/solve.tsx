import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SearchHit } from "../../bank/types.js";
import { LIMITS } from "../../math/limits.js";
import type { FoundQuantity, Solution } from "../../solver/solution.js";
import type { Engine } from "../engine.js";
import { useTask } from "../hooks.js";
import { schoolSigns } from "../notation.js";
import { scriptOf, useWords } from "../words/index.js";
import type { Exercise } from "./grade.js";
import { Failure, submitting } from "./parts.js";
import { type HueOf, huesOf, SolutionView } from "./solution.js";

interface Solved {
  text: string;
  solution: Solution;
  /** Tells one solve from the next, so that the steps start again. */
  serial: number;
}

function markOf({ used, value }: FoundQuantity, hueOf: HueOf): string {
  return used ? hueOf(value) : "unused";
}

function highlighted(text: string, quantities: FoundQuantity[], hueOf: HueOf): ComponentChildren[] {
  let at = 0;
  const pieces = quantities.flatMap((quantity) => {
    if (quantity.start < at) return [];
    const before = text.slice(at, quantity.start);
    at = quantity.end;
    return [
      before,
      <mark key={at} class={markOf(quantity, hueOf)}>
        {text.slice(quantity.start, at)}
      </mark>,
    ];
  });
  return [...pieces, text.slice(at)];
}

function Legend({ solution, hueOf }: { solution: Solution; hueOf: HueOf }): VNode {
  const { solve: words } = useWords();
  const group = (label: string, used: boolean): ComponentChildren => {
    const members = solution.quantities.filter((quantity) => quantity.used === used);
    if (members.length === 0) return null;
    return (
      <span>
        {label}
        {members.map((quantity) => (
          <mark key={quantity.start} class={markOf(quantity, hueOf)}>
            {quantity.text}
          </mark>
        ))}
      </span>
    );
  };
  return (
    <p class="legend">
      {group(words.used, true)}
      {group(words.unused, false)}
    </p>
  );
}

type Like = Pick<SearchHit, "id" | "text" | "expression"> & { sameStructure?: boolean };

function Similar({ problems, onPick }: { problems: Like[]; onPick(text: string): void }): VNode | null {
  const { solve: words } = useWords();
  if (problems.length === 0) return null;
  return (
    <section class="similar">
      <h2>{words.similar}</h2>
      <ul>
        {problems.slice(0, 3).map(({ id, text, expression, sameStructure }) => (
          <li key={id}>
            <button type="button" onClick={() => onPick(text)}>
              <span lang={scriptOf(text)}>{text}</span>
              <span class="maths">
                {schoolSigns(expression ?? "")} {sameStructure && <span class="tag">{words.sameMaths}</span>}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SolveView({ engine, onGrade }: { engine: Engine; onGrade(exercise: Exercise): void }): VNode {
  const all = useWords();
  const words = all.solve;
  const [text, setText] = useState("");
  const solving = useTask<Solved>();
  const similar = useTask<Like[]>();
  const input = useRef<HTMLTextAreaElement>(null);
  const solved = solving.value;
  const isCurrent = solved?.text === text;
  const hueOf = huesOf(solved?.solution.quantities ?? []);
  const tooLong = text.length > LIMITS.problemCharacters;

  useEffect(() => {
    similar.clear();
    if (!solved || solved.solution.quantities.length === 0) return;
    similar.run(async ({ signal }) => (await engine.similar?.(solved.text, signal)) ?? solved.solution.similar);
  }, [solved]);

  function solve(typed: string): void {
    const problem = typed === "" ? words.placeholder : typed;
    setText(problem);
    if (problem.trim() === "" || problem.length > LIMITS.problemCharacters) input.current?.focus();
    else solving.run(async () => ({ text: problem, solution: await engine.solve(problem), serial: performance.now() }));
  }

  function solveSimilar(problem: string): void {
    solve(problem);
    scrollTo({ top: 0 });
    input.current?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Enter also picks a word in a Chinese input method. Safari says so only by the key code.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    solve(text);
  }

  const parts = solved ? (solved.solution.parts.length > 0 ? solved.solution.parts : [solved.solution]) : [];
  return (
    <>
      <form class="sheet ruled" onSubmit={submitting(() => solve(text))}>
        {/* The text is laid out twice: the copy underneath carries the highlights, and gives the field its height. */}
        <div class="writing" lang={scriptOf(text || words.placeholder)}>
          <div aria-hidden="true">{isCurrent ? highlighted(text, solved.solution.quantities, hueOf) : text} </div>
          <textarea
            ref={input}
            aria-label={words.label}
            aria-invalid={tooLong}
            placeholder={words.placeholder}
            enterkeyhint="go"
            spellcheck={false}
            rows={2}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </div>
        <div class="sheet-foot">
          {isCurrent && !solved.solution.abstained && <Legend solution={solved.solution} hueOf={hueOf} />}
          {tooLong && (
            <p class="too-long" role="alert">
              {all.tooLong(LIMITS.problemCharacters)}
            </p>
          )}
          <button type="submit" class="primary" aria-busy={solving.busy}>
            {solving.busy ? words.busy : words.submit}
          </button>
        </div>
      </form>
      <p class="examples">
        {words.examples}
        {words.samples.map(([name, problem]) => (
          <button key={name} type="button" lang={scriptOf(name)} onClick={() => solve(problem)}>
            {name}
          </button>
        ))}
      </p>
      <Failure error={solving.error} />
      <p class="unseen" role="status">
        {solved && (solved.solution.abstained ? words.declined : `${words.answer}: ${solved.solution.exact}`)}
      </p>
      {solved && (
        <div key={solved.serial} class={isCurrent ? "results" : "results stale"}>
          {parts.map((part, index) => (
            <SolutionView
              key={index}
              solution={part}
              title={parts.length > 1 ? words.question(index + 1) : undefined}
              hueOf={hueOf}
              onGrade={(key) => onGrade({ problem: solved.text, key })}
            />
          ))}
          <Similar problems={similar.value ?? []} onPick={solveSimilar} />
        </div>
      )}
    </>
  );
}
