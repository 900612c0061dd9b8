import { iconPath } from "../../core/ids.ts";
import { label, t } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { Panel, SheetRow } from "../../core/views.ts";
import type { Character, Skill, Talent } from "../shapes.ts";
import { chanceOf } from "../trials/roll.ts";
import { skillNamed, targetOf, type Tested } from "../trials/target.ts";
import { rowOf, sorted } from "./rows.ts";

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
