export type Language = "en" | "zh";

const ENGLISH = new Set(
  (
    "the of and is are were has have had how many much what which who when each every there they he she it his her their " +
    "if for with from than more does did do will to in on at by that this find left total times plus minus a an i you"
  ).split(" "),
);
/** Common words of other languages in Latin script. None is an English word, and few are names. */
const FOREIGN = new Set(
  [
    "el los las una unos del que qué cuántos cuántas cuánto cuantos cuantas cuál tiene tienen cada por para con más es y en de la",
    "le les des du une est sont et il elle ils combien quel quelle dans pour avec chaque qui sur reste ont",
    "der das den dem ein eine einen und ist sind wie viele viel mit von für hat er sie noch jede jeder kostet kauft",
    "um uma quantos quantas quanto tem não são ele ela os ao com em",
    "gli di che quanti quante ogni sono è ha nel della",
    "het een hoeveel heeft zijn zij hij ze elke",
    "och har hur många ett är og hvor mange",
    "ile jest ma się oraz jak kolik je má",
    "berapa dan yang ada memiliki dengan setiap dari membeli buah ilan ang ng mga kaç bir ve tane var",
    "có bao nhiêu hỏi và là của mỗi một được còn số quả cái cho",
  ]
    .join(" ")
    .split(" "),
);

const NAME_PARTICLES = / (?:de la|de los|van der|de|del|von|di|du) (?=\p{Lu})/gu;

function count(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** Tells English and Chinese apart, and both from other languages. It says "other" only on clear evidence. */
export function detectLanguage(text: string): Language | "other" {
  const han = count(/\p{Script=Han}/gu, text);
  const kana = count(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu, text);
  // Lone Greek letters are mathematics (π, α), not Greek.
  const otherScript = count(
    /(?![\p{Script=Han}\p{Script=Latin}\p{Script=Common}])\p{L}/gu,
    text.replace(/(?<!\p{Script=Greek})\p{Script=Greek}(?!\p{Script=Greek})/gu, ""),
  );
  const words =
    text
      .normalize("NFC")
      .replace(NAME_PARTICLES, " ")
      .match(/\p{Script=Latin}+/gu) ?? [];
  const english = words.filter((word) => word.length > 2 && ENGLISH.has(word.toLowerCase())).length;

  if (kana > han / 4 && kana > english) return "other";
  if (otherScript > han + words.length * 2) return "other";
  if (han > english * 3) return "zh";

  // A capital marks a name (Dan, Los Angeles) and a lone letter a variable, so neither counts against English.
  const foreign = new Set(words.filter((word) => word !== "y" && FOREIGN.has(word)));
  const accented = words.filter((word) => /^\p{Ll}/u.test(word) && /[^a-zA-Z]/.test(word)).length;
  const opening =
    text
      .match(/(?<=^|[.?!] )¿?\p{Lu}\p{Ll}{3,}/gu)
      ?.filter((word) => FOREIGN.has(word.replace("¿", "").toLowerCase())) ?? [];
  const against = foreign.size + accented + opening.length * 2 + count(/[¿¡]/g, text);
  const short = words.filter((word) => word.length === 2 && ENGLISH.has(word.toLowerCase())).length;
  return against >= 2 && against > english * 2 + short / 2 ? "other" : "en";
}
