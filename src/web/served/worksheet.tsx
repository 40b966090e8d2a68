import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Worksheet } from "../../bank/types.js";
import { useTask } from "../hooks.js";
import { Failure } from "../views/parts.js";
import { useWords } from "../words/index.js";
import { json } from "./api.js";

const SIZES = [5, 10, 20, 50];

/** A page of problems like the row `id`, ready to print. */
export function WorksheetDialog({ id, onClose }: { id: string; onClose(): void }): VNode {
  const { bank: words, close } = useWords();
  const [count, setCount] = useState(10);
  const making = useTask<Worksheet>();
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(
    () => void making.run(({ signal }) => json("bank/worksheet", { body: { id, count }, signal })),
    [id, count],
  );
  return (
    <dialog ref={dialog} aria-label={words.worksheet} onClose={onClose}>
      <div class="actions">
        <label>
          {words.worksheetSize}{" "}
          <select value={count} onChange={(event) => setCount(Number(event.currentTarget.value))}>
            {SIZES.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </select>
        </label>
        <button
          type="button"
          class="primary"
          aria-busy={making.busy}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          {words.print}
        </button>
        <button type="button" onClick={() => dialog.current?.close()}>
          {close}
        </button>
      </div>
      <Failure error={making.error} />
      {/* No script may run in it. The two permissions are what printing it from here needs. */}
      {making.value && (
        <iframe
          ref={frame}
          title={words.worksheet}
          sandbox="allow-same-origin allow-modals"
          srcdoc={making.value.html}
        />
      )}
    </dialog>
  );
}
