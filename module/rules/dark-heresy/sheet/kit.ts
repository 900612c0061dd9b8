import { groupBy } from "../../core/group.ts";
import { iconPath } from "../../core/ids.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { defaults } from "../../core/shape.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t, type Text } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { Button, Panel, SheetRow } from "../../core/views.ts";
import { spareText } from "../combat/ammunition.ts";
import { attackOdds } from "../combat/attack-odds.ts";
import { attackOptions } from "../combat/attack-options.ts";
import { planAttack } from "../combat/plan.ts";
import { isRecharging } from "../combat/readiness.ts";
import { isHarmless } from "../combat/volley.ts";
import { innateArms, type Arm } from "../combat/weapons.ts";
import { LOCATIONS, type Armour, type Character, type Gear, type Weapon } from "../shapes.ts";
import { armourAt } from "../statistics.ts";
import { fireButtons } from "./actions.ts";
import { armourFacts, weaponFacts } from "./kit-facts.ts";
import { rowOf, sorted } from "./rows.ts";

const state = ({ destroyed }: Pick<Gear, "destroyed">): Text[] => (destroyed ? [label("destroyed")] : []);

function supplyOf({ clip, spareAmmunition }: Weapon): Text[] {
  if (!clip.max) return [];
  return [t("dh.weapon.loaded", clip), ...(spareAmmunition === null ? [] : [spareText(spareAmmunition)])];
}

function armRow(actor: Character, arm: Arm, view: WorldView): SheetRow {
  const { name, img, system } = arm;
  const { tags, figures } = weaponFacts(actor, system);
  const odds: Pick<SheetRow, "chance"> = {};
  // A weapon with a mistake in it is refused when it is used; the sheet must still open.
  reasonAgainst(() => {
    // A flame makes no roll to hit.
    if (system.flame || !(figures.length || isHarmless(system))) return;
    odds.chance = attackOdds(planAttack({ actor, view, targets: [], options: defaults(attackOptions) }, arm)).success;
  });
  const troubles = [
    ...(system.jammed ? [label("jammed")] : []),
    ...(isRecharging(actor, arm, view) ? [t("dh.kit.recharging")] : []),
    ...state(system),
  ];
  return { name, img, tags: [...troubles, ...supplyOf(system), ...tags], figures, ...odds };
}

export function weaponsPanel(actor: Character, view: WorldView): Panel {
  const carried = sorted<Weapon>(actor, "dhWeapon").map((weapon): SheetRow => {
    const { id: item, system } = weapon;
    const buttons: Button[] = fireButtons(weapon);
    if (system.jammed) buttons.push({ action: "unjam", label: label("unjam"), icon: "wrench", item });
    else if (system.clip.value < system.clip.max)
      buttons.push({ action: "reload", label: label("reload"), icon: "rotate", item });
    const button = { action: "attack", label: label("attack"), item };
    const counted = system.weaponClass === "thrownWeapon" || system.quantity !== 1;
    const inputs = counted ? ["quantity", "equipped"] : ["equipped"];
    return { ...armRow(actor, weapon, view), item, button, buttons, inputs };
  });
  const innate = innateArms(actor).map((arm) => ({
    ...armRow(actor, arm, view),
    button: { action: "innateAttack", label: label("attack"), options: { effect: arm.id } },
  }));
  return { title: t("dh.sheet.weapons"), rows: [...carried, ...innate], adds: "dhWeapon" };
}

/** The points that most of the body shares are given once, after the exceptions. */
function protectionOf(actor: Character): Text[] {
  const armour = LOCATIONS.map((location) => ({ location, points: armourAt(actor, location) }));
  const groups = [...groupBy(armour, ({ points }) => points)];
  const [usual] = groups.find(([, locations]) => locations.length > LOCATIONS.length / 2) ?? [];
  const tagOf = (location: Text, points: number): Text => t("dh.sheet.armourAt", { location, points });
  const exceptions = armour.filter(({ points }) => points !== usual);
  const tags = exceptions.map(({ location, points }) => tagOf(label(location), points));
  if (usual === undefined) return tags;
  return [...tags, tagOf(t(tags.length ? "dh.attack.elsewhere" : "dh.attack.everywhere"), usual)];
}

export function armourPanel(actor: Character): Panel {
  const rows = sorted<Armour>(actor, "dhArmour").map((item) => {
    const { tags, figures } = armourFacts(item.system);
    return { ...rowOf(item), tags: [...state(item.system), ...tags], figures, inputs: ["equipped"] };
  });
  const total = { name: t("dh.sheet.protection"), img: iconPath("shield"), tags: protectionOf(actor) };
  return { title: label("armour"), rows: [total, ...rows], adds: "dhArmour" };
}

export function gearPanel(actor: Character): Panel {
  const rows = sorted<Gear>(actor, "dhGear").map((item) => ({
    ...rowOf(item),
    tags: [...state(item.system), ...item.system.modifiers.map(modifierText)],
    inputs: ["quantity", "equipped"],
  }));
  return { title: t("dh.sheet.gear"), rows, empty: t("dh.sheet.noGear"), adds: "dhGear" };
}
