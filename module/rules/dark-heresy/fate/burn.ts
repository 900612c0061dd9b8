import { action } from "../../core/action.ts";
import { iconPath } from "../../core/ids.ts";
import { refuse } from "../../core/refusal.ts";
import { askUnless, branch, commit, read, say, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { adjustField, counterText } from "../../core/verbs/harm.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, CharacterData } from "../shapes.ts";

/** A point that has been spent this session can still be burned. */
export const canBurnFate = ({ statuses, system }: Character): boolean =>
  statuses.includes("dead") && system.fate.max > 0;

const SURVIVAL = [
  { do: "end", statuses: ["dead", "bloodLoss", "onFire", "suffocating"] },
  { do: "effect", statuses: ["unconscious"], lasts: "minutes", duration: "10" },
];

function* burn(scope: Scope): Rule {
  const { subject } = scope;
  const { burned, excess } = yield* commit<CharacterData, { burned: boolean; excess: number }>(
    subject,
    counterText<CharacterData>("fateMaximum", ({ fate }) => fate.max),
    ({ system: { fate } }, view) => {
      const burned = canBurnFate(view.actor(subject));
      if (burned) fate.max--;
      return { burned, excess: Math.max(0, fate.value - fate.max) };
    },
  );
  if (!burned) return;
  yield* adjustField("fate", -excess, scope);
  yield* say(t("dh.fate.survives"), "good");
  const origin = { identifier: "burnFate", name: t("dh.fate.spared"), img: iconPath("burning-embers") };
  yield* enact(SURVIVAL, { ...scope, caster: subject, origin, psychic: false, source: null, running: null, depth: 0 });
}

/** The death has landed by now, so that no card waits for the answer. Burning a point takes it back. */
export function* offerBurning(scope: Scope): Rule {
  const { subject } = scope;
  const count = yield* read("burnable", subject, (actor: Character) =>
    canBurnFate(actor) ? actor.system.fate.max : 0,
  );
  if (!count) return;
  const moot = (view: WorldView): boolean => !view.stored(subject) || !canBurnFate(view.actor(subject));
  const choices = [{ id: "burn", label: t("dh.fate.burn", { count }) }];
  const question = { actor: subject, prompt: t("dh.fate.burnPrompt"), choices, fallback: "burn", optional: true };
  if (yield* askUnless(moot, question)) yield* branch(burn(scope), { consentOf: subject });
}

/** The same from the sheet, for a death whose card has gone. */
export const burnFate = action<CharacterData>()({
  options: {},
  icon: "burning-embers",
  plan({ actor }) {
    if (!actor.statuses.includes("dead")) refuse("dh.fate.notDead", { name: actor.name });
    return actor.system.fate.max || refuse("dh.fate.noneToBurn", { name: actor.name });
  },
  prompt: ({ actor }) => ({
    fields: [],
    terms: [],
    figures: [{ label: label("fateMaximum"), value: actor.system.fate.max }],
    warnings: [t("dh.fate.forGood")],
    confirm: label("burnFate"),
  }),
  run: (_, scope) => burn(scope),
});
