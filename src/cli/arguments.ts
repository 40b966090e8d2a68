import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d{1,15}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
    return Number(text);
  };
}

export function probability(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text) || Number(text) > 1)
    throw new InvalidArgumentError("Give a number from 0 to 1.");
  return Number(text);
}

export function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}

/** Gathers a repeated `field=name`. */
export function namedColumns(
  example: string,
): (text: string, earlier?: Record<string, string>) => Record<string, string> {
  return (text, earlier = {}) => {
    const [, field, name] = /^(\w+)=(.+)$/.exec(text) ?? [];
    if (!field) throw new InvalidArgumentError(`Give a field and its column, such as ${example}.`);
    return { ...earlier, [field]: name };
  };
}
