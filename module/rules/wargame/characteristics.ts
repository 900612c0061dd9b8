import type { Actor } from "../core/actor.ts";
import {
  applying,
  asTerms,
  effectModifiers,
  modified,
  sumOf,
  type SourcedModifier,
  type Term,
} from "../core/modifiers.ts";
import { label } from "../core/text.ts";
import { CHARACTERISTICS, type Characteristic, type Unit } from "./profile.ts";

export const isCharacteristic = (name: string): name is Characteristic => (CHARACTERISTICS as string[]).includes(name);

/** Of the effects that set a characteristic, one that lowers it is a penalty, so the lowest stands. */
function modifiersTo(actor: Actor<Unit>, stat: Characteristic): SourcedModifier[] {
  const all = effectModifiers(actor);
  const [worst] = all
    .filter((each) => each.stat === stat && each.mode === "set" && each.value < actor.system.profile[stat])
    .sort((first, second) => first.value - second.value);
  const modifiers = applying(all, stat);
  return worst ? [worst, ...modifiers.filter(({ mode }) => mode !== "set")] : modifiers;
}

/** A characteristic and each change that effects make to it. They take it neither below 0 nor up past 10. */
export function characteristicTerms(actor: Actor<Unit>, stat: Characteristic): Term[] {
  const base = actor.system.profile[stat];
  const modifiers = modifiersTo(actor, stat);
  const most = Math.max(10, base);
  const after = (count: number): number => Math.max(0, Math.min(most, modified(base, modifiers.slice(0, count))));
  const changes = modifiers.map((modifier, index) => ({ ...modifier, value: after(index + 1) - after(index) }));
  return [{ label: label(stat), value: base }, ...asTerms(changes)];
}

export const characteristic = (actor: Actor<Unit>, stat: Characteristic): number =>
  sumOf(characteristicTerms(actor, stat));

export const SAVES = ["armourSave", "invulnerableSave", "coverSave"] as const;
export type Save = (typeof SAVES)[number];

/** The roll that a save needs, or null. A modifier that sets a save grants it unless the unit's own is better. */
export function saveOf(actor: Actor<Unit>, save: Save): number | null {
  const modifiers = effectModifiers(actor).filter(({ stat }) => stat === save);
  const granted = modifiers.filter(({ mode }) => mode === "set").map(({ value }) => value);
  const own = save === "coverSave" ? null : actor.system[save];
  const bonus = sumOf(applying(modifiers, save).filter(({ mode }) => mode === "add"));
  const needs = Math.max(2, Math.min(own ?? Infinity, ...granted) - bonus);
  return needs <= 6 ? needs : null;
}
