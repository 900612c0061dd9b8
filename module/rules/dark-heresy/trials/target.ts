import { itemsOf, type Item } from "../../core/actor.ts";
import { applying, asTerms, modified, sumOf, type SourcedModifier, type Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { fold } from "../../core/spelling.ts";
import { label, t, type Text } from "../../core/text.ts";
import { LOST_SENSES } from "../conditions.ts";
import { CHARACTERISTICS, TRAINING, type Character, type Characteristic, type Skill } from "../shapes.ts";
import { characteristicOf, modifiersOf, statOf } from "../statistics.ts";
import { BASIC_SKILLS, groupOf, knownTest } from "./skills.ts";

export interface Tested {
  /** A characteristic, a skill or `parry`. */
  stat: string;
  /** The id of the skill item, where the name alone might mean another. */
  skill?: string;
  /** For a basic skill of the GM's own, which the actor has no item for. */
  untrained?: Basis;
}

export interface Trial extends Tested {
  /** What the situation adds. */
  terms: Term[];
  /** Further statistics whose modifiers count. */
  tags: string[];
}

/** The number that a d100 must not exceed, and where it comes from. */
export interface Target {
  name: Text;
  terms: Term[];
  value: number;
  /** The effects that it draws on, which may be good for one use. */
  effects: (string | null)[];
  /** It is an advanced skill in which the actor has no training, so no roll passes. */
  unusable?: true;
}

const FATIGUE_PENALTY = 10;
const COMBAT = ["weaponSkill", "ballisticSkill", "dodge", "parry", "meleeAttacks", "rangedAttacks"].map(fold);

/** 0 when untrained, and up to 3. */
export const rankOf = (skill: Item<Skill> | undefined): number => (skill ? TRAINING.indexOf(skill.system.training) : 0);

const keysOf = ({ name, system }: Item<Skill>): string[] =>
  [system.identifier, name, groupOf(name)].filter(Boolean).map(fold);

/** The name of a group stands for the best trained of its specialities. */
export function skillNamed(actor: Character, name: string): Item<Skill> | undefined {
  const key = fold(name);
  const named = itemsOf<Skill>(actor, "dhSkill").filter((skill) => keysOf(skill).includes(key));
  return named.sort((first, second) => rankOf(second) - rankOf(first))[0];
}

/** What an actor tests with. */
export interface Basis {
  name: Text;
  characteristic: Characteristic;
  /** Null for a plain characteristic. */
  rank: number | null;
  /** The statistics that it answers to by itself. */
  keys: string[];
}

export const testName = (stat: string): Text => label(knownTest(stat) ?? stat);

/** Undefined for an advanced skill with no training. */
export function basisIn(skill: Item<Skill>, rank = rankOf(skill)): Basis | undefined {
  const { characteristic, advanced, tags } = skill.system;
  return advanced && !rank ? undefined : { name: skill.name, characteristic, rank, keys: [...keysOf(skill), ...tags] };
}

/** Undefined when the actor cannot take the test at all. */
export function basisOf(actor: Character, { stat, skill: id, untrained }: Tested): Basis | undefined {
  const known = knownTest(stat) ?? "";
  const direct = known === "parry" ? "weaponSkill" : CHARACTERISTICS.find((name) => name === known);
  const picked = itemsOf<Skill>(actor, "dhSkill").find((item) => item.id === id);
  const skill = picked ?? (direct ? undefined : skillNamed(actor, stat));
  if (skill) return basisIn(skill);
  if (direct) return { name: label(known), characteristic: direct, rank: null, keys: [known] };
  const basic = BASIC_SKILLS[known];
  if (!basic) return untrained;
  return { name: label(known), characteristic: basic.characteristic, rank: 0, keys: [known, ...(basic.tags ?? [])] };
}

/** Whether it names a skill that is shipped, or one of this actor's. */
export const isKnownTo = (actor: Character, stat: string): boolean =>
  knownTest(groupOf(stat)) !== undefined || skillNamed(actor, stat) !== undefined;

/** For a test that the actor chooses to take. One that is forced on it fails instead. */
export function checkUsable(actor: Character, what: Tested): void {
  if (basisOf(actor, what)) return;
  if (isKnownTo(actor, what.stat)) refuse("dh.refusal.untrained", { name: actor.name, skill: testName(what.stat) });
  refuse("dh.refusal.noSkill", { skill: what.stat });
}

function characteristicTerms(actor: Character, name: Characteristic, modifiers: SourcedModifier[]): Term[] {
  const base = modified(
    actor.system.characteristics[name],
    modifiers.filter(({ mode }) => mode !== "add"),
  );
  return [{ label: label(name), value: base }, ...modifiers.filter(({ mode }) => mode === "add")];
}

/** With nothing added by the situation. */
export const plainTarget = (actor: Character, what: Tested): Target =>
  targetOf(actor, { ...what, terms: [], tags: [] });

export function targetOf(actor: Character, trial: Trial): Target {
  const { stat, tags } = trial;
  const basis = basisOf(actor, trial);
  if (!basis) return { name: testName(stat), terms: [], value: 0, effects: [], unusable: true };
  const { name, characteristic, rank, keys } = basis;

  const all = modifiersOf(actor).filter(({ suppressed }) => !suppressed);
  const innate = applying(all, characteristic);
  const halved = { label: t("dh.term.untrained", { stat: label(characteristic) }) };
  const base =
    rank === 0
      ? [{ ...halved, value: Math.floor(characteristicOf(actor, characteristic) / 2) }]
      : characteristicTerms(actor, characteristic, innate);

  const own = [...keys, ...tags].map(fold);
  const fighting = own.some((key) => COMBAT.includes(key));
  const groups = [
    "allTests",
    `${characteristic}Tests`,
    ...(rank === null ? [] : ["skillTests"]),
    fighting ? "combatTests" : "nonCombatTests",
  ];
  const wanted = [...own, ...groups.map(fold)];
  const others = all.filter((modifier) => modifier.stat !== characteristic && wanted.includes(fold(modifier.stat)));
  const tired = actor.system.fatigue > 0 && !statOf(actor, "fatigueImmunity");
  const terms = asTerms([
    ...base,
    { label: label("training"), value: 10 * Math.max(0, (rank ?? 0) - 1) },
    ...trial.terms,
    ...others,
    { label: label("fatigue"), value: tired ? -statOf(actor, "fatiguePenalty", FATIGUE_PENALTY) : 0 },
  ]);

  const lost = Object.entries(LOST_SENSES).find(
    ([sense, status]) => tags.includes(sense) && actor.statuses.includes(status),
  );
  if (lost) terms.push({ label: label(lost[1]), value: -sumOf(terms) });
  const effects = [...innate, ...others].map(({ effect }) => effect);
  return { name, terms, value: sumOf(terms), effects };
}
