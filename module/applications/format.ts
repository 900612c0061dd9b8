/** A chance reads 0% or 100% only when it is exactly that, give or take the error of adding up floats. */
export function percent(chance: number): string {
  const format = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 0 && chance < 0.01 - 1e-13) return `<${format(0.01)}`;
  if (chance > 0.99 + 1e-13 && chance < 1 - 1e-13) return `>${format(0.99)}`;
  return format(chance);
}
