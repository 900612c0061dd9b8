import { action, type Call } from "../core/action.ts";
import { itemsOf, type Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { change, dice, loadItem, newId, read, report, say, show, type Rule } from "../core/rule.ts";
import { about, amountOf, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { strike } from "../wargame/hits.ts";
import { warnOfRange } from "../wargame/range.ts";
import { rodsOf } from "./augment.ts";
import { dispelFrom, wounding } from "./maintain.ts";
import { abilitiesOf, checkAble, isPsyker, spend, type Unit } from "./psyker.ts";
import { checkFree, checkPoints } from "./restrictions.ts";
import { ABILITY, WARGEAR, type Ability, type GeminiUnit, type UnitData, type Wargear } from "./shapes.ts";
import { checkActions, recording, turnOf } from "./turn.ts";

const MOST_STRENGTH = 10;
const DRAWING_ACTIONS = 2;

const gearIn = (draft: UnitData, id: string): Wargear =>
  itemsOf<Wargear>(draft, WARGEAR).find((item) => item.id === id)?.system ?? refuse("refusal.itemGone");

/** A weapon with a Grey Knight's profile channels points for nobody else. */
export function wieldedBy(actor: Unit, gear: Wargear): Wargear["blow"] & { channels: boolean } {
  const attuned = gear.greyKnightBlow.strength !== "";
  const own = attuned && actor.system.greyKnight;
  return {
    ...(own ? gear.greyKnightBlow : gear.blow),
    channels: gear.forceWeapon && isPsyker(actor) && own === attuned,
  };
}

type Blow = Call<GeminiUnit, Wargear, { blowsLanded: number; channelled: number }>;

function checkFlight({ actor, item, stage, targets }: Blow, range: number): void {
  const { name, id } = item;
  if (!isPsyker(actor)) refuse("gemini.refusal.psykersOnly", { name });
  checkFree(actor, stage);
  if (actor.statuses.includes("routed")) refuse("gemini.refusal.unable", { name: actor.name, status: label("routed") });
  const beyond = (uuid: string): boolean =>
    stage.distance(actor.uuid, uuid) !== null && !stage.inRange(actor.uuid, uuid, range);
  if (targets.some(beyond)) refuse("gemini.refusal.tether", { name, range });
  const turn = turnOf(actor, stage);
  if (turn.count(`flight ${id}`) >= turn.actions.max)
    refuse("gemini.refusal.flights", { name, count: turn.actions.max });
}

/** Blows that the players have already rolled to hit. It is not an ability, and takes no Psi-test. */
export const strikeBlow = action<GeminiUnit, Wargear>()({
  options: { blowsLanded: field.number(1, 1, 20), channelled: field.number(0, 0, MOST_STRENGTH) },
  item: WARGEAR,
  plan({ actor, item, stage, targets, options }) {
    const { name, id, system } = item;
    const { channels, ...blow } = wieldedBy(actor, system);
    if (!blow.strength) refuse("refusal.wrongItem", { name });
    if (targets.length !== 1) refuse("gemini.refusal.oneTarget", { name });
    if (options.channelled && !channels) refuse("gemini.refusal.noChannel", { name });
    const { forceWeapon, dispelsAuras, controlRange } = system;
    const drains = channels ? abilitiesOf(actor).filter((ability) => ability.system.needsForceWeapon) : [];
    const period = controlRange === null ? null : turnOf(actor, stage).period;
    return {
      ...blow,
      ...options,
      id,
      period,
      forceWeapon,
      dispelsAuras,
      controlRange,
      drains: drains.map(({ name }) => name),
    };
  },
  check(call) {
    const { actor, item, stage, targets, options } = call;
    const { controlRange, carried, blow } = item.system;
    checkAble(actor);
    if (!carried) refuse("gemini.refusal.notCarried", { name: item.name });
    if (actor.statuses.includes("astralForm"))
      refuse("gemini.refusal.unable", { name: actor.name, status: label("astralForm") });
    if (targets.some((uuid) => stage.actor(uuid).statuses.includes("inStasis"))) {
      refuse("gemini.refusal.shielded", { name: item.name, shield: t("gemini.shield.stasis") });
    }
    const plain = blow.strength === "@strength" && blow.ap === null;
    if (controlRange !== null) checkFlight(call, controlRange);
    else if (actor.statuses.includes("hammerhand") && !plain) refuse("gemini.refusal.hammerhand", { name: item.name });
    if (options.channelled) checkFree(actor, stage);
    checkPoints(actor, options.channelled);
  },
  prompt: ({ actor, item, options }) => ({
    fields: ["blowsLanded", ...(wieldedBy(actor, item.system).channels ? ["channelled"] : [])],
    terms: [],
    figures: [{ label: t("gemini.leftAfter"), value: Math.max(0, actor.system.psiPoints.value - options.channelled) }],
    warnings: [],
  }),
  *run(blow, scope) {
    const { channelled: count, ap } = blow;
    const record = yield* recording(blow.period, `flight ${blow.id}`);
    yield* change<GeminiUnit>(scope.caster, count ? t("gemini.change.spent", { count }) : null, (draft) => {
      record(draft);
      spend(draft, count);
    });
    yield* warnOfRange(blow.controlRange, scope);
    const strength = Math.min(MOST_STRENGTH, (yield* amountOf(blow.strength, scope)) + count);
    yield* report({ strength, ap });

    function* land(struck: Scope): Rule {
      if (blow.dispelsAuras) yield* dispelFrom(["protectiveAura"], struck);
      const daemon = yield* read(struck.subject, ({ system }: Unit) => system.unitKind === "daemon");
      const invulnerablePenalty = Number(daemon && blow.forceWeapon);
      const volley = { count: blow.blowsLanded, strength, ap, saves: "anySave", invulnerablePenalty } as const;
      const wounds = yield* wounding(strike(volley, struck), struck);
      if (wounds && blow.drains.length) yield* say(t("gemini.mayFollow", { names: blow.drains }));
    }
    for (const subject of scope.targets) yield* about(subject, land({ ...scope, subject }));
  },
});

export const drawFromRod = action<GeminiUnit, Wargear>()({
  options: { pointsDrawn: field.optionalNumber(1, 1000) },
  item: WARGEAR,
  plan({ actor, item, stage, options }) {
    const { value, max } = actor.system.psiPoints;
    const { name, id, system } = item;
    if (value >= max) refuse("gemini.refusal.full", { name: actor.name });
    if (!system.storedPoints.value) refuse("gemini.refusal.empty", { name });
    const count = Math.min(options.pointsDrawn ?? Infinity, max - value, system.storedPoints.value);
    return { id, name, count, period: turnOf(actor, stage).period };
  },
  check({ actor, item, stage }) {
    checkFree(actor, stage);
    if (!item.system.carried) refuse("gemini.refusal.notCarried", { name: item.name });
    if (!rodsOf(actor).some(({ id }) => id === item.id)) refuse("gemini.refusal.drained", { name: item.name });
    checkActions(actor, turnOf(actor, stage), DRAWING_ACTIONS);
  },
  prompt: ({ item }) => ({
    fields: ["pointsDrawn"],
    terms: [],
    figures: [{ label: label("storedPoints"), value: item.system.storedPoints.value }],
    warnings: [],
    confirm: label("drawFromRod"),
  }),
  *run({ id, name, count, period }, { caster }) {
    const record = yield* recording(period, ...Array<"action">(DRAWING_ACTIONS).fill("action"));
    yield* change<GeminiUnit>(caster, t("gemini.change.drew", { count, name }), (draft) => {
      const [{ storedPoints }, { psiPoints }] = [gearIn(draft, id), draft.system];
      const drawn = Math.max(0, Math.min(count, storedPoints.value, psiPoints.max - psiPoints.value));
      record(draft);
      storedPoints.value -= drawn;
      psiPoints.value += drawn;
    });
  },
});

export const unprepared = ({ system }: Item<Wargear>): boolean =>
  !system.prepared && (system.chargeRoll !== "" || system.mayTeach.ability !== "");

export type Preparation = Pick<Item, "id" | "name"> & Pick<Wargear, "chargeRoll" | "mayTeach">;

export const preparationOf = ({ id, name, system: { chargeRoll, mayTeach } }: Item<Wargear>): Preparation => ({
  ...{ id, name, chargeRoll, mayTeach },
});

/** Whether a D100 comes up at or under a chance. A certainty is not rolled. */
export function* succeeds(chance: number, name: Text): Rule<boolean> {
  if (chance <= 0 || chance >= 100) return chance >= 100;
  const { faces, total } = yield* dice(1, 100);
  const target = { label: t("wargame.atMost"), value: chance };
  yield* show({ kind: "roll", label: name, faces, terms: [], total, target, success: total <= chance });
  return total <= chance;
}

function* teach({ ability, percentChance, extraPoints }: Wargear["mayTeach"], { caster }: Scope): Rule {
  const item = { ...(yield* loadItem<Ability>(ability, ABILITY)), id: yield* newId() };
  const learns = (actor: Unit): boolean =>
    isPsyker(actor) && !abilitiesOf(actor).some(({ name }) => name === item.name);
  if (!(yield* read(caster, learns)) || !(yield* succeeds(percentChance, item.name))) return;
  yield* change<GeminiUnit>(caster, t("gemini.change.bought", { name: item.name, points: extraPoints }), (draft) => {
    draft.items.push(item);
    draft.system.extraPoints += extraPoints;
  });
}

/** Rolls a rod's charge, and for the ability that a weapon may bring with it. */
export function* prepare({ id, name, chargeRoll, mayTeach }: Preparation, scope: Scope): Rule {
  const count = Math.max(0, yield* amountOf(chargeRoll, scope, name));
  if (mayTeach.ability) yield* teach(mayTeach, scope);
  yield* change<GeminiUnit>(scope.caster, chargeRoll ? t("gemini.change.charged", { name, count }) : null, (draft) => {
    const gear = gearIn(draft, id);
    gear.prepared = true;
    if (chargeRoll) gear.storedPoints = { value: count, max: count };
  });
}

export const prepareWargear = action<GeminiUnit, Wargear>()({
  options: {},
  item: WARGEAR,
  plan: ({ item }) => preparationOf(item),
  check({ item }) {
    if (!unprepared(item)) refuse("gemini.refusal.prepared", { name: item.name });
  },
  run: prepare,
});
