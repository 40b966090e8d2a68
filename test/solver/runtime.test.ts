import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadSolver } from "../../src/index.js";
import { cpuQuota, usableThreads } from "../../src/node/cores.js";
import { reckoner, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();

test.each([
  ["no control groups", "", {}, Infinity],
  ["no limit", "0::/", { "cpu.max": "max 100000\n" }, Infinity],
  ["a container's limit", "0::/", { "cpu.max": "150000 100000\n" }, 1.5],
  ["a tighter limit above", "0::/pod/app", { "pod/cpu.max": "200000 100000", "pod/app/cpu.max": "400000 100000" }, 2],
  [
    "version 1",
    "5:memory:/x\n4:cpu,cpuacct:/docker/x",
    { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" },
    0.5,
  ],
  ["version 1 with no limit", "4:cpu:/", { "cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000" }, Infinity],
])("the CPU quota with %s", (_, groups, files, cores) => {
  const root = mkdtempSync(join(folder, "root"));
  const limits = Object.entries(files).map(([file, text]) => [`sys/fs/cgroup/${file}`, text]);
  for (const [file, text] of [["proc/self/cgroup", groups], ...limits]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  expect(cpuQuota(root)).toBe(cores);
});

test("threads never outnumber the cores", () => {
  expect(usableThreads(1)).toBe(1);
  expect(usableThreads(100_000)).toBeLessThanOrEqual(availableParallelism());
});

test("a wrong thread count or device is refused by name", async () => {
  await expect(loadSolver({ threads: 0 })).rejects.toThrow(/threads must be a whole number/);
  await expect(loadSolver({ device: "tpu" })).rejects.toThrow(/device must be one of cpu, cuda/);
  await expect(loadSolver({ device: "cuda", backend: "wasm" })).rejects.toThrow(/needs the native backend/);
});

test.skipIf(existsSync("/dev/nvidiactl")).each([
  ["solve", "Tom has 12 pens and gives away 5. How many are left?"],
  ["train", "tiny", "--out", join(folder, "run")],
  ["bank", "search", "starter", "Tom has 12 pens and gives away 5. How many are left?"],
])("with no GPU, %s --device cuda fails in one line", async (...args) => {
  const { status, stdout, stderr } = await reckoner([...args, "--device", "cuda"]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^reckoner: Cannot use CUDA\. It needs an NVIDIA GPU.*\n$/);
});
