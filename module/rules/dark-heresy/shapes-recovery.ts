import { field } from "../core/shape.ts";

/** The hours of rest since a character last healed, and how many of them were spent in bed and under care. */
export interface Rested {
  id: string;
  hours: number;
  inBed: number;
  tended: number;
  /** Who last gave care. */
  carer?: string;
}

export const recovery = {
  /** It has had first aid since it was last hurt. */
  treated: field.flag(),
  /** At most one. */
  rested: field.records<Rested>(),
  /** At most one: how much of the maximum Wounds comes from the statistic `maxWounds`. */
  extraWounds: field.records<{ id: string; count: number }>(),
};

export const recoverySettings = {
  naturalHealing: field.number(1, 0, 100),
  slowHealingDays: field.number(7, 1, 366),
};
