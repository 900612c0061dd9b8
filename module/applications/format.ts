/** The most that adding up floats is taken to be out by. */
const ERROR = 1e-13;

let formatter: Intl.NumberFormat | undefined;

const format = (value: number): string =>
  (formatter ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent" })).format(value);

/** A chance reads 0% or 100% only when it is exactly that. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01 - ERROR) return `<${format(0.01)}`;
  if (chance > 0.99 + ERROR && chance < 1 - ERROR) return `>${format(0.99)}`;
  return format(chance);
}
