import { sumOf } from "../core/modifiers.ts";
import { spanText } from "../core/panels.ts";
import { defaults } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Button, Figure, Panel, SheetRow } from "../core/views.ts";
import { powersOf, type Character, type Power, type PowerSystem } from "./character.ts";
import { allowance, costOf, startingPowers } from "./learning.ts";
import { castOptions, planCasting } from "./manifest.ts";
import { isWyrd, methodsFor } from "./methods.ts";
import { chanceOfBacklash, psychicOdds } from "./warp.ts";

export const powerTags = ({ discipline, delivery, persists, house }: PowerSystem): Text[] => [
  ...(discipline ? [label(discipline)] : []),
  ...(delivery === "asBolt" || delivery === "byTouch" ? [label(delivery)] : []),
  ...(persists === "instantaneous" ? [] : [t("imperium.sheet.persistent")]),
  ...(house ? [label("house")] : []),
];

export const difficultyFigure = ({ variableDifficulty, difficulty }: PowerSystem): Figure => ({
  label: label("difficulty"),
  value: variableDifficulty ? t("imperium.sheet.variable") : difficulty,
});

export const costFigure = (power: PowerSystem): Figure => ({ label: t("imperium.sheet.cost"), value: costOf(power) });

export function castingOdds(actor: Character, item: Power, view: WorldView): Pick<SheetRow, "chance" | "risk"> {
  if (item.system.variableDifficulty || !methodsFor(actor, item).length) return {};
  const { terms, method } = planCasting({ actor, item, view, targets: [], options: defaults(castOptions) });
  const risk = { label: t("imperium.sheet.backlash"), chance: chanceOfBacklash(sumOf(terms), method) };
  return { chance: psychicOdds(sumOf(terms), method).success, risk };
}

function learningTags(power: Power, { clock }: WorldView): Text[] {
  const { learning, retestAt } = power.system;
  const wyrd = isWyrd(power) ? [label("wyrd")] : [];
  if (learning !== "partlyLearnt") return learning === "unlearnt" && !wyrd.length ? [label(learning)] : wyrd;
  const wait = (retestAt ?? -Infinity) - clock.now;
  return [...wyrd, wait > 0 ? t("imperium.sheet.retestIn", { time: spanText(wait) }) : t("imperium.sheet.retestDue")];
}

function powerRow(actor: Character, power: Power, view: WorldView): SheetRow {
  const { id: item, name, img, system } = power;
  const button = (action: string, icon: string, gm = false): Button => ({
    action,
    label: label(action),
    icon,
    item,
    gm,
  });
  const learn = button("learn", "book-open");
  const row = { name, img, item, tags: [...powerTags(system), ...learningTags(power, view)] };
  if (system.learning === "unlearnt" && !system.wyrd) {
    return { ...row, figures: [costFigure(system), difficultyFigure(system)], button: learn, buttons: [learn] };
  }
  return {
    ...row,
    figures: [difficultyFigure(system)],
    ...castingOdds(actor, power, view),
    button: { action: "manifest", label: label("manifest"), item },
    buttons: [
      ...(system.learning === "learnt" ? [] : [learn]),
      isWyrd(power) ? button("stress", "heart-pulse", true) : button("beginRitual", "hourglass-start"),
    ],
  };
}

export function powersPanel(actor: Character, view: WorldView): Panel {
  const left = allowance(actor) - startingPowers(actor).length;
  return {
    title: label("powers"),
    note: left > 0 ? t("imperium.sheet.startingLeft", { count: left }) : undefined,
    rows: powersOf(actor).map((power) => powerRow(actor, power, view)),
    empty: t("imperium.sheet.noPowers"),
    adds: "imperiumPower",
  };
}
