import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useTask } from "../hooks.js";
import { CheckedKey } from "../views/checked-key.js";
import { FileDrop, type FileOptions, RowNotices } from "../views/file-drop.js";
import { Choice, Failure, LongList, Progress, saveFile } from "../views/parts.js";
import { useWords } from "../words/index.js";
import type { FileReport } from "./check-file.js";
import { call } from "./client.js";

const FILE_BYTES = 32 * 1024 ** 2;

function Report({ report }: { report: FileReport }): VNode {
  const { keys: words } = useWords();
  const { name, rows, failed, warnings, stopped, csv } = report;
  const withStatus = (wanted: string): FileReport["rows"] => rows.filter(({ status }) => status === wanted);
  const groups = {
    suspect: withStatus("suspect").sort((a, b) => b.confidence - a.confidence),
    unchecked: withStatus("unchecked"),
    confirmed: withStatus("confirmed"),
    failed,
  };
  const [group, setGroup] = useState<keyof typeof groups>(rows.length > 0 ? "suspect" : "failed");
  const tally = (of: keyof typeof groups): VNode => (
    <>
      <b>{groups[of].length.toLocaleString("en")}</b> {words[of]}
    </>
  );
  if (rows.length + failed.length === 0 && !stopped) return <p class="notice">{words.noRows}</p>;
  return (
    <section class="sheet panel">
      <div class="heading">
        <Choice
          look="tallies"
          label={name}
          choices={{
            suspect: tally("suspect"),
            unchecked: tally("unchecked"),
            confirmed: tally("confirmed"),
            failed: tally("failed"),
          }}
          value={group}
          onChange={setGroup}
        />
        <button type="button" onClick={() => saveFile(`${name.replace(/\.\w+$/, "")}-keys.csv`, csv)}>
          {words.report}
        </button>
      </div>
      {[...(stopped ? [words.stopped] : []), ...warnings].map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      {groups[group].length === 0 && <p class="empty">{group === "suspect" ? words.noneSuspect : words.nothing}</p>}
      {group === "failed" ? (
        <RowNotices notices={failed} />
      ) : (
        <LongList key={group} items={groups[group]} show={(row) => <CheckedKey check={row} place={row} />} />
      )}
    </section>
  );
}

export function KeysView(): VNode {
  const checking = useTask<FileReport>();
  // Stopping by the button keeps the rows checked so far, where the task's own signal would drop them.
  const stopper = useRef(new AbortController());

  function check(file: File, options: FileOptions): void {
    stopper.current.abort();
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    checking.run(({ onProgress }) => call("checkFile", [file, options], { signal, onProgress }));
  }

  return (
    <>
      <FileDrop limit={FILE_BYTES} onFile={check} />
      <Failure error={checking.error} />
      {checking.busy ? (
        <Progress count={checking.progress ?? { stage: "store", done: 0 }} onStop={() => stopper.current.abort()} />
      ) : (
        checking.value && <Report report={checking.value} />
      )}
    </>
  );
}
