import { askUnless, read, type Rule } from "../../core/rule.ts";
import { amountOf, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { freeAttack, retort } from "../combat/attack.ts";
import { bareArm, parryingArm, type Arm } from "../combat/weapons.ts";
import { incapacity } from "../conditions.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { asAttack } from "./deed.ts";

const readiestArm = (actor: Character): Arm => parryingArm(actor) ?? bareArm(actor);

function* riposte(modifier: number, outer: Scope): Rule {
  const { subject: caster, caster: victim } = outer;
  const terms = [{ label: label("counterAttack"), value: modifier }];
  const blow = yield* read("riposte", caster, (actor: Character, view) =>
    freeAttack(asAttack({ actor, view, targets: [victim] }), readiestArm(actor), terms),
  );
  yield* retort(blow, outer);
}

/** Offers the subject a melee attack on the caster, which takes no action. The card does not wait for it. */
export const strikeBack = verb({
  fields: { modifier: field.formula("-20") },
  *run(step, scope) {
    const { subject, caster } = scope;
    if (subject === caster) return;
    const name = yield* read("readiest", subject, (actor: Character) => readiestArm(actor).name);
    const tooLate = (view: WorldView): boolean =>
      !view.alive(caster) || !view.alive(subject) || incapacity(view.actor<CharacterData>(subject)) !== undefined;
    const choices = [{ id: "strikeBack", label: t("dh.reaction.strikeBack", { name }) }];
    const question = { actor: subject, prompt: t("dh.reaction.opening"), choices, fallback: "strikeBack" };
    if (yield* askUnless(tooLate, { ...question, optional: true }))
      yield* riposte(yield* amountOf(step.modifier, scope), scope);
  },
});
