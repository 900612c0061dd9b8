import { change, commit, pin, say, type ChangeText, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import { afflict } from "../../core/verbs/lasting.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { settingsOf, statOf } from "../statistics.ts";
import { immunityTo } from "../traits/immunity.ts";
import { afterWound } from "../traits/triggers.ts";
import { criticalRole, isPotent, sufferCritical, type Injury } from "./criticals.ts";
import { isNotable } from "./notable.ts";
import { soak } from "./soak.ts";
import type { Wound } from "./wound.ts";

const health = ({ wounds, critical }: CharacterData): number => wounds.value - critical;

/** How much Critical damage an actor would gain by taking this much damage. */
function criticalFrom(amount: number, actor: Character, extra = 0): number {
  const overflow = amount - actor.system.wounds.value;
  if (overflow < 1) return 0;
  return statOf(actor, "trueGrit") > 0 ? Math.ceil((overflow + extra) / 2) : overflow + extra;
}

const diesAtOnce = (actor: Character, view: WorldView): boolean => settingsOf(view).mooksDie && !isNotable(actor, view);

/** Refuses a broken table before the damage is written. The table is loaded only if the damage will need it. */
function* checkTable(amount: number, injury: Injury, { subject }: Scope): Rule {
  yield* pin("criticalTable", async (view) => {
    const actor = view.actor<CharacterData>(subject);
    const needed = view.alive(subject) && criticalFrom(amount, actor) > 0 && !diesAtOnce(actor, view);
    if (needed) await view.world.table(criticalRole(injury));
    return needed;
  });
}

interface Outcome {
  /** The pool's new total, if a living victim has added to it. */
  critical: number;
  dies: boolean;
  immunity?: Text | undefined;
}

/** Takes Wounds. What is left over joins the pool of Critical damage, whose total picks a critical effect. */
export function* injure(amount: number, scope: Scope, injury: Injury = {}): Rule {
  yield* checkTable(amount, injury, scope);
  const text: ChangeText<CharacterData> = (before, after) =>
    t("dh.harm.taken", { count: health(before) - health(after) });
  const { critical, dies, immunity } = yield* commit<CharacterData, Outcome>(
    scope.subject,
    text,
    ({ uuid, system }, view) => {
      const actor = view.actor<CharacterData>(uuid);
      const gained = criticalFrom(amount, { ...actor, system }, injury.extraCritical);
      system.wounds.value = Math.max(0, system.wounds.value - amount);
      system.critical += gained;
      system.treated = false;
      if (!gained || !view.alive(uuid)) return { critical: 0, dies: false };
      const immune = isPotent(scope, injury.natures) ? undefined : immunityTo(actor, "critical");
      return { critical: system.critical, dies: diesAtOnce(actor, view), immunity: immune };
    },
  );
  if (!critical) return;
  yield* say(t("dh.harm.critical", { critical }), "bad");
  yield* dies ? afflict("dead", scope) : sufferCritical(critical, immunity ?? null, injury, scope);
}

/** Gives the damage that the subject took. */
export function* sufferWound(wound: Wound, scope: Scope): Rule<number> {
  const taken = wound.amount && (yield* soak(wound, scope));
  if (!taken) return 0;
  yield* injure(taken, scope, wound);
  yield* afterWound(wound, scope);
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
  yield* change<CharacterData>(subject, text, ({ system }, view) => {
    const { wounds } = system;
    const mended = Math.min(amount, system.critical);
    system.critical -= mended;
    wounds.value = Math.max(wounds.value, Math.min(view.maximum(subject, "wounds"), wounds.value + amount - mended));
  });
}
