import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Context } from "hono";
import type { z } from "zod";
import type { WorkOptions } from "../bank/types.js";
import { ReckonerError } from "../math/errors.js";
import { readBytes } from "./body.js";
import { FieldError, failureOf } from "./errors.js";
import type { Pool } from "./pool.js";
import * as requests from "./requests.js";
import * as results from "./results.js";
import { type App, addRoute, BYTES, type Env } from "./route.js";

export interface BankService {
  /** For a row or a page of rows. */
  pool: Pool;
  /** For work on the whole bank, which would otherwise hold up solving. */
  jobs: Pool;
  writable: boolean;
  uploadBytes: number;
}

type ExportFormat = z.output<typeof requests.exportRequest>["format"];

const LINES = "application/x-ndjson";
const PROGRESS = {
  [LINES]: { schema: { type: "string", description: "Lines of {progress}, then one of {result} or {error, code}." } },
} as const;
const UPLOADS_AT_ONCE = 4;
const EXPORTS: Record<ExportFormat, [extension: string, type: string]> = {
  jsonl: ["jsonl", LINES],
  json: ["json", "application/json"],
  csv: ["csv", "text/csv; charset=utf-8"],
  tsv: ["tsv", "text/tab-separated-values; charset=utf-8"],
  xlsx: ["xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
  text: ["txt", "text/plain; charset=utf-8"],
  moodle: ["xml", "application/xml"],
  gift: ["gift", "text/plain; charset=utf-8"],
  qti: ["zip", "application/zip"],
};

/** Aborts when the caller has gone. */
function callerSignal({ env: { outgoing, incoming } }: Context<Env>): AbortSignal {
  if (incoming.socket.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  outgoing.once("close", () => controller.abort());
  return controller.signal;
}

/** Progress travels in the reply itself, so no server has to remember a job. */
async function replyWithJob(c: Context<Env>, run: (work: WorkOptions) => Promise<string>): Promise<Response> {
  const signal = callerSignal(c);
  if (!c.req.header("accept")?.includes(LINES))
    return c.body(await run({ signal }), 200, { "Content-Type": "application/json" });
  let open = true;
  const lines = new ReadableStream<Uint8Array>(
    {
      async start(stream) {
        const send = (line: string): unknown => open && stream.enqueue(Buffer.from(`${line}\n`));
        // A reader who is far behind has no use for old progress.
        const onProgress = (progress: object): unknown =>
          (stream.desiredSize ?? 0) > 0 && send(JSON.stringify({ progress }));
        try {
          send(`{"result":${await run({ signal, onProgress })}}`);
        } catch (error) {
          send(JSON.stringify(failureOf(error)));
        }
        if (open) stream.close();
      },
      cancel() {
        open = false;
      },
    },
    { highWaterMark: 100 },
  );
  return c.body(lines, 200, { "Content-Type": LINES, "X-Accel-Buffering": "no" });
}

/** Node 20's `Readable.toWeb` throws outside any handler when its reader cancels in mid-stream. */
function webStreamOf(file: Readable): ReadableStream<Uint8Array> {
  const chunks = file[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
}

/** Goes by way of a file, so that a failure gets a status and a slow reader keeps no worker waiting. */
async function replyWithExport(c: Context<Env>, jobs: Pool, format: ExportFormat): Promise<Response> {
  const [extension, type] = EXPORTS[format];
  const gone = callerSignal(c);
  const folder = await mkdtemp(join(tmpdir(), "reckoner-export-"));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true }).catch(() => {});
  try {
    const path = join(folder, `bank.${extension}`);
    await jobs.runJob("export", { path, format });
    const { size } = await stat(path);
    const file = createReadStream(path, { signal: gone }).once("close", remove);
    file.on("error", () => {});
    return c.body(webStreamOf(file), 200, {
      "Content-Type": type,
      "Content-Length": String(size),
      "Content-Disposition": `attachment; filename="bank.${extension}"`,
    });
  } catch (error) {
    await remove();
    throw error;
  }
}

export function addBankRoutes(app: App, { pool, jobs, writable, uploadBytes }: BankService): void {
  const oneRow = { path: "/v1/bank/rows/{id}", params: requests.rowRequest, pool };
  const long = { pool: jobs, gives: PROGRESS };
  let uploads = 0;

  function checkWritable(): void {
    if (!writable)
      throw new ReckonerError("read-only", "This bank is read-only. Start the server with --bank FILE to change one.");
  }

  async function readUpload(c: Context<Env>): Promise<Buffer> {
    if (c.req.header("content-type")?.startsWith("multipart/"))
      throw new ReckonerError("wrong-type", "Send the file's bytes as the body, and not as a form.");
    if (uploads >= UPLOADS_AT_ONCE) throw new ReckonerError("busy", "Other files are arriving. Try again shortly.");
    uploads++;
    const bytes = await readBytes(c.env.incoming, uploadBytes, "An upload").finally(() => uploads--);
    if (bytes.length === 0) throw new FieldError("body", "The body is empty. Send the file's bytes in it.");
    return bytes;
  }

  addRoute(app, {
    ...long,
    method: "post",
    path: "/v1/bank/import",
    name: "importFile",
    summary: "Import the file in the body. A bad row never stops the others, and importing twice adds nothing.",
    query: requests.importRequest,
    takes: BYTES,
    result: results.importReport,
    async handle(query, c) {
      checkWritable();
      const bytes = await readUpload(c);
      jobs.admit();
      return replyWithJob(c, (work) => jobs.runJob("import", { ...query, bytes }, work));
    },
  });
  addRoute(app, {
    ...long,
    method: "post",
    path: "/v1/bank/recover",
    name: "recoverExpressions",
    summary: "Find expressions for the rows that have only a key.",
    body: requests.emptyRequest,
    result: results.recovery,
    handle(_, c) {
      checkWritable();
      return replyWithJob(c, (work) => jobs.runJob("recover", {}, work));
    },
  });
  addRoute(app, {
    ...long,
    method: "post",
    path: "/v1/bank/audit",
    name: "auditKeys",
    summary: "List the suspect keys, surest first.",
    body: requests.auditRequest,
    result: results.audit,
    handle: (input, c) => replyWithJob(c, (work) => jobs.runJob("audit", input, work)),
  });
  addRoute(app, {
    ...long,
    method: "get",
    path: "/v1/bank/duplicates",
    name: "findDuplicates",
    summary: "Group copies, copies with other numbers, and rewordings.",
    result: results.duplicates,
    handle: (_, c) => replyWithJob(c, (work) => jobs.runJob("duplicates", undefined, work)),
  });
  addRoute(app, {
    method: "get",
    path: "/v1/bank/export",
    name: "exportBank",
    summary: "Download every row as a file.",
    query: requests.exportRequest,
    gives: BYTES,
    pool: jobs,
    handle: ({ format }, c) => replyWithExport(c, jobs, format),
  });
  addRoute(app, {
    method: "post",
    path: "/v1/bank/worksheet",
    name: "makeWorksheet",
    summary: "Make a printable page of problems like a given one.",
    body: requests.worksheetRequest,
    result: results.worksheet,
    pool,
    handle: (input) => pool.run("worksheet", input),
  });
  addRoute(app, {
    method: "get",
    path: "/v1/bank/stats",
    name: "bankStats",
    summary: "Count the rows, and the structures that they cover.",
    query: requests.statsRequest,
    result: results.stats,
    pool,
    handle: (input) => pool.run("stats", input),
  });
  addRoute(app, {
    method: "get",
    path: "/v1/bank/rows",
    name: "listRows",
    summary: "List a page of rows, in the order they came in.",
    query: requests.listRequest,
    result: results.rows,
    pool,
    handle: (input) => pool.run("list", input),
  });
  addRoute(app, {
    ...oneRow,
    method: "get",
    name: "getRow",
    summary: "Get a row.",
    result: results.row,
    handle: (_, c) => pool.run("get", { id: c.req.param("id") ?? "" }),
  });
  addRoute(app, {
    ...oneRow,
    method: "patch",
    name: "correctRow",
    summary: "Correct a row. Null clears a field.",
    body: requests.updateRequest,
    result: results.row,
    handle(changes, c) {
      checkWritable();
      return pool.run("update", { ...changes, id: c.req.param("id") ?? "" });
    },
  });
  addRoute(app, {
    ...oneRow,
    method: "delete",
    name: "removeRow",
    summary: "Remove a row. `removed` is 0 when it was not there.",
    result: results.removal,
    handle(_, c) {
      checkWritable();
      return pool.run("remove", { ids: [c.req.param("id") ?? ""] });
    },
  });
  addRoute(app, {
    method: "post",
    path: "/v1/bank/remove",
    name: "removeRows",
    summary: "Remove several rows.",
    body: requests.removeRequest,
    result: results.removal,
    pool,
    handle(input) {
      checkWritable();
      return pool.run("remove", input);
    },
  });
}
