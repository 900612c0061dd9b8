import { itemsOf, originOf, type ActorData, type Item } from "../../core/actor.ts";
import type { Moment } from "../../core/clock.ts";
import type { Effect } from "../../core/effects.ts";
import { applying, asTerms, type SourcedModifier, type Term } from "../../core/modifiers.ts";
import { fold } from "../../core/spelling.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t } from "../../core/text.ts";
import { DISCIPLINES, type Character, type Power } from "../shapes.ts";
import { bonusOf, settingsOf } from "../statistics.ts";

export const MASTERY = { powers: 10, discount: 5 };
export const MOST_SUSTAINED = 4;
export const UPKEEP_ROUNDS = 10;

/** A power that is being kept going remembers the threshold that it was manifested with. */
export type Sustained = Effect & { data: { threshold: number; discipline: string; upkeep: Moment } };

export const isSustained = (effect: Effect): effect is Sustained => effect.root && "upkeep" in effect.data;

/** Oldest first. */
export const sustainedBy = (uuid: string, view: WorldView): Sustained[] => view.held(uuid).filter(isSustained);

export function sustainPenalty(count: number, view: WorldView): number {
  const { sustainPenalty1, sustainPenalty2, sustainPenalty3, sustainPenalty4 } = settingsOf(view);
  return 0 - ([0, sustainPenalty1, sustainPenalty2, sustainPenalty3][count] ?? sustainPenalty4);
}

export const powersIn = (actor: ActorData, discipline: string): Item<Power>[] =>
  itemsOf<Power>(actor, "dhPower").filter(({ system }) => system.discipline === discipline);

/** A discipline is known by its powers, because a new one always comes with one. */
export const disciplinesOf = (actor: ActorData): string[] =>
  DISCIPLINES.filter((discipline) => powersIn(actor, discipline).length);

/** Two copies of a power count once. A copy that has been renamed is a power of its own. */
export const knownIn = (actor: Character, discipline: string): number =>
  new Set(powersIn(actor, discipline).map(({ name }) => fold(name))).size;

export const discountIn = (actor: Character, discipline: string): number =>
  discipline !== "minor" && knownIn(actor, discipline) >= MASTERY.powers ? MASTERY.discount : 0;

/** What is added to the dice of a Power Roll. `modifiers` are the psyker's for the power's discipline. */
export function powerTerms(actor: Character, modifiers: SourcedModifier[], view: WorldView): Term[] {
  const count = sustainedBy(actor.uuid, view).length;
  return asTerms([
    { label: label("willpowerBonus"), value: bonusOf(actor, "willpower") },
    ...applying(modifiers, "powerRoll"),
    { label: t("dh.term.sustaining", { count }), value: sustainPenalty(count, view) },
  ]);
}

export const isAimed = ({ aimedAt }: Power): boolean => ["friend", "foe", "spot"].includes(aimedAt);

/** Tokens that happen to be targeted mean nothing to a power that is not aimed. */
export function targetsOf(power: Power, caster: string, targeted: string[]): string[] {
  if (!isAimed(power)) return [];
  return !targeted.length && power.aimedAt === "friend" ? [caster] : targeted;
}

/** Whether every slot is taken, by powers that this casting would not replace. */
export const slotsFull = (item: Item<Power>, targets: string[], sustained: Sustained[]): boolean =>
  sustained.length - (replacedBy(item, targets, sustained) ? 1 : 0) >= MOST_SUSTAINED;

/** The earlier casting that this one would take the place of. */
export function replacedBy(item: Item<Power>, targets: string[], sustained: Sustained[]): Sustained | undefined {
  if (item.system.severalCastings) return undefined;
  const aim = targets.toSorted().join();
  const origin = originOf(item);
  return sustained.find(
    (old) => old.origin === origin && old.name === item.name && old.targets.toSorted().join() === aim,
  );
}
