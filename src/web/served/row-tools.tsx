// Correcting and removing one row, wherever it is listed.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BankRow, RowChanges } from "../../bank/types.js";
import { useTask } from "../hooks.js";
import { Failure, submitting } from "../views/parts.js";
import { scriptOf, useWords } from "../words/index.js";
import { json, rowPath } from "./api.js";

const FIELDS = ["text", "expression", "answer"] as const;

function Editor({
  row,
  onSave,
  onCancel,
}: {
  row: BankRow;
  onSave(changes: RowChanges): void;
  onCancel(): void;
}): VNode {
  const { bank: words, cancel } = useWords();
  const form = useRef<HTMLFormElement>(null);
  // At once: a later effect could take the focus from a field that is already being typed in.
  useLayoutEffect(() => form.current?.querySelector("textarea")?.focus(), []);

  /** Only what was changed is sent, so an expression that was found from the key does not become the author's. */
  function save(): void {
    const typed = new FormData(form.current ?? undefined);
    const values = FIELDS.map((name) => [name, String(typed.get(name)).replaceAll("\r\n", "\n").trim()] as const);
    const changed = values.filter(([name, value]) => value !== (row[name] ?? ""));
    if (changed.length === 0) onCancel();
    else onSave(Object.fromEntries(changed.map(([name, value]) => [name, value || null])));
  }
  return (
    <form ref={form} class="editor" onSubmit={submitting(save)} onKeyDown={({ key }) => key === "Escape" && onCancel()}>
      <label class="field wide">
        {words.fields.text}
        <textarea name="text" required rows={3} lang={scriptOf(row.text)} defaultValue={row.text} />
      </label>
      {(["expression", "answer"] as const).map((name) => (
        <label key={name} class="field">
          {words.fields[name]}
          <input name={name} autocomplete="off" defaultValue={row[name]} />
        </label>
      ))}
      <p class="actions wide">
        <button type="submit" class="primary">
          {words.save}
        </button>
        <button type="button" onClick={onCancel}>
          {cancel}
        </button>
      </p>
    </form>
  );
}

interface Props {
  id: string;
  /** Missing when the bank is read-only. */
  onChange?(): void;
  /** A correction to offer on a button of its own. */
  suggestion?: { label: string; changes: RowChanges };
  /** Further buttons. */
  children?: ComponentChildren;
}

export function RowTools({ id, onChange, suggestion, children }: Props): VNode {
  const { bank: words } = useWords();
  const opening = useTask<BankRow>();
  const saving = useTask<"corrected" | "removed">();
  const [isAsking, setAsking] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);

  function close(): void {
    opening.clear();
    editButton.current?.focus();
  }

  function change(outcome: "corrected" | "removed", send: () => Promise<unknown>): void {
    saving.run(async () => {
      await send();
      close();
      onChange?.();
      return outcome;
    });
  }
  const save = (body: RowChanges): void => change("corrected", () => json(rowPath(id), { method: "PATCH", body }));
  const remove = (): void => change("removed", () => json("bank/remove", { body: { ids: [id] } }));

  const isThere = saving.value !== "removed";
  return (
    <>
      <p class="actions row-tools">
        <span role="status" class={saving.value && `tag ${saving.value}`}>
          {saving.value && words[saving.value]}
        </span>
        {onChange && suggestion && !saving.value && (
          <button type="button" onClick={() => save(suggestion.changes)}>
            {suggestion.label}
          </button>
        )}
        {isThere && children}
        {onChange && isThere && (
          <>
            <button ref={editButton} type="button" class="link" onClick={() => opening.run(() => json(rowPath(id)))}>
              {words.edit}
            </button>
            <button
              type="button"
              class={isAsking ? "link danger" : "link"}
              onClick={() => (isAsking ? remove() : setAsking(true))}
              onBlur={() => setAsking(false)}
            >
              {isAsking ? words.reallyRemove : words.remove}
            </button>
          </>
        )}
      </p>
      {opening.value && <Editor row={opening.value} onSave={save} onCancel={close} />}
      <Failure error={opening.error ?? saving.error} />
    </>
  );
}
