import { attemptsIn } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Stat, Vital } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { halvesText, turnLeft } from "../round.ts";
import { CHARACTERISTICS, type Character, type Characteristic } from "../shapes.ts";
import { armourAt, bonusOf, characteristicOf, unwardedArmourAt } from "../statistics.ts";

const points = (counter: string): Vital => ({
  path: counter,
  button: {
    action: "gain",
    label: t("dh.points.gain", { counter: label(counter) }),
    icon: "plus",
    options: { counter },
  },
});

export const VITALS: Vital[] = [
  { path: "wounds", button: { action: "harm", label: label("harm"), icon: "heart-crack" } },
  { path: "critical" },
  points("fatigue"),
  { path: "fate", button: { action: "spendFate", label: label("spendFate"), icon: "clover" } },
  points("corruption"),
  points("insanity"),
  { path: "psyRating" },
];

function characteristicStat(actor: Character, stat: Characteristic): Stat {
  const [value, bonus] = [characteristicOf(actor, stat), bonusOf(actor, stat)];
  return {
    path: `characteristics.${stat}`,
    label: label(stat),
    short: t(`dh.short.${stat}`),
    value,
    ...(bonus !== Math.floor(value / 10) && { note: t("dh.sheet.bonus", { bonus }) }),
    button: { action: "test", label: t("card.test", { stat: label(stat) }), options: { stat } },
  };
}

export const statsOf = (actor: Character): Stat[] => [
  ...CHARACTERISTICS.map((stat) => characteristicStat(actor, stat)),
  {
    label: t("dh.sheet.bodyArmour"),
    short: t("dh.short.armour"),
    value: armourAt(actor, "body"),
    base: unwardedArmourAt(actor, "body"),
  },
];

export function usedThisRound(actor: Character, view: WorldView): Text[] {
  const round = roundOf(view.clock, actor.uuid);
  const used = (kind: string): boolean => round !== null && attemptsIn(actor, kind, round) > 0;
  const { halves, attacked } = turnLeft(actor, view);
  return [
    ...(round && halves < 2 ? [halvesText(halves)] : []),
    ...(used("power") ? [t("dh.sheet.powerUsed")] : []),
    ...(attacked ? [t("dh.sheet.attackUsed")] : []),
    ...(used("reaction") ? [t("dh.sheet.reactionUsed")] : []),
  ];
}
