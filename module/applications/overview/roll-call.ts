import { effectsPanel } from "../../rules/core/panels.ts";
import { drawnRoles } from "../../rules/core/tables.ts";
import { label } from "../../rules/core/text.ts";
import type { Panel } from "../../rules/core/views.ts";
import { sheetView } from "../actor/sheet-view.ts";
import { inOrder, isPsyker, rostersIn, type Member, type Roster } from "./members.ts";
import { figureOf, partyTables } from "./party.ts";

type Called = Member & { roster: Roster };

/** For the sheet's panel template, without the empty slots and the item controls. */
const compact = ({ title, note, progress, buttons, rows = [] }: Panel): object => ({
  ...{ title, note, progress, buttons },
  rows: rows.map((row) => ({ ...row, item: undefined })),
});

const entryOf = ({ actor: { uuid, img }, name, hidden }: Member, panels: Panel[]): object => ({
  ...{ uuid, img, name, hidden },
  panels: panels.map(compact),
});

/** A sheet works out the odds of every power, which is wasted on one who is elsewhere with nothing running. */
function restingEntry(member: Called): object {
  const { ruleset, rules, view } = member.roster;
  const actor = view.actor(member.actor.uuid);
  return {
    ...entryOf(member, []),
    subtitle: [label(ruleset.id)],
    figures: rules.vitals(actor).map((vital) => figureOf(actor, vital)),
    tables: drawnRoles(ruleset, rules),
  };
}

async function psykerEntry(member: Called): Promise<object> {
  const { actor, present, roster } = member;
  if (!present && !actor.snapshot.system.effects.length) return restingEntry(member);
  const { view } = await sheetView(actor);
  const panels = view.tabs.flatMap((tab) => tab.panels).filter(({ running, rows }) => running && rows?.length !== 0);
  return {
    ...entryOf(member, panels),
    subtitle: view.subtitle,
    conditions: view.conditions,
    used: view.used,
    figures: view.vitals.map((vital) => figureOf(actor.snapshot, vital)),
    tables: drawnRoles(roster.ruleset, roster.rules),
  };
}

function affectedEntry(member: Called): object[] {
  const { view } = member.roster;
  const panel = effectsPanel(view.actor(member.actor.uuid), view);
  return panel.rows?.length ? [entryOf(member, [panel])] : [];
}

/** The party, every psyker, and anyone else in the scene or the party on whom something is running. */
export async function rollCall(
  scene: Scene | undefined,
): Promise<Record<"parties" | "psykers" | "others" | "absent", object[]>> {
  const rosters = await rostersIn(scene);
  const everyone = rosters.flatMap((roster) => roster.members.map((member) => ({ ...member, roster })));
  const psykers = everyone.filter((member) => isPsyker(member, member.roster)).sort(inOrder);
  const others = everyone
    .filter((member) => (member.present || member.actor.hasPlayerOwner) && !isPsyker(member, member.roster))
    .sort(inOrder);
  // A table that plays without tokens has nobody who is elsewhere.
  const mapped = everyone.some(({ present }) => present);
  const isHere = ({ present }: Member): boolean => present || !mapped;
  return {
    parties: partyTables(rosters),
    others: others.flatMap(affectedEntry),
    psykers: await Promise.all(psykers.filter(isHere).map(psykerEntry)),
    absent: await Promise.all(psykers.filter((member) => !isHere(member)).map(psykerEntry)),
  };
}
