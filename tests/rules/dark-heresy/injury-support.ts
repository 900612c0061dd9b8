import { action } from "../../../module/rules/core/action.ts";
import { about } from "../../../module/rules/core/scope.ts";
import { field } from "../../../module/rules/core/shape.ts";
import { sufferWound } from "../../../module/rules/dark-heresy/harm/injury.ts";
import { darkHeresy } from "../../../module/rules/dark-heresy/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { talent } from "./support.ts";

/** One wound that nothing soaks, with no roll to hit. Its victim is the target, or else the actor. */
const wound = action()({
  options: { wound: field.text() },
  plan: ({ options }) => JSON.parse(options.wound),
  *run(given, scope) {
    const blow = { type: "", penetration: 0, ignoresArmour: true, ignoresToughness: true, ...given };
    const [subject = scope.caster] = scope.targets;
    yield* about(subject, sufferWound(blow, { ...scope, subject }));
  },
});

/** A victim with 10 Wounds and 40 in each characteristic, whom no Fatigue can fell. */
export async function victim(system = {}, { items = [], ...token } = {}) {
  const table = await Tabletop.of(darkHeresy);
  table.rules = { ...table.rules, actions: { ...table.rules.actions, wound } };
  const names = Object.keys(darkHeresy.actors.dhCharacter.characteristics.initial);
  const characteristics = Object.fromEntries(names.map((name) => [name, 40]));
  table.add("victim", { characteristics, ...system }, { items: [talent("toughnessBonus", 30), ...items], ...token });
  return table;
}

export const hurt = (table, given, by = "victim") =>
  table.perform(by, "wound", { wound: JSON.stringify(given), targets: ["victim"] });

export const rowsOf = (card) => (card.outcome.draws ?? []).map(({ row }) => row);
