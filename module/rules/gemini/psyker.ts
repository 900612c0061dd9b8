import { itemsOf, type Actor, type ActorData, type Item } from "../core/actor.ts";
import { applying, asTerms, effectModifiers, sumOf, type Term } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { change, type ChangeText, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, signed, t } from "../core/text.ts";
import { adjustField, counterText } from "../core/verbs/harm.ts";
import { mended } from "../wargame/casualties.ts";
import { characteristicTerms } from "../wargame/characteristics.ts";
import { unitTraits } from "../wargame/unit.ts";
import { ABILITY, WARGEAR, type Ability, type GeminiUnit, type UnitData, type Wargear } from "./shapes.ts";

export type Unit = Actor<GeminiUnit>;

const WOUND_PENALTY = -2;
const HELPLESS = ["dead", "unconscious", "stunned", "mindless", "inStasis", "inLimbo"];

export const abilitiesOf = (actor: ActorData): Item<Ability>[] => itemsOf<Ability>(actor, ABILITY);

export const carriedBy = (actor: ActorData): Item<Wargear>[] =>
  itemsOf<Wargear>(actor, WARGEAR).filter(({ system }) => system.carried);

export const isPsyker = (actor: UnitData): boolean => actor.system.psiPoints.max > 0 || abilitiesOf(actor).length > 0;

/** A squad's casualties do not count: only a hurt model that is still standing does. */
export const isWounded = ({ system }: UnitData): boolean =>
  system.wounds.value > 0 && system.wounds.value < mended(system);

export const isHelpless = ({ statuses }: Unit): boolean => statuses.some((status) => HELPLESS.includes(status));

/** No refusal names an actor, because the card shows one that a GM has overridden to everyone. */
export function refuseWhile({ statuses }: Unit, ...barred: string[]): void {
  const status = statuses.find((held) => barred.includes(held));
  if (status) refuse("gemini.refusal.unable", { status: label(status) });
}

/** A mind in astral form can still defend itself, but its body lies senseless. */
export const checkAble = (actor: Unit): void => refuseWhile(actor, ...HELPLESS, "astralForm");

export const traitsOf = (actor: Unit): string[] => [
  ...unitTraits(actor),
  actor.system.morale,
  ...(isPsyker(actor) ? ["psyker"] : []),
  ...(isWounded(actor) ? ["wounded"] : []),
];

/** Null when it takes no Psi-points at all, in which case fatigue does not count either. */
export const costOf = ({ system }: UnitData, ability: Ability): number | null =>
  system.spendsPoints ? ability.psiCost : null;

export const testingOf = ({ system }: UnitData, ability: Ability): GeminiUnit["psiTests"] =>
  ability.psiTest ? system.psiTests : "testsWaived";

/** The lower of Leadership and the Psi-points held, less 2 for a wound. */
export function psiTestTerms(actor: Unit, ability: Ability): Term[] {
  const leadership = characteristicTerms(actor, "leadership");
  const { value } = actor.system.psiPoints;
  const fatigue = costOf(actor, ability) === null ? 0 : Math.min(0, value - sumOf(leadership));
  return [
    ...leadership,
    ...asTerms([
      { label: t("gemini.fatigue", { count: value }), value: fatigue },
      { label: label("wounded"), value: isWounded(actor) ? WOUND_PENALTY : 0 },
      ...applying(effectModifiers(actor), "psiTest"),
    ]),
  ];
}

const unitKey = ({ system }: UnitData): string => system.unitName.trim().toLowerCase();

/** An actor, and those on its side that share its unit name. */
export function unitOf(uuid: string, view: WorldView): Unit[] {
  const actor = view.actor<GeminiUnit>(uuid);
  const key = unitKey(actor);
  if (!key) return [actor];
  const others = view.world
    .present()
    .filter((other) => other !== uuid && view.among("allies", uuid, other) && view.alive(other));
  return [actor, ...others.map((other) => view.actor<GeminiUnit>(other)).filter((other) => unitKey(other) === key)];
}

export function spend({ system }: UnitData, points: number): void {
  system.psiPoints.value = Math.max(0, system.psiPoints.value - points);
}

/** Says how many points really went. A GM's override, or a card applied again, can ask for more than there are. */
export const spentText =
  (key = "gemini.change.spent"): ChangeText<GeminiUnit> =>
  (before, after) =>
    t(key, { count: before.psiPoints.value - after.psiPoints.value });

/** For `Rules.adjust`. A higher maximum gives no points; a lower one takes those above it. */
export function* adjust(counter: string, amount: number, scope: Scope): Rule {
  if (counter !== "psiMaximum") return yield* adjustField(counter, amount, scope);
  const text = counterText<GeminiUnit>(counter, ({ psiPoints }) => psiPoints.max);
  yield* change<GeminiUnit>(scope.subject, text, ({ system: { psiPoints } }) => {
    psiPoints.max = Math.max(0, psiPoints.max + amount);
  });
  const lost: ChangeText<GeminiUnit> = ({ psiPoints: { value, max } }) =>
    value > max ? t("change.counter", { counter: label("psiPoints"), amount: signed(max - value) }) : null;
  yield* change<GeminiUnit>(scope.subject, lost, ({ system: { psiPoints } }) => {
    psiPoints.value = Math.min(psiPoints.value, psiPoints.max);
  });
}
