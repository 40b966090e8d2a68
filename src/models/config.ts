import { z } from "zod";

const count = z.int().positive();

export const encoderShape = z
  .strictObject({
    layers: count,
    width: count.multipleOf(4),
    heads: count,
    feedForward: count,
    positions: count.default(512),
    epsilon: z.number().positive().default(1e-12),
  })
  .refine(({ width, heads }) => width % heads === 0, "width must be a multiple of heads");

/** The defaults are our model. Each comment gives the value that MWP-NAS was published with. */
export const solverSettings = z
  .strictObject({
    /** Numbers that a text may imply. "1" is needed by every tree. */
    constants: z
      .array(z.string().regex(/^(\d+(\.\d+)?|π)$/))
      .refine((constants) => constants.includes("1"), 'must include "1"')
      .default(["1", "2", "7", "12", "60", "100", "1000", "π"]),
    /** `refmtree` has unary nodes in place of leaf forms. */
    target: z.enum(["mtree", "refmtree"]).default("mtree"),
    /** Published: the encoder's width. */
    width: count.default(256),
    heads: count.default(4),
    layers: count.default(1),
    pointerWidth: count.default(128),
    slots: count.default(8),
    depth: count.default(6),
    focalGamma: z.number().min(1).or(z.literal(0)).default(2),
    crossGoalAttention: z.boolean().default(true),
    /** A number's kind and its rank by size. Published: false. */
    numberFeatures: z.boolean().default(true),
    /** Clauses, repeated words and how numbers relate, as embeddings and attention biases. Published: false. */
    textFeatures: z.boolean().default(true),
    /** Published: false; inter-attention sees the candidates alone. */
    attendToWords: z.boolean().default(true),
    /** The width of the decoder's feed-forward layer. Published: 0, for none. */
    feedForward: z.int().min(0).default(512),
    /** A goal knows the candidate chosen for it. Published: false. */
    feedChoiceDown: z.boolean().default(true),
    /** Published: false. */
    formSeesNumber: z.boolean().default(true),
  })
  .refine(({ width, heads }) => width % heads === 0, "width must be a multiple of heads");

export const networkConfig = z.strictObject({ encoder: encoderShape, solver: solverSettings });

export type EncoderShape = z.infer<typeof encoderShape>;
export type SolverSettings = z.infer<typeof solverSettings>;
export type NetworkConfig = z.infer<typeof networkConfig>;

/** Every fault on one line, each with the setting that it is in. */
export function describeIssues(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message)).join("; ");
}
