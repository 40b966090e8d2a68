import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Solution } from "../solver/solution.js";

export interface Metrics {
  registry: Registry;
  /** `route` is a pattern and never the path, which may hold a user's text. */
  countRequest(method: string, route: string, status: number, seconds: number): void;
  countSolution(solution: Solution): void;
  countLostWorker(): void;
}

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

export function createMetrics(pendingTasks: () => Record<string, number>): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `reckoner_${name}_total`, help, labelNames, registers });
  const requests = counter("requests", "Requests answered.", "method", "route", "status");
  const solutions = counter("solutions", "Problems, by how they ended.", "outcome");
  const fallbacks = counter("fallbacks", "Questions for the language model, by how they ended.", "status");
  const lost = counter("workers_lost", "Workers that stopped and were replaced.");
  const durations = new Histogram({
    name: "reckoner_request_duration_seconds",
    help: "Time to the start of a successful reply.",
    labelNames: ["route"],
    buckets: BUCKETS,
    registers,
  });
  new Gauge({
    name: "reckoner_pending_tasks",
    help: "Tasks that are running or waiting for a worker.",
    labelNames: ["pool"],
    registers,
    collect() {
      for (const [pool, count] of Object.entries(pendingTasks())) this.set({ pool }, count);
    },
  });
  new Gauge({
    name: "process_resident_memory_bytes",
    help: "Resident memory, workers included.",
    registers,
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });
  return {
    registry,
    countRequest(method, route, status, seconds) {
      requests.inc({ method, route, status });
      // Refusals are instant, and would make an overloaded server look fast.
      if (status < 400) durations.observe({ route }, seconds);
    },
    countSolution({ abstained, source, fallback, parts }) {
      solutions.inc({ outcome: abstained ? "declined" : source === "fallback" ? source : "answered" });
      const asked = parts.length > 0 ? parts.map((part) => part.fallback) : [fallback];
      for (const question of asked) if (question) fallbacks.inc({ status: question.status });
    },
    countLostWorker: () => lost.inc(),
  };
}
