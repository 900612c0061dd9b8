import { branch, change, commit, read, say, type ChangeText, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { t } from "../core/text.ts";
import { adjustField, counterText, type Blow } from "../core/verbs/harm.ts";
import { afflict } from "../core/verbs/lasting.ts";
import { bonus, current, type Character, type System } from "./character.ts";

/** Gives the Willpower that is left, which stops at 0. */
export function* loseWillpower(amount: number, { subject }: Scope): Rule<number> {
  const before = yield* read("willpower", subject, (actor: Character) => current(actor, "willpower"));
  const lost = Math.min(amount, before);
  if (lost) {
    const text = counterText<System>("willpower", ({ lostWillpower }) => -lostWillpower);
    yield* change<System>(subject, text, ({ system }) => void (system.lostWillpower += lost), {
      textKey: "change.counter",
    });
  }
  if (lost === before) yield* say(t("imperium.card.noWillpower"), "bad");
  return before - lost;
}

export function* adjust(counter: string, amount: number, scope: Scope): Rule {
  if (counter === "lostWillpower" && amount > 0) yield* loseWillpower(amount, scope);
  else yield* adjustField(counter, amount, scope);
}

/** House: the source's chapter has no injury rules. */
export function* damage({ amount, penetration, ignoresArmour, ignoresToughness }: Blow, scope: Scope): Rule {
  const soaked = yield* read("soak", scope.subject, (actor: Character) => {
    const armour = ignoresArmour ? 0 : Math.max(0, current(actor, "armour") - penetration);
    return armour + (ignoresToughness ? 0 : bonus(actor, "toughness"));
  });
  if (amount <= soaked) return yield* say(t("imperium.card.soaked", { amount }));
  const text: ChangeText<System> = (before, after) =>
    t("imperium.change.wounded", { lost: before.wounds.value - after.wounds.value, amount, soaked });
  const felled = yield* commit<System, boolean>(scope.subject, text, ({ system: { wounds } }) => {
    wounds.value = Math.max(0, wounds.value - (amount - soaked));
    return wounds.value === 0;
  });
  if (felled) yield* collapse(scope);
}

/** Its last Wound has been taken off by hand. */
export const awaitsCollapse = ({ system: { wounds }, statuses }: Character): boolean =>
  wounds.max > 0 && wounds.value === 0 && !statuses.includes("unconscious") && !statuses.includes("dead");

export function* collapse(scope: Scope): Rule {
  yield* say(t("imperium.card.felled"), "gm");
  yield* branch(afflict("unconscious", scope));
}
