import { draw, drawAt, type Draw } from "../../core/draws.ts";
import { evaluate } from "../../core/formula.ts";
import { enumerate, memoise, oddsOf, tidy } from "../../core/odds.ts";
import { pin, say, table, type Rule } from "../../core/rule.ts";
import { rowAt, type Row, type Table } from "../../core/tables.ts";
import { t, type Text } from "../../core/text.ts";
import { phenomenaFrom, powerRoll, type PowerResult } from "./roll.ts";

/** What bears on the draws that follow a Power Roll. */
export interface Warp {
  /** Totals rolled for each phenomenon, of which the mildest is kept, and what grants the extra ones. */
  rolls: number;
  favouredBy: Text[];
  /** Perils that come whatever the dice show, and what brings them. */
  forced: number;
  forcedBy: Text[];
}

const totalsOf = memoise((formula: string) => {
  const chances = new Map<number, number>();
  enumerate(
    () => evaluate(formula),
    ({ total }, chance) => chances.set(total, (chances.get(total) ?? 0) + chance),
  );
  return chances;
});

/** The chance of each number of marked dice. Dice are independent, so a pool is built up from the roll of one. */
const marksOf = memoise((dice: number, mark: number[]): number[] => {
  if (!dice) return [1];
  const one = (): Rule<PowerResult> => powerRoll({ dice: 1, mark, ignored: 0, bonus: 0, threshold: 0 });
  const { marked } = oddsOf(one, { marked: ({ phenomena }) => phenomena });
  const fewer = marksOf(dice - 1, mark);
  return [...fewer, 0].map((chance, count) => chance * (1 - marked) + (fewer[count - 1] ?? 0) * marked);
});

function perilChanceOfRow({ link, consequences }: Row): number {
  if (consequences.some((step) => step.do === "draw" && step.table === "perils" && !step.otherTable)) return 1;
  return link ? perilChance(link) : 0;
}

/** The chance that one draw ends in a peril, when the mildest of several totals is kept. */
function perilChance(from: Table, rolls = 1): number {
  if (from.role === "perils") return 1;
  const byRow = new Map(from.rows.map((row) => [row, perilChanceOfRow(row)]));
  const risks = [...totalsOf(from.formula)].map(([total, chance]) => ({
    chance,
    risk: byRow.get(rowAt(from, total)) ?? 0,
  }));
  let [sum, rest] = [0, 1];
  // A total is kept when every roll is at least as bad as it, and not all are worse.
  for (const { chance, risk } of risks.sort((first, second) => first.risk - second.risk)) {
    sum += risk * (rest ** rolls - (rest - chance) ** rolls);
    rest -= chance;
  }
  return sum;
}

const perilChances = new WeakMap<Table, number[]>();

/** A table is the same object until it is edited. */
function knownPerilChance(from: Table, rolls: number): number {
  const byRolls = perilChances.get(from) ?? [];
  perilChances.set(from, byRolls);
  return (byRolls[rolls] ??= perilChance(from, rolls));
}

/** The chance that some draw does harm, if each is harmless by the chance `escape`. */
function chanceOfHarm(dice: number, mark: number[], ignored: number, escape: number): number {
  const safe = marksOf(dice, mark).map((chance, marked) => chance * escape ** phenomenaFrom(marked, ignored));
  return Math.abs(tidy(1 - safe.reduce((sum, chance) => sum + chance, 0)));
}

export const chanceOfPhenomena = (dice: number, mark: number[], ignored: number): number =>
  chanceOfHarm(dice, mark, ignored, 0);

/** The chances of at least one phenomenon and of at least one peril, for any number of dice. */
export function warpOdds(
  { mark, rolls, forced }: Warp & { mark: number[] },
  phenomenaTable: Table,
): (dice: number, ignored: number) => { phenomena: number; perils: number } {
  const escape = 1 - knownPerilChance(phenomenaTable, rolls);
  return (dice, ignored) => ({
    phenomena: chanceOfPhenomena(dice, mark, ignored),
    perils: forced ? 1 : chanceOfHarm(dice, mark, ignored, escape),
  });
}

function* drawPhenomenon(from: Table, { rolls, favouredBy }: Warp): Rule<Draw[]> {
  const totals: number[] = [];
  while (totals.length < rolls) totals.push((yield* evaluate(from.formula)).total);
  const risk = (total: number): number => perilChanceOfRow(rowAt(from, total));
  const mildestFirst = (): number[] => totals.toSorted((first, second) => risk(first) - risk(second) || first - second);
  const [kept = 0] = rolls > 1 ? yield* pin("mildest", mildestFirst) : totals;
  if (rolls > 1) yield* say(t("dh.power.favoured", { names: favouredBy, totals: totals.map(String), kept }));
  return yield* drawAt(from, kept);
}

/** Every phenomenon with its peril, and then the perils that are forced. No row acts yet. */
export function* drawWarp(phenomena: number, warp: Warp): Rule<Draw[]> {
  const draws: Draw[] = [];
  for (let left = phenomena; left > 0; left--) draws.push(...(yield* drawPhenomenon(yield* table("phenomena"), warp)));
  if (warp.forced) yield* say(t("dh.power.forced", { names: warp.forcedBy }), "bad");
  for (let left = warp.forced; left > 0; left--) draws.push(...(yield* draw(yield* table("perils"))));
  return draws;
}
