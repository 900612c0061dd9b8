import type { PsykanaActor } from "../../documents/actor.ts";
import { whereaboutsOf } from "../../engine/tokens.ts";
import { gameFor } from "../../engine/world.ts";
import { effectsPanel } from "../../rules/core/panels.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { WorldView } from "../../rules/core/world-view.ts";
import { label } from "../../rules/core/text.ts";
import type { Figure, Panel, Vital } from "../../rules/core/views.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { sheetView } from "../actor/sheet-view.ts";
import { valueAt } from "../form/paths.ts";

interface Member {
  actor: PsykanaActor;
  name: string;
  hidden: boolean;
}

/** Each actor once, the players' first. A table that plays without tokens gets its party. */
function membersOf(scene: Scene | undefined): Member[] {
  const members = new Map<PsykanaActor, Member>();
  for (const { actor, name, hidden } of scene?.tokens ?? []) {
    if (actor?.ruleset && (members.get(actor)?.hidden ?? true)) {
      members.set(actor, { actor, name: actor.isToken ? name : actor.name, hidden });
    }
  }
  const party = members.size ? [] : game.actors.filter((actor) => actor.hasPlayerOwner && Boolean(actor.ruleset));
  return [...members.values(), ...party.map((actor) => ({ actor, name: actor.name, hidden: false }))].sort(
    (first, second) =>
      Number(second.actor.hasPlayerOwner) - Number(first.actor.hasPlayerOwner) || first.name.localeCompare(second.name),
  );
}

const isPsyker = ({ actor }: Member): boolean => actor.items.some(({ type }) => type === actor.ruleset?.power);

function figureOf({ snapshot }: PsykanaActor, { path, label: given }: Vital): Figure {
  const stored = valueAt(snapshot.system, path) as number | { value: number; max: number };
  const value = typeof stored === "number" ? stored : `${stored.value} / ${stored.max}`;
  return { label: given ?? label(path.split(".").at(-1) ?? ""), value };
}

/** For the sheet's panel template, without the empty slots and the item controls. */
const compact = ({ title, note, progress, buttons, rows = [] }: Panel): object => ({
  ...{ title, note, progress, buttons },
  filled: progress?.max ? Math.min(1, progress.value / progress.max) : 0,
  rows: rows.map((row) => ({ ...row, item: undefined, hasChance: row.chance !== undefined })),
});

const entryOf = ({ actor: { uuid, img }, name, hidden }: Member, panels: Panel[]): object => ({
  ...{ uuid, img, name, hidden },
  panels: panels.map(compact),
});

async function psykerEntry(member: Member): Promise<object> {
  const { actor } = member;
  const { view } = await sheetView(actor);
  const panels = view.tabs.flatMap((tab) => tab.panels).filter(({ running, rows }) => running && rows?.length !== 0);
  return {
    ...entryOf(member, panels),
    subtitle: view.subtitle,
    figures: view.vitals.map((vital) => figureOf(actor, vital)),
    tables: Object.keys(actor.ruleset?.tables ?? {}),
  };
}

async function affectedEntries(ruleset: Ruleset, members: Member[]): Promise<object[]> {
  const own = members.filter(({ actor }) => actor.ruleset === ruleset);
  if (!own.length) return [];
  const view = new WorldView(
    (await gameFor(ruleset, whereaboutsOf(), { about: own.map(({ actor }) => actor.uuid) })).world,
  );
  return own.flatMap((member) => {
    const panel = effectsPanel(view.actor(member.actor.uuid), view);
    return panel.rows?.length ? [entryOf(member, [panel])] : [];
  });
}

/** A scene's psykers, and everyone else in it on whom something is running. */
export async function rollCall(scene: Scene | undefined): Promise<{ psykers: object[]; others: object[] }> {
  const members = membersOf(scene);
  const others = members.filter((member) => !isPsyker(member));
  return {
    psykers: await Promise.all(members.filter(isPsyker).map(psykerEntry)),
    others: (await Promise.all(RULESETS.map((ruleset) => affectedEntries(ruleset, others)))).flat(),
  };
}
