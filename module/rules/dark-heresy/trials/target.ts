import { itemsOf, type Item } from "../../core/actor.ts";
import { slugify } from "../../core/ids.ts";
import { applying, asTerms, modified, sumOf, type SourcedModifier, type Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { label, t, type Text } from "../../core/text.ts";
import { LOST_SENSES } from "../conditions.ts";
import { CHARACTERISTICS, TRAINING, type Character, type Characteristic, type Skill } from "../shapes.ts";
import { characteristicOf, modifiersOf, statOf } from "../statistics.ts";
import { SHIPPED_SKILLS } from "../terms.ts";

export interface Tested {
  /** A characteristic, a skill or `parry`. */
  stat: string;
  /** The id of the skill item, where the name alone might mean another. */
  skill?: string;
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
}

const COMBAT = ["weaponSkill", "ballisticSkill", "dodge", "parry", "meleeAttacks", "rangedAttacks"];

const keysOf = ({ name, system }: Item<Skill>): string[] => [system.identifier, slugify(name)].filter(Boolean);

export const skillNamed = (actor: Character, name: string): Item<Skill> | undefined =>
  itemsOf<Skill>(actor, "dhSkill").find((skill) => keysOf(skill).includes(slugify(name)));

/** 0 when untrained, and up to 3. */
export const rankOf = (skill: Item<Skill> | undefined): number => (skill ? TRAINING.indexOf(skill.system.training) : 0);

function characteristicTerms(actor: Character, name: Characteristic, modifiers: SourcedModifier[]): Term[] {
  const base = modified(
    actor.system.characteristics[name],
    modifiers.filter(({ mode }) => mode !== "add"),
  );
  return [{ label: label(name), value: base }, ...modifiers.filter(({ mode }) => mode === "add")];
}

export function targetOf(actor: Character, trial: Trial): Target {
  const { stat, tags } = trial;
  const direct = stat === "parry" ? "weaponSkill" : CHARACTERISTICS.find((name) => name === stat);
  const picked = itemsOf<Skill>(actor, "dhSkill").find(({ id }) => id === trial.skill);
  const skill = picked ?? (direct ? undefined : skillNamed(actor, stat));
  const characteristic =
    skill?.system.characteristic ??
    direct ??
    SHIPPED_SKILLS.get(slugify(stat)) ??
    refuse("dh.refusal.noSkill", { skill: stat });

  const all = modifiersOf(actor).filter(({ suppressed }) => !suppressed);
  const innate = applying(all, characteristic);
  const isSkill = skill !== undefined || !direct;
  const rank = rankOf(skill);
  const halved = { label: t("dh.term.untrained", { stat: label(characteristic) }) };
  const base =
    isSkill && !rank
      ? [{ ...halved, value: Math.floor(characteristicOf(actor, characteristic) / 2) }]
      : characteristicTerms(actor, characteristic, innate);

  const own = skill ? keysOf(skill) : [stat];
  const fighting = [...own, ...tags].some((name) => COMBAT.includes(name));
  const groups = ["allTests", ...(isSkill ? ["skillTests"] : []), ...(fighting ? [] : ["nonCombatTests"])];
  const wanted = [...own, ...tags, ...groups].map(slugify);
  const others = all.filter((modifier) => modifier.stat !== characteristic && wanted.includes(slugify(modifier.stat)));
  const tired = actor.system.fatigue > 0 && !statOf(actor, "fatigueImmunity");
  const terms = asTerms([
    ...base,
    { label: label("training"), value: 10 * Math.max(0, rank - 1) },
    ...trial.terms,
    ...others,
    { label: label("fatigue"), value: tired ? -10 : 0 },
  ]);

  const lost = Object.entries(LOST_SENSES).find(
    ([sense, status]) => tags.includes(sense) && actor.statuses.includes(status),
  );
  if (lost) terms.push({ label: label(lost[1]), value: -sumOf(terms) });
  const effects = [...innate, ...others].map(({ effect }) => effect);
  return { name: skill?.name ?? label(stat), terms, value: sumOf(terms), effects };
}
