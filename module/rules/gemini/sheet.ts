import { itemsOf, type Item } from "../core/actor.ts";
import { isUnnamed } from "../core/effects.ts";
import { sumOf } from "../core/modifiers.ts";
import { effectsPanel } from "../core/panels.ts";
import type { WorldView } from "../core/world-view.ts";
import type { Table } from "../core/tables.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Button, Panel, SheetRow, SheetView, Vital } from "../core/views.ts";
import {
  inPlayRow,
  profilePanel,
  profileStats,
  standingText,
  turnPanel,
  unitSubtitle,
  vitalsSeen,
} from "../wargame/sheet.ts";
import { maintainedBy } from "./maintain.ts";
import { chancesOf, testOf } from "./manifest.ts";
import { unprepared } from "./preparation.ts";
import { abilitiesOf, costOf, isPsyker, isWounded, type Unit } from "./psyker.ts";
import { REROLL_POINTS } from "./rerolls.ts";
import { ABILITY, practice, WARGEAR, type Ability, type Wargear } from "./shapes.ts";
import { inNullField } from "./shields.ts";
import { drawnAbility, sequence, turnOf, type Turn } from "./turn.ts";
import { rodsOf, wieldedBy } from "./wargear.ts";

const NONE = "–";

const when = <T>(holds: unknown, ...entries: T[]): T[] => (holds ? entries : []);

function summary(
  actor: Unit,
  ability: Ability,
  view: WorldView,
): Required<Pick<SheetRow, "tags" | "figures" | "chance" | "risk">> {
  const { usage, rangeInches, house, houseCost, scalable } = ability;
  const test = testOf(actor, ability);
  const cost = costOf(actor, ability);
  const short = view.owned(actor.uuid) && cost !== null && cost > actor.system.psiPoints.value;
  const { success, perils = 0, backfire = 0 } = chancesOf(test);
  return {
    tags: [
      ...when(rangeInches, t("unit.inches", { length: rangeInches ?? 0 })),
      ...when(usage !== "onceATurn", label(usage)),
      ...when(house, label("house")),
      ...when(houseCost && !house && cost !== null, label("houseCost")),
    ],
    figures: [
      {
        label: t("gemini.sheet.cost"),
        value: scalable && cost ? `${cost}+` : (cost ?? NONE),
        ...(short && { tone: "bad" }),
      },
      { label: t("gemini.sheet.test"), value: test.testing === "testsRolled" ? sumOf(test.terms) : NONE },
    ],
    chance: short ? 0 : success,
    risk:
      backfire > perils ? { label: label("backfire"), chance: backfire } : { label: label("perils"), chance: perils },
  };
}

function abilityRow(actor: Unit, { id, name, img, system }: Item<Ability>, turn: Turn, view: WorldView): SheetRow {
  const { tags, ...rest } = summary(actor, system, view);
  const drawn = drawnAbility(actor, turn)?.id === id;
  return {
    name,
    img,
    item: id,
    ...rest,
    tags: [...when(drawn, t("gemini.sheet.drawn")), ...tags],
    button: { action: "manifest", label: t("gemini.sheet.use", { name }), item: id },
    buttons: when(system.rolled.freeChoice, {
      action: "swapAbility",
      label: label("swapAbility"),
      icon: "shuffle",
      item: id,
    }),
  };
}

function turnNote({ own, actions, abilities, ...turn }: Turn): Text {
  if (!own) return t("gemini.sheet.enemyTurn");
  if (turn.count("idle")) return t("gemini.sheet.idle");
  const left = ({ value, max }: Turn["actions"]): number => Math.max(0, max - value);
  return t("gemini.sheet.turn", { abilities: left(abilities), actions: left(actions) });
}

function abilitiesPanel(actor: Unit, view: WorldView): Panel {
  const turn = turnOf(actor, view);
  const note = view.owned(actor.uuid) ? turnNote(turn) : undefined;
  return {
    title: label("abilities"),
    note: inNullField(actor.uuid, view) ? t("gemini.shield.nullField") : note,
    rows: abilitiesOf(actor).map((ability) => abilityRow(actor, ability, turn, view)),
    empty: t("gemini.sheet.noAbilities"),
    buttons: when(actor.system.randomAbility, { action: "drawAbility", label: label("drawAbility"), icon: "dice" }),
    adds: ABILITY,
  };
}

function maintainedPanels(actor: Unit, view: WorldView): Panel[] {
  const rows = maintainedBy(actor.uuid, view).map((effect): SheetRow => {
    const { endsWhen, upkeep } = effect.data;
    const { tags = [], ...row } = inPlayRow(effect, t("sheet.end"), view);
    // Its terms would tell which of the psyker's abilities it is.
    if (isUnnamed(effect)) return { ...row, tags };
    return {
      ...row,
      tags: [...tags, ...endsWhen.map((event) => t(`gemini.sheet.${event}`))],
      figures: [{ label: t("gemini.sheet.upkeep"), value: upkeep || NONE }],
    };
  });
  return when(rows.length, { title: t("gemini.sheet.maintained"), rows, running: true, pinned: true });
}

function wargearRow(actor: Unit, item: Item<Wargear>, owned: boolean): SheetRow {
  const { id, name, img, system } = item;
  const { storedPoints, nullRadius } = system;
  const button = (action: string, icon: string): Button => ({ action, label: label(action), icon, item: id });
  const drained = owned && system.carried && storedPoints.value > 0 && !rodsOf(actor).some((rod) => rod.id === id);
  return {
    name,
    img,
    item: id,
    tags: [
      ...when(system.house, label("house")),
      ...when(nullRadius !== null, t("gemini.sheet.nullField", { length: nullRadius ?? 0 })),
      ...when(drained, t("gemini.sheet.drained")),
    ],
    figures: when(owned && storedPoints.max, {
      label: label("psiPoints"),
      value: `${storedPoints.value}/${storedPoints.max}`,
    }),
    inputs: [...when(system.psychicHood, "reactsUnasked"), "carried"],
    buttons: [
      ...when(unprepared(item), button("prepareWargear", "dice")),
      ...when(storedPoints.value, button("drawFromRod", "bolt")),
      ...when(wieldedBy(actor, system).strength, button("strikeBlow", "hand-fist")),
    ],
  };
}

function generatorPanels(actor: Unit, types: Table | undefined): Panel[] {
  const rerolls = abilitiesOf(actor).flatMap(({ id, name, img, system }) =>
    when<SheetRow>(system.rolled.table, {
      name,
      img,
      buttons: [{ action: "buyReroll", label: label("buyReroll"), icon: "rotate", item: id }],
    }),
  );
  const rows = (types?.rows ?? []).flatMap(({ name, img, document }) =>
    when<SheetRow>(document, {
      name,
      img,
      button: { action: "generate", label: t("gemini.sheet.generate", { name }), options: { psykerType: document } },
    }),
  );
  const note = t("gemini.sheet.rerollNote", { points: REROLL_POINTS, spent: actor.system.extraPoints });
  return [
    ...when(rerolls.length, { title: t("gemini.sheet.rerolls"), note, rows: rerolls }),
    {
      title: label("psykerTypes"),
      note: t("gemini.sheet.generatorNote"),
      rows,
      empty: t("table.missing", { table: label("psykerTypes") }),
    },
  ];
}

export const vitals = (actor: Unit): Vital[] => [
  { path: "psiPoints", ...(isPsyker(actor) && { button: { action: "rest", label: t("gemini.rest"), icon: "bed" } }) },
  { path: "wounds" },
];

const usedThisTurn = ({ abilities: { value, max } }: Turn): Text[] =>
  when(value, t(max > 1 ? "gemini.sheet.abilitiesUsed" : "gemini.sheet.abilityUsed", { value, max }));

export function sheet(actor: Unit, view: WorldView, tables: Partial<Record<string, Table>>): SheetView {
  const { psykerType, protectedPsyker, unitName, morale } = actor.system;
  const psyker = isPsyker(actor);
  const wargear = itemsOf<Wargear>(actor, WARGEAR).map((item) => wargearRow(actor, item, view.owned(actor.uuid)));
  const tabs = [
    {
      id: "abilities",
      panels: [
        turnPanel(sequence, actor, view),
        abilitiesPanel(actor, view),
        ...maintainedPanels(actor, view),
        effectsPanel(actor, view),
      ],
    },
    {
      id: "wargear",
      panels: [{ title: label("wargear"), rows: wargear, empty: t("gemini.sheet.noWargear"), adds: WARGEAR }],
    },
    {
      id: "profile",
      panels: [
        profilePanel("unitName", "sizeCategory", "morale"),
        {
          title: label("psyker"),
          fields: ["psykerType", "protectedPsyker", ...Object.keys(practice), "abilitiesPerTurn", "extraPoints"],
          buttons: [{ action: "changeMaximum", label: label("changeMaximum"), icon: "plus-minus", gm: true }],
        },
      ],
    },
    { id: "generator", panels: generatorPanels(actor, tables.psykerTypes) },
  ];
  return {
    subtitle: [
      ...standingText(actor, view),
      ...when(psykerType, psykerType),
      ...when(psyker, t(protectedPsyker ? "gemini.protected" : "gemini.unprotected")),
      ...unitSubtitle(actor),
      ...when(morale !== "ordinaryMorale", label(morale)),
      ...when(unitName, unitName),
      ...when(psyker && isWounded(actor), label("wounded")),
    ],
    vitals: vitalsSeen(vitals(actor), actor, view),
    used: usedThisTurn(turnOf(actor, view)),
    stats: profileStats(actor),
    tabs,
    preview({ type, system }) {
      if (type !== ABILITY) return {};
      const { tags, figures, risk } = summary(actor, system as Ability, view);
      return { tags: [label("abilities"), ...tags], figures, risk };
    },
  };
}
