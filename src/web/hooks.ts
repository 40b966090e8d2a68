import { useEffect, useRef, useState } from "preact/hooks";

export interface Count {
  stage: "store" | "index" | "recover" | "audit";
  done: number;
  total?: number;
}

export interface Work {
  signal: AbortSignal;
  onProgress(count: Count): void;
}

interface TaskState<T> {
  busy: boolean;
  value?: T;
  error?: unknown;
  progress?: Count;
}

export interface Task<T> extends TaskState<T> {
  /** Stops the run before it, whose result is then dropped. The last value stays in view until the next arrives. */
  run(work: (work: Work) => Promise<T>): Promise<void>;
  set(value: T): void;
  clear(): void;
}

export function useTask<T>(): Task<T> {
  const [state, setState] = useState<TaskState<T>>({ busy: false });
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...state,
    async run(work) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      const show = (next: (last: TaskState<T>) => TaskState<T>): void => {
        if (!signal.aborted) setState(next);
      };
      show(({ value }) => ({ busy: true, value }));
      try {
        const value = await work({ signal, onProgress: (progress) => show((last) => ({ ...last, progress })) });
        show(() => ({ busy: false, value }));
      } catch (error) {
        show(() => ({ busy: false, error }));
      }
    },
    set: (value) => setState({ busy: false, value }),
    clear() {
      running.current?.abort();
      setState({ busy: false });
    },
  };
}

/** A choice that outlasts the visit, where the browser allows storage. */
export function usePreference<T extends string>(name: string, choices: T[], initial: T): [T, (value: T) => void] {
  const key = `reckoner-${name}`;
  const [value, setValue] = useState<T>(() => {
    try {
      return choices.find((choice) => choice === localStorage.getItem(key)) ?? initial;
    } catch {
      return initial;
    }
  });
  function choose(choice: T): void {
    setValue(choice);
    try {
      localStorage.setItem(key, choice);
    } catch {
      // The choice then lasts until the page is closed.
    }
  }
  return [value, choose];
}
