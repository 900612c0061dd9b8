import { read, say } from "../../core/rule.ts";
import { verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { disciplinesOf, powersIn } from "../powers/psyker.ts";
import type { Character } from "../shapes.ts";

const yesOrNo = (holds: boolean): Text => label(holds ? "yes" : "no");
const orNone = (list: Text[]): Text | Text[] => (list.length ? list : t("dh.fact.none"));

function healthOf({ system: { wounds, critical } }: Character): Text {
  if (critical) return t("dh.fact.critical");
  return t(wounds.value < wounds.max ? "dh.fact.hurt" : "dh.fact.unhurt");
}

const FACTS = {
  wounds: ({ system }) => t("dh.fact.outOf", { ...system.wounds }),
  health: healthOf,
  kind: ({ system }) => label(system.kind),
  fatigue: ({ system }) => system.fatigue,
  insanity: ({ system }) => system.insanity,
  corruption: ({ system }) => system.corruption,
  tainted: ({ system }) => yesOrNo(system.corruption > 0),
  psyker: ({ system }) => yesOrNo(system.psyRating > 0),
  psyRating: ({ system }) => system.psyRating,
  disciplines: (actor) => orNone(disciplinesOf(actor).map(label)),
  minor: (actor) => orNone(powersIn(actor, "minor").map(({ name }) => name)),
} satisfies Record<string, (actor: Character) => Text | Text[] | number>;

type Fact = keyof typeof FACTS;

/** Puts these facts from the subject's sheet on the card. */
export const describe = verb({
  fields: { facts: field.list(field.choice(...(Object.keys(FACTS) as [Fact, ...Fact[]]))) },
  *run({ facts }, { subject }) {
    const lines = yield* read("facts", subject, (actor: Character) =>
      facts.map((fact) => t("dh.fact.line", { fact: label(fact), value: FACTS[fact](actor) })),
    );
    if (lines.length) yield* say(t("dh.fact.list", { facts: lines }));
  },
});
