import { commonActor, commonItem, type Actor } from "../core/actor.ts";
import { field, meter, type Data, type Field } from "../core/shape.ts";
import { ability, modifiers } from "./shapes-traits.ts";
import type { LogEntry } from "./career/entry.ts";
import { recovery, recoverySettings } from "./shapes-recovery.ts";
import { carried } from "./shapes-weapons.ts";

export { hit, weapon, type Hit, type Weapon } from "./shapes-weapons.ts";

export const CHARACTERISTICS = [
  "weaponSkill",
  "ballisticSkill",
  "strength",
  "toughness",
  "agility",
  "intelligence",
  "perception",
  "willpower",
  "fellowship",
] as const;
export const LOCATIONS = ["head", "body", "rightArm", "leftArm", "rightLeg", "leftLeg"] as const;
/** Minor powers belong to none of these. */
export const DISCIPLINES = ["biomancy", "divination", "pyromancy", "telekinetics", "telepathy"] as const;
export const TRAINING = ["untrained", "trained", "trained10", "trained20"] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Location = (typeof LOCATIONS)[number];

const numbers = <K extends string>(names: readonly K[], initial: number): Field<Record<K, number>> =>
  field.group(Object.fromEntries(names.map((name) => [name, field.number(initial, 0, 1000)]))) as Field<
    Record<K, number>
  >;

export const perCharacteristic = <T>(each: Field<T>): Field<Record<Characteristic, T>> =>
  field.group(Object.fromEntries(CHARACTERISTICS.map((name) => [name, each]))) as Field<Record<Characteristic, T>>;

/** A choice of one of a table's keys, by default the first. */
export function choiceOf<K extends string>(table: Record<K, unknown>, initial?: NoInfer<K>): Field<K> {
  const choice = field.choice(...(Object.keys(table) as [K, ...K[]]));
  return { ...choice, initial: initial ?? choice.initial };
}

export const character = {
  ...commonActor,
  kind: field.choice("person", "beast", "machine", "daemon"),
  characteristics: numbers(CHARACTERISTICS, 30),
  /** `value` is the Wounds that are left. */
  wounds: meter(10),
  critical: field.number(),
  /** Natural armour, which adds to what is worn. */
  armour: numbers(LOCATIONS, 0),
  fate: meter(),
  fatigue: field.number(),
  corruption: field.number(),
  insanity: field.number(),
  /** The characteristics that have been tested against mutation. */
  mutationTests: field.records<{ id: string }>(),
  ...recovery,
  thrones: field.number(0, 0, 1_000_000_000),
  psyRating: field.number(0, 0, 20),
  fearRating: field.number(0, 0, 4),
  /** How many advances each characteristic already includes. */
  advances: perCharacteristic(field.number(0, 0, 4)),
  /** The totals are these and the log together. */
  earlierExperience: field.group({ earned: field.number(), spent: field.number() }),
  experienceLog: field.records<LogEntry>(),
  /** The GM has marked it as more than a mook. */
  notable: field.flag(),
  compactSheet: field.flag(),
};

export const power = {
  ...commonItem,
  discipline: field.choice("minor", ...DISCIPLINES),
  threshold: field.optionalNumber(-1000, 1000),
  focusTime: field.choice("halfAction", "fullAction", "freeAction", "reactionAction", "extendedAction"),
  aimedAt: field.choice("oneself", "friend", "foe", "surroundings", "spot", "thing"),
  range: field.distance(field.formula()),
  byTouch: field.flag(),
  chained: field.flag(),
  beneficial: field.flag(),
  /** Any power of telepathy is one, whatever this says. */
  mindPower: field.flag(),
  sustainable: field.flag(),
  severalCastings: field.flag(),
  outsideRoundLimit: field.flag(),
  overbleed: field.group({
    step: field.number(),
    text: field.text(),
    options: field.list(field.group({ name: field.variable(), text: field.text() })),
    totals: field.list(field.group({ amount: field.formula("1 + @overbleed"), text: field.text() })),
  }),
  consequences: field.consequences(),
  gained: field.choice("advance", "talent", "creation", "event"),
};

export const skill = {
  ...commonItem,
  characteristic: field.choice(...CHARACTERISTICS),
  training: { ...field.choice(...TRAINING), initial: "trained" as (typeof TRAINING)[number] },
  /** It cannot be used untrained. */
  advanced: field.flag(),
  tags: field.list(field.term("stats", { open: true, required: true })),
  pass: field.consequences(),
};

export const talent = {
  ...ability,
  discipline: field.choice("anyDiscipline", ...DISCIPLINES),
  /** Its modifiers count only against creatures that this word selects. */
  against: field.term("traits", { open: true }),
  buyAgain: field.flag(),
};
export const gear = { ...commonItem, ...carried, quantity: field.number(1), modifiers };
export const armour = {
  ...commonItem,
  ...carried,
  armour: numbers(LOCATIONS, 0),
  primitive: field.flag(),
  flak: field.flag(),
  /** It counts even against a Warp Weapon. */
  warded: field.flag(),
  modifiers,
};

export const settings = {
  sustainPenalty1: field.number(4, 0, 100),
  sustainPenalty2: field.number(8, 0, 100),
  sustainPenalty3: field.number(12, 0, 100),
  sustainPenalty4: field.number(16, 0, 100),
  fateOnPowerRolls: field.flag(),
  mooksDie: field.flag(),
  ...recoverySettings,
};

export type CharacterData = Data<typeof character>;
export type Character = Actor<CharacterData>;
export type Power = Data<typeof power>;
export type Skill = Data<typeof skill>;
export type Talent = Data<typeof talent>;
export type Gear = Data<typeof gear>;
export type Armour = Data<typeof armour>;
export type Settings = Data<typeof settings>;
