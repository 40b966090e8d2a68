const FILLER = new Set(
  (
    "a an the of and or is are was were be has have had how many much what which who there they he she it his her its " +
    "their them if for with from than does did do will to in on at by that this then now i you we my as so s can"
  ).split(" "),
);
const CHINESE_FILLER = /多少|一共|[的了是有个几和一这在共]/g;

/** What a story is about: English stems and pairs of Chinese characters, without numbers or filler. */
export function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  const plain = text.toLowerCase().replace(CHINESE_FILLER, " ");
  for (const [run, han] of plain.matchAll(/(\p{Script=Han}+)|(?:(?!\p{Script=Han})\p{L})+/gu)) {
    if (han) for (let at = 0; at < Math.max(1, han.length - 1); at++) words.add(han.slice(at, at + 2));
    else if (!FILLER.has(run)) words.add(run.replace(/(?<=...)(?:ing|ed|es|e|s)$/, ""));
  }
  return words;
}

/** Dice's coefficient: 1 for the same words, 0 for none in common. */
export function wordOverlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}
