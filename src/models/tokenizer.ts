import { Tokenizer as HubTokenizer } from "@huggingface/tokenizers";
import { ReckonerError } from "../math/errors.js";

/** The parts of a Hugging Face `tokenizer.json` that we read. */
export interface TokenizerSpec {
  added_tokens: { id: number; content: string; special?: boolean }[];
  model: { type?: string; unk_id?: number; vocab: Record<string, number> | [piece: string, score: number][] };
  [other: string]: unknown;
}

export interface Token {
  id: number;
  /** The piece without the mark that says whether it starts a word. */
  text: string;
}

export interface Tokenizer {
  start: number;
  end: number;
  unknown: number;
  /** Stands for every number: the mask token, which pretraining taught to mean "read my context". */
  marker: number;
  tokenize(text: string): Token[];
}

export function createTokenizer(spec: TokenizerSpec): Tokenizer {
  const special = (...spellings: string[]): number => {
    const token = spec.added_tokens.find(({ content }) => spellings.includes(content));
    if (!token) throw new ReckonerError("bad-model", `the tokenizer has no ${spellings.join(" or ")} token`);
    return token.id;
  };
  const unknown = special("[UNK]", "<unk>");
  // Without its added tokens, "[MASK]" in a user's text stays text.
  const hub = new HubTokenizer({ ...spec, added_tokens: [], post_processor: null }, {});
  const specials = new Set(spec.added_tokens.map(({ id }) => id));
  return {
    start: special("[CLS]", "<s>"),
    end: special("[SEP]", "</s>"),
    marker: special("[MASK]", "<mask>"),
    unknown,
    tokenize(text) {
      const tokens: Token[] = [];
      for (const piece of hub.tokenize(text)) {
        const bare = piece.replace(/^(##|▁|Ġ)/, "");
        const id = hub.token_to_id(piece) ?? unknown;
        if (bare) tokens.push({ id: specials.has(id) ? unknown : id, text: bare });
      }
      return tokens;
    },
  };
}
