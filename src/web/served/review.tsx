// The two reviews of a whole bank: its keys, and its duplicates.
import type { ComponentChildren, VNode } from "preact";
import type { AuditReport, AuditRow, DuplicateGroup, RowChanges } from "../../bank/types.js";
import { evaluate } from "../../math/evaluate.js";
import { parseExpression } from "../../math/parse.js";
import { formatNumber } from "../../math/rational.js";
import { useTask, type Work } from "../hooks.js";
import { CheckedKey } from "../views/checked-key.js";
import { Failure, LongList, ProblemText, Progress, Tallies } from "../views/parts.js";
import { useWords } from "../words/index.js";
import { job } from "./api.js";
import { RowTools } from "./row-tools.js";

interface ReviewProps<T> {
  action: string;
  note: string;
  stage: "audit" | "store";
  start(work: Work): Promise<T>;
  show(result: T): ComponentChildren;
}

/** It reads every row, so it waits to be asked. */
function Review<T>({ action, note, stage, start, show }: ReviewProps<T>): VNode {
  const task = useTask<T>();
  return (
    <>
      <p class="actions review">
        <button type="button" class="primary" aria-busy={task.busy} onClick={() => task.busy || task.run(start)}>
          {action}
        </button>
        <span class="note">{note}</span>
      </p>
      <Failure error={task.error} />
      {task.busy && <Progress count={task.progress ?? { stage, done: 0 }} onStop={task.clear} />}
      {!task.busy && task.value && show(task.value)}
    </>
  );
}

/** The value is worked out again, since the report has only a float. The solver's working replaces the row's own. */
function correctionOf({ expression, evidence }: AuditRow): RowChanges & { answer: string } {
  const answer = formatNumber(evaluate(parseExpression(expression as string)));
  return evidence === "solver" ? { answer, expression } : { answer };
}

export function Audit({ onChange }: { onChange?(): void }): VNode {
  const { bank: words, keys } = useWords();
  const { suspect, unchecked, confirmed } = keys;
  function showRow(row: AuditRow): VNode {
    const changes = correctionOf(row);
    return (
      <>
        <CheckedKey check={row} place={row.source} />
        <RowTools id={row.id} onChange={onChange} suggestion={{ label: words.accept(changes.answer), changes }} />
      </>
    );
  }
  return (
    <Review<AuditReport>
      action={words.audit}
      note={words.auditNote}
      stage="audit"
      start={(work) => job("bank/audit", { body: {} }, work)}
      show={(report) => (
        <>
          <Tallies labels={{ suspect, unchecked, confirmed }} counts={report} />
          {report.rows.length === 0 && <p class="empty">{keys.noneSuspect}</p>}
          <LongList items={report.rows} show={showRow} />
        </>
      )}
    />
  );
}

export function Duplicates({ onChange }: { onChange?(): void }): VNode {
  const { bank: words } = useWords();
  const showGroup = ({ kind, ids, texts, keysDiffer }: DuplicateGroup): VNode => (
    <div class="group">
      <h2>
        {words.kinds[kind]} {keysDiffer && <span class="tag warning">{words.keysDiffer}</span>}
      </h2>
      <LongList
        items={[...ids.entries()]}
        show={([index, id]) => (
          <>
            <p class="meta">{id}</p>
            <ProblemText text={texts[index]} />
            <RowTools id={id} onChange={onChange} />
          </>
        )}
      />
    </div>
  );
  return (
    <Review<{ groups: DuplicateGroup[] }>
      action={words.duplicates}
      note={words.duplicatesNote}
      stage="store"
      start={(work) => job("bank/duplicates", {}, work)}
      show={({ groups }) =>
        groups.length === 0 ? <p class="empty">{words.noDuplicates}</p> : <LongList items={groups} show={showGroup} />
      }
    />
  );
}
