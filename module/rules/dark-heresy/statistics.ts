import { itemsOf, type Item } from "../core/actor.ts";
import { combatOf } from "../core/clock.ts";
import type { Variables } from "../core/formula.ts";
import { slugify } from "../core/ids.ts";
import { applying, effectModifiers, modified, type Modifier, type SourcedModifier } from "../core/modifiers.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, type Text } from "../core/text.ts";
import { CONDITION_MODIFIERS } from "./conditions.ts";
import { carryingAt, OVERLOADED, weightCarriedBy } from "./load.ts";
import type { Trait } from "./shapes-traits.ts";
import { CHARACTERISTICS } from "./shapes.ts";
import type { Armour, Character, Characteristic, Gear, Location, Settings, Talent } from "./shapes.ts";

/** Metres for a touch or a blow: enough for a diagonal on a grid of two-metre squares. */
export const ARMS_REACH = 3;

export const settingsOf = ({ world }: WorldView): Settings => world.settings as Settings;

export const inUse = ({ system }: Item<Pick<Gear, "equipped" | "destroyed">>): boolean =>
  system.equipped && !system.destroyed;

const from = (source: Text, modifiers: Modifier[]): SourcedModifier[] =>
  modifiers.map((modifier) => ({ ...modifier, label: source, effect: null, psychic: false, suppressed: false }));

interface Gathered {
  talents: Item<Talent>[];
  /** From traits, kit, conditions and effects. */
  others: SourcedModifier[];
  /** All that counts whatever the discipline. */
  general: SourcedModifier[];
}

const fromItems = (items: Item<Pick<Talent, "modifiers">>[]): SourcedModifier[] =>
  items.flatMap(({ name, system }) => from(name, system.modifiers));

const fromTalents = (talents: Item<Talent>[], discipline?: string): SourcedModifier[] =>
  fromItems(
    talents.filter(({ system }) => !system.against && ["anyDiscipline", discipline].includes(system.discipline)),
  );

/** An actor is a snapshot, and one sheet asks hundreds of questions of it. */
const gathered = new WeakMap<Character, Gathered>();

function gather(actor: Character): Gathered {
  const known = gathered.get(actor);
  if (known) return known;
  const talents = itemsOf<Talent>(actor, "dhTalent");
  const kit = [...itemsOf<Gear>(actor, "dhGear"), ...itemsOf<Armour>(actor, "dhArmour")].filter(inUse);
  const conditions = actor.statuses.flatMap((status) => {
    const entries = Object.entries(CONDITION_MODIFIERS[status] ?? {});
    return from(
      label(status),
      entries.map(([stat, value]) => ({ stat, value, mode: "add" })),
    );
  });
  const others = [
    ...fromItems(itemsOf<Trait>(actor, "dhTrait")),
    ...fromItems(kit),
    ...conditions,
    ...effectModifiers(actor),
  ];
  const found = { talents, others, general: [...fromTalents(talents), ...others] };
  gathered.set(actor, found);
  // The limit rests on the other modifiers, so the load comes last.
  const burden = weightCarriedBy(actor) > carryingLimitOf(actor) ? from(label("overloaded"), OVERLOADED) : [];
  for (const list of [found.others, found.general]) list.push(...burden);
  return found;
}

/** Everything that acts on a character. A talent for one discipline counts only when that discipline is given. */
export function modifiersOf(actor: Character, discipline?: string): SourcedModifier[] {
  const { talents, others } = gather(actor);
  return [...fromTalents(talents, discipline), ...others];
}

/** The modifiers that count for any of these statistics. */
export const modifiersTo = (actor: Character, ...stats: string[]): SourcedModifier[] =>
  applying(gather(actor).general, ...stats);

export const statOf = (actor: Character, stat: string, base = 0): number => modified(base, modifiersTo(actor, stat));

export const characteristicOf = (actor: Character, name: Characteristic): number =>
  Math.max(0, statOf(actor, name, actor.system.characteristics[name]));

/** Each level of an Unnatural characteristic counts its tens once more, as does each `extra`. */
export function bonusOf(actor: Character, name: Characteristic, extra = 0): number {
  const multiplier = statOf(actor, `unnatural${name.charAt(0).toUpperCase()}${name.slice(1)}`, 1) + extra;
  return statOf(actor, `${name}Bonus`, Math.floor(characteristicOf(actor, name) / 10) * multiplier);
}

export const carryingLimitOf = (actor: Character): number =>
  Math.max(0, statOf(actor, "carrying", carryingAt(bonusOf(actor, "strength") + bonusOf(actor, "toughness"))));

/** Ratings do not add up: the most frightening counts. */
export const fearRatingOf = (actor: Character): number =>
  Math.max(actor.system.fearRating, ...modifiersTo(actor, "fearRating").map(({ value }) => value));

/** What of a blow bears on the armour that it meets. */
export interface Threat {
  /** Left out when no weapon is in question, as on the sheet. */
  primitive?: boolean | undefined;
  blastEdge?: boolean | undefined;
  /** It passes through all but warded armour and fields. */
  warp?: boolean;
}

const FLAK_AGAINST_BLAST = 5;

/** Armour counts double against a weapon that is more primitive than it is, and half against one that is less. */
function pointsOf(piece: Armour, location: Location, { primitive = piece.primitive, blastEdge }: Threat): number {
  const listed = piece.armour[location];
  const points = listed && piece.flak && blastEdge ? Math.max(listed, FLAK_AGAINST_BLAST) : listed;
  if (primitive === piece.primitive) return points;
  return primitive ? 2 * points : Math.ceil(points / 2);
}

/** The best piece worn, with natural armour on top. */
export function unwardedArmourAt(actor: Character, location: Location, threat: Threat = {}): number {
  const pieces = itemsOf<Armour>(actor, "dhArmour")
    .filter((item) => inUse(item) && (!threat.warp || item.system.warded))
    .map(({ system }) => pointsOf(system, location, threat));
  return (threat.warp ? 0 : actor.system.armour[location]) + Math.max(0, ...pieces);
}

/** With what traits add, and the fields that effects give. */
export function armourAt(actor: Character, location: Location, threat: Threat = {}): number {
  const modifiers = modifiersTo(actor, "armour").filter(({ effect }) => !threat.warp || effect !== null);
  return Math.max(0, modified(unwardedArmourAt(actor, location, threat), modifiers));
}

const BONUSES = {
  sb: "strength",
  tb: "toughness",
  ab: "agility",
  ib: "intelligence",
  perb: "perception",
  wb: "willpower",
  fb: "fellowship",
} as const;
const POINTS = ["fatigue", "corruption", "insanity", "critical"] as const;

export const VARIABLE_NAMES = [
  ...Object.keys(BONUSES),
  ...CHARACTERISTICS,
  ...POINTS,
  "pr",
  "wounds",
  "woundsLost",
  "instability",
  "overbleed",
  "range",
];

export function variablesOf(actor: Character): Variables {
  const { system } = actor;
  const variables: Variables = { pr: system.psyRating, wounds: system.wounds.value, overbleed: 0, range: 0 };
  variables.woundsLost = Math.max(0, system.wounds.max - system.wounds.value) + system.critical;
  variables.instability = statOf(actor, "instability", 1);
  for (const [short, name] of Object.entries(BONUSES)) variables[short] = bonusOf(actor, name);
  for (const name of CHARACTERISTICS) variables[name] = characteristicOf(actor, name);
  for (const name of POINTS) variables[name] = system[name];
  return variables;
}

const KINDS = { person: ["living", "sentient"], beast: ["living"], machine: [], daemon: ["sentient"] };

/** A trait can make a creature a machine or a daemon, as its own kind can. */
function kindOf(actor: Character, tags: string[]): keyof typeof KINDS {
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  return kinds.find((kind) => tags.includes(kind)) ?? actor.system.kind;
}

/** The words that areas, conditions and talents can select an actor by. */
export function traitsOf(actor: Character, { clock }: WorldView): string[] {
  const tags = itemsOf<Trait>(actor, "dhTrait").flatMap(({ system }) => system.tags);
  const kind = kindOf(actor, tags);
  return [
    ...new Set([kind, ...KINDS[kind], ...tags]),
    ...(actor.system.psyRating ? ["psyker"] : []),
    ...(combatOf(clock, actor.uuid) ? ["inCombat"] : []),
  ];
}

/** The modifiers to these statistics from talents that count only against such as this foe. */
export function modifiersAgainst(
  actor: Character,
  foe: Character,
  view: WorldView,
  ...stats: string[]
): SourcedModifier[] {
  const words = [...traitsOf(foe, view), ...foe.statuses].map(slugify);
  const roused = gather(actor).talents.filter(
    ({ system }) => system.against && words.includes(slugify(system.against)),
  );
  return applying(fromItems(roused), ...stats);
}

/** A talent or an effect that grants something, such as a reroll. */
export interface Grant {
  label: Text;
  effect: string | null;
}

export function grantOf(actor: Character, ...stats: string[]): Grant | null {
  const found = modifiersTo(actor, ...stats).find(({ value }) => value > 0);
  return found ? { label: found.label, effect: found.effect } : null;
}
