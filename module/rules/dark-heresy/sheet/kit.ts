import { itemsOf, type Item } from "../../core/actor.ts";
import { bounds } from "../../core/formula.ts";
import { iconPath } from "../../core/ids.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { defaults } from "../../core/shape.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t, type Text } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { Button, Panel, SheetRow } from "../../core/views.ts";
import { attackOdds } from "../combat/attack.ts";
import { attackOptions, planAttack } from "../combat/plan.ts";
import { innateArms, isMelee, type Arm } from "../combat/weapons.ts";
import { LOCATIONS, type Armour, type Character, type Gear, type Skill, type Talent, type Weapon } from "../shapes.ts";
import { armourAt, variablesOf } from "../statistics.ts";
import { chanceOf } from "../trials/roll.ts";
import { skillNamed, targetOf, type Tested } from "../trials/target.ts";

const sorted = <S>(actor: Character, type: string): Item<S>[] =>
  itemsOf<S>(actor, type).sort((first, second) => first.name.localeCompare(second.name));

const rowOf = ({ id, name, img }: Item<unknown>): SheetRow => ({ item: id, name, img });

const state = ({ destroyed }: Pick<Gear, "destroyed">): Text[] => (destroyed ? [label("destroyed")] : []);

function armRow(actor: Character, arm: Arm, view: WorldView): SheetRow {
  const { name, img, system } = arm;
  const facts: Pick<SheetRow, "figures" | "chance"> = {};
  // A weapon with a mistake in it is refused when it is used; the sheet must still open.
  reasonAgainst(() => {
    const [low, high] = bounds(system.damage, variablesOf(actor)).map((value) => Math.max(0, value));
    facts.figures = [{ label: label("damage"), value: `${low}–${high}` }];
    facts.chance = attackOdds(planAttack({ actor, view, targets: [], options: defaults(attackOptions) }, arm)).success;
  });
  const tags = [
    ...(system.type ? [label(system.type)] : []),
    ...(isMelee(system) || !system.range ? [] : [t("unit.metres", { length: system.range })]),
    ...(system.clip.max ? [t("dh.weapon.loaded", system.clip)] : []),
    ...(system.jammed ? [label("jammed")] : []),
    ...state(system),
  ];
  return { name, img, tags, ...facts };
}

function weaponsPanel(actor: Character, view: WorldView): Panel {
  const carried = sorted<Weapon>(actor, "dhWeapon").map((weapon): SheetRow => {
    const { id: item, system } = weapon;
    const buttons: Button[] = [];
    if (system.jammed) buttons.push({ action: "unjam", label: label("unjam"), icon: "wrench", item });
    else if (system.clip.value < system.clip.max)
      buttons.push({ action: "reload", label: label("reload"), icon: "rotate", item });
    const button = { action: "attack", label: label("attack"), item };
    return { ...armRow(actor, weapon, view), item, button, buttons, inputs: ["equipped"] };
  });
  const innate = innateArms(actor).map((arm) => ({
    ...armRow(actor, arm, view),
    button: { action: "innateAttack", label: label("attack"), options: { effect: arm.id } },
  }));
  return { title: t("dh.sheet.weapons"), rows: [...carried, ...innate], adds: "dhWeapon" };
}

function armourPanel(actor: Character): Panel {
  const rows = sorted<Armour>(actor, "dhArmour").map((item) => ({
    ...rowOf(item),
    tags: [...state(item.system), ...item.system.modifiers.map(modifierText)],
    figures: [{ label: label("armour"), value: Math.max(...Object.values(item.system.armour)) }],
    inputs: ["equipped"],
  }));
  const tags = LOCATIONS.map((location) =>
    t("dh.sheet.armourAt", { location: label(location), points: armourAt(actor, location) }),
  );
  const total = { name: t("dh.sheet.protection"), img: iconPath("shield"), tags };
  return { title: label("armour"), rows: [total, ...rows], adds: "dhArmour" };
}

function gearPanel(actor: Character): Panel {
  const rows = sorted<Gear>(actor, "dhGear").map((item) => ({
    ...rowOf(item),
    tags: [...state(item.system), ...item.system.modifiers.map(modifierText)],
    inputs: ["quantity", "equipped"],
  }));
  return { title: t("dh.sheet.gear"), rows, empty: t("dh.sheet.noGear"), adds: "dhGear" };
}

export const kitPanels = (actor: Character, view: WorldView): Panel[] => [
  weaponsPanel(actor, view),
  armourPanel(actor),
  gearPanel(actor),
];

/** Anyone can try these, trained or not. */
const EVERYDAY_SKILLS = { awareness: iconPath("eye-target"), dodge: iconPath("dodging") };

export function skillPanels(actor: Character): Panel[] {
  const odds = (what: Tested): Pick<SheetRow, "chance"> => ({
    chance: chanceOf(targetOf(actor, { ...what, terms: [], tags: [] }).value),
  });
  const learnt = sorted<Skill>(actor, "dhSkill").map((item) => ({
    ...rowOf(item),
    ...odds({ stat: item.name, skill: item.id }),
    tags: [label(item.system.characteristic), label(item.system.training)],
    button: { action: "skill", label: label("test"), item: item.id },
  }));
  const untrained = Object.entries(EVERYDAY_SKILLS)
    .filter(([stat]) => !skillNamed(actor, stat))
    .map(([stat, img]) => ({
      name: label(stat),
      img,
      tags: [label("untrained")],
      ...odds({ stat }),
      button: { action: "test", label: label("test"), options: { stat } },
    }));
  const talents = sorted<Talent>(actor, "dhTalent").map((item) => ({
    ...rowOf(item),
    tags: item.system.modifiers.map(modifierText),
  }));
  return [
    { title: label("skills"), rows: [...learnt, ...untrained], adds: "dhSkill" },
    { title: t("dh.sheet.talents"), rows: talents, empty: t("dh.sheet.noTalents"), adds: "dhTalent" },
  ];
}
