import { SYSTEM_ID } from "../constants.ts";
import type { EngineActor } from "./documents.ts";
import { tokensOf, vanishedTokensOf } from "./tokens.ts";

function tokenChanges(actor: EngineActor): { scene: Scene | null; update: object }[] {
  const vanished = actor.snapshot.system.effects.some(
    ({ area, statuses }) => !area && statuses.some((status) => actor.ruleset?.statuses[status]?.vanishes),
  );
  return (vanished ? tokensOf : vanishedTokensOf)(actor).flatMap((token) => {
    const flagged = token.getFlag(SYSTEM_ID, "vanished");
    if (vanished === Boolean(flagged)) return [];
    // A token that the GM had already hidden stays so afterwards.
    const flags = { [SYSTEM_ID]: { vanished: vanished && (token.hidden ? "hidden" : "shown") } };
    return { scene: token.parent, update: { _id: token.id, hidden: vanished || flagged === "hidden", flags } };
  });
}

/** Hides the tokens of actors that have left the world for a while, and shows them again. Only a GM can. */
export async function mirrorVanished(actors: EngineActor[]): Promise<void> {
  if (!game.user.isGM) return;
  for (const [scene, changes] of Map.groupBy(actors.flatMap(tokenChanges), (change) => change.scene)) {
    await scene?.updateEmbeddedDocuments(
      "Token",
      changes.map(({ update }) => update),
    );
  }
}
