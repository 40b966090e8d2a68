import type { FineTuning } from "../learn/fine-tune.js";
import type { Spread, Study } from "../learn/study/index.js";
import { percent } from "./output.js";

export function describeTuning({ language, trainedOn, heldOut, general, generalSuffered }: FineTuning): string {
  const change = ({ count, before, after }: FineTuning["general"]): string =>
    `${percent(before)} before, ${percent(after)} after, of ${count}`;
  return [
    `${language}: trained on ${trainedOn} of the bank's problems`,
    `  The bank's held-out problems: ${change(heldOut)}`,
    `  General problems:             ${change(general)}`,
    ...(generalSuffered
      ? ["  General problems have suffered. Use this model for the bank's kinds alone, or try fewer --epochs."]
      : []),
  ].join("\n");
}

function describeSpread({ mean, deviation }: Spread): string {
  return percent(mean) + (deviation === null ? "" : `, standard deviation ${(100 * deviation).toFixed(1)}`);
}

export function describeStudy({ runs, validation, tests }: Study, out: string): string {
  const eachRun = runs.map(({ name, accuracy, tests: own }) =>
    [`  ${name}: validation ${percent(accuracy)}`, ...own.map(({ right, count }) => `test ${right} of ${count}`)].join(
      ", ",
    ),
  );
  return [
    ...(runs.length > 1 ? [`Saved ${runs.length} runs in ${out}.`, ...eachRun] : [`Saved ${out}.`]),
    `Validation accuracy: ${describeSpread(validation)}`,
    ...tests.map(
      (test) =>
        `Test accuracy on ${test.name}: ${describeSpread(test)} (standard error ${(100 * test.standardError).toFixed(1)}; ` +
        `${test.count} problems, ${test.twins} with a twin in training)`,
    ),
  ].join("\n");
}
