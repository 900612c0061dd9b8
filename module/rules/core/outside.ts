import type { CommonSystem } from "./actor.ts";
import type { SourcedModifier } from "./modifiers.ts";
import { copy } from "./shape.ts";

/** What a module's or a region's ActiveEffects make of one stored value. Rules read it, and never write it back. */
export interface OutsideChange {
  /** Under `system`. */
  path: string;
  /** The names of the effects. */
  source: string;
  stored: unknown;
  prepared: unknown;
  /** The statistic that it is, if dialogs and cards itemise its modifiers. */
  stat?: string;
}

type Values = Record<string, unknown>;

/** Undefined for a flag or a word, which an effect can only replace. */
export const shiftOf = ({ stored, prepared }: OutsideChange): number | undefined =>
  typeof stored === "number" ? (prepared as number) - stored : undefined;

export const outsideModifiers = (changes: OutsideChange[]): SourcedModifier[] =>
  changes.flatMap(({ stat, source: label, ...change }) => {
    const value = shiftOf({ ...change, source: label });
    return stat && value ? { stat, value, mode: "add", label, effect: null, psychic: false, suppressed: false } : [];
  });

/** A number moves by as much as the effects moved it, so that what a card has drafted still counts. */
export function withOutsideChanges<S extends CommonSystem>(system: S, changes: OutsideChange[]): S {
  const prepared: Values = { ...system };
  for (const change of changes.filter(({ stat }) => !stat)) {
    const path = change.path.split(".");
    const [top = "", name = ""] = [path[0], path.pop()];
    prepared[top] = copy(prepared[top]);
    const group = path.reduce((outer, key) => outer[key] as Values, prepared);
    const shift = shiftOf(change);
    group[name] = shift === undefined ? change.prepared : Number(group[name]) + shift;
  }
  return prepared as S;
}
