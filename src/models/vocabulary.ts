// A multilingual word table is ten times the size of its encoder, so a model keeps the part that its language needs.
import { ReckonerError } from "../math/errors.js";
import { rowsOf } from "../nn/weights.js";
import type { Language } from "../text/index.js";
import { WORD_TABLE } from "./encoder.js";
import type { Pretrained } from "./pretrained.js";
import { createTokenizer, type TokenizerSpec } from "./tokenizer.js";

const ALPHABET: Record<Language, RegExp> = {
  en: /^(##|▁)?[ -~¢£¥°²³×÷π–—‘’“”€]?$/u,
  zh: /^(##|▁)?[ -~¢£¥°²³×÷π–—‘’“”€、。《》]?$|^\p{Script=Han}$/u,
};
// Chinese has no spaces, so a word-start mark would give a word a second id after each number or comma.
const WORDS: Record<Language, RegExp> = { en: /^(##|▁)?[A-Za-z]+$/, zh: /^\p{Script=Han}+$/u };
const UNIT_SYMBOL = /^(##|▁)?[A-Za-z]{2,3}$/;

function piecesOf({ model: { vocab } }: TokenizerSpec): string[] {
  if (Array.isArray(vocab)) return vocab.map(([piece]) => piece);
  const pieces: string[] = [];
  for (const [piece, id] of Object.entries(vocab)) pieces[id] = piece;
  return pieces;
}

/** The same checkpoint with only the tokens `kept`, renumbered in that order. */
function keepTokens(pretrained: Pretrained, kept: number[]): Pretrained {
  const { tokenizer, weights, shape } = pretrained;
  const { vocab, unk_id } = tokenizer.model;
  const pieces = piecesOf(tokenizer);
  const model = Array.isArray(vocab)
    ? { vocab: kept.map((id) => vocab[id]), unk_id: kept.indexOf(unk_id ?? 0) }
    : { vocab: Object.fromEntries(kept.map((id, index) => [pieces[id], index])) };
  return {
    shape,
    weights: {
      ...weights,
      [WORD_TABLE]: { data: rowsOf(weights, WORD_TABLE, kept), shape: [kept.length, shape.width] },
    },
    tokenizer: {
      ...tokenizer,
      added_tokens: tokenizer.added_tokens.map((token) => ({ ...token, id: kept.indexOf(token.id) })),
      model: { ...tokenizer.model, ...model },
      post_processor: null,
    },
  };
}

/**
 * Keeps the language's single characters, so that new words still read, and every piece of `texts`.
 * Then fills up to `size` with the language's commonest other words.
 */
export function cutVocabulary(pretrained: Pretrained, language: Language, texts: string[], size: number): Pretrained {
  if ("merges" in pretrained.tokenizer.model) {
    throw new ReckonerError("bad-recipe", "encoder.vocabulary: only WordPiece and Unigram vocabularies can be cut.");
  }
  const specials = new Set(pretrained.tokenizer.added_tokens.map(({ id }) => id));
  const isBasic = (piece: string, id: number): boolean => specials.has(id) || ALPHABET[language].test(piece);
  const pieces = piecesOf(pretrained.tokenizer);
  const inLanguage = [...pieces.keys()].filter((id) => {
    const piece = pieces[id];
    return isBasic(piece, id) || WORDS[language].test(piece) || UNIT_SYMBOL.test(piece);
  });

  const narrowed = keepTokens(pretrained, inLanguage);
  const { tokenize } = createTokenizer(narrowed.tokenizer);
  const kept = new Set([...inLanguage.keys()].filter((index) => isBasic(pieces[inLanguage[index]], inLanguage[index])));
  for (const text of texts) for (const { id } of tokenize(text)) kept.add(id);
  // Both kinds of vocabulary list their commonest pieces first.
  for (const [index, id] of inLanguage.entries())
    if (kept.size < size && WORDS[language].test(pieces[id])) kept.add(index);
  return keepTokens(
    narrowed,
    [...kept].sort((a, b) => a - b),
  );
}

/** A WordPiece tokenizer of the words in `texts`, for an encoder that starts from nothing. */
export function tokenizerFor(texts: string[]): TokenizerSpec {
  const specials = ["[UNK]", "[CLS]", "[SEP]", "[MASK]"];
  const words = texts.flatMap(
    (text) =>
      text
        .normalize("NFKC")
        .toLowerCase()
        .match(/[a-z]+|\S/gu) ?? [],
  );
  return {
    added_tokens: specials.map((content, id) => ({ id, content, special: true })),
    normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase: true },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: null,
    decoder: null,
    model: {
      type: "WordPiece",
      ...{ unk_token: "[UNK]", continuing_subword_prefix: "##" },
      vocab: Object.fromEntries([...new Set([...specials, ...words])].map((piece, id) => [piece, id])),
    },
  };
}

export function vocabularySize(tokenizer: TokenizerSpec): number {
  return piecesOf(tokenizer).length;
}
