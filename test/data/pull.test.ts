import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { COMMITS } from "../../src/learn/data/pinned-files.js";
import { type PullOptions, pullSet } from "../../src/learn/data/pull.js";
import { DATA_SETS, findSets } from "../../src/learn/data/sets.js";
import { reckoner, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const repository = "arkilpatel/SVAMP";
const SOURCES: Record<string, string> = {
  "math23k/source/question_CH.txt": '甲\n乙"\n丙\n',
  "math23k/source/test_answersheet_Math23.json": JSON.stringify(
    [1, 2, 3].map((id) => ({ [id]: { answer: `${id + 1}`, equation: `${id}+1` } })),
  ),
  "math23k/source/math23k_test.json": '{\n "id":"1"\n}',
  "math23k/source/valid23k_processed.json": '[{"id": "3"}]',
};
const TRAIN = '{"id": "2", "original_text": "乙\\"", "equation": "x=2+1", "ans": "3"}\n';

const pin = (file: string, text: string) => ({
  file,
  bytes: Buffer.byteLength(text),
  sha256: createHash("sha256").update(text).digest("hex"),
  source: file in SOURCES ? { repository, path: file } : undefined,
});
const files = [pin("math23k/train.jsonl", TRAIN), ...Object.entries(SOURCES).map(([file, text]) => pin(file, text))];

// The first part of a path says how the server behaves.
const server = createServer(({ url = "" }, response) => {
  const [, mood, path] = new RegExp(`^/(\\w+)/${repository}/${COMMITS[repository]}/(.*)`).exec(url) ?? [];
  if (!(path in SOURCES) || mood === "missing") response.writeHead(404).end();
  else if (mood === "broken") response.writeHead(200, { "content-length": 9 }).write("x", () => response.destroy());
  else response.end({ good: SOURCES[path], changed: "x", long: "x".repeat(9999) }[mood]);
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());
const mirror = (mood: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${mood}`;

async function pull(out: string, options: Partial<PullOptions>) {
  const set = { ...DATA_SETS[0], files };
  const statuses = [];
  for await (const { status } of pullSet(set, { out: join(folder, out), mirror: mirror("missing"), ...options }))
    statuses.push(status);
  return statuses.join(" ");
}

it("downloads at the pinned commit, rebuilds, and then needs no server", async () => {
  expect(await pull("a", { mirror: mirror("good") })).toBe("downloaded downloaded downloaded downloaded rebuilt");
  expect(String(gunzipSync(readFileSync(join(folder, "a/math23k/train.jsonl.gz"))))).toBe(TRAIN);
  expect(await pull("a", {})).toBe("present present present present present");
  expect(await pull("b", { from: join(folder, "a") })).toBe("copied copied copied copied copied");
});

it("copies from a clone with Windows line ends", async () => {
  mkdirSync(join(folder, "clones/SVAMP/math23k/source"), { recursive: true });
  for (const [file, text] of Object.entries(SOURCES))
    writeFileSync(join(folder, "clones/SVAMP", file), text.replaceAll("\n", "\r\n"));
  expect(await pull("c", { from: join(folder, "clones") })).toBe("copied copied copied copied rebuilt");
});

it.each([
  ["missing", /answered 404/],
  ["changed", /checksum differs/],
  ["long", /longer than the pinned 13 bytes/],
  ["broken", /Could not download/],
])("stores nothing from a %s download", async (mood, message) => {
  await expect(pull(mood, { mirror: mirror(mood) })).rejects.toThrow(message);
  expect(existsSync(join(folder, mood))).toBe(false);
});

it("keeps a file that the user changed", async () => {
  const path = join(folder, "d/math23k/source/question_CH.txt.gz");
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, "my notes");
  await expect(pull("d", { mirror: mirror("good") })).rejects.toThrow(/Move it away/);
  expect(readFileSync(path, "utf8")).toBe("my notes");
});

it("can download the papers' sets, and pins a commit for each file", () => {
  const sets = findSets(["Math23K", "mawps", "svamp", "asdiv", "mathqa", "gsm8k"]);
  expect(sets.map(({ downloadable }) => downloadable)).toEqual(Array(8).fill(true));
  for (const { source } of DATA_SETS.flatMap((set) => set.files))
    if (source) expect(COMMITS[source.repository]).toMatch(/^[\da-f]{40}$/);
});

it("says which sets it cannot pull, and tries the rest", async () => {
  const options = ["--out", join(folder, "e"), "--mirror", mirror("missing")];
  const { status, stderr } = await reckoner(["data", "pull", "tinygsm", "gsm8k", ...options]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/tinygsm cannot be downloaded.*answered 404.*Not pulled in full: tinygsm, gsm8k/s);
  expect((await reckoner(["data", "pull", "nothing", ...options])).status).toBe(2);
});
