// The static site: no server, and everything in a worker.
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { App } from "../app.js";
import type { Engine } from "../engine.js";
import { useTask } from "../hooks.js";
import { Failure } from "../views/parts.js";
import { useLanguage, useWords } from "../words/index.js";
import { call, watchDownload } from "./client.js";
import { KeysView } from "./keys.js";
import type { Download } from "./worker.js";

const engine: Engine = {
  solve: (text) => call("solve", [text]),
  grade: (input, options) => call("grade", [input, options]),
  hint: (input, options) => call("hint", [input, options]),
};

const LARGE_FILES = [
  "models/en/weights.safetensors",
  "models/zh/weights.safetensors",
  "runtime/ort-wasm-simd-threaded.wasm",
];

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

/** Private windows may refuse a service worker or storage, and the page then works online only. */
async function isKeptOffline(): Promise<boolean> {
  try {
    await navigator.serviceWorker.register("./offline.js");
    await navigator.serviceWorker.ready;
    const kept = LARGE_FILES.map((file) => caches.match(file, { ignoreSearch: true }));
    return (await Promise.all(kept)).every(Boolean);
  } catch {
    return false;
  }
}

function Models(): VNode {
  const words = useWords();
  const language = useLanguage();
  const [download, setDownload] = useState<Download>();
  const [isOffline, setOffline] = useState(false);
  const preparing = useTask<void>();

  function prepare(): void {
    preparing.run(async () => {
      await call("prepare", [language]);
      // The other language is fetched for offline use, unless the user has asked the browser to save data.
      const { connection } = navigator as { connection?: { saveData?: boolean } };
      if (!connection?.saveData) await call("prepare", [language === "en" ? "zh" : "en"]);
    });
  }

  useEffect(() => {
    watchDownload(setDownload);
    prepare();
  }, []);
  const { state = "loading", loaded = 0, total = DOWNLOAD_BYTES.runtime + DOWNLOAD_BYTES[language] } = download ?? {};
  useEffect(() => {
    if (state === "ready" && !preparing.busy) isKeptOffline().then(setOffline);
  }, [state, preparing.busy]);

  const isFailed = state === "failed" && !preparing.busy;
  const isReady = state === "ready" && !preparing.busy;
  return (
    <>
      <div class="models" data-state={isFailed ? "failed" : isReady ? "ready" : "loading"}>
        {!isReady && !isFailed && (
          <label>
            {words.download.loading(megabytes(loaded), megabytes(total))} <progress value={loaded} max={total} />
          </label>
        )}
        <span role="status">
          {isReady && (isOffline ? words.download.offline : words.download.ready)}
          {isFailed && words.download.failed}
        </span>
        {isFailed && (
          <button type="button" class="link" onClick={prepare}>
            {words.retry}
          </button>
        )}
      </div>
      {isFailed && <Failure error={preparing.error} />}
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
render(<App engine={engine} section="keys" sectionView={<KeysView />} banner={<Models />} />, root);
