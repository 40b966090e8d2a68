// Small pieces that several sections use.
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { messageOf } from "../../math/errors.js";
import type { Count } from "../hooks.js";
import { scriptOf, useWords } from "../words/index.js";

/** The library's messages are in English, so each goes under a heading in the page's language. */
export function Failure({ error }: { error: unknown }): VNode | null {
  const { errors } = useWords();
  if (error === undefined) return null;
  const code = String((error as { code?: unknown } | null)?.code);
  return (
    <p class="failure" role="alert">
      <strong>{errors[code] ?? errors.other}</strong> {code !== "network" && <span>{messageOf(error)}</span>}
    </p>
  );
}

export function Progress({ count, onStop }: { count: Count; onStop(): void }): VNode {
  const words = useWords();
  const { stage, done, total } = count;
  return (
    <div class="progress">
      <span>
        {words.stages[stage]} <b>{total ? `${done} / ${total}` : done || ""}</b>
      </span>
      {total ? (
        <progress key="known" aria-label={words.stages[stage]} value={done} max={total} />
      ) : (
        <progress key="unknown" aria-label={words.stages[stage]} />
      )}
      <button type="button" onClick={onStop}>
        {words.stop}
      </button>
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  choices: Record<NoInfer<T> & string, ComponentChildren>;
  value: T;
  onChange(value: NoInfer<T>): void;
  look?: "segments" | "tabs" | "tallies";
}

/** Radio buttons underneath, so the arrow keys work. */
export function Choice<T extends string>({
  label,
  choices,
  value,
  onChange,
  look = "segments",
}: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class={`choice ${look}`} role="radiogroup" aria-label={label}>
      {(Object.keys(choices) as T[]).map((choice) => (
        <label key={choice} data-name={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {choices[choice]}
        </label>
      ))}
    </div>
  );
}

export function Tallies({ labels, counts }: { labels: Record<string, string>; counts: object }): VNode {
  return (
    <dl class="tallies">
      {Object.entries(labels).map(([name, label]) => (
        <div key={name} data-name={name}>
          <dt>{label}</dt>
          <dd>{(counts as Record<string, number>)[name].toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ProblemText({ text }: { text: string }): VNode {
  return (
    <p class="problem-text" lang={scriptOf(text)}>
      {text}
    </p>
  );
}

const PAGE = 25;

/** A list that grows on request, since a file may have a hundred thousand rows. */
export function LongList<T>({ items, show }: { items: T[]; show(item: T): ComponentChildren }): VNode {
  const words = useWords();
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ul class="rows">
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{show(item)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" class="more" onClick={() => setCount(count + 4 * PAGE)}>
          {words.showMore(items.length - count)}
        </button>
      )}
    </>
  );
}

export function submitting(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads the URL after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
