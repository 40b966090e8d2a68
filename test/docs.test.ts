// The manual's examples, run as a reader would run them.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { writeRecords } from "../src/formats/index.js";
import { generateProblems } from "../src/index.js";
import { BIN, ROOT, reckoner, temporaryFolder } from "./support/cli.js";

const PAGES = [
  "README.md",
  "models/en/README.md",
  "models/zh/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
/** These download, train or keep running, so only their flags are checked. */
const NOT_RUN = /reckoner (?:serve|mcp|train|eval|score|data (?:pull|check|split))|--model /;

const folder = temporaryFolder();
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page: string, ...kinds: string[]) =>
  [...read(page).matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)]
    .filter(([, kind]) => kinds.includes(kind))
    .map(([, , code]) => code);
const run = (program, args) =>
  promisify(execFile)(program, args, {
    cwd: folder,
    env: { ...process.env, NO_COLOR: "1", PATH: folder + delimiter + process.env.PATH },
  });
const shell = (line: string) => run("sh", ["-c", line.replace("npm ci && ", "").replace("npx reckoner", "reckoner")]);

beforeAll(async () => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/reckoner"));
  symlinkSync(join(ROOT, "test"), join(folder, "test"));
  writeFileSync(join(folder, "reckoner"), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  const problems = generateProblems({ language: "en", seed: 1, steps: 1 });
  const records = Array.from({ length: 20 }, (_, i) => {
    const { text, expression, answer } = problems.next().value;
    return { id: `q${i + 1}`, text, expression, answer };
  });
  for (const file of ["year5.xlsx", "questions.xlsx", "solved.xlsx", "problems.jsonl"])
    await writeRecords(join(folder, file), records);
  cpSync(join(ROOT, "test/formats/fixtures/moodle.xml"), join(folder, "moodle.xml"));
  cpSync(join(ROOT, "test/grade/fixtures/class.csv"), join(folder, "class.csv"));
});

describe.each(PAGES)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    for (const [, file, heading] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(join(ROOT, target)), target).toBe(true);
      const slugs = () =>
        [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-"),
        );
      if (heading) expect(slugs()).toContain(heading);
    }
  });

  const commands = blocks(page, "sh").flatMap((code) =>
    code.split("\n").filter((line) => /\breckoner [a-z]/.test(line)),
  );
  test.each(commands)("%s", async (line) => {
    if (!NOT_RUN.test(line)) return expect(shell(line)).resolves.toBeDefined();
    const [call, command] = /reckoner ((?:data |bank )?[a-z]+)[^|#]*/.exec(line);
    const { stdout } = await reckoner([...command.split(" "), "--help"]);
    expect(stdout).toContain(`Usage: reckoner ${command}`);
    for (const flag of call.match(/--[a-z-]+/g) ?? []) expect(stdout).toContain(flag);
  });

  test.each(blocks(page, "console").map((code) => /^\$ (.*)\n([\s\S]*)/.exec(code).slice(1)))(
    "%s prints what is shown",
    async (line, shown) => {
      const steady = (text) => text.trim().replace(/Confidence: \d+%/, "Confidence");
      expect(steady((await shell(line)).stdout)).toBe(steady(shown));
    },
  );

  test.each(blocks(page, "js", "ts").filter((code) => /from "reckoner(\/grade)?"/.test(code)))(
    "code example %# gives the values in its comments",
    async (code) => {
      const checked = code.replace(
        /^(?!const |await )(.*); +\/\/ (["[\d].*|true|false)$/gm,
        "assert.deepEqual($1, $2);",
      );
      await expect(
        run(process.execPath, ["--input-type=module", "-e", `import assert from "node:assert/strict";\n${checked}`]),
      ).resolves.toBeDefined();
    },
  );
});
