import type { Actor, CommonItemSystem, Item } from "../core/actor.ts";
import { draw, enactDraws } from "../core/draws.ts";
import type { Effect } from "../core/effects.ts";
import { branch, table, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { Stage } from "../core/stage.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Button, Figure, SheetRow } from "../core/views.ts";

/** What a card calls the power, and so the `origin` of the effects that it begins. */
export const originOf = ({ id, system }: Item): string => system.identifier || id;

/** The powers that an actor has in play. */
export const inPlay = (uuid: string, stage: Stage): Effect[] => stage.held(uuid).filter(({ root }) => root);

/** A power in play with the targets that everyone can see, and a button that ends it. */
export function inPlayRow({ id, name, img, targets }: Effect, ending: Text, stage: Stage): SheetRow {
  const seen = targets.filter((uuid) => !stage.world.hidden(uuid));
  return {
    name,
    img,
    tags: seen.flatMap((uuid) => stage.nameOf(uuid) || []),
    buttons: [{ action: "end", label: ending, options: { effect: id } }],
  };
}

export const manifestButton = ({ id }: Item): Button => ({ action: "manifest", label: label("manifest"), item: id });

export const rangeFigures = (range: number | null): Figure[] =>
  range ? [{ label: label("range"), value: t("unit.inches", { length: range }) }] : [];

export const isEliminated = ({ statuses }: Actor): boolean => statuses.includes("dead");

export function* drawPeril(scope: Scope): Rule {
  yield* enactDraws(yield* draw(yield* table("perils")), scope);
}

/** Sets what a power does apart on its card, under its description. */
export function* described<P extends CommonItemSystem>(source: () => Item<P>, effect: (power: P) => Rule): Rule {
  const { system } = source();
  const { description, house } = system;
  yield* branch(effect(system), { heading: { title: t("wargame.effect"), description, house } });
}
