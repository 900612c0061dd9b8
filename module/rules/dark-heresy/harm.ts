import { asTerms, sumOf } from "../core/modifiers.ts";
import { change, commit, read, say, show, type ChangeText, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { label, t } from "../core/text.ts";
import type { Blow } from "../core/verbs/harm.ts";
import { afflict } from "../core/verbs/lasting.ts";
import type { Character, CharacterData, Location } from "./shapes.ts";
import { armourAt, bonusOf, settingsOf } from "./statistics.ts";

/** A blow that was not aimed lands on the body. */
interface Wound extends Blow {
  location?: Location;
  primitive?: boolean;
}

const health = ({ wounds, critical }: CharacterData): number => wounds.value - critical;

/** Takes Wounds, and what is left over as Critical damage, which kills once there is enough of it. */
export function* injure(amount: number, scope: Scope): Rule {
  const text: ChangeText<CharacterData> = (before, after) =>
    t("dh.harm.taken", { count: health(before) - health(after) });
  const { critical, dies } = yield* commit<CharacterData, { critical: number; dies: boolean }>(
    scope.subject,
    text,
    ({ uuid, system }, view) => {
      const overflow = Math.max(0, amount - system.wounds.value);
      system.wounds.value -= amount - overflow;
      system.critical += overflow;
      const { lethalCritical } = settingsOf(view);
      const critical = overflow && view.alive(uuid) ? system.critical : 0;
      return { critical, dies: lethalCritical > 0 && critical >= lethalCritical };
    },
  );
  if (critical) yield* say(t("dh.harm.critical", { critical }), "bad");
  if (dies) yield* afflict("dead", scope);
}

export function* damage(wound: Wound, scope: Scope): Rule {
  const { amount, type, penetration, location = "body" } = wound;
  if (!amount) return;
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
  if (total) yield* injure(total, scope);
}

/** Critical damage heals first. */
export function* heal(amount: number, { subject }: Scope): Rule {
  if (!amount) return;
  const text: ChangeText<CharacterData> = (before, after) =>
    t("dh.harm.healed", { count: health(after) - health(before) });
  yield* change<CharacterData>(subject, text, ({ system }) => {
    const { wounds } = system;
    const mended = Math.min(amount, system.critical);
    system.critical -= mended;
    wounds.value = Math.max(wounds.value, Math.min(wounds.max, wounds.value + amount - mended));
  });
}
