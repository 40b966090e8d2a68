// The page of `reckoner serve`.
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SearchHit } from "../../bank/types.js";
import { App } from "../app.js";
import type { Engine } from "../engine.js";
import { submitting } from "../views/parts.js";
import { useWords } from "../words/index.js";
import { json, onTokenNeeded } from "./api.js";
import { BankView } from "./bank.js";

const engine: Engine = {
  solve: (text) => json("solve", { body: { text } }),
  grade: (input, options) => json("grade", { body: { ...input, ...options } }),
  hint: (input, options) => json("hint", { body: { ...input, ...options } }),
  async similar(text, signal) {
    const { hits } = await json<{ hits: SearchHit[] }>("search", { body: { text, limit: 6 }, signal });
    return hits.filter((hit, at) => hit.text !== text && hits.findIndex((other) => other.text === hit.text) === at);
  },
};

/** Appears when the server refuses a request for want of its token. That request then goes on. */
function TokenForm(): VNode | null {
  const { token: words } = useWords();
  const [asked, setAsked] = useState<{ wasWrong: boolean; give(token: string): void }>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => onTokenNeeded((wasWrong) => new Promise((give) => setAsked({ wasWrong, give }))), []);
  useLayoutEffect(() => input.current?.focus(), [asked]);
  if (!asked) return null;

  function submit(): void {
    asked?.give(input.current?.value.trim() ?? "");
    setAsked(undefined);
  }
  return (
    <form class="sheet token" onSubmit={submitting(submit)}>
      <p role="alert">
        <b>{asked.wasWrong ? words.wrong : words.title}</b>
      </p>
      {/* A header can hold only these characters. */}
      <input ref={input} type="password" required pattern="[ -~]+" autocomplete="off" aria-label={words.label} />
      <button type="submit" class="primary">
        {words.submit}
      </button>
    </form>
  );
}

const root = document.getElementById("app") as HTMLElement;
render(<App engine={engine} section="bank" sectionView={<BankView />} banner={<TokenForm />} />, root);
