import { change, commit, say, type ChangeText, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import { afflict } from "../../core/verbs/lasting.ts";
import type { CharacterData } from "../shapes.ts";
import { settingsOf } from "../statistics.ts";
import { soak } from "./soak.ts";
import type { Wound } from "./wound.ts";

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

/** Gives the damage that the subject took. */
export function* sufferWound(wound: Wound, scope: Scope): Rule<number> {
  const taken = wound.amount && (yield* soak(wound, scope));
  if (taken) yield* injure(taken, scope);
  return taken;
}

export function* damage(wound: Wound, scope: Scope): Rule {
  yield* sufferWound(wound, scope);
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
