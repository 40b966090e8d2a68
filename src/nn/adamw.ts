// AdamW in WebAssembly SIMD. The weights live in its memory, and the runtime reads them there without a copy.
import { ReckonerError } from "../math/errors.js";
import type { FloatTensor } from "./tensor.js";
import type { FloatWeights } from "./weights.js";

const BETA1 = 0.9;
const BETA2 = 0.99;
const EPSILON = 1e-6;
const PAGE_BYTES = 65_536;

const splat = (value: number): string => `(v128.const f32x4 ${value} ${value} ${value} ${value})`;

// Four arrays of one length lie `stride` bytes apart: weights, gradients, first moments, second moments.
const KERNELS = `(module
  (import "env" "memory" (memory 1))
  (func (export "sumSquares") (param $at i32) (param $end i32) (result f32)
    (local $sum v128) (local $x v128)
    (loop $next
      (local.set $x (v128.load (local.get $at)))
      (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul (local.get $x) (local.get $x))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
    (f32.add (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
             (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))
  (func (export "update") (param $at i32) (param $end i32) (param $stride i32)
                          (param $clip f32) (param $rate f32) (param $keep f32)
    (local $p i32) (local $g v128) (local $m v128) (local $v v128)
    (loop $next
      (local.set $p (i32.add (local.get $at) (local.get $stride)))
      ;; The tiny offset keeps idle moments from decaying into denormal numbers, which are slow.
      (local.set $g (f32x4.add (f32x4.mul (v128.load (local.get $p)) (f32x4.splat (local.get $clip))) ${splat(1e-15)}))
      (local.set $p (i32.add (local.get $p) (local.get $stride)))
      (v128.store (local.get $p) (local.tee $m
        (f32x4.add (f32x4.mul (v128.load (local.get $p)) ${splat(BETA1)}) (f32x4.mul (local.get $g) ${splat(1 - BETA1)}))))
      (local.set $p (i32.add (local.get $p) (local.get $stride)))
      (v128.store (local.get $p) (local.tee $v
        (f32x4.add (f32x4.mul (v128.load (local.get $p)) ${splat(BETA2)})
                   (f32x4.mul (f32x4.mul (local.get $g) (local.get $g)) ${splat(1 - BETA2)}))))
      (v128.store (local.get $at)
        (f32x4.sub (f32x4.mul (v128.load (local.get $at)) (f32x4.splat (local.get $keep)))
                   (f32x4.div (f32x4.mul (local.get $m) (f32x4.splat (local.get $rate)))
                              (f32x4.add (f32x4.sqrt (local.get $v)) ${splat(EPSILON)}))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))))`;

interface Kernels {
  sumSquares(at: number, end: number): number;
  update(at: number, end: number, stride: number, clip: number, rate: number, keep: number): void;
}

/** The gradient of a whole weight, or of the run of it that begins at `offset`, such as one row of a table. */
export interface Gradient {
  name: string;
  data: Float32Array;
  /** This and the run's length must be multiples of 4. */
  offset?: number;
}

export interface StepOptions {
  /** Counts from 1. */
  step: number;
  rateOf(name: string): number;
  /** Applies to matrices alone. */
  weightDecay: number;
  /** Gradients are scaled down to at most this norm. */
  clip: number;
}

export interface AdamW {
  /** Live views, which every step changes. */
  weights: FloatWeights;
  /** Live views of both moments, for checkpoints. */
  moments: FloatWeights;
  /** Returns the gradient's norm before clipping. What has no gradient is left as it is. */
  step(gradients: Gradient[], options: StepOptions): number;
}

const padded = (length: number): number => Math.ceil(length / 4) * 16;

async function compileKernels(memory: WebAssembly.Memory): Promise<Kernels> {
  const assembler = await (await import("wabt")).default();
  const binary = new Uint8Array(assembler.parseWat("adamw.wat", KERNELS).toBinary({}).buffer);
  return (await WebAssembly.instantiate(binary, { env: { memory } })).instance.exports as unknown as Kernels;
}

export async function createAdamW(initial: FloatWeights): Promise<AdamW> {
  const starts = new Map<string, number>();
  let stride = 0;
  for (const [name, { data }] of Object.entries(initial)) {
    starts.set(name, stride);
    stride += padded(data.length);
  }
  if (4 * stride >= 2 ** 32)
    throw new ReckonerError("limit", "A model in training may have at most 268 million parameters.");
  const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * stride) / PAGE_BYTES) + 1 });
  const kernels = await compileKernels(memory);

  const weights: FloatWeights = {};
  const moments: FloatWeights = {};
  for (const [name, start] of starts) {
    const { data, shape } = initial[name];
    const view = (array: number): FloatTensor => ({
      data: new Float32Array(memory.buffer, array * stride + start, data.length),
      shape,
    });
    weights[name] = view(0);
    weights[name].data.set(data);
    moments[`${name}:first`] = view(2);
    moments[`${name}:second`] = view(3);
  }

  function step(gradients: Gradient[], options: StepOptions): number {
    let squares = 0;
    const runs = gradients.map(({ name, data, offset = 0 }) => {
      const at = weights[name].data.byteOffset + 4 * offset;
      new Float32Array(memory.buffer, stride + at, data.length).set(data);
      squares += kernels.sumSquares(stride + at, stride + at + padded(data.length));
      return { name, at, end: at + padded(data.length) };
    });
    const norm = Math.sqrt(squares);
    if (!Number.isFinite(norm)) throw new ReckonerError("diverged", "Training diverged. Lower the learning rates.");
    const correction = Math.sqrt(1 - BETA2 ** options.step) / (1 - BETA1 ** options.step);
    for (const { name, at, end } of runs) {
      const rate = options.rateOf(name);
      const keep = weights[name].shape.length > 1 ? 1 - rate * options.weightDecay : 1;
      kernels.update(at, end, stride, Math.min(1, options.clip / norm), rate * correction, keep);
    }
    return norm;
  }

  return { weights, moments, step };
}
