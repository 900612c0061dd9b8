import type { PsykanaActor } from "../../documents/actor.ts";
import { perspective } from "../../engine/readers.ts";
import { conditionMarks } from "../../rules/core/marks.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import type { Rules } from "../../rules/core/ruleset.ts";
import { WorldView } from "../../rules/core/world-view.ts";
import { drawnRoles, type Table } from "../../rules/core/tables.ts";
import type { Mark, SheetView } from "../../rules/core/views.ts";

export interface DescribedSheet {
  rules: Rules;
  view: SheetView & { conditions: Mark[] };
}

/** A table that is missing or unsound only costs the sheet some odds. Using it is what reports the fault. */
export async function sheetView(actor: PsykanaActor): Promise<DescribedSheet> {
  const { ruleset, rules, world } = await actor.game();
  const tables: Record<string, Table> = {};
  const loading = drawnRoles(ruleset, rules).map(async (role) => {
    try {
      tables[role] = await world.table(role);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  await Promise.all(loading);
  const seen = new WorldView(world, perspective());
  const subject = seen.actor(actor.uuid);
  const view = rules.sheet(subject, seen, tables);
  // A secret power uses up the round too, and nothing records who may know that.
  const used = seen.owned(actor.uuid) ? view.used : [];
  return { rules, view: { ...view, used, conditions: conditionMarks(subject, seen, ruleset) } };
}
