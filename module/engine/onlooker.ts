import type { Onlooker } from "../rules/core/forecast.ts";
import { actorAt } from "./documents.ts";
import { reader } from "./readers.ts";
import { tokensOf } from "./tokens.ts";

/** With none of the actor's tokens on the canvas, there is no vision to go by. */
function inSight(uuid: string): boolean {
  const actor = actorAt(uuid);
  const drawn = (actor ? tokensOf(actor) : []).flatMap(({ parent, object }) =>
    parent === game.scenes.viewed && object ? [object] : [],
  );
  return !drawn.length || drawn.some(({ isVisible }) => isVisible);
}

/** This user, with what their canvas shows them. */
export const onlooker = (): Onlooker => ({ ...reader(), inSight });
