// Differentiable operations. Each adds its forward node and records how to pull a gradient back through it.
import { ANY, type Value } from "./graph.js";
import { floats } from "./tensor.js";

function broadcast(a: number[], b: number[]): number[] {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [left, right] = [a[axis - rank + a.length] ?? 1, b[axis - rank + b.length] ?? 1];
    return left === 1 ? right : right === 1 ? left : Math.max(left, right);
  });
}

/** Sums a gradient over the axes along which `input` was broadcast. */
function unbroadcast(gradient: Value, input: Value): Value {
  const extra = gradient.shape.length - input.shape.length;
  const axes = [...gradient.shape.keys()].filter(
    (axis) => axis < extra || (input.shape[axis - extra] === 1 && gradient.shape[axis] !== 1),
  );
  return axes.length === 0 ? gradient : reshapeLike(sum(gradient, axes), input);
}

function elementwise(op: string, a: Value, b: Value): Value {
  return a.graph.node(op, [a, b], broadcast(a.shape, b.shape));
}

export function shapeOf(x: Value): Value {
  return x.graph.node("Shape", [x], [x.shape.length]);
}

function lengthOf(x: Value, axis: number): Value {
  return x.graph.node("Shape", [x], [1], { start: axis, end: axis + 1 });
}

export function add(a: Value, b: Value): Value {
  return a.graph.record(elementwise("Add", a, b), [a, (g) => unbroadcast(g, a)], [b, (g) => unbroadcast(g, b)]);
}

export function subtract(a: Value, b: Value): Value {
  const y = elementwise("Sub", a, b);
  return a.graph.record(y, [a, (g) => unbroadcast(g, a)], [b, (g) => scale(unbroadcast(g, b), -1)]);
}

export function multiply(a: Value, b: Value): Value {
  const y = elementwise("Mul", a, b);
  return a.graph.record(y, [a, (g) => unbroadcast(multiply(g, b), a)], [b, (g) => unbroadcast(multiply(g, a), b)]);
}

export function scale(x: Value, factor: number): Value {
  return multiply(x, x.graph.scalar(factor));
}

export function power(x: Value, exponent: number): Value {
  const y = elementwise("Pow", x, x.graph.scalar(exponent));
  return x.graph.record(y, [x, (g) => multiply(g, scale(power(x, exponent - 1), exponent))]);
}

export function exp(x: Value): Value {
  const y = x.graph.node("Exp", [x], x.shape);
  return x.graph.record(y, [x, (g) => multiply(g, y)]);
}

export function log(x: Value): Value {
  return x.graph.record(x.graph.node("Log", [x], x.shape), [x, (g) => elementwise("Div", g, x)]);
}

export function tanh(x: Value): Value {
  const y = x.graph.node("Tanh", [x], x.shape);
  return x.graph.record(y, [x, (g) => multiply(g, subtract(x.graph.scalar(1), multiply(y, y)))]);
}

export function sigmoid(x: Value): Value {
  const y = x.graph.node("Sigmoid", [x], x.shape);
  return x.graph.record(y, [x, (g) => multiply(g, multiply(y, subtract(x.graph.scalar(1), y)))]);
}

const GELU_STEP = 1 / 64;

/** gelu(x + bias), with a bias along the last axis. */
export function biasGelu(x: Value, bias: Value): Value {
  const { graph } = x;
  const at = (shift: Value): Value => graph.node("ms.BiasGelu", [x, shift], x.shape);
  // A central difference of the fused kernel takes 4 passes over memory where the closed form takes 11.
  // Its error is under 1e-4.
  const pull = once((g) => {
    const step = graph.constant(floats(bias.shape, GELU_STEP));
    return multiply(scale(g, 0.5 / GELU_STEP), subtract(at(add(bias, step)), at(subtract(bias, step))));
  });
  return graph.record(at(bias), [x, pull], [bias, (g) => unbroadcast(pull(g), bias)]);
}

/** Shares one piece of a backward pass between the pullbacks of an operation. */
function once(pull: (gradient: Value) => Value): (gradient: Value) => Value {
  let result: Value | undefined;
  return (gradient) => {
    result ??= pull(gradient);
    return result;
  };
}

/** Sums over `axes`, which stay with length 1. */
export function sum(x: Value, axes: number[]): Value {
  const shape = x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
  const y = x.graph.node("ReduceSum", [x, x.graph.integers(axes)], shape);
  return x.graph.record(y, [x, (g) => x.graph.node("Expand", [g, shapeOf(x)], x.shape)]);
}

export function sumLast(x: Value): Value {
  return sum(x, [x.shape.length - 1]);
}

export function sumAll(x: Value): Value {
  return reshape(sum(x, [...x.shape.keys()]), []);
}

/** The largest value along `axis`, which stays with length 1. */
export function largest(x: Value, axis: number): Value {
  const y = x.graph.node("ReduceMax", [x, x.graph.integers([axis])], x.shape.with(axis, 1));
  return x.graph.record(y, [x, (g) => multiply(g, asFloats(elementwise("Equal", x, y)))]);
}

function asFloats(flags: Value): Value {
  return flags.graph.node("Cast", [flags], flags.shape, { to: ONNX_FLOAT });
}

export function softmax(x: Value): Value {
  const y = x.graph.node("Softmax", [x], x.shape);
  return x.graph.record(y, [x, (g) => multiply(y, subtract(g, sumLast(multiply(g, y))))]);
}

export function logSoftmax(x: Value): Value {
  const y = x.graph.node("LogSoftmax", [x], x.shape);
  return x.graph.record(y, [x, (g) => subtract(g, multiply(exp(y), sumLast(g)))]);
}

export function normalize(x: Value, gain: Value, bias: Value, epsilon: number): Value {
  const { graph } = x;
  const reduced = [...x.shape.slice(0, -1), 1];
  const [y, mean, inverseDeviation] = graph.nodeWithOutputs(
    "LayerNormalization",
    [x, gain, bias],
    graph.options.weights ? [x.shape] : [x.shape, reduced, reduced],
    { epsilon: { float: epsilon } },
  );
  const standard = once(() => multiply(subtract(x, mean), inverseDeviation));
  const weighted = once((g) => multiply(g, standard(g)));
  const pullInput = (g: Value): Value => {
    // Both row means carry the gain, so each is one matrix-vector product.
    const averager = reshape(scale(gain, 1 / gain.shape[0]), [gain.shape[0], 1]);
    const centred = subtract(multiply(g, gain), matmul(g, averager));
    return multiply(subtract(centred, multiply(standard(g), matmul(weighted(g), averager))), inverseDeviation);
  };
  return graph.record(
    y,
    [x, pullInput],
    [gain, (g) => unbroadcast(weighted(g), gain)],
    [bias, (g) => unbroadcast(g, bias)],
  );
}

export interface MatmulOptions {
  transposeA?: boolean;
  transposeB?: boolean;
  factor?: number;
}

/** A matrix product over the last two axes; the others broadcast. */
export function matmul(a: Value, b: Value, options: MatmulOptions = {}): Value {
  const { transposeA = false, transposeB = false, factor = 1 } = options;
  const shape = [
    ...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)),
    a.shape[a.shape.length - (transposeA ? 1 : 2)],
    b.shape[b.shape.length - (transposeB ? 2 : 1)],
  ];
  const attributes = { transA: Number(transposeA), transB: Number(transposeB), alpha: { float: factor } };
  const pullA = (g: Value): Value =>
    transposeA
      ? matmul(b, g, { transposeA: transposeB, transposeB: true, factor })
      : matmul(g, b, { transposeB: !transposeB, factor });
  const pullB = (g: Value): Value => {
    // One weight matrix serves every row, so one tall product replaces a product for each batch entry.
    const [left, right] = b.shape.length === 2 && !transposeA ? [asRows(a), asRows(g)] : [a, g];
    return transposeB
      ? matmul(right, left, { transposeA: true, transposeB: transposeA, factor })
      : matmul(left, right, { transposeA: !transposeA, factor });
  };
  const y = a.graph.node("ms.FusedMatMul", [a, b], shape, attributes);
  return a.graph.record(y, [a, (g) => unbroadcast(pullA(g), a)], [b, (g) => unbroadcast(pullB(g), b)]);
}

/** In `shape`, 0 keeps the length of the same axis, and one `ANY` takes what is left. */
export function reshape(x: Value, shape: number[]): Value {
  const known = shape.map((length, axis) => (length === 0 ? x.shape[axis] : length));
  return x.graph.record(x.graph.node("Reshape", [x, x.graph.integers(shape)], known), [x, (g) => reshapeLike(g, x)]);
}

export function reshapeLike(x: Value, like: Value): Value {
  const shape = like.shape.includes(ANY) ? shapeOf(like) : x.graph.integers(like.shape);
  return x.graph.record(x.graph.node("Reshape", [x, shape], like.shape), [x, (g) => reshapeLike(g, x)]);
}

/** Flattens every axis but the last. */
export function asRows(x: Value): Value {
  if (x.shape.length === 2) return x;
  const y = x.graph.node("Flatten", [x], [ANY, x.shape[x.shape.length - 1]], { axis: -1 });
  return x.graph.record(y, [x, (g) => reshapeLike(g, x)]);
}

/** Inserts an axis of length 1. */
export function unsqueeze(x: Value, axis: number): Value {
  const y = x.graph.node("Unsqueeze", [x, x.graph.integers([axis])], x.shape.toSpliced(axis, 0, 1));
  return x.graph.record(y, [x, (g) => reshapeLike(g, x)]);
}

export function transpose(x: Value, order: number[]): Value {
  const shape = order.map((axis) => x.shape[axis]);
  const inverse = order.map((_, axis) => order.indexOf(axis));
  return x.graph.record(x.graph.node("Transpose", [x], shape, { perm: order }), [x, (g) => transpose(g, inverse)]);
}

export function concat(a: Value, b: Value, axis: number): Value {
  const { graph } = a;
  const part = (g: Value, like: Value, start: Value, end: Value): Value =>
    graph.node("Slice", [g, start, end, graph.integers([axis])], like.shape);
  const length = a.shape[axis] === ANY || b.shape[axis] === ANY ? ANY : a.shape[axis] + b.shape[axis];
  return graph.record(
    graph.node("Concat", [a, b], a.shape.with(axis, length), { axis }),
    [a, (g) => part(g, a, graph.integers([0]), lengthOf(a, axis))],
    [b, (g) => part(g, b, lengthOf(a, axis), lengthOf(g, axis))],
  );
}

/** Picks entries of the first axis by a vector of int32 indices, which may repeat. */
export function gather(x: Value, picked: Value): Value {
  const { graph } = x;
  // ScatterND adds wrongly on repeated indices when it has two threads. A one-hot product is right, and fast.
  const pull = (g: Value): Value => {
    const count = graph.node("Cast", [graph.node("Squeeze", [lengthOf(x, 0)], [])], [], { to: ONNX_INT32 });
    const [zero, one] = [0, 1].map((value) => graph.constant({ data: Int32Array.of(value), shape: [] }));
    const rows = graph.node("Range", [zero, count, one], [ANY]);
    const oneHot = asFloats(elementwise("Equal", unsqueeze(rows, 1), picked));
    return reshapeLike(matmul(oneHot, reshape(g, [0, ANY])), x);
  };
  return graph.record(graph.node("Gather", [x, picked], x.shape.with(0, ANY)), [x, pull]);
}

const ONNX_FLOAT = 1;
const ONNX_INT32 = 6;
