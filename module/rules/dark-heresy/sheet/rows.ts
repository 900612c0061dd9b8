import { itemsOf, type Item } from "../../core/actor.ts";
import type { SheetRow } from "../../core/views.ts";
import type { Character } from "../shapes.ts";

export const sorted = <S>(actor: Character, type: string): Item<S>[] =>
  itemsOf<S>(actor, type).sort((first, second) => first.name.localeCompare(second.name));

export const rowOf = ({ id, name, img }: Item<unknown>): SheetRow => ({ item: id, name, img });
