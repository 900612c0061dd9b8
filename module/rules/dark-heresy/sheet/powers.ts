import type { Item } from "../../core/actor.ts";
import { roundsUntil } from "../../core/clock.ts";
import { isUnnamed } from "../../core/effects.ts";
import type { Variables } from "../../core/formula.ts";
import { sumOf } from "../../core/modifiers.ts";
import { offerButtons } from "../../core/offers.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import type { Panel, SheetRow } from "../../core/views.ts";
import { poolOf, warpFacesOf, type Plan } from "../powers/plan.ts";
import {
  discountIn,
  knownIn,
  MASTERY,
  MOST_SUSTAINED,
  powersIn,
  powerTerms,
  sustainedBy,
  sustainPenalty,
} from "../powers/psyker.ts";
import { baseRange } from "../powers/range.ts";
import { chanceToReach, safestDice } from "../powers/roll.ts";
import { chanceToKeep, upkeepOf } from "../powers/upkeep.ts";
import { chanceOfPhenomena } from "../powers/warp.ts";
import { DISCIPLINES, type Character, type Power } from "../shapes.ts";
import { modifiersOf, variablesOf } from "../statistics.ts";

type Summary = Required<Pick<SheetRow, "tags" | "figures">> & Pick<SheetRow, "chance" | "risk">;

function rangeTag(power: Power, variables: Variables): Text[] {
  if (power.byTouch) return [label("byTouch")];
  const tags: Text[] = [];
  // A range that cannot be worked out is reported when the power is used; the sheet must still open.
  reasonAgainst(() => {
    const length = baseRange(power, variables);
    if (length !== null) tags.push(t("unit.metres", { length }));
  });
  return tags;
}

type Standing = { bonus: number; discount: number } & Pick<Plan, "mark" | "restraint">;

function standingIn(discipline: string, actor: Character, view: WorldView): Standing {
  const modifiers = modifiersOf(actor, discipline);
  return {
    bonus: sumOf(powerTerms(actor, modifiers, view)),
    discount: discountIn(actor, discipline),
    ...warpFacesOf(actor.system.psyRating, modifiers),
  };
}

/** Sums up any power as a click would roll it for this psyker, working out what a discipline's powers share only once. */
export function summariser(actor: Character, view: WorldView): (power: Power) => Summary {
  const { psyRating } = actor.system;
  const variables = variablesOf(actor);
  const standings = new Map<string, Standing>();
  return (power) => {
    const { discipline } = power;
    const standing = standings.get(discipline) ?? standingIn(discipline, actor, view);
    standings.set(discipline, standing);
    const tags = [
      label(power.focusTime),
      ...rangeTag(power, variables),
      ...(power.sustainable ? [label("sustainable")] : []),
    ];
    if (power.threshold === null) return { tags, figures: [{ label: label("threshold"), value: "—", tone: "bad" }] };
    const value = power.threshold - standing.discount;
    const figures = [{ label: label("threshold"), value, ...(standing.discount ? { tone: "good" as const } : {}) }];
    if (!psyRating) return { tags, figures, chance: 0 };
    const chanceWith = (dice: number): number => chanceToReach(dice, value - standing.bonus);
    const { dice, ignored } = poolOf(safestDice(psyRating, chanceWith), standing.restraint);
    return {
      tags,
      figures: [...figures, { label: label("dice"), value: dice }],
      chance: chanceWith(dice),
      risk: { label: label("phenomena"), chance: chanceOfPhenomena(dice, standing.mark, ignored) },
    };
  };
}

function sustainedPanel(actor: Character, view: WorldView): Panel {
  const powers = sustainedBy(actor.uuid, view);
  const rows = powers.map((power): SheetRow => {
    const options = { effect: power.id };
    const odds = {
      figures: [{ label: label("threshold"), value: power.data.threshold }],
      chance: chanceToKeep(upkeepOf(actor, power, view)),
    };
    return {
      name: power.name,
      img: power.img,
      tags: [t("dh.upkeep.dueIn", { count: roundsUntil(power.data.upkeep, view.clock) })],
      // A threshold would tell which of the psyker's powers it is.
      ...(!isUnnamed(power) && odds),
      buttons: [
        ...offerButtons(
          view.held(actor.uuid).filter(({ source }) => source?.id === power.id),
          "hand-pointer",
        ),
        { action: "upkeep", label: t("dh.upkeep.roll"), icon: "dice", options },
        { action: "end", label: t("dh.upkeep.drop"), icon: "xmark", options },
      ],
    };
  });
  const penalty = sustainPenalty(powers.length, view);
  const note = penalty ? t("dh.sheet.penalty", { penalty: signed(penalty) }) : t("dh.sheet.noPenalty");
  return { title: t("dh.sheet.sustained"), note, slots: MOST_SUSTAINED, rows, running: true, pinned: true };
}

function progressIn(actor: Character, discipline: string): Pick<Panel, "progress" | "note"> {
  if (discipline === "minor") return {};
  const progress = { value: Math.min(knownIn(actor, discipline), MASTERY.powers), max: MASTERY.powers };
  const discount = discountIn(actor, discipline);
  return { progress, note: discount ? t("dh.power.mastered", { discount }) : t("dh.sheet.toMastery") };
}

export function powerPanels(actor: Character, view: WorldView, summarise: (power: Power) => Summary): Panel[] {
  const row = ({ id, name, img, system }: Item<Power>): SheetRow => ({
    name,
    img,
    item: id,
    ...summarise(system),
    button: { action: "manifest", label: label("manifest"), item: id },
  });
  const panels = ["minor", ...DISCIPLINES].flatMap((discipline): Panel[] => {
    const rows = powersIn(actor, discipline).map(row);
    return rows.length ? [{ title: label(discipline), rows, adds: "dhPower", ...progressIn(actor, discipline) }] : [];
  });
  const none = { title: label("powers"), rows: [], empty: t("dh.sheet.noPowers"), adds: "dhPower" };
  const sustained = sustainedPanel(actor, view);
  return [
    ...(actor.system.psyRating || sustained.rows?.length ? [sustained] : []),
    ...(panels.length ? panels : [none]),
  ];
}
