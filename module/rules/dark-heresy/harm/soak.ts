import { itemsOf } from "../../core/actor.ts";
import { asTerms, sumOf, type Term } from "../../core/modifiers.ts";
import { read, say, show, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Trait } from "../shapes-traits.ts";
import type { Character } from "../shapes.ts";
import { armourAt, bonusOf, modifiersTo, statOf } from "../statistics.ts";
import { immunityTo } from "../traits/immunity.ts";
import { coverOf, wearDown } from "./cover.ts";
import type { Wound } from "./wound.ts";

/** What stands between one wound and a character. */
export interface Protection {
  armour: number;
  toughness: number;
  cover?: { name: Text; points: number };
  /** What keeps the wound from doing anything at all. */
  immune?: Text;
}

const BANES_OF_DAEMONS = ["force", "holy", "psychic", "daemonic"];
const NOT_OF_MATTER = ["psychic", "force", "warp", "daemonic", "incorporeal"];
/** What lets an incorporeal attacker reach the solid. */
const CROSSING_OVER = ["psychic", "warp"];

const isAnyOf = ({ natures = [] }: Wound, wanted: string[]): boolean => natures.some((name) => wanted.includes(name));

/** The wound with the natures that its attacker's traits give it. */
export function dealtBy(attacker: Character, wound: Wound): Wound {
  const innate = itemsOf<Trait>(attacker, "dhTrait").flatMap(({ system }) => system.natures);
  const warp = wound.melee && statOf(attacker, "warpWeapon") > 0 ? ["warp"] : [];
  return { ...wound, natures: [...(wound.natures ?? []), ...innate, ...warp] };
}

function immunityAgainst(actor: Character, wound: Wound): Text | undefined {
  const named = (wound.natures ?? []).map((nature) => immunityTo(actor, nature)).find(Boolean);
  // What ignores both armour and Toughness is no blow, so it does not matter who is solid.
  if (named || (wound.ignoresArmour && wound.ignoresToughness)) return named;
  const [incorporeal] = modifiersTo(actor, "incorporeal");
  if (incorporeal) return isAnyOf(wound, NOT_OF_MATTER) ? undefined : incorporeal.label;
  return isAnyOf(wound, ["incorporeal"]) && !isAnyOf(wound, CROSSING_OVER) ? label("incorporeal") : undefined;
}

function armourFor(actor: Character, wound: Wound): number {
  const { location = "body", primitive, blastEdge, armourDoubled } = wound;
  if (wound.ignoresArmour) return isAnyOf(wound, ["fire"]) ? statOf(actor, "fireArmour") : 0;
  const points = armourAt(actor, location, { primitive, blastEdge, warp: isAnyOf(wound, ["warp"]) });
  return armourDoubled ? 2 * points : points;
}

function coverFor(actor: Character, wound: Wound): Protection["cover"] {
  if (!wound.stoppedByCover || wound.melee || wound.ignoresArmour || isAnyOf(wound, ["warp"])) return undefined;
  const cover = coverOf(actor);
  return cover?.hides.includes(wound.location ?? "body")
    ? { name: label(cover.preset), points: cover.points }
    : undefined;
}

export function protectionOf(actor: Character, wound: Wound): Protection {
  const immune = immunityAgainst(actor, wound);
  if (immune) return { armour: 0, toughness: 0, immune };
  const daemonic = isAnyOf(wound, BANES_OF_DAEMONS) ? 0 : statOf(actor, "daemonicToughness");
  const toughness = wound.ignoresToughness ? 0 : bonusOf(actor, "toughness", daemonic);
  const cover = coverFor(actor, wound);
  return { armour: armourFor(actor, wound), toughness, ...(cover && { cover }) };
}

function workingOf(wound: Wound, { armour, toughness, cover }: Protection): Term[] {
  const { amount, type, penetration, location = "body" } = wound;
  return asTerms([
    { label: label(type || "damage"), value: amount },
    ...(cover ? [{ label: t("dh.cover.term", { name: cover.name }), value: -cover.points }] : []),
    { label: t("dh.term.armourAt", { location: label(location) }), value: -armour },
    { label: label("penetration"), value: Math.max(0, Math.min(penetration, armour + (cover?.points ?? 0))) },
    { label: label("toughnessBonus"), value: -toughness },
  ]);
}

const leftOf = (wound: Wound, protection: Protection): number =>
  protection.immune ? 0 : Math.max(0, sumOf(workingOf(wound, protection)));

/** What is left of a wound after a character's cover, armour, Toughness and traits. */
export const soakOf = (actor: Character, wound: Wound): number => leftOf(wound, protectionOf(actor, wound));

/** As `soakOf` for the scope's subject, showing the working and wearing down any cover. */
export function* soak(wound: Wound, scope: Scope): Rule<number> {
  const { caster, subject, psychic } = scope;
  const sent = psychic ? { ...wound, natures: [...(wound.natures ?? []), "psychic"] } : wound;
  const protection = yield* read("soak", subject, (actor: Character, view) =>
    protectionOf(actor, caster !== subject && view.stored(caster) ? dealtBy(view.actor(caster), sent) : sent),
  );
  const { immune, cover } = protection;
  const [terms, total] = [workingOf(wound, protection), leftOf(wound, protection)];
  const notes = total ? {} : { notes: [t("dh.harm.none")] };
  if (immune) yield* say(t("dh.traits.unharmed", { name: immune }));
  else if (terms.length > 1)
    yield* show({ kind: "roll", label: t("dh.harm.soaked"), faces: [], terms, total, ...notes });
  if (cover && wound.amount > cover.points) yield* wearDown(scope);
  return total;
}
