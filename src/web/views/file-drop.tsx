import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place, ReadOptions } from "../../formats/types.js";
import { useWords } from "../words/index.js";
import { LongList, submitting } from "./parts.js";

export type FileOptions = Pick<ReadOptions, "columns" | "sheet" | "encoding" | "decimal">;

const ENCODINGS = ["utf-8", "gb18030", "big5", "windows-1252"];
const MEGABYTE = 1024 ** 2;

function optionsOf(form: HTMLFormElement): FileOptions {
  const filled = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]).filter(([, v]) => v);
  const { text, answer, ...options } = Object.fromEntries(filled);
  return text || answer ? { ...options, columns: { ...(text && { text }), ...(answer && { answer }) } } : options;
}

export function FileDrop({ limit, onFile }: { limit: number; onFile(file: File, options: FileOptions): void }): VNode {
  const { file: words } = useWords();
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<"oneFile" | "tooLarge">();
  const [last, setLast] = useState<File>();
  const form = useRef<HTMLFormElement>(null);

  function take([file, another]: File[]): void {
    if (!file || !form.current) return;
    const fault = another ? "oneFile" : file.size > limit ? "tooLarge" : undefined;
    setRefusal(fault);
    if (fault) return;
    setLast(file);
    onFile(file, optionsOf(form.current));
  }

  // A file that misses the target would otherwise replace the page, so the whole window takes it.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const isInView = form.current?.offsetParent !== null;
      setOver(event.type === "dragover");
      if (event.type === "drop" && isInView) take([...event.dataTransfer.files]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  });

  const textField = (name: string, label: string): VNode => (
    <label class="field">
      {label}
      <input name={name} placeholder={words.automatic} autocomplete="off" />
    </label>
  );
  const listField = (name: string, label: string, choices: string[][]): VNode => (
    <label class="field">
      {label}
      <select name={name}>
        {[["", words.automatic], ...choices].map(([value, text = value]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="file-drop">
      <label class={isOver ? "drop over" : "drop"}>
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget }) => {
            take([...(currentTarget.files ?? [])]);
            // So that choosing the same file again, after mending it, is a change too.
            currentTarget.value = "";
          }}
        />
        <span>
          <b>{words.drop}</b> <u>{words.choose}</u>
        </span>
        <small>{last?.name ?? words.formats}</small>
      </label>
      {refusal && (
        <p class="failure" role="alert">
          {refusal === "oneFile" ? words.oneFile : words.tooLarge(Math.round(limit / MEGABYTE))}
        </p>
      )}
      <details>
        <summary>{words.options}</summary>
        <form ref={form} class="file-options" onSubmit={submitting(() => last && take([last]))}>
          {textField("text", words.textColumn)}
          {textField("answer", words.answerColumn)}
          {textField("sheet", words.sheet)}
          {listField(
            "encoding",
            words.encoding,
            ENCODINGS.map((name) => [name]),
          )}
          {listField("decimal", words.decimal, [
            [".", "1,234.5"],
            [",", "1.234,5"],
          ])}
          <button type="submit" disabled={!last}>
            {words.again}
          </button>
        </form>
      </details>
    </div>
  );
}

export function PlaceInFile({ line, part }: Place): VNode {
  const { file: words } = useWords();
  return <span>{[part, words.line(line)].filter(Boolean).join(" · ")}</span>;
}

export function RowNotices({ notices }: { notices: (Place & { message: string })[] }): VNode {
  return (
    <LongList
      items={notices}
      show={(notice) => (
        <p class="row-notice">
          <PlaceInFile {...notice} /> <span lang="en">{notice.message}</span>
        </p>
      )}
    />
  );
}
