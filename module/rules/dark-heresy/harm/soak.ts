import { asTerms, sumOf } from "../../core/modifiers.ts";
import { read, show, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import type { Character } from "../shapes.ts";
import { armourAt, bonusOf } from "../statistics.ts";
import type { Wound } from "./wound.ts";

/** Gives what is left of a blow after the subject's armour and Toughness. */
export function* soak(wound: Wound, scope: Scope): Rule<number> {
  const { amount, type, penetration, location = "body" } = wound;
  const { armour, toughness } = yield* read("soak", scope.subject, (actor: Character) => ({
    armour: wound.ignoresArmour ? 0 : armourAt(actor, location, wound.primitive),
    toughness: wound.ignoresToughness ? 0 : bonusOf(actor, "toughness"),
  }));
  const terms = asTerms([
    { label: label(type || "damage"), value: amount },
    { label: t("dh.term.armourAt", { location: label(location) }), value: -armour },
    { label: label("penetration"), value: Math.max(0, Math.min(penetration, armour)) },
    { label: label("toughnessBonus"), value: -toughness },
  ]);
  const total = Math.max(0, sumOf(terms));
  if (terms.length > 1) yield* show({ kind: "roll", label: t("dh.harm.soaked"), faces: [], terms, total });
  return total;
}
