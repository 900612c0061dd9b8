import { action, type Call } from "../core/action.ts";
import { refuse } from "../core/refusal.ts";
import { change, read, report, say, type Rule } from "../core/rule.ts";
import { about, amountOf, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { t } from "../core/text.ts";
import { strike } from "../wargame/hits.ts";
import { checkAim, warnOfRange } from "../wargame/range.ts";
import { dispelFrom, wounding } from "./maintain.ts";
import { gainOpenings } from "./openings.ts";
import { abilitiesOf, checkAble, isPsyker, isWounded, refuseWhile, spend, spentText, type Unit } from "./psyker.ts";
import { checkFree, checkPoints, checkReach } from "./restrictions.ts";
import { WARGEAR, type GeminiUnit, type Wargear } from "./shapes.ts";
import { checkStirring, recording, turnOf, type Deed } from "./turn.ts";
import { wieldedBy } from "./wargear.ts";

const MOST_STRENGTH = 10;
/** House: in inches, as for a touch. */
const REACH = 2;

type Blow = Call<GeminiUnit, Wargear, { blowsLanded: number; channelled: number }>;

function checkFlight({ actor, item, view, targets }: Blow, range: number): void {
  const { name, id } = item;
  if (!isPsyker(actor)) refuse("gemini.refusal.psykersOnly", { name });
  checkFree(actor, view);
  refuseWhile(actor, "routed");
  const beyond = (uuid: string): boolean =>
    view.distance(actor.uuid, uuid) !== null && !view.inRange(actor.uuid, uuid, range);
  if (targets.some(beyond)) refuse("gemini.refusal.tether", { name, range });
  const turn = turnOf(actor, view);
  if (turn.count(`flight ${id}`) >= turn.actions.max)
    refuse("gemini.refusal.flights", { name, count: turn.actions.max });
}

/** Blows that the players have already rolled to hit. It is not an ability, and takes no Psi-test. */
export const strikeBlow = action<GeminiUnit, Wargear>()({
  options: { blowsLanded: field.number(1, 1, 20), channelled: field.number(0, 0, MOST_STRENGTH) },
  item: WARGEAR,
  plan({ actor, item, view, targets, options }) {
    const { name, id, system } = item;
    const { channels, ...blow } = wieldedBy(actor, system);
    if (!blow.strength) refuse("refusal.wrongItem", { name });
    if (targets.length !== 1) refuse("gemini.refusal.oneTarget", { name });
    if (options.channelled && !channels) refuse("gemini.refusal.noChannel", { name });
    const { forceWeapon, dispelsAuras, controlRange } = system;
    const drains = channels ? abilitiesOf(actor).filter((ability) => ability.system.needsForceWeapon) : [];
    const { period, own } = turnOf(actor, view);
    const deeds: Deed[] = own ? ["stir"] : [];
    if (controlRange !== null) deeds.push(`flight ${id}`);
    return {
      ...blow,
      ...options,
      deeds,
      period,
      forceWeapon,
      dispelsAuras,
      controlRange,
      drains: drains.map(({ name }) => name),
    };
  },
  check(call) {
    const { actor, item, view, targets, options } = call;
    const { controlRange, carried, blow } = item.system;
    checkAble(actor);
    checkStirring(turnOf(actor, view));
    if (!carried) refuse("gemini.refusal.notCarried", { name: item.name });
    for (const uuid of targets) checkReach(item.name, uuid, view, controlRange !== null);
    const plain = blow.strength === "@strength" && blow.ap === null;
    if (controlRange !== null) checkFlight(call, controlRange);
    else if (actor.statuses.includes("hammerhand") && !plain) refuse("gemini.refusal.hammerhand", { name: item.name });
    else checkAim({ name: item.name, range: REACH, targetSide: "others" }, call);
    if (options.channelled) checkFree(actor, view);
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
    const record = yield* recording(blow.period, ...blow.deeds);
    yield* change<GeminiUnit>(scope.caster, count ? spentText() : null, (draft) => {
      record(draft);
      spend(draft, count);
    });
    yield* warnOfRange(blow.controlRange ?? REACH, scope);
    const strength = Math.min(MOST_STRENGTH, (yield* amountOf(blow.strength, scope)) + count);
    yield* report({ strength, ap });

    function* land(struck: Scope): Rule {
      if (blow.dispelsAuras) yield* dispelFrom(["protectiveAura"], struck);
      const daemon = yield* read("daemon", struck.subject, ({ system }: Unit) => system.unitKind === "daemon");
      const invulnerablePenalty = Number(daemon && blow.forceWeapon);
      const volley = { count: blow.blowsLanded, strength, ap, saves: "anySave", invulnerablePenalty } as const;
      const wounds = yield* wounding(strike(volley, struck), struck);
      if (wounds && blow.drains.length && (yield* read("wounded", struck.subject, isWounded))) {
        yield* say(t("gemini.mayFollow", { names: blow.drains }));
        yield* gainOpenings(wounds, blow.period, struck);
      }
    }
    for (const subject of scope.targets) yield* about(subject, land({ ...scope, subject }));
  },
});
