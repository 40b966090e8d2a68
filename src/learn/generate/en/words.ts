import type { Random } from "../../../math/random.js";
import { chance } from "../chance.js";
import { asFraction, isWhole, type Style, tidy } from "../numbers.js";

function table(pairs: string): Record<string, string> {
  return Object.fromEntries(pairs.split(" ").map((pair) => pair.split(":")));
}

const PLURALS = table(
  "child:children person:people man:men woman:women foot:feet tooth:teeth goose:geese mouse:mice sheep:sheep deer:deer " +
    "fish:fish goldfish:goldfish catfish:catfish starfish:starfish trout:trout salmon:salmon loaf:loaves leaf:leaves " +
    "shelf:shelves knife:knives scarf:scarves calf:calves wolf:wolves potato:potatoes tomato:tomatoes mango:mangoes " +
    "quiz:quizzes life:lives snowman:snowmen grandchild:grandchildren cactus:cacti have:has do:does go:goes be:is",
);

const PASTS = table(
  "be:was have:had do:did go:went buy:bought sell:sold give:gave get:got eat:ate make:made find:found lose:lost " +
    "take:took win:won spend:spent pay:paid catch:caught throw:threw grow:grew run:ran swim:swam ride:rode drive:drove " +
    "fly:flew read:read write:wrote draw:drew see:saw put:put cut:cut break:broke bring:brought send:sent lend:lent " +
    "drink:drank leave:left come:came build:built feed:fed dig:dug hang:hung blow:blew fall:fell sit:sat sing:sang " +
    "hit:hit shoot:shot sleep:slept keep:kept hold:held stick:stuck steal:stole hide:hid let:let set:set teach:taught " +
    "withdraw:withdrew sweep:swept weave:wove burst:burst wear:wore stand:stood tear:tore spin:spun beat:beat cost:cost " +
    "split:split babysit:babysat bury:buried fry:fried transfer:transferred admit:admitted begin:began slide:slid freeze:froze can:canned die:died lay:laid rise:rose choose:chose knit:knitted quit:quit",
);

const DOUBLING =
  /^(run|swim|get|put|cut|dig|sit|hit|win|set|jog|hop|shop|ship|drop|pop|knit|wrap|chop|spot|skip|trim|clip|step|stop|slip|scan|mop|plan|flip|pin|spin|grab|rot|chip|log)$/;

function withS(word: string): string {
  if (Object.hasOwn(PLURALS, word)) return PLURALS[word];
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

function stem(word: string): string {
  return DOUBLING.test(word) ? word + word.at(-1) : word;
}

/** "cup of flour" gives "cups of flour". */
export function plural(noun: string): string {
  return noun.replace(/[A-Za-z]+(?= of |$)/, withS);
}

export function present(verb: string): string {
  return verb.replace(/^[a-z]+/, withS);
}

export function past(verb: string): string {
  return verb.replace(
    /^[a-z]+/,
    (word) =>
      PASTS[word] ??
      `${stem(word)
        .replace(/e$/, "")
        .replace(/([^aeiou])y$/, "$1i")}ed`,
  );
}

export function gerund(verb: string): string {
  return verb.replace(/^[a-z]+/, (word) => `${stem(word).replace(/([^e])e$/, "$1")}ing`);
}

/** Gives `+verb` and, for a plural subject, `++verb` their tense. */
export function conjugate(text: string, isPast: boolean): string {
  return text.replace(/(\+\+?)([a-z]+)/g, (_, mark: string, verb: string) => {
    if (mark === "++" && verb === "be") return isPast ? "were" : "are";
    return isPast ? past(verb) : mark === "+" ? present(verb) : verb;
  });
}

export function listed(words: string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words[0];
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const PARTS = "- - half third fourth fifth sixth seventh eighth ninth tenth".split(" ");

function inWords(value: number): string {
  return value < 20 ? SMALL[value] : TENS[Math.floor(value / 10)] + (value % 10 ? `-${SMALL[value % 10]}` : "");
}

function looksLikeYear(value: number): boolean {
  return value > 1900 && value < 2100;
}

export function numerals(random: Random): (value: number, style: Style) => string {
  const habit = random();
  const wordsBelow = habit < 0.07 ? 100 : habit < 0.16 ? 11 : 0;
  const withCommas = chance(random, 0.5);
  const withSign = chance(random, 0.7);
  const withCents = chance(random, 0.1);
  const digits = (value: number) =>
    String(tidy(value)).replace(/^\d{4,}/, (whole) =>
      withCommas && !looksLikeYear(value) ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole,
    );
  const plain = (value: number) =>
    isWhole(value) && value < wordsBelow && chance(random, 0.8) ? inWords(Math.round(value)) : digits(value);
  return (value, style) => {
    if (style === "percent") return `${tidy(value * 100)}${habit > 0.85 ? " percent" : "%"}`;
    if (style === "times") {
      if (value === 2 && chance(random, 0.8)) return "twice";
      return `${isWhole(value) && value <= 10 && chance(random, 0.35) ? inWords(value) : digits(value)} times`;
    }
    if (style === "money") {
      if (!isWhole(value) || (withCents && value < 1000)) return `$${value.toFixed(2)}`;
      return withSign ? `$${digits(value)}` : `${plain(value)} dollars`;
    }
    if (style !== "fraction") return plain(value);
    const [top, bottom] = asFraction(value) ?? [0, 1];
    if (top > bottom) return `${Math.floor(value)} ${top % bottom}/${bottom}`;
    if (bottom === 2 && chance(random, 0.7)) return "half";
    if (bottom > 10 || habit > 0.3) return `${top}/${bottom}`;
    return `${SMALL[top]}${withCommas ? "-" : " "}${PARTS[bottom]}${top > 1 ? "s" : ""}`;
  };
}
