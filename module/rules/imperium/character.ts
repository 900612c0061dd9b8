import { itemsOf, type Actor, type ActorData, type Item } from "../core/actor.ts";
import type { Variables } from "../core/formula.ts";
import { slugify } from "../core/ids.ts";
import { applying, effectModifiers, modified } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import type { Data } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label } from "../core/text.ts";
import { characteristics, type ability, type character, type power, type settings } from "./ruleset.ts";

export type System = Data<typeof character>;
export type Character = Actor<System>;
export type PowerSystem = Data<typeof power>;
export type Power = Item<PowerSystem>;
export type Ability = Item<Data<typeof ability>>;
export type Characteristic = keyof typeof characteristics;

export const CHARACTERISTICS = Object.keys(characteristics) as Characteristic[];

export const settingsOf = ({ world }: WorldView): Data<typeof settings> => world.settings as Data<typeof settings>;

export const isCharacteristic = (stat: string): stat is Characteristic => Object.hasOwn(characteristics, stat);

/** With every modifier, and less any Willpower that has been lost. */
export function current(actor: Character, stat: Characteristic | "armour"): number {
  const { system } = actor;
  const base = stat === "armour" ? system.armour : system.characteristics[stat];
  const lost = stat === "willpower" ? system.lostWillpower : 0;
  return Math.max(0, Math.floor(modified(base, applying(effectModifiers(actor), stat))) - lost);
}

export const bonus = (actor: Character, stat: Characteristic): number => Math.floor(current(actor, stat) / 10);

export const variablesOf = (actor: Character): Variables => ({
  ...Object.fromEntries(CHARACTERISTICS.map((stat) => [stat, current(actor, stat)])),
  wb: bonus(actor, "willpower"),
  insanity: actor.system.insanity,
});

export const powersOf = (actor: ActorData): Power[] => itemsOf(actor, "imperiumPower");

export const abilitiesOf = (actor: ActorData, ...kinds: Ability["system"]["ability"][]): Ability[] =>
  itemsOf<Ability["system"]>(actor, "imperiumAbility").filter(
    ({ system }) => !kinds.length || kinds.includes(system.ability),
  );

export const has = (actor: ActorData, ...kinds: Ability["system"]["ability"][]): boolean =>
  abilitiesOf(actor, ...kinds).length > 0;

/** A GM may type a discipline of their own, in whatever case. */
export const disciplineOf = ({ system }: Power | Ability): string => slugify(system.discipline);

/** Conditions that stop casting and nullifying, and break off a ritual. */
export const INCAPACITATING = ["dead", "unconscious", "stunned", "chaosSpawn"];

export function checkAble({ statuses }: Character): void {
  const status = INCAPACITATING.find((one) => statuses.includes(one));
  if (status) refuse("imperium.refusal.unable", { status: label(status) });
}
