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
    /** Published: focal loss. A form decides between adding and subtracting, so we want its full gradient. */
    focalGamma: z.number().min(1).or(z.literal(0)).default(0),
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
    /** Adds a dot product to the pointer's score. Published: false. */
    pointerProduct: z.boolean().default(true),
    /** Also learns each number's roles in the tree. Published: false. */
    numberRoles: z.boolean().default(true),
  })
  .refine(({ width, heads }) => width % heads === 0, "width must be a multiple of heads");

/** REAL2. Its reader is a tree solver's encoder, whose settings it shares. */
export const analogySettings = z
  .strictObject({
    /** What picks the top N: Word2Vec, as published, or the tree solver's root goal. */
    firstStage: z.enum(["word2vec", "encoder"]).default("encoder"),
    /** What re-ranks them. `none` keeps their order, and weighs the top K alike. */
    memory: z.enum(["none", "textcnn", "textrcnn", "transformer", "bert"]).default("textcnn"),
    memoryWidth: count.multipleOf(4).default(128),
    /** N */
    candidates: count.max(200).default(10),
    /** K. With 0 the reader sees no neighbour. */
    neighbours: z.int().min(0).default(3),
    /** Times the share of words that a neighbour has in common with the question, it is added to its score. Published: 0. */
    wordPrior: z.number().min(0).default(10),
    /** Published: false. */
    copyFromNeighbour: z.boolean().default(true),
    /** The weight of the loss on each neighbour's own equation. */
    neighbourLoss: z.number().min(0).default(1),
    /** Published: 1. */
    beam: count.default(3),
    /** The most tokens in an equation. */
    length: count.default(25),
  })
  .refine(({ candidates, neighbours }) => neighbours <= candidates, "neighbours may not exceed candidates");

export const networkConfig = z.strictObject({
  encoder: encoderShape,
  solver: solverSettings,
  analogy: analogySettings.optional(),
});

export type EncoderShape = z.infer<typeof encoderShape>;
export type SolverSettings = z.infer<typeof solverSettings>;
export type NetworkConfig = z.infer<typeof networkConfig>;
export type AnalogySettings = z.infer<typeof analogySettings>;
export type AnalogyConfig = Required<NetworkConfig>;

/** Every fault on one line, each with the setting that it is in. */
export function describeIssues(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message)).join("; ");
}
