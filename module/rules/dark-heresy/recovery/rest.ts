import { action, type Call } from "../../core/action.ts";
import { combatOf, type Moment } from "../../core/clock.ts";
import { iconPath } from "../../core/ids.ts";
import { beginEffect, endEffects } from "../../core/lasting.ts";
import { forEachMember, partyOf } from "../../core/party.ts";
import { refuse } from "../../core/refusal.ts";
import { report, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Figure } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { membersOf } from "../party.ts";
import { choiceOf, type Character, type CharacterData } from "../shapes.ts";
import { canNurse, careTarget, healingOf, HOURS_IN, patientsOf, spellOf, type Regimen } from "./convalescence.ts";
import { stateOf } from "./health.ts";
import { HOUR, isResting, REST, type Resting } from "./resting.ts";

const LONGEST_DAYS = 366;
/** These go on doing harm while the party rests. */
const PRESSING = ["bloodLoss", "onFire", "suffocating"];

/** In place of a carer's UUID: whoever in the party is most skilled, if anyone is. */
const BEST = "best";

const options = {
  count: field.number(1, 1, 10_000),
  timeUnit: choiceOf(HOURS_IN),
  bedRest: field.flag(true),
  carer: field.text(BEST),
  carerFate: field.flag(),
};
type Asked = Pick<Call<CharacterData, unknown, Data<typeof options>>, "options" | "targets" | "view">;

const regimenOf = (call: Asked): Regimen => ({
  bedRest: call.options.bedRest,
  carer: call.options.carer === BEST ? (medicsOf(call)[0]?.uuid ?? "") : call.options.carer,
  ...(call.options.carerFate && { carerFate: true }),
  // The order decides between patients who are as badly hurt, so it must not depend on how they were targeted.
  ward: partyOf(call).sort(),
});

const spanOf = ({ options: { count, timeUnit } }: Asked): Text => t(`dh.rest.span.${timeUnit}`, { count });

/** Those of the party who could give care, the most skilled first. */
const medicsOf = (call: Asked): Character[] =>
  membersOf(call)
    .filter(canNurse)
    .sort((first, second) => careTarget(second) - careTarget(first));

function prospectOf(actor: Character, regimen: Regimen, view: WorldView): Figure {
  const [name, state] = [view.nameOf(actor.uuid), stateOf(actor)];
  if (state === "unhurt") return { label: name, value: label(state) };
  const tended = patientsOf(regimen, view).includes(actor.uuid);
  const amount = healingOf(actor, { inBed: regimen.bedRest, tended }, view);
  if (!amount) return { label: name, value: t("dh.rest.wontHeal"), tone: "bad" };
  const rate = { amount, count: spellOf(actor, view) / HOURS_IN.days };
  return { label: name, value: tended ? t("dh.rest.tendedRate", rate) : t("dh.rest.rate", rate) };
}

function* beginRest(hours: number, regimen: Regimen, span: Text, outer: Scope): Rule {
  const name = label(regimen.bedRest ? "bedRest" : REST);
  const scope = { ...outer, origin: { identifier: REST, name, img: iconPath("night-sleep") } };
  yield* endEffects(scope, isResting);
  yield* beginEffect(scope, t("change.effect", { what: [name], duration: span }), ({ clock }): Partial<Resting> => {
    const after = (count: number): Moment => ({ time: clock.now + count * HOUR, anchor: null, edge: "start" });
    return { ends: after(hours), brokenBy: ["dead"], dismissible: true, data: { regimen, nextHour: after(1) } };
  });
}

/** It only sends the party to rest. The healing comes from the time that then passes; see `resting.ts`. */
export const rest = action<CharacterData>()({
  options,
  gm: true,
  icon: "night-sleep",
  title: (call) => t("dh.rest.title", { span: spanOf(call) }),
  plan(call) {
    const { view, options: given } = call;
    const hours = given.count * HOURS_IN[given.timeUnit];
    if (hours > LONGEST_DAYS * HOURS_IN.days) refuse("dh.refusal.restTooLong");
    const regimen = regimenOf(call);
    const { carer } = regimen;
    if (carer && !(view.stored(carer) && canNurse(view.actor(carer)))) refuse("dh.refusal.noCarer");
    return { hours, regimen, span: spanOf(call) };
  },
  check(call) {
    const fighter = partyOf(call).find((uuid) => combatOf(call.view.clock, uuid));
    if (fighter) refuse("dh.refusal.restInCombat", { name: call.view.nameOf(fighter) });
  },
  prompt(call) {
    const { view } = call;
    const [members, regimen] = [membersOf(call), regimenOf(call)];
    const hasFate = members.some(({ uuid, system }) => uuid === regimen.carer && system.fate.value > 0);
    const carers = medicsOf(call).map(({ uuid }, rank) => ({ value: rank ? uuid : BEST, label: view.nameOf(uuid) }));
    const dangersTo = ({ uuid, statuses }: Character): Text[] =>
      PRESSING.filter((status) => statuses.includes(status)).map((status) =>
        t("dh.rest.pressing", { name: view.nameOf(uuid), status: label(status) }),
      );
    return {
      fields: ["count", "timeUnit", "bedRest", ...(carers.length ? ["carer"] : []), ...(hasFate ? ["carerFate"] : [])],
      choices: { carer: [...carers, { value: "", label: t("dh.rest.noCarer") }] },
      terms: [],
      figures: members.map((member) => prospectOf(member, regimen, view)),
      warnings: members.flatMap(dangersTo),
      confirm: label(REST),
    };
  },
  *run({ hours, regimen, span }, scope) {
    yield* forEachMember(regimen.ward, scope, (own) => beginRest(hours, regimen, span, own));
    yield* report({ elapses: hours * HOUR });
  },
});
