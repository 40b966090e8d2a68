import { mention } from "../actors.js";
import type { Expand, Slots } from "../template.js";
import type { Amount, Axis, Fact, Question, Scene } from "../types.js";

const AXES: Axis[] = ["who", "verb", "item", "tail", "when"];

/** The ways in which the amounts are not all alike. */
export function differences(amounts: Amount[]): Axis[] {
  return AXES.filter((axis) => amounts.some((amount) => amount[axis] !== amounts[0][axis]));
}

export function amountsOf(statement: Fact | Question): Amount[] {
  if (statement.kind === "total") return statement.parts;
  return "other" in statement ? [statement.amount, statement.other] : [statement.amount];
}

/** Whether a total may go without naming its parts, because the story mentions nothing else that it could include. */
export function coversAll(parts: Amount[], scene: Scene): boolean {
  const [axis] = differences(parts);
  const couldCount = (amount: Amount) => differences([amount, parts[0]]).every((other) => other === axis);
  return !scene.explicit && scene.amounts.every((amount) => parts.includes(amount) || !couldCount(amount));
}

/** Reads a theme's event, `doer>verb~tail`, for one owner. */
export function eventOf(
  event: string,
  owner: string,
  say: Expand,
  slots: Slots,
): Pick<Amount, "who" | "verb" | "tail"> {
  const [, doer, verb, tail = ""] = /^(?:(.*)>)?([^~]*)(?:~(.*))?$/.exec(say(event, slots)) ?? [];
  return { who: doer ?? (owner && mention(owner)), verb, tail };
}
