import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BankStats, ImportReport } from "../../bank/types.js";
import { useTask } from "../hooks.js";
import { FileDrop, type FileOptions, RowNotices } from "../views/file-drop.js";
import { Choice, Failure, Progress, saveFile, submitting, Tallies } from "../views/parts.js";
import { useWords } from "../words/index.js";
import { job, json, request } from "./api.js";
import { Browse } from "./browse.js";
import { Audit, Duplicates } from "./review.js";

interface Info {
  bank: { writable: boolean; starter: boolean };
  limits: { uploadBytes: number };
}

const EXPORTS = { xlsx: "Excel", csv: "CSV", jsonl: "JSON Lines", moodle: "Moodle XML", gift: "GIFT", qti: "QTI" };

function Import({ limit, onChange }: { limit: number; onChange(): void }): VNode {
  const { bank: words, file: fileWords } = useWords();
  const importing = useTask<ImportReport & { warnings?: string[] }>();
  const [wasStopped, setStopped] = useState(false);
  const report = importing.busy ? undefined : importing.value;

  async function start(file: File, { columns, ...options }: FileOptions): Promise<void> {
    const named = columns && Object.entries(columns).map((pair) => pair.join("="));
    const query = { ...options, name: file.name.slice(-200), columns: named?.join(",") };
    setStopped(false);
    await importing.run((work) => job("bank/import", { query, body: file }, work));
    // Even a failed import may have stored rows.
    onChange();
  }

  function stop(): void {
    importing.clear();
    setStopped(true);
  }

  return (
    <>
      <FileDrop limit={limit} onFile={start} />
      {importing.busy && <Progress count={importing.progress ?? { stage: "store", done: 0 }} onStop={stop} />}
      {wasStopped && <p class="notice">{words.stopped}</p>}
      <Failure error={importing.error} />
      <div role="status">
        {report && (
          <section class="sheet panel import-report">
            <Tallies labels={words.report} counts={report} />
            {report.warnings?.map((warning) => (
              <p key={warning} class="notice">
                {warning}
              </p>
            ))}
            {report.notices.length > 0 && (
              <details open={report.failed > 0}>
                <summary>{fileWords.notices(report.notices.length)}</summary>
                <RowNotices notices={report.notices} />
              </details>
            )}
          </section>
        )}
      </div>
    </>
  );
}

function Export(): VNode {
  const { bank: words } = useWords();
  const [format, setFormat] = useState("xlsx");
  const exporting = useTask<void>();
  // A plain link could not carry the token.
  async function save(): Promise<void> {
    const response = await request("bank/export", { query: { format } }, "*/*");
    const name = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1];
    saveFile(name ?? `bank.${format}`, await response.blob());
  }
  return (
    <form class="actions" onSubmit={submitting(() => exporting.run(save))}>
      <select aria-label={words.format} value={format} onChange={(event) => setFormat(event.currentTarget.value)}>
        {Object.entries(EXPORTS).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <button type="submit" aria-busy={exporting.busy}>
        {words.export}
      </button>
      <Failure error={exporting.error} />
    </form>
  );
}

export function BankView(): VNode {
  const { bank: words, retry } = useWords();
  const overview = useTask<[Info, BankStats]>();
  const [view, setView] = useState<keyof typeof words.views>("browse");
  const [imports, setImports] = useState(0);
  const [edits, setEdits] = useState(0);
  useEffect(() => {
    overview.run(() => Promise.all([json<Info>("info"), json<BankStats>("bank/stats", { query: { structures: 0 } })]));
  }, [imports, edits]);
  const onChange = (): void => setEdits((count) => count + 1);

  if (overview.error !== undefined)
    return (
      <div>
        <Failure error={overview.error} />
        <button type="button" class="more" onClick={onChange}>
          {retry}
        </button>
      </div>
    );
  if (!overview.value) return <progress aria-label={words.counts.count} />;
  const [{ bank, limits }, stats] = overview.value;
  const editing = bank.writable ? onChange : undefined;
  return (
    <>
      {bank.writable ? (
        <Import limit={limits.uploadBytes} onChange={() => setImports((count) => count + 1)} />
      ) : (
        <p class="notice">
          {bank.starter ? words.starter : words.readOnly} {bank.starter && <code>reckoner serve --bank school.db</code>}
        </p>
      )}
      <section class="sheet panel">
        <div class="heading">
          <Tallies labels={words.counts} counts={stats} />
          <Export />
        </div>
        <Choice look="tabs" label={words.title} choices={words.views} value={view} onChange={setView} />
        <div hidden={view !== "browse"}>
          <Browse revision={imports + edits} onChange={editing} />
        </div>
        <div hidden={view !== "audit"}>
          <Audit key={imports} onChange={editing} />
        </div>
        <div hidden={view !== "duplicates"}>
          <Duplicates key={imports} onChange={editing} />
        </div>
      </section>
    </>
  );
}
