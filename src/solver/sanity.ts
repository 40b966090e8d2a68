// How sane a candidate looks, by its value, its units, its operators and the numbers that it uses. Calibration weighs these signs.
import {
  decimalPlaces,
  isLeaf,
  isNegative,
  isWhole,
  isZero,
  leavesOf,
  type MLeaf,
  type MNode,
  ONE,
  type Rational,
  toNumber,
  ZERO,
} from "../math/index.js";
import type { Quantity } from "../text/index.js";

export type Signs = Record<string, number | boolean>;

const ASKS_RATIO =
  /[百几]分之几|多少%|几[折成]|率(是|为|约|=)+(多少|几)|\(\(\(\)\)\/|what (fraction|part|portion)|probability/i;
const ASKS_COUNT =
  /(多少|几)[个人名只本棵辆张件台支朵条盒箱块页头位间次袋瓶包筐套岁]|how many (?!\w*(meter|metre|gram|liter|litre|mile|hour|minute|second|feet|inch|yard|pound|ounce|cup|gallon|dollar|square|cubic|times))/i;
const MULTIPLIER = /^(倍|times?)$/;
const LENGTH = /米|^[kcdm]?m$|met(er|re)|f(ee|oo)t|inch|yard|mile/;

export function valueSigns(value: Rational, text: string, quantities: Quantity[]): Signs {
  const places = decimalPlaces(value);
  const ratio = ASKS_RATIO.test(text);
  const amount = !isWhole(value) && !ratio;
  const sizes = quantities.map((quantity) => Math.abs(toNumber(quantity.value)));
  const timesLargest = Math.abs(toNumber(value)) / Math.max(1, ...sizes);
  return {
    negative: isNegative(value),
    zero: isZero(value),
    notWhole: amount,
    notWholeFromWholes: amount && quantities.every(({ kind }) => kind === "whole"),
    notWholeFromDecimals: amount && quantities.some(({ kind }) => kind === "decimal"),
    notWholeCount: amount && ASKS_COUNT.test(text),
    longDecimal: amount && places !== undefined && places > 2,
    endless: amount && places === undefined,
    endlessFromFractions: amount && places === undefined && quantities.some(({ kind }) => kind === "fraction"),
    denominatorDigits: places === undefined ? Math.min(4, Math.log10(Number(value.d))) : 0,
    ratioAboveOne: ratio && value.gte(1),
    ratioAboveTwo: ratio && value.gt(2),
    huge: timesLargest > 1000,
    largeDigits: Math.min(4, Math.max(0, Math.log10(timesLargest) - 1)),
    tiny: amount && value.abs().lt(1),
    repeatsInput: quantities.some((quantity) => quantity.value.equals(value)),
  };
}

function exactValue(node: MNode | MLeaf): Rational {
  if (isLeaf(node))
    return (node.form.includes("/") ? node.value.inverse() : node.value).mul(node.form.startsWith("-") ? -1 : 1);
  const values = node.children.map(exactValue);
  if (node.op.startsWith("*"))
    return values.reduce((product, value) => product.mul(value), node.op === "*" ? ONE : ONE.neg());
  const sum = values.reduce((total, value) => total.add(value), ZERO);
  return node.op === "+" ? sum : sum.inverse();
}

const digitsOf = (whole: bigint): number => Math.min(9, Math.log10(Number(whole)));

/** Authors choose numbers that divide evenly, so each digit that cancels from a denominator speaks for a tree. */
function cancelledDigits(tree: MNode): number {
  const factorsOf = (term: MNode | MLeaf): (MNode | MLeaf)[] =>
    !isLeaf(term) && term.op.startsWith("*") ? term.children : [term];
  const expected = tree.children.map((term) =>
    factorsOf(term).reduce((sum, factor) => sum + digitsOf(exactValue(factor).d), 0),
  );
  return Math.min(3, Math.max(0, ...expected) - digitsOf(exactValue(tree).d));
}

/** Slots are filled all at once, so two of them may make the same choice. */
function repeatedSiblings(node: MNode | MLeaf): number {
  if (isLeaf(node)) return 0;
  const own = node.children.filter(isLeaf).flatMap(({ symbol }) => (symbol?.startsWith("N") ? symbol : []));
  return node.children.reduce((sum, child) => sum + repeatedSiblings(child), own.length - new Set(own).size);
}

/** They correct the network's leaning to the commonest operator. */
export function operatorSigns(tree: MNode): Signs {
  const marksOf = (node: MNode | MLeaf): string =>
    isLeaf(node) ? node.form : node.op + node.children.map(marksOf).join("");
  const marks = marksOf(tree);
  return { subtracts: marks.includes("-"), divides: marks.includes("/"), multiplies: marks.includes("*") };
}

export function numberSigns(tree: MNode, quantities: Quantity[]): Signs {
  const leaves = leavesOf(tree);
  const unused = quantities.filter((quantity) => !leaves.some((leaf) => leaf.value.equals(quantity.value)));
  const symbols = new Set(leaves.map(({ symbol }) => symbol));
  const unusedDigits = unused.filter(({ spelled, value }) => !spelled && !value.equals(1)).length;
  return {
    loneLeaf: leaves.length <= 1,
    oneNumber: [...symbols].filter((symbol) => symbol?.startsWith("N")).length <= 1,
    unusedNumbers: Math.min(3, unusedDigits),
    usesAll: unusedDigits === 0,
    unusedFirst: unused.includes(quantities[0]),
    unusedLast: unused.includes(quantities[quantities.length - 1]),
    unusedSpelled: Math.min(2, unused.filter(({ spelled, value }) => spelled && !value.equals(1)).length),
    repeatedSiblings: Math.min(2, repeatedSiblings(tree)),
    unusedParts: Math.min(2, unused.filter(({ kind }) => kind !== "whole").length),
    constants: [...symbols].filter((symbol) => symbol?.startsWith("C")).length,
    logLeaves: Math.log(1 + leaves.length),
    cancelledDigits: cancelledDigits(tree),
  };
}

/** The power of each unit. A rate such as "3 km an hour" shows only its first unit, so these are hints and no proof. */
type Powers = Map<string, number>;

const stemOf = (unit: string): string => unit.replace(/e?s$|e$/, "");
const written = (powers: Powers): string => String([...powers].filter(([, power]) => power !== 0).sort());

export function unitSigns(tree: MNode, text: string, quantities: Quantity[], asked?: string): Signs {
  const signs = {
    addsUnlike: false,
    addsUnlikeLeaves: false,
    addsRatioToAmount: false,
    squaresUnit: false,
    squaresNumber: false,
  };
  const quantityOf = ({ symbol }: MLeaf): Quantity | undefined =>
    symbol?.startsWith("N") ? quantities[Number(symbol.slice(1))] : undefined;
  const unitOf = (leaf: MLeaf): string | undefined => {
    const { unit, kind } = quantityOf(leaf) ?? {};
    return unit && kind !== "percent" && !MULTIPLIER.test(unit) ? stemOf(unit) : undefined;
  };
  const isRatio = (leaf: MLeaf): boolean =>
    !unitOf(leaf) && (!leaf.symbol || /percent|fraction/.test(quantityOf(leaf)?.kind ?? ""));

  function powersOf(node: MNode | MLeaf): Powers {
    if (isLeaf(node)) {
      const unit = unitOf(node);
      return new Map(unit ? [[unit, node.form.includes("/") ? -1 : 1]] : []);
    }
    const parts = node.children.map(powersOf);
    if (node.op.startsWith("*")) {
      const product: Powers = new Map();
      for (const [unit, power] of parts.flatMap((part) => [...part]))
        product.set(unit, (product.get(unit) ?? 0) + power);
      const numbers = node.children
        .filter(isLeaf)
        .flatMap((leaf) => (quantityOf(leaf) && !LENGTH.test(unitOf(leaf) ?? "") ? [leaf.symbol] : []));
      signs.squaresUnit ||= [...product].some(([unit, power]) => Math.abs(power) > 1 && !LENGTH.test(unit));
      signs.squaresNumber ||= new Set(numbers).size < numbers.length;
      return product;
    }
    const amounts = parts.filter((part) => written(part) !== "");
    signs.addsUnlike ||= new Set(amounts.map(written)).size > 1;
    signs.addsUnlikeLeaves ||= new Set(node.children.filter(isLeaf).flatMap((leaf) => unitOf(leaf) ?? [])).size > 1;
    signs.addsRatioToAmount ||=
      amounts.length > 0 &&
      node.children.some(
        (child) => (isLeaf(child) ? [child] : leavesOf(child)).every(isRatio) && !(isLeaf(child) && !child.symbol),
      );
    return new Map([...(amounts[0] ?? [])].map(([unit, power]) => [unit, node.op === "+" ? power : -power]));
  }

  const powers = powersOf(tree);
  const isGiven = asked !== undefined && quantities.some(({ unit }) => unit && stemOf(unit) === stemOf(asked));
  const power = powers.get(stemOf(asked ?? "")) ?? 0;
  return {
    ...signs,
    hasAskedUnit: isGiven && power === 1,
    lacksAskedUnit: isGiven && power === 0,
    dividesByAskedUnit: isGiven && power < 0,
    ratioWithUnit: ASKS_RATIO.test(text) && written(powers) !== "",
    onlyDividesByUnits: written(powers) !== "" && [...powers.values()].every((each) => each <= 0),
  };
}
