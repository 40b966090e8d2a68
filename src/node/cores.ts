// How many cores this process may use. Node 20 counts the host's, whatever a container's limit is.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

function readOrNothing(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The tightest CPU quota, in cores, of the process's control group and those above it. `root` is for tests. */
export function cpuQuota(root = ""): number {
  const read = (...path: string[]): string => readOrNothing(root + posix.join(...path));
  const quotas = [Infinity];
  for (const [, controllers, own] of read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(\/.*)$/gm)) {
    const isVersion2 = controllers === "";
    if (!isVersion2 && !controllers.split(",").includes("cpu")) continue;
    const steps = own.split("/");
    for (let depth = 1; depth <= steps.length; depth++) {
      const group = posix.join("/sys/fs/cgroup", isVersion2 ? "" : "cpu", ...steps.slice(0, depth));
      const [quota, period] = isVersion2
        ? read(group, "cpu.max").split(" ")
        : [read(group, "cpu.cfs_quota_us"), read(group, "cpu.cfs_period_us")];
      // No limit is written "max" or -1.
      if (Number(quota) > 0 && Number(period) > 0) quotas.push(Number(quota) / Number(period));
    }
  }
  return Math.min(...quotas);
}

let cores: number | undefined;

/** `wanted`, or fewer where there are not that many cores: threads beyond them only wait for each other. */
export function usableThreads(wanted = 8): number {
  cores ??= Math.min(availableParallelism(), Math.ceil(cpuQuota()));
  return Math.min(wanted, cores);
}
