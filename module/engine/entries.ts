import { localize } from "../localize.ts";
import { EntryReader, type EntryContext } from "../rules/core/entry.ts";
import type { Meter } from "../rules/core/meters.ts";
import type { Rules, Ruleset } from "../rules/core/ruleset.ts";
import type { Shape } from "../rules/core/shape.ts";

type Values = Record<string, unknown>;

function namesOf(type: string): string[] {
  const packs = game.packs.filter(({ documentName }) => documentName === "Item").map(({ index }) => index.contents);
  const owned = game.actors.map(({ items }) => items.contents);
  const items = [...packs, game.items.contents, ...owned].flat() as { name: string; type?: string }[];
  return items.filter((item) => item.type === type).map(({ name }) => name);
}

/** A test may name any skill in a compendium, in the world or on one of its actors. */
export function entryContext(ruleset: Ruleset, rules: Rules): EntryContext & { ruleset: Ruleset; rules: Rules } {
  const { skillType } = rules;
  return { ruleset, rules, localize, ...(skillType && { skills: () => namesOf(skillType) }) };
}

export const entryReader = (ruleset: Ruleset, rules: Rules): EntryReader =>
  new EntryReader(entryContext(ruleset, rules));

/** A meter may be filled to the maximum that ActiveEffects have given it. */
function withPreparedMaxima(shape: Shape, stored: Values, given: Values, prepared: Values): Values {
  const filled = Object.keys(given).filter(
    (name) => shape[name]?.meter && (given[name] as Values | null)?.max === undefined,
  );
  const meters = filled.map(
    (name) => [name, { ...(stored[name] as Meter), max: (prepared[name] as Meter).max }] as const,
  );
  return { ...stored, ...Object.fromEntries(meters) };
}

/** Gives changes to a document's `system` as they should be written, or refuses them. */
export async function acceptEntry(
  ruleset: Ruleset,
  shape: Shape,
  given: Values,
  stored?: Values,
  prepared = {},
): Promise<Values> {
  const before = stored && withPreparedMaxima(shape, stored, given, prepared);
  return entryReader(ruleset, await ruleset.load()).accept(shape, given, before);
}
