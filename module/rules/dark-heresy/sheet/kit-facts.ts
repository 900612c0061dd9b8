import { bounds, type Variables } from "../../core/formula.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { SheetRow } from "../../core/views.ts";
import { isHarmless } from "../combat/volley.ts";
import { isMelee, rangeOf } from "../combat/weapons.ts";
import { LOCATIONS, type Armour, type Character, type Gear, type Weapon } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";

/** What a sheet and the picker both say of a piece of kit. */

type Facts = Required<Pick<SheetRow, "tags" | "figures">>;

const QUALITIES = [
  ...(["accurate", "defensive", "flame", "flexible", "inaccurate", "overheats", "powerField", "primitive"] as const),
  ...(["recharge", "scatter", "shocking", "smoke", "snare", "tearing", "toxic", "twoHanded", "unstable"] as const),
];

const PARRY_QUALITIES = new Map([
  [10, "balanced"],
  [-10, "unbalanced"],
  [null, "unwieldy"],
]);

function parryTags(weapon: Weapon): Text[] {
  const { parry, natural } = weapon;
  if (parry === 0 || natural || !isMelee(weapon)) return [];
  const quality = PARRY_QUALITIES.get(parry);
  return [quality ? label(quality) : t("dh.kit.parry", { modifier: signed(parry ?? 0) })];
}

const qualitiesOf = (weapon: Weapon): Text[] => [
  ...(weapon.blast ? [t("dh.kit.blast", { radius: weapon.blast })] : []),
  ...parryTags(weapon),
  ...(weapon.reliability === "ordinary" ? [] : [label(weapon.reliability)]),
  ...QUALITIES.filter((quality) => weapon[quality]).map(label),
  ...weapon.natures.map(label),
];

function spanOf(formula: string, variables: Variables): string {
  const [low, high] = bounds(formula, variables).map((value) => Math.max(0, value));
  return low === high ? String(low) : `${low}–${high}`;
}

/** A weapon with a mistake in it is refused when it is used; the sheet must still open. */
function damageFacts(weapon: Weapon, variables: Variables): Facts {
  const { tags, figures }: Facts = { tags: [], figures: [] };
  reasonAgainst(() => {
    if (isHarmless(weapon)) return;
    figures.push({ label: label("damage"), value: spanOf(weapon.damage, variables) });
    if (weapon.penetration) tags.push(t("dh.kit.pen", { points: spanOf(weapon.penetration, variables) }));
  });
  return { tags, figures };
}

/** With the range and the damage that it has in this character's hands. */
export function weaponFacts(actor: Character, weapon: Weapon): Facts {
  const { type, singleShot, semiAuto, fullAuto, throwable } = weapon;
  const range = isMelee(weapon) && !throwable ? 0 : rangeOf(weapon, actor);
  const rate = { single: singleShot ? t("dh.kit.single") : "–", semi: semiAuto || "–", full: fullAuto || "–" };
  const damage = damageFacts(weapon, variablesOf(actor));
  const tags = [
    ...(type ? [label(type)] : []),
    ...damage.tags,
    ...(range ? [t("unit.metres", { length: range })] : []),
    ...(semiAuto || fullAuto ? [t("dh.kit.rate", rate)] : []),
    ...qualitiesOf(weapon),
  ];
  return { tags, figures: damage.figures };
}

const PARTS = { head: "head", body: "body", rightArm: "arms", leftArm: "arms", rightLeg: "legs", leftLeg: "legs" };

export function armourFacts({ armour, primitive, flak, modifiers }: Armour): Facts {
  const parts = new Set(LOCATIONS.filter((location) => armour[location]).map((location) => PARTS[location]));
  const tags = [
    ...[...parts].map((part) => t(`dh.kit.parts.${part}`)),
    ...(primitive ? [label("primitive")] : []),
    ...(flak ? [label("flak")] : []),
    ...modifiers.map(modifierText),
  ];
  return { tags, figures: [{ label: label("armour"), value: Math.max(...Object.values(armour)) }] };
}

function listed(group: Text[], { tags, figures }: Facts, { weight, cost }: Pick<Gear, "weight" | "cost">): Facts {
  const burden = [
    { label: t("dh.kit.kilograms"), value: weight || "–" },
    { label: label("cost"), value: cost || "–" },
  ];
  return { tags: [...group, ...tags], figures: [...figures, ...burden] };
}

function weaponPreview(actor: Character, weapon: Weapon): Facts {
  const { group, weaponClass, clip } = weapon;
  const { tags, figures } = weaponFacts(actor, weapon);
  const magazine = clip.max ? [t("dh.kit.clip", { size: clip.max, time: weapon.reloadTime })] : [];
  // Two groups are also qualities, which are listed anyway.
  const named = group !== "ungrouped" && !((group === "flame" || group === "primitive") && weapon[group]);
  const groups = [label(weaponClass), ...(named ? [label(group)] : [])];
  return listed(groups, { tags: [...tags, ...magazine], figures }, weapon);
}

/** How the picker lists a weapon, armour or gear. Undefined for any other item. */
export function kitPreview(actor: Character, { type, system }: { type: string; system: unknown }): Facts | undefined {
  if (type === "dhWeapon") return weaponPreview(actor, system as Weapon);
  if (type === "dhArmour") {
    const armour = system as Armour;
    const facts = armourFacts({ ...armour, primitive: false, flak: false });
    return listed([label(armour.primitive ? "primitive" : armour.flak ? "flak" : "armour")], facts, armour);
  }
  if (type !== "dhGear") return undefined;
  const gear = system as Gear;
  return listed([t("dh.sheet.gear")], { tags: gear.modifiers.map(modifierText), figures: [] }, gear);
}
