// How well a solver's confidence tells its right answers from its wrong ones.
import type { Verdict } from "../calibration.js";

export interface CalibrationBin {
  from: number;
  to: number;
  count: number;
  confidence: number;
  accuracy: number;
}

/** The accuracy among the answers of at least this confidence, and their share of all problems. */
export interface CurvePoint {
  confidence: number;
  coverage: number;
  accuracy: number;
}

export interface CalibrationReport {
  /** Expected calibration error: the gap between confidence and accuracy, averaged over the bins by their size. */
  error: number;
  bins: CalibrationBin[];
  curve: CurvePoint[];
}

const BINS = 10;
const CURVE_POINTS = 50;

function binsOf(verdicts: Verdict[]): CalibrationBin[] {
  const sums = Array.from({ length: BINS }, () => ({ count: 0, confidence: 0, right: 0 }));
  for (const { confidence, right } of verdicts) {
    const sum = sums[Math.min(BINS - 1, Math.floor(confidence * BINS))];
    sum.count++;
    sum.confidence += confidence;
    sum.right += Number(right);
  }
  return sums.flatMap(({ count, confidence, right }, bin) =>
    count === 0
      ? []
      : [{ from: bin / BINS, to: (bin + 1) / BINS, count, confidence: confidence / count, accuracy: right / count }],
  );
}

/** No threshold can part equal confidences, so no point falls among them. */
function curveOf(verdicts: Verdict[]): CurvePoint[] {
  const sorted = verdicts.toSorted((a, b) => b.confidence - a.confidence);
  const curve: CurvePoint[] = [];
  let [right, reached] = [0, 0];
  for (const [index, verdict] of sorted.entries()) {
    right += Number(verdict.right);
    const count = index + 1;
    const stretch = Math.floor((CURVE_POINTS * count) / sorted.length);
    if (stretch === reached || sorted[count]?.confidence === verdict.confidence) continue;
    reached = stretch;
    curve.push({ confidence: verdict.confidence, coverage: count / sorted.length, accuracy: right / count });
  }
  return curve;
}

export function calibrationOf(verdicts: Verdict[]): CalibrationReport {
  const bins = binsOf(verdicts);
  const gaps = bins.reduce((sum, { count, confidence, accuracy }) => sum + count * Math.abs(confidence - accuracy), 0);
  return { error: gaps / verdicts.length, bins, curve: curveOf(verdicts) };
}
