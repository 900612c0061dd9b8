import { label, t } from "../../core/text.ts";
import type { Button, Panel, SheetRow } from "../../core/views.ts";
import { MEDICAE } from "../recovery/convalescence.ts";
import type { Ability } from "../shapes-traits.ts";
import type { Character, Skill } from "../shapes.ts";
import { chanceOf } from "../trials/roll.ts";
import { BASIC_SKILLS } from "../trials/skills.ts";
import { basisOf, plainTarget, skillNamed, type Tested } from "../trials/target.ts";
import { abilityRow } from "./abilities.ts";
import { rowOf, sorted } from "./rows.ts";

const TREATMENTS: Button[] = [
  { action: "firstAid", label: label("firstAid"), icon: "kit-medical" },
  { action: "staunch", label: label("staunch"), icon: "droplet-slash" },
  { action: "treatInjury", label: label("treatInjury"), icon: "user-injured" },
];

/** An advanced skill with no training has neither a chance nor a test. */
function testable(actor: Character, what: Tested, button: Omit<Button, "label">): Pick<SheetRow, "chance" | "button"> {
  const { value, unusable } = plainTarget(actor, what);
  return unusable ? {} : { chance: chanceOf(value), button: { ...button, label: label("test") } };
}

function learntPanel(actor: Character): Panel {
  const rows = sorted<Skill>(actor, "dhSkill").map((item) => ({
    ...rowOf(item),
    ...testable(actor, { stat: item.name, skill: item.id }, { action: "skill", item: item.id }),
    tags: [label(item.system.characteristic), label(item.system.training)],
  }));
  const buttons = basisOf(actor, MEDICAE) ? TREATMENTS : [];
  return { title: label("skills"), rows, empty: t("dh.skills.noneLearnt"), buttons, adds: "dhSkill" };
}

function untrainedPanel(actor: Character): Panel {
  const rows = Object.entries(BASIC_SKILLS)
    .filter(([stat]) => !skillNamed(actor, stat))
    .map(([stat, { img }]) => ({
      name: label(stat),
      img,
      ...testable(actor, { stat }, { action: "test", options: { stat } }),
    }));
  return { title: t("dh.skills.basic"), note: t("dh.skills.atHalf"), rows, tiled: true };
}

function talentsPanel(actor: Character): Panel {
  const rows = sorted<Ability>(actor, "dhTalent").map(abilityRow);
  return { title: t("dh.sheet.talents"), rows, empty: t("dh.sheet.noTalents"), adds: "dhTalent" };
}

export const skillPanels = (actor: Character): Panel[] => [
  learntPanel(actor),
  untrainedPanel(actor),
  talentsPanel(actor),
];
