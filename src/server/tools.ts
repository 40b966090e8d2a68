// The library, as the HTTP workers and the MCP server call it: a validated request in, plain data out.
import type { z } from "zod";
import { type Bank, openBank, type WorkOptions } from "../bank/index.js";
import { bankMemory } from "../bank/memory.js";
import { compare, grade, hint } from "../grade/index.js";
import { evaluate, parseExpression, ReckonerError } from "../math/index.js";
import { loadSolver, type ModelOptions } from "../node/load-solver.js";
import type { Language } from "../text/index.js";
import { FieldError } from "./errors.js";
import type * as requests from "./requests.js";

export type ToolOptions = ModelOptions & {
  /** A file path or a `postgres://` URL. The default is the starter bank. */
  bank?: string;
  readOnly?: boolean;
};

type Input<Name extends keyof typeof requests> = z.output<(typeof requests)[Name]>;
export type Tools = Awaited<ReturnType<typeof openTools>>;

const SAMPLES: Record<Language, string> = {
  en: "Tom has 12 pens and gives away 5. How many are left?",
  zh: "小明有12支笔，送给同学5支，还剩多少支？",
};

function checkExpression(field: string, text: string): void {
  try {
    evaluate(parseExpression(text));
  } catch (error) {
    throw error instanceof ReckonerError ? new FieldError(field, `${field}: ${error.message}`, error.code) : error;
  }
}

function withId<T extends object>(id: string | number | undefined, result: T): T {
  return id === undefined ? result : { id, ...result };
}

// The return type is left to inference: it is the table of what a worker can be asked.
export async function openTools({ readOnly, ...options }: ToolOptions) {
  let opening: Promise<Bank> | undefined;
  const solver = await loadSolver(options, bankMemory(bank, options.bank !== undefined));

  function bank(): Promise<Bank> {
    opening ??= openBank(options.bank, { solver, readOnly }).catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  return {
    /** Loads every model, so that a damaged one stops the start and the first request is quick. */
    async warm() {
      const languages: Language[] = [];
      for (const language of ["en", "zh"] as const) if (await solver.embed(SAMPLES[language])) languages.push(language);
      return { languages, writable: options.bank !== undefined && !(await bank()).readOnly };
    },
    solve: ({ id, text, hasFigure, minConfidence, method }: Input<"solveRequest">) =>
      solver.solve({ id: id?.toString(), text, hasFigure }, { minConfidence, method }),
    async compare({ id, a, b }: Input<"compareRequest">) {
      checkExpression("a", a);
      checkExpression("b", b);
      return withId(id, compare(a, b));
    },
    grade: async ({ id, key, response, problem, ...marking }: Input<"gradeRequest">) =>
      grade({ id, key, response, problem }, marking),
    hint: async ({ id, key, problem, working, level, ...reading }: Input<"hintRequest">) =>
      withId(id, hint({ key, problem, working, level }, reading)),
    search: async ({ by, limit, ...query }: Input<"searchRequest">, work?: WorkOptions) => ({
      hits: await (await bank()).search(query, { by, limit, ...work }),
    }),
    worksheet: async ({ count, title, ...query }: Input<"worksheetRequest">, work?: WorkOptions) =>
      (await bank()).worksheet(query, { count, title, ...work }),
    async import(
      { name, bytes, columns, ...rest }: Input<"importRequest"> & { bytes: Uint8Array },
      work?: WorkOptions,
    ) {
      const warnings: string[] = [];
      const report = await (await bank()).import(
        { name, bytes },
        {
          ...rest,
          ...work,
          columns: columns && Object.fromEntries(columns.split(",").map((pair) => pair.split(/=(.*)/s))),
          onWarning: (message) => warnings.length < 100 && warnings.push(message),
        },
      );
      return { ...report, warnings };
    },
    recover: async (_: object, work?: WorkOptions) => (await bank()).recover(work),
    audit: async ({ all }: Input<"auditRequest">, work?: WorkOptions) => (await bank()).audit({ all, ...work }),
    duplicates: async () => ({ groups: await (await bank()).duplicates() }),
    stats: async (input: Input<"statsRequest">) => (await bank()).stats(input),
    list: async (input: Input<"listRequest">) => (await bank()).list(input),
    async get({ id }: Input<"rowRequest">) {
      const row = await (await bank()).get(id);
      if (!row) throw new FieldError("id", "The bank has no row with that id.", "not-found");
      return row;
    },
    update: async ({ id, ...changes }: Input<"rowRequest"> & Input<"updateRequest">) =>
      (await bank()).update(id, changes),
    remove: async ({ ids }: Input<"removeRequest">) => ({ removed: await (await bank()).remove(ids) }),
    export: async ({ path, format }: Input<"exportRequest"> & { path: string }) =>
      (await bank()).export(path, { format }),
    async close() {
      await (await opening?.catch(() => undefined))?.close();
      await solver.close();
    },
  };
}
