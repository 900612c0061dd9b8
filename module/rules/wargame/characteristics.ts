import type { Actor } from "../core/actor.ts";
import { applying, asTerms, effectModifiers, modified, sumOf, type Term } from "../core/modifiers.ts";
import { label } from "../core/text.ts";
import { CHARACTERISTICS, type Characteristic, type Unit } from "./profile.ts";

export const isCharacteristic = (name: string): name is Characteristic => (CHARACTERISTICS as string[]).includes(name);

/** A characteristic and each change that effects make to it. Together they stay within 0 to 10. */
export function characteristicTerms(actor: Actor<Unit>, stat: Characteristic): Term[] {
  const base = actor.system.profile[stat];
  const modifiers = applying(effectModifiers(actor), stat);
  const after = (count: number): number => Math.max(0, Math.min(10, modified(base, modifiers.slice(0, count))));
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
