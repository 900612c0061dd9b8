import { itemsOf, type Actor, type ActorData, type Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { label } from "../core/text.ts";
import { checkPsyker, checkUnknown } from "../wargame/casting.ts";
import { POWER, type Power, type Psyker } from "./ruleset.ts";

export type Grade = Power["grade"];
export type AttemptKind = Grade | "nullify";

export interface Level {
  points: number;
  known: Record<Grade, number>;
  attempts: Record<AttemptKind, number>;
}

/** Each list runs from level 0 to level 4. */
export function levelOf({ psykerLevel }: Pick<Psyker, "psykerLevel">): Level {
  const at = (...values: number[]): number => values[psykerLevel] ?? 0;
  return {
    points: at(0, 2, 3, 5, 7),
    known: { majorPower: at(0, 1, 2, 3, 4), minorPower: at(0, 2, 3, 4, 5) },
    attempts: { majorPower: at(0, 1, 1, 2, 3), minorPower: at(0, 1, 2, 3, 4), nullify: at(0, 1, 1, 2, 2) },
  };
}

export const costOf = ({ grade, pointCost }: Power): number => (grade === "majorPower" ? pointCost : 0);

export const powersOf = (actor: ActorData, grade: Grade): Item<Power>[] =>
  itemsOf<Power>(actor, POWER).filter(({ system }) => system.grade === grade);

/** Refuses when this many powers of a grade are more than the level allows. */
export function checkKnown({ system }: Actor<Psyker>, grade: Grade, known: number): void {
  const limit = levelOf(system).known[grade];
  if (known > limit) refuse("aps.refusal.known", { level: system.psykerLevel, grade: label(`${grade}s`), limit });
}

export function admit(actor: Actor<Psyker>, item: Item): void {
  const { grade } = item.system as Power;
  checkPsyker(actor);
  checkUnknown(actor, item);
  checkKnown(actor, grade, powersOf(actor, grade).length + 1);
}
