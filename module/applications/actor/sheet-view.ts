import type { PsykanaActor } from "../../documents/actor.ts";
import { perspective } from "../../engine/readers.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import type { Rules } from "../../rules/core/ruleset.ts";
import { WorldView } from "../../rules/core/world-view.ts";
import type { Table } from "../../rules/core/tables.ts";
import type { SheetView } from "../../rules/core/views.ts";

/** A table that is missing or unsound only costs the sheet some odds. Using it is what reports the fault. */
export async function sheetView(actor: PsykanaActor): Promise<{ rules: Rules; view: SheetView }> {
  const { ruleset, rules, world } = await actor.game();
  const tables: Record<string, Table> = {};
  const loading = Object.keys(ruleset.tables).map(async (role) => {
    try {
      tables[role] = await world.table(role);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  await Promise.all(loading);
  const seen = new WorldView(world, perspective());
  return { rules, view: rules.sheet(seen.actor(actor.uuid), seen, tables) };
}
