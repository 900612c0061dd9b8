import { localize } from "../../localize.ts";
import type { Actor } from "../../rules/core/actor.ts";
import { conditionMarks } from "../../rules/core/marks.ts";
import { label } from "../../rules/core/text.ts";
import type { Figure, Vital } from "../../rules/core/views.ts";
import { valueAt } from "../form/paths.ts";
import { inOrder, type Roster } from "./members.ts";

export function figureOf({ system }: Pick<Actor, "system">, { path, label: given, value: modified }: Vital): Figure {
  const stored = valueAt(system, path) as number | { value: number; max: number };
  const name = given ?? label(path.split(".").at(-1) ?? "");
  if (typeof stored !== "number") return { label: name, value: `${stored.value} / ${stored.max}` };
  const value = modified ?? stored;
  return { label: name, value, ...(value !== stored && { tone: value > stored ? "good" : "bad" }) };
}

function tableOf({ ruleset, rules, view, members }: Roster): object {
  const rows = members.toSorted(inOrder).map(({ actor: { uuid, img }, name }) => {
    const actor = view.actor(uuid);
    const figures = rules.vitals(actor).map((vital) => figureOf(actor, vital));
    return { uuid, img, name, figures, conditions: conditionMarks(actor, view, ruleset) };
  });
  // A ruleset can give its psykers a number that the others lack.
  const columns = [...new Set(rows.flatMap(({ figures }) => figures.map((figure) => localize(figure.label))))];
  const cellsOf = (figures: Figure[]): Partial<Figure>[] =>
    columns.map((column) => figures.find((figure) => localize(figure.label) === column) ?? { value: "–" });
  return {
    ruleset: ruleset.id,
    columns,
    rows: rows.map((row) => ({ ...row, cells: cellsOf(row.figures) })),
    buttons: rules.partyButtons,
  };
}

/** The players' actors, a table to a ruleset. Where a world holds several games, those of the scene's game. */
export function partyTables(rosters: Roster[]): object[] {
  const parties = rosters.flatMap((roster) => {
    const members = roster.members.filter(({ actor }) => actor.hasPlayerOwner);
    return members.length ? { ...roster, members, inScene: roster.members.some(({ present }) => present) } : [];
  });
  const inScene = parties.filter((party) => party.inScene);
  return (inScene.length ? inScene : parties).map(tableOf);
}
