import { itemsOf } from "../../core/actor.ts";
import { iconPath } from "../../core/ids.ts";
import { label, signed, t } from "../../core/text.ts";
import type { Button, Figure, Panel, SheetRow } from "../../core/views.ts";
import { CHARACTERISTICS, type Character, type Characteristic, type Skill } from "../shapes.ts";
import { rowOf, sorted } from "../sheet/rows.ts";
import { ADVANCE, advanceCost, nextTraining, SUGGESTED_COST } from "./advances.ts";
import { isBlank } from "./blank.ts";
import type { LogEntry } from "./entry.ts";
import { availableFigure, careerItemOf, experienceOf, rankOf } from "./log.ts";
import { nextGrant } from "./psy-rating.ts";

/** The sheet's Advancement tab. */

/** It heads the first tab of a blank character. */
export function creationPanels(actor: Character): Panel[] {
  if (!isBlank(actor)) return [];
  const row = {
    name: label("createCharacter"),
    img: iconPath("rolling-dices"),
    tags: [t("dh.career.creation.offer")],
    button: { action: "createCharacter", label: label("createCharacter") },
  };
  return [{ title: t("dh.career.creation.blank"), rows: [row] }];
}

function experiencePanel(actor: Character): Panel {
  const { earned, spent } = experienceOf(actor);
  const { rank, next } = rankOf(actor);
  const career = careerItemOf(actor);
  const row = {
    ...(career ? rowOf(career) : { name: t("dh.career.none"), img: iconPath("hood") }),
    tags: [t("dh.career.rank", { rank }), ...(next ? [t("dh.career.nextRank", { next })] : [])],
    figures: [
      { label: label("earned"), value: earned },
      { label: label("spent"), value: spent },
      availableFigure(actor),
    ],
  };
  const buttons = [{ action: "award", label: label("award"), icon: "award" }];
  return { title: label("experience"), rows: [row], buttons, ...(!career && { adds: "dhCareer" }) };
}

const costFigure = (actor: Character, value: number): Figure => ({
  label: label("cost"),
  value,
  ...(value <= experienceOf(actor).available && { tone: "good" }),
});

const buying = (action: string, options: Button["options"]): Button => ({ action, label: label(action), options });

function psyRatingRows(actor: Character): SheetRow[] {
  const grant = nextGrant(actor);
  if (!grant) return [];
  const { cost } = grant;
  const name = t("dh.career.psy.name", { rating: actor.system.psyRating + 1 });
  const figures = [costFigure(actor, cost)];
  const tags = [t("dh.career.psy.offer")];
  return [{ name, img: iconPath("psychic-waves"), tags, figures, button: buying("raisePsyRating", { cost }) }];
}

function learningPanel(actor: Character): Panel {
  const training = sorted<Skill>(actor, "dhSkill").flatMap(({ id, name, img, system }): SheetRow[] => {
    const to = nextTraining(system);
    const button = { ...buying("buyTraining", { cost: SUGGESTED_COST.skill }), item: id };
    return to
      ? [{ name, img, tags: [t("dh.career.rise", { from: label(system.training), to: label(to) })], button }]
      : [];
  });
  const psyker = actor.system.psyRating > 0;
  const buttons = [
    buying("buySkill", { cost: SUGGESTED_COST.skill }),
    buying("buyTalent", { cost: SUGGESTED_COST.talent }),
    ...(psyker ? [buying("buyPower", { cost: SUGGESTED_COST.power })] : []),
  ];
  const rating = psyRatingRows(actor);
  return {
    title: t("dh.career.learning"),
    buttons,
    rows: psyker ? [...rating, ...training] : [...training, ...rating],
  };
}

function advanceRow(actor: Character, characteristic: Characteristic): SheetRow {
  const [taken, most] = [actor.system.advances[characteristic], ADVANCE.steps.length];
  const from = actor.system.characteristics[characteristic];
  const cost = advanceCost(actor, characteristic);
  const row = { name: label(characteristic), img: "" };
  const tally = t("dh.career.advance.taken", { taken, most });
  if (cost === null) return { ...row, tags: [taken < most ? t("dh.career.advance.barred") : tally] };
  return {
    ...row,
    tags: [t("dh.career.rise", { from, to: from + ADVANCE.size }), tally],
    figures: cost === undefined ? [] : [costFigure(actor, cost)],
    button: buying("buyAdvance", {
      characteristic,
      ...(cost === undefined && { cost: SUGGESTED_COST.characteristic }),
    }),
  };
}

function logRow({ id, kind, name, amount }: LogEntry): SheetRow {
  const value = signed(kind === "award" ? amount : -amount);
  const row = { name, img: "", figures: [{ label: t("dh.career.points"), value }] };
  const refund = { action: "refund", label: t("dh.career.refund.title", { name }), icon: "rotate-left" };
  return kind === "award" ? row : { ...row, buttons: [{ ...refund, options: { purchase: id } }] };
}

function backgroundPanel(actor: Character): Panel {
  const rows = itemsOf(actor, "dhHomeWorld").map(rowOf);
  const panel = { title: t("dh.career.background"), rows, fields: ["earlierExperience", "advances"] };
  return rows.length ? panel : { ...panel, adds: "dhHomeWorld" };
}

export const advancementPanels = (actor: Character): Panel[] => [
  experiencePanel(actor),
  learningPanel(actor),
  { title: label("characteristics"), rows: CHARACTERISTICS.map((name) => advanceRow(actor, name)) },
  { title: t("dh.career.log"), rows: actor.system.experienceLog.map(logRow).reverse(), empty: t("dh.career.noLog") },
  backgroundPanel(actor),
];
