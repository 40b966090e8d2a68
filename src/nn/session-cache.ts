import type { Session } from "./runtime.js";

export interface SessionCache<S extends Session> {
  get(size: number): Promise<S>;
  release(): Promise<void>;
}

/** A graph has no loop, so a network that repeats a part has a session for each count, made when first needed. */
export function sessionCache<S extends Session>(create: (size: number) => Promise<S>): SessionCache<S> {
  const sessions = new Map<number, Promise<S>>();
  return {
    get(size) {
      const session = sessions.get(size) ?? create(size);
      sessions.set(size, session);
      return session;
    },
    async release() {
      for (const made of await Promise.allSettled(sessions.values()))
        if (made.status === "fulfilled") await made.value.release();
      sessions.clear();
    },
  };
}
