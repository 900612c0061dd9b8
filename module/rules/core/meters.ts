export interface Meter {
  value: number;
  max: number;
}

/** Where a meter stands once its maximum changes: a full one stays full, and none overflows. */
export const valueUnder = (max: number, before: Meter): number =>
  before.value >= before.max ? max : Math.min(before.value, max);

/** Fills in the half of a meter that an edit leaves out. A new meter that is given only a value makes room for it. */
export function completed(given: Partial<Meter>, before: Meter, isNew: boolean): Partial<Meter> {
  const [value, max] = [Number(given.value), Number(given.max)];
  if (given.value === undefined && max >= 0 && max !== before.max) return { ...given, value: valueUnder(max, before) };
  return isNew && given.max === undefined && value > before.max ? { ...given, max: value } : given;
}
