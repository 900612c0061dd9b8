import { action } from "../core/action.ts";
import { refuse } from "../core/refusal.ts";
import { change, dice, report, show } from "../core/rule.ts";
import { field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { maintainedBy } from "./maintain.ts";
import { abilitiesOf, adjust, checkAble } from "./psyker.ts";
import type { GeminiUnit } from "./shapes.ts";
import { checkIdle, checkOwnTurn, drawnAbility, recording, takesTheTurn, turnOf } from "./turn.ts";

export const rest = action<GeminiUnit>()({
  options: {},
  icon: "meditation",
  title: () => t("gemini.rest"),
  plan: ({ actor, view }) => ({ period: turnOf(actor, view).period }),
  check({ actor, view }) {
    const turn = turnOf(actor, view);
    const { system } = actor;
    checkAble(actor);
    checkIdle(actor, turn);
    if (turn.count("rest")) refuse("gemini.refusal.rested");
    if (system.psiPoints.value >= system.psiPoints.max) refuse("gemini.refusal.full");
    const draining = maintainedBy(actor.uuid, view).find(({ data }) => data.upkeep > 0);
    if (draining) refuse("gemini.refusal.restMaintaining", { name: draining.name });
  },
  *run({ period }, scope) {
    const record = yield* recording(period, "idle", "rest");
    yield* adjust("psiPoints", 1, scope);
    yield* change(scope.caster, t("gemini.change.idle"), record);
  },
});

/** For a psyker who does not choose which ability to use. */
export const drawAbility = action<GeminiUnit>()({
  options: {},
  icon: "perspective-dice-six-faces-random",
  plan({ actor, view }) {
    const abilities = abilitiesOf(actor).flatMap(({ id, name, system }) => (takesTheTurn(system) ? { id, name } : []));
    if (!abilities.length) refuse("gemini.refusal.nothingToDraw");
    return { abilities, turn: turnOf(actor, view).period };
  },
  check({ actor, view }) {
    const turn = turnOf(actor, view);
    const drawn = drawnAbility(actor, turn);
    checkOwnTurn(turn);
    if (drawn) refuse("gemini.refusal.notDrawn", { name: drawn.name });
  },
  *run({ abilities, turn }, { caster }) {
    const { faces, total } = yield* dice(1, abilities.length);
    const { id, name } = abilities[total - 1] ?? refuse("refusal.itemGone");
    yield* show({ kind: "amount", label: t("gemini.die", { sides: abilities.length }), faces, total });
    yield* report({ drawn: id });
    yield* change<GeminiUnit>(caster, t("gemini.change.drawn", { name }), ({ system }) => {
      system.drawn = { item: id, turn };
    });
  },
});

/** A campaign's reward or penalty. */
export const changeMaximum = action<GeminiUnit>()({
  options: { amount: field.number(1, -1000, 1000) },
  gm: true,
  plan: ({ options }) => options,
  prompt: () => ({ fields: ["amount"], terms: [], figures: [], warnings: [], confirm: label("changeMaximum") }),
  run: ({ amount }, scope) => adjust("psiMaximum", amount, scope),
});
