import { chosenRollMode, type RollMode } from "../compat.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { EngineActor } from "./documents.ts";
import { submit } from "./perform.ts";
import { intentOf } from "./post.ts";
import { selectedTokens, whereaboutsOf } from "./tokens.ts";

/** The one selected token's actor, or a player's own character. With neither, the card asks the GM. */
export function drawingActor(ruleset: Ruleset): EngineActor | undefined {
  const selected = selectedTokens().flatMap(({ actor }) => (actor?.ruleset === ruleset ? [actor] : []));
  const character = game.user.isGM ? null : game.user.character;
  if (selected.length) return selected.length === 1 ? selected[0] : undefined;
  return character?.ruleset === ruleset ? character : undefined;
}

/** Turns rows that Foundry has drawn into a live card. The rows stand, whatever the roll says. */
export async function postDraw(
  ruleset: Ruleset,
  results: TableResult[],
  roll: Roll | undefined,
  mode: RollMode = chosenRollMode(),
): Promise<void> {
  const rolled = roll instanceof Roll && roll.total !== undefined ? roll : undefined;
  const seen = results.length > 1 ? (rolled?.dice.map(({ total }) => total) ?? []) : [rolled?.total];
  const actor = drawingActor(ruleset);
  for (const table of new Set(results.flatMap(({ parent }) => parent ?? []))) {
    const totals = results
      .filter(({ parent }) => parent === table)
      .map(({ range }) => range as unknown as [number, number])
      .map(([from, to]) => seen.find((total = NaN) => total >= from && total <= to) ?? from);
    const intent = intentOf(ruleset, actor, "draw", { table: table.uuid, name: table.name, totals, targets: [] });
    await submit({ ruleset, intent, whereabouts: whereaboutsOf(actor), mode, rolls: rolled ? [rolled] : [] });
  }
}
