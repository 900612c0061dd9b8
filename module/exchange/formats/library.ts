import { textAt } from "../../rules/core/foreign.ts";
import { fold } from "../../rules/core/spelling.ts";
import type { Job } from "./job.ts";
import type { ItemSource } from "./reading.ts";

/** Finds an item by its subtype and its name or identifier, whatever the case, accents and spaces. */
export type Library = (type: string, name: string) => ItemSource | undefined;

/** Of two items with one name, the later is found. A name wins over another item's identifier. */
export function* libraryOf(items: readonly ItemSource[]): Job<Library> {
  const [named, identified] = [new Map<string, ItemSource>(), new Map<string, ItemSource>()];
  // "Armor" is "Armour".
  const keyOf = (type: string, name: string): string => `${type} ${fold(name).replaceAll("our", "or")}`;
  for (const item of items) {
    named.set(keyOf(item.type, item.name), item);
    identified.set(keyOf(item.type, textAt(item.system, "identifier")), item);
    yield;
  }
  return (type, name) => (name ? (named.get(keyOf(type, name)) ?? identified.get(keyOf(type, name))) : undefined);
}
