import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BankRow, SearchHit } from "../../bank/types.js";
import { useTask } from "../hooks.js";
import { schoolSigns, showExact } from "../notation.js";
import { Choice, Failure, ProblemText, submitting } from "../views/parts.js";
import { useWords } from "../words/index.js";
import { json } from "./api.js";
import { RowTools } from "./row-tools.js";
import { WorksheetDialog } from "./worksheet.js";

type Mode = "maths" | "story" | "words";

interface Query {
  mode: Mode;
  text: string;
  /** The row that `text` came from, whose own expression is a better guide than a reading of its text. */
  id?: string;
  offset: number;
}

interface Listed {
  id: string;
  text: string;
  expression?: string | null;
  key?: string | null;
  recovered: boolean;
  sameStructure?: boolean;
}

interface Found {
  rows: Listed[];
  /** A ranked search has no pages. */
  page?: { offset: number; total: number };
}

const PAGE = 20;

async function find({ mode, text, id, offset }: Query, signal: AbortSignal): Promise<Found> {
  if (mode === "words" || text === "") {
    const query = { offset, limit: PAGE, contains: text || undefined };
    const { total, rows } = await json<{ total: number; rows: BankRow[] }>("bank/rows", { query, signal });
    if (rows.length === 0 && offset > 0) return find({ mode, text, offset: offset - PAGE }, signal);
    const listed = rows.map((row) => ({
      ...row,
      // A doubtful fit to the key is mostly a coincidence of numbers.
      expression: row.recovered?.sure === false ? undefined : row.expression,
      key: row.answer ?? row.writtenKey,
      recovered: Boolean(row.recovered),
    }));
    return { rows: listed, page: { offset, total } };
  }
  const body = { ...(id === undefined ? { text } : { id }), by: mode, limit: PAGE };
  const { hits } = await json<{ hits: SearchHit[] }>("search", { body, signal });
  return { rows: hits.map((hit) => ({ ...hit, key: hit.exact && showExact(hit.exact).text })) };
}

export function Browse({ revision, onChange }: { revision: number; onChange?(): void }): VNode {
  const { bank: words, solve, keys } = useWords();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState<Query>({ mode: "maths", text: "", offset: 0 });
  const [worksheetOf, setWorksheetOf] = useState<string>();
  const finding = useTask<Found>();
  useEffect(() => void finding.run(({ signal }) => find(query, signal)), [query, revision]);
  const { rows, page } = finding.value ?? {};
  const search = (mode: Mode): void => setQuery({ mode, text: typed.trim(), offset: 0 });

  function findLike({ id, text }: Listed): void {
    setTyped(text);
    setQuery({ mode: "maths", text, id, offset: 0 });
    document.querySelector<HTMLElement>("input[type=search]")?.focus();
  }

  // The row that the search started from may be the one that was removed.
  function afterChange(): void {
    setQuery((last) => ({ ...last, id: undefined }));
    onChange?.();
  }

  return (
    <>
      <form class="search" onSubmit={submitting(() => search(query.mode))}>
        <input
          type="search"
          aria-label={words.query}
          placeholder={words.query}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="primary" aria-busy={finding.busy}>
          {words.search}
        </button>
        <Choice label={words.by} choices={words.modes} value={query.mode} onChange={search} />
      </form>
      <Failure error={finding.error} />
      {rows?.length === 0 && <p class="empty">{query.text ? words.noHits : words.empty}</p>}
      <ul class={finding.busy ? "rows stale" : "rows"}>
        {rows?.map((row) => (
          <li key={row.id}>
            <ProblemText text={row.text} />
            <p class="evidence">
              <span>
                {keys.key} <b class="maths">{row.key ?? "—"}</b>
              </span>
              {row.expression && <span class="maths">{schoolSigns(row.expression)}</span>}
              {row.expression && row.recovered && <span class="tag">{words.recovered}</span>}
              {row.sameStructure && <span class="tag">{solve.sameMaths}</span>}
            </p>
            <RowTools id={row.id} onChange={onChange && afterChange}>
              <button type="button" class="link" onClick={() => findLike(row)}>
                {words.like}
              </button>
              <button type="button" class="link" onClick={() => setWorksheetOf(row.id)}>
                {words.worksheet}
              </button>
            </RowTools>
          </li>
        ))}
      </ul>
      {page && page.total > PAGE && (
        <p class="actions pages">
          <button
            type="button"
            disabled={page.offset === 0}
            onClick={() => setQuery({ ...query, offset: page.offset - PAGE })}
          >
            {words.previous}
          </button>
          {words.range(page.offset + 1, Math.min(page.offset + PAGE, page.total), page.total)}
          <button
            type="button"
            disabled={page.offset + PAGE >= page.total}
            onClick={() => setQuery({ ...query, offset: page.offset + PAGE })}
          >
            {words.next}
          </button>
        </p>
      )}
      {worksheetOf !== undefined && <WorksheetDialog id={worksheetOf} onClose={() => setWorksheetOf(undefined)} />}
    </>
  );
}
