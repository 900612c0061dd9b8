import { read, roster, say, type Rule } from "../core/rule.ts";
import { about, amountOf, enact, verb, withVariables, type Scope } from "../core/scope.ts";
import { field, type Consequence } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { modelsLeft } from "../wargame/casualties.ts";
import { unitOf, type Unit } from "./psyker.ts";
import { shielded } from "./shields.ts";

function* affect(steps: Consequence[], scope: Scope): Rule {
  if (!(yield* shielded(scope))) yield* enact(steps, scope);
}

/** The tokens that hold the models nearest to the caster. */
function nearestModels(members: Unit[], most: number, caster: string, view: WorldView): Unit[] {
  const away = ({ uuid }: Unit): number => view.distance(caster, uuid) ?? 0;
  const nearest: Unit[] = [];
  let models = 0;
  for (const member of members.toSorted((first, second) => away(first) - away(second))) {
    if (models < most) nearest.push(member);
    models += modelsLeft(member.system);
  }
  return nearest;
}

/** The subject and every other token of its unit, but for those with a trait that spares them. */
export const withUnit = verb({
  fields: {
    spared: field.list(field.term("traits", { required: true })),
    mostModels: field.optionalNumber(1, 1000),
    then: field.consequences(),
  },
  selects: "actors",
  *run({ spared, mostModels, then }, scope) {
    const { caster, subject } = scope;
    const members = yield* read("members", subject, (_, view) =>
      nearestModels(unitOf(subject, view), mostModels ?? Infinity, caster, view)
        .map(({ uuid }) => uuid)
        .filter((uuid) => uuid === subject || !spared.some((trait) => hasTrait(uuid, trait, scope, view))),
    );
    for (const member of members) {
      yield* member === subject ? enact(then, scope) : about(member, affect(then, { ...scope, subject: member }));
    }
  },
});

/** Deals a number out among the targets as evenly as it will go. Each has its part as `@share`. */
export const shareOut = verb({
  fields: { count: field.formula("1"), then: field.consequences() },
  selects: "actors",
  aimed: () => true,
  *run({ count, then }, scope) {
    const total = yield* amountOf(count, scope, label("hits"));
    const ticked = yield* roster(scope.targets);
    if (!ticked.length) yield* say(t("card.noTarget"), "gm");
    for (const [index, subject] of ticked.entries()) {
      const share = Math.ceil((total - index) / ticked.length);
      if (share > 0) yield* about(subject, affect(then, withVariables({ ...scope, subject }, { share })));
    }
  },
});
