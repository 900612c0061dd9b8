import type { Actor } from "../core/actor.ts";
import { evaluate } from "../core/formula.ts";
import { applying, effectModifiers, sumOf } from "../core/modifiers.ts";
import { oddsOf } from "../core/odds.ts";
import { ANYONE } from "../core/rehearsal.ts";
import { dice, read, say, show, type Pool, type Rule } from "../core/rule.ts";
import { amountOf, enact, variablesIn, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { afflict } from "../core/verbs/lasting.ts";
import { wound } from "./casualties.ts";
import { characteristic, saveOf, SAVES, type Save } from "./characteristics.ts";
import type { Unit } from "./profile.ts";
import { diceFor } from "./tests.ts";

/** The wound chart: the roll that wounds, or null when none can. */
export function toWound(strength: number, toughness: number): number | null {
  const shortfall = toughness - strength;
  return shortfall > 3 || strength < 1 ? null : Math.max(2, Math.min(6, 4 + shortfall));
}

/** Shows dice that each succeed on `needs` or more, and gives how many did. */
export function* successes(name: Text, needs: number, { faces }: Pool): Rule<number> {
  const mark = [1, 2, 3, 4, 5, 6].filter((face) => face >= needs);
  const total = faces.filter((face) => face >= needs).length;
  yield* show({ kind: "roll", label: t("wargame.needs", { name, needs }), faces, mark, terms: [], total });
  return total;
}

const savesAllowed = field.choice("anySave", "noArmourSave", "noSave");

export interface Volley {
  count: number;
  /** Null wounds without a roll. */
  strength: number | null;
  /** Armour that needs this roll or more gives no save. */
  ap: number | null;
  saves: typeof savesAllowed.initial;
  /** How much harder it makes an invulnerable save. */
  invulnerablePenalty?: number;
}

interface Defence {
  vehicle: boolean;
  toughness: number;
  save: { kind: Save; needs: number } | null;
}

function defenceOf(actor: Actor<Unit>, { ap, saves, invulnerablePenalty = 0 }: Volley): Defence {
  const allowed = SAVES.flatMap((kind) => {
    const needs = (saveOf(actor, kind) ?? Infinity) + (kind === "invulnerableSave" ? invulnerablePenalty : 0);
    if (needs > 6 || saves === "noSave") return [];
    if (saves === "noArmourSave" && kind !== "invulnerableSave") return [];
    return kind === "armourSave" && ap !== null && ap <= needs ? [] : [{ kind, needs }];
  });
  const [save = null] = allowed.toSorted((first, second) => first.needs - second.needs);
  return { vehicle: actor.system.unitKind === "vehicle", toughness: characteristic(actor, "toughness"), save };
}

/** Takes hits on the subject through wounding, its best save and casualties. Gives the wounds that were not saved. */
export function* strike(volley: Volley, scope: Scope): Rule<number> {
  const { count, strength, ap } = volley;
  const { subject, caster } = scope;
  if (count < 1) return 0;
  const { vehicle, toughness, save } = yield* read<Unit, Defence>("defence", subject, (actor) =>
    defenceOf(actor, volley),
  );
  if (strength !== null)
    yield* say(t(ap === null ? "wargame.hits" : "wargame.hitsAp", { count, strength, ap: ap ?? 0 }));
  if (vehicle) {
    yield* say(t("wargame.vehicle"));
    yield* afflict("vehicleHit", scope, true);
    return 0;
  }

  let wounds = count;
  if (strength !== null) {
    const needs = toWound(strength, toughness);
    if (needs === null) yield* say(t("wargame.tooTough", { toughness }));
    wounds = needs === null ? 0 : yield* successes(t("wargame.toWound"), needs, yield* dice(count, 6));
  }
  if (wounds && save) {
    const prompt = t("wargame.takeSaves", { count: wounds, save: label(save.kind), needs: save.needs });
    const pool = yield* diceFor(subject === caster ? null : subject, wounds, prompt);
    wounds -= yield* successes(label(save.kind), save.needs, pool);
  }
  if (!wounds) yield* say(t("wargame.unharmed"));
  yield* wound(wounds, scope, strength !== null && strength >= 2 * toughness);
  return wounds;
}

const bonusTo = (stat: string, actor: Actor<Unit>): number => sumOf(applying(effectModifiers(actor), stat));

function* neededToHit({ caster, subject }: Scope): Rule<number> {
  const skill = yield* read<Unit, number>(
    "skill",
    caster,
    (actor) => characteristic(actor, "ballisticSkill") + bonusTo("toHitRolls", actor),
  );
  const exposure =
    subject === ANYONE ? 0 : yield* read<Unit, number>("exposure", subject, (actor) => bonusTo("toBeHit", actor));
  return Math.max(2, 7 - skill - exposure);
}

function* aim(shots: number, scope: Scope): Rule<number> {
  const needs = yield* neededToHit(scope);
  const landed = yield* successes(t("wargame.toHit"), needs, yield* dice(shots, 6));
  if (!landed) yield* say(t("wargame.missed"));
  return landed;
}

/** Hits on the subject. With no Strength they wound without a roll. `ifWounded` follows an unsaved wound. */
export const hits = verb({
  fields: {
    count: field.formula("1"),
    strength: field.formula(),
    ap: field.formula(),
    rollToHit: field.flag(),
    savesAllowed,
    ifWounded: field.consequences(),
  },
  *toHit({ count, rollToHit }, scope) {
    if (!rollToHit || !count.trim()) return undefined;
    const variables = yield* variablesIn(count, scope);
    const needs = yield* neededToHit(scope);
    const { miss } = oddsOf(() => dice(1, 6), { miss: ({ total }) => total < needs });
    return oddsOf(() => evaluate(count, variables), { hit: ({ total }) => 1 - miss ** Math.max(0, total) }).hit;
  },
  *run(step, scope) {
    const shots = yield* amountOf(step.count, scope, label(step.rollToHit ? "shots" : "hits"));
    const count = step.rollToHit ? yield* aim(shots, scope) : shots;
    const strength = step.strength ? yield* amountOf(step.strength, scope, label("strength")) : null;
    const ap = step.ap ? yield* amountOf(step.ap, scope, label("ap")) : null;
    if (yield* strike({ count, strength, ap, saves: step.savesAllowed }, scope)) yield* enact(step.ifWounded, scope);
  },
});
