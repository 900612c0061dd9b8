import type { Item } from "../../core/actor.ts";
import { checkSingle } from "../../core/admission.ts";
import { findListed, type Listed } from "../../core/catalogue.ts";
import type { Rules } from "../../core/ruleset.ts";
import { fold } from "../../core/spelling.ts";
import { label } from "../../core/text.ts";
import type { PickRow } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, Power, Talent } from "../shapes.ts";
import { summariser } from "../sheet/powers.ts";
import type { Acolyte } from "./log.ts";

/** The rows that the dialogs offer to pick from. */

export const holds = (actor: Acolyte, { type, name }: Item<unknown>): boolean =>
  actor.items.some((held) => held.type === type && fold(held.name) === fold(name));

/** A sheet may hold any talent twice, as a GM sees fit, but experience buys a second copy of only a few. */
export function checkBuyable(rules: Rules, actor: Acolyte, item: Item): void {
  const once = item.type === "dhTalent" && !(item as Item<Talent>).system.buyAgain;
  checkSingle(once ? {} : rules, actor, item);
}

export const pickRow = ({ uuid, name, img, system }: Listed): PickRow => ({
  value: uuid,
  name,
  img,
  description: system.description,
});

/** The UUIDs of those references that are on offer. */
export const pickedAmong = (offered: Listed[], references: string[]): string[] => [
  ...new Set(references.flatMap((reference) => findListed(offered, reference)?.uuid ?? [])),
];

/** By discipline, with the odds that this psyker would have. */
export function powerRows(powers: Listed<Power>[], psyker: Character, view: WorldView): PickRow[] {
  const summarise = summariser(psyker, view);
  return powers
    .toSorted((first, second) => first.system.discipline.localeCompare(second.system.discipline))
    .map((power) => {
      const { discipline } = power.system;
      const { tags, ...odds } = summarise(power.system);
      return { ...pickRow(power), ...odds, tags: discipline === "minor" ? tags : [label(discipline), ...tags] };
    });
}
