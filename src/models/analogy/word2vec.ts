// Skip-gram with negative sampling (Mikolov et al., 2013). A text's vector is the mean of its words'.
import { randomInteger, seededRandom } from "../../math/random.js";

const WIDTH = 64;
const WINDOW = 4;
const NEGATIVES = 4;
const RATE = 0.05;
/** Words commoner than this share are often skipped. */
const COMMON = 1e-3;
/** A small bank is read many times, and a large one a few. */
const WORDS_TO_READ = 1_500_000;
const MOST_EPOCHS = 50;

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

function wordsOf(text: string): string[] {
  const words = [...segmenter.segment(text.normalize("NFKC").toLowerCase())].filter(({ isWordLike }) => isWordLike);
  return words.map(({ segment }) => (/^\d/.test(segment) ? "0" : segment));
}

/** Trains on `texts`, and returns what makes any text's unit vector. */
export function trainWord2Vec(texts: string[], seed = 1): (text: string) => Float32Array {
  const random = seededRandom(seed);
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const sentences = texts.map((text) =>
    wordsOf(text).map((word) => {
      const id = ids.get(word) ?? ids.size;
      ids.set(word, id);
      counts[id] = (counts[id] ?? 0) + 1;
      return id;
    }),
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  const noise = counts.flatMap((count, id) => Array<number>(Math.ceil(count ** 0.75)).fill(id));
  const inputs = new Float32Array(ids.size * WIDTH).map(() => (random() - 0.5) / WIDTH);
  const outputs = new Float32Array(inputs.length);
  const change = new Float32Array(WIDTH);

  function learnPair(word: number, context: number, rate: number): void {
    const from = word * WIDTH;
    change.fill(0);
    for (let sample = 0; sample <= NEGATIVES; sample++) {
      const to = WIDTH * (sample === 0 ? context : noise[randomInteger(random, 0, noise.length - 1)]);
      let score = 0;
      for (let i = 0; i < WIDTH; i++) score += inputs[from + i] * outputs[to + i];
      const step = rate * (Number(sample === 0) - 1 / (1 + Math.exp(-score)));
      for (let i = 0; i < WIDTH; i++) {
        change[i] += step * outputs[to + i];
        outputs[to + i] += step * inputs[from + i];
      }
    }
    for (let i = 0; i < WIDTH; i++) inputs[from + i] += change[i];
  }

  const epochs = Math.min(MOST_EPOCHS, Math.ceil(WORDS_TO_READ / total));
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, sentence] of sentences.entries()) {
      const rate = RATE * (1 - (epoch + index / sentences.length) / epochs);
      const words = sentence.filter((id) => random() < Math.sqrt((COMMON * total) / counts[id]));
      for (const [at, word] of words.entries()) {
        const reach = randomInteger(random, 1, WINDOW);
        for (let other = Math.max(0, at - reach); other <= Math.min(words.length - 1, at + reach); other++) {
          if (other !== at) learnPair(word, words[other], rate);
        }
      }
    }
  }

  // All vectors share one direction, which says nothing about a text and would swamp a cosine.
  const mean = new Float32Array(WIDTH);
  for (let i = 0; i < inputs.length; i++) mean[i % WIDTH] += (inputs[i] * counts[Math.floor(i / WIDTH)]) / total;

  return (text) => {
    const sum = new Float32Array(WIDTH);
    for (const word of wordsOf(text)) {
      const id = ids.get(word);
      if (id !== undefined) for (let i = 0; i < WIDTH; i++) sum[i] += inputs[id * WIDTH + i] - mean[i];
    }
    const length = Math.hypot(...sum) || 1;
    return sum.map((value) => value / length);
  };
}
