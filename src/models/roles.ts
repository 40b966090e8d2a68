// A second, simpler task: for each number of the text, how it enters the tree. It teaches the encoder directly what
// the decoder needs of a number, and its opinion helps to rank the decoder's candidates.
import { isLeaf, type MNode } from "../math/index.js";

/** Subtracted or not, a divisor or not, a factor or not, inside a reciprocal sum or not. */
export const ROLES = 16;

/** For each of `count` quantities, the roles that it has. An unused one has none. */
export function rolesOf(tree: MNode, count: number): Set<number>[] {
  const roles = Array.from({ length: count }, () => new Set<number>());
  function visit({ op, children }: MNode, negative: boolean, inverted: boolean, inside: boolean): void {
    const [minus, under] = [negative !== (op === "*-"), inverted !== (op === "+/")];
    for (const child of children) {
      if (!isLeaf(child)) visit(child, minus, under, inside || op === "+/");
      else if (child.symbol?.startsWith("N")) {
        const flags = [
          minus !== child.form.startsWith("-"),
          under !== child.form.includes("/"),
          op.startsWith("*"),
          inside || op === "+/",
        ];
        roles[Number(child.symbol.slice(1))].add(flags.reduce((role, flag) => 2 * role + Number(flag), 0));
      }
    }
  }
  visit(tree, false, false, false);
  return roles;
}

/** `probabilities` holds each quantity's probability of each role, one quantity after another. */
export function roleLogLikelihood(tree: MNode, probabilities: Float32Array): number {
  const roles = rolesOf(tree, probabilities.length / ROLES);
  return probabilities.reduce((sum, probability, at) => {
    const holds = roles[Math.floor(at / ROLES)].has(at % ROLES);
    return sum + Math.log(1e-4 + (holds ? probability : 1 - probability));
  }, 0);
}
