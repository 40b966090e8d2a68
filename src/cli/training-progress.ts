import { SingleBar } from "cli-progress";
import type { SourceSummary } from "../learn/dataset.js";
import type { TrainingEvent } from "../learn/train.js";
import type { SetResult } from "../learn/validation.js";
import { percent, warn } from "./output.js";

const TICKS = 1000;

function describeSource({ source, used, leftOut }: SourceSummary): string {
  const reasons = Object.entries(leftOut).map(([code, count]) => `${count} ${code}`);
  return `${source}: ${used} problems${reasons.length > 0 ? `; left out ${reasons.join(", ")}` : ""}`;
}

function describeSet({ source, accuracy, networkAccuracy, pooledAccuracy, declined }: SetResult): string {
  const declines = declined === undefined ? "" : `, declines ${percent(declined, 0)} of the unanswerable`;
  const pooled = pooledAccuracy === undefined ? "" : `, ${percent(pooledAccuracy)} with the tree solver`;
  return `  ${source}: ${percent(accuracy)} (${percent(networkAccuracy)} before re-ranking)${pooled}${declines}`;
}

/** A bar on a terminal, and a line every half minute in a log. */
export function trainingProgress(): { onEvent(event: TrainingEvent): void; stop(): void } {
  const bar = new SingleBar({
    format: "{bar} {percentage}% | {left} left | step {step} | loss {loss} | {speed} tokens/s",
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  let first: { progress: number; tokens: number; time: number } | undefined;
  let smoothLoss: number | undefined;
  return {
    stop: () => bar.stop(),
    onEvent(event) {
      if (event.event === "data") {
        [first, smoothLoss] = [undefined, undefined];
        warn(event.sources.map(describeSource).join("\n"));
        warn(`Each problem left out is listed in ${event.report}.`);
      } else if (event.event === "validation") {
        bar.stop();
        warn(
          `Epoch ${event.epoch}: loss ${event.loss.toFixed(3)}, validation ${percent(event.accuracy)}${event.saved ? ", saved" : ""}`,
        );
        warn(event.sets.map(describeSet).join("\n"));
      } else if (event.event === "step") {
        first ??= { ...event, time: Date.now() };
        smoothLoss = 0.98 * (smoothLoss ?? event.loss) + 0.02 * event.loss;
        const seconds = (Date.now() - first.time) / 1000;
        const left = (seconds * (1 - event.progress)) / (event.progress - first.progress);
        const shown = {
          left: !Number.isFinite(left) ? "?" : left < 120 ? `${Math.round(left)} s` : `${Math.round(left / 60)} min`,
          step: event.step,
          loss: smoothLoss.toFixed(3),
          speed: Math.round((event.tokens - first.tokens) / (seconds || 1)),
        };
        if (bar.isActive) bar.update(event.progress * TICKS, shown);
        else bar.start(TICKS, event.progress * TICKS, shown);
      }
    },
  };
}
