import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Hint } from "../../grade/types.js";
import type { Engine } from "../engine.js";
import { useTask } from "../hooks.js";
import { scriptOf, useLanguage, useWords } from "../words/index.js";
import { type Marked, MarkedWork, markWork } from "./marked-work.js";
import { Failure, submitting } from "./parts.js";

export interface Exercise {
  problem: string;
  key: string;
}

const STRONGEST_HINT = 3;

export function GradeView({ engine, exercise }: { engine: Engine; exercise?: Exercise }): VNode {
  const { grade: words } = useWords();
  const language = useLanguage();
  const [fields, setFields] = useState({ problem: "", key: "", working: "" });
  const grading = useTask<Marked>();
  const hints = useTask<Hint[]>();
  const form = useRef<HTMLFormElement>(null);
  const workingInput = useRef<HTMLTextAreaElement>(null);
  const { problem, key, working } = fields;
  const given = hints.value ?? [];

  function change(changes: Partial<typeof fields>): void {
    setFields({ ...fields, ...changes });
    hints.clear();
    grading.clear();
  }

  useEffect(() => {
    if (!exercise) return;
    change({ ...exercise, working: "" });
    // The section comes into view a moment later, when the address has changed.
    const timer = setTimeout(() => workingInput.current?.focus(), 50);
    return () => clearTimeout(timer);
  }, [exercise]);

  function grade({ problem, key, working } = fields): void {
    const input = { key, response: working, problem: problem.trim() || undefined };
    grading.run(async () => markWork(await engine.grade(input, { language }), key, working));
  }

  function hint(): void {
    if (given.length >= STRONGEST_HINT || !form.current?.reportValidity()) return;
    const input = { key, working, problem: problem.trim() || undefined, level: given.length + 1 };
    hints.run(async () => [...given, await engine.hint(input, { language })]);
  }

  function showExample(): void {
    change(words.sample);
    grade(words.sample);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.current?.requestSubmit();
  }

  return (
    <>
      <form ref={form} class="sheet grade-form" onSubmit={submitting(grade)} onKeyDown={onKeyDown}>
        <div>
          <label class="field">
            {words.problem}
            <textarea
              rows={2}
              lang={scriptOf(problem)}
              value={problem}
              onInput={(event) => change({ problem: event.currentTarget.value })}
            />
          </label>
          <label class="field">
            {words.key}
            <input
              required
              autocomplete="off"
              aria-describedby="key-note"
              placeholder={words.sample.key}
              value={key}
              onInput={(event) => change({ key: event.currentTarget.value })}
            />
          </label>
          <p id="key-note" class="note">
            {words.keyNote}
          </p>
        </div>
        <label class="field tall">
          {words.working}
          <textarea
            ref={workingInput}
            rows={5}
            spellcheck={false}
            lang={scriptOf(working)}
            value={working}
            onInput={(event) => change({ working: event.currentTarget.value })}
          />
        </label>
        <div class="sheet-foot">
          <button type="button" class="link" onClick={showExample}>
            {words.example}
          </button>
          <button type="button" aria-disabled={given.length >= STRONGEST_HINT} onClick={hint}>
            {given.length > 0 ? words.strongerHint : words.hint}
          </button>
          <button type="submit" class="primary" aria-busy={grading.busy}>
            {words.submit}
          </button>
        </div>
      </form>
      <Failure error={grading.error ?? hints.error} />
      <ol class="hints" aria-live="polite">
        {given.map(({ level, text, language }) => (
          <li key={level}>
            <b>{words.hintLevel(level)}</b> <span lang={language}>{text}</span>
          </li>
        ))}
      </ol>
      <p class="unseen" role="status">
        {grading.value?.grade.feedback}
      </p>
      {grading.value && <MarkedWork {...grading.value} />}
    </>
  );
}
