import type { WorldView } from "../../core/world-view.ts";
import type { Character } from "../shapes.ts";

/** Whether a player owns the character or the GM has marked it. Anyone else is a mook. */
export const isNotable = ({ uuid, system }: Character, { world }: WorldView): boolean =>
  system.notable || world.owner(uuid) !== undefined;
