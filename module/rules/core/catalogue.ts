import type { CommonItemSystem, Item } from "./actor.ts";
import { slugify } from "./ids.ts";
import { parse } from "./parse.ts";
import { reasonAgainst, refuse } from "./refusal.ts";
import { pin, type Rule } from "./rule.ts";
import type { Scope } from "./scope.ts";
import { fold } from "./spelling.ts";
import type { World } from "./world.ts";

/** The items that an actor might gain, from the compendia and the world. */

export interface Listed<S = CommonItemSystem> extends Item<S> {
  uuid: string;
}

/** By item subtype. */
export type Catalogue = Record<string, Listed[]>;

const isShipped = ({ uuid }: Listed): number => Number(uuid.startsWith("Compendium.psykana."));

/** In order of name. A GM's own item takes the place of a shipped one with the same name. */
export async function listed(world: World, type: string): Promise<Listed[]> {
  const ownLast = (await world.items(type)).toSorted((first, second) => isShipped(second) - isShipped(first));
  const byName = new Map(ownLast.map((item) => [fold(item.name), item]));
  return [...byName.values()].sort((first, second) => first.name.localeCompare(second.name));
}

export async function catalogueOf(world: World, types: string[]): Promise<Catalogue> {
  return Object.fromEntries(await Promise.all(types.map(async (type) => [type, await listed(world, type)] as const)));
}

export const listedIn = <S>(catalogue: Catalogue, type: string): Listed<S>[] => (catalogue[type] ?? []) as Listed<S>[];

/** A reference is a UUID, a name or an identifier. */
export const findListed = <T extends Listed>(items: T[], reference: string): T | undefined =>
  items.find(({ uuid, name }) => uuid === reference || fold(name) === fold(reference)) ??
  items.find(({ system }) => system.identifier === slugify(reference));

async function find(world: World, reference: string, types: string[]): Promise<Item | undefined> {
  if (/^(Compendium|Item)\./.test(reference)) return world.item(reference);
  const found = findListed(Object.values(await catalogueOf(world, types)).flat(), reference);
  return found && world.item(found.uuid);
}

/** The item that a reference names. It must be sound, and of one of these subtypes. */
export const loadListed = <S>(reference: string, types: string[], { ruleset, rules }: Scope): Rule<Item<S>> =>
  pin(`item ${reference}`, async ({ world }) => {
    const item = (await find(world, reference, types)) ?? refuse("refusal.notListed", { reference });
    const { name, type, system } = item;
    if (!types.includes(type)) refuse("refusal.wrongItem", { name });
    const problem = reasonAgainst(() => parse(ruleset.items[type] ?? {}, system, rules));
    return problem ? refuse("invalid.in", { name, problem }) : (item as Item<S>);
  });
