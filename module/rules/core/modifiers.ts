import type { Actor, modifierMode } from "./actor.ts";
import type { Effect } from "./effects.ts";
import { outsideModifiers } from "./outside.ts";
import type { Text } from "./text.ts";

/** One named line of a sum, as the dialog and the card itemise it. */
export interface Term {
  label: Text;
  value: number;
}

export interface Modifier {
  stat: string;
  value: number;
  mode: typeof modifierMode.initial;
}

export interface SourcedModifier extends Modifier, Term {
  /** The effect that gives it; null for an item. */
  effect: string | null;
  psychic: boolean;
  suppressed: boolean;
}

export const sumOf = (terms: readonly { value: number }[]): number => terms.reduce((sum, { value }) => sum + value, 0);

/** Of the modifiers to one statistic that share a `rivalry`, only the best bonus and the worst penalty count. */
function suppressWeaker(modifiers: (SourcedModifier & { rivalry: string })[]): SourcedModifier[] {
  const strongest = new Map<string, SourcedModifier>();
  const contest = ({ rivalry, stat, mode, value }: (typeof modifiers)[number]): string =>
    `${rivalry} ${stat} ${mode} ${value < 0}`;
  for (const modifier of modifiers) {
    const rival = strongest.get(contest(modifier));
    if (!rival || Math.abs(modifier.value) > Math.abs(rival.value)) strongest.set(contest(modifier), modifier);
  }
  return modifiers.map((modifier) => {
    const { rivalry: _rivalry, ...plain } = modifier;
    const winner = strongest.get(contest(modifier));
    return { ...plain, suppressed: winner !== modifier && (modifier.psychic || winner?.effect !== modifier.effect) };
  });
}

/** The modifiers of these effects. Psychic ones do not stack, nor does one effect with itself. */
export const modifiersIn = (effects: Effect[]): SourcedModifier[] =>
  suppressWeaker(
    effects.flatMap(({ id, name, origin, caster, psychic, modifiers }) => {
      return modifiers.map((modifier) => {
        // Of the values that are set, the latest stands.
        const rivalry = psychic ? "" : modifier.mode === "set" ? id : JSON.stringify([origin, name, caster]);
        return { ...modifier, label: name, effect: id, psychic, suppressed: false, rivalry };
      });
    }),
  );

/** Every modifier from the effects on an actor, those of other modules included. */
export const effectModifiers = (actor: Actor): SourcedModifier[] => [
  ...outsideModifiers(actor.outsideChanges ?? []),
  ...modifiersIn(actor.effects),
];

/** The modifiers that count for any of these statistics. */
export const applying = (modifiers: SourcedModifier[], ...stats: string[]): SourcedModifier[] =>
  modifiers.filter(({ stat, suppressed }) => !suppressed && stats.includes(stat));

/** Sets, then multiplies and rounds down, then adds. */
export function modified(base: number, modifiers: Modifier[]): number {
  const withMode = (mode: Modifier["mode"]): Modifier[] => modifiers.filter((modifier) => modifier.mode === mode);
  const start = withMode("set").at(-1)?.value ?? base;
  const multiplied = withMode("times").reduce((value, factor) => Math.floor(value * factor.value), start);
  return multiplied + sumOf(withMode("add"));
}

/** Keeps only what a card stores, and drops the lines that add nothing. */
export const asTerms = (terms: Term[]): Term[] =>
  terms.filter(({ value }) => value !== 0).map(({ label, value }) => ({ label, value }));
