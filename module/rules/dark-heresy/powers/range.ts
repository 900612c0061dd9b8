import { bounds, compile, type Variables } from "../../core/formula.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Power } from "../shapes.ts";
import { ARMS_REACH } from "../statistics.ts";

/** The variables of a power's overbleed options, with no steps spent on any. */
export const unspent = ({ overbleed }: Power): Variables =>
  Object.fromEntries(overbleed.options.map(({ name }) => [name, 0]));

/** Whether overbleed can add to its range. */
export function canStretch(power: Power): boolean {
  const names = ["overbleed", ...Object.keys(unspent(power))];
  return power.range.trim() !== "" && compile(power.range).variables.some((name) => names.includes(name));
}

/** The farthest that a power can reach without overbleed; null if it has no range. */
export function baseRange(power: Power, variables: Variables): number | null {
  if (power.byTouch) return ARMS_REACH;
  return power.range.trim() ? bounds(power.range, { ...variables, ...unspent(power) })[1] : null;
}

/** Whether it needs its targets in range for as long as it is sustained. A touch is needed only to begin. */
export const staysInRange = ({ aimedAt, byTouch, range }: Power): boolean =>
  (aimedAt === "friend" || aimedAt === "foe") && !byTouch && range.trim() !== "";

/** The targets that are in range neither of the caster nor of another target who is reached. */
export function offChain(caster: string, targets: string[], range: number, view: WorldView): string[] {
  const reached = new Set([caster]);
  // A set's iterator also visits what is added on the way.
  for (const link of reached) for (const uuid of targets) if (view.inRange(link, uuid, range)) reached.add(uuid);
  return targets.filter((uuid) => !reached.has(uuid));
}
