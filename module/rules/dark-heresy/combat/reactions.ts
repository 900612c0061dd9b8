import { attemptsIn } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { askUnless, branch, read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { incapacity } from "../conditions.ts";
import { spendRound } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { D100, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { parryingArm } from "./weapons.ts";

/** What a defender needs to know of an attack. The attacker is the scope's caster. */
export interface Threat {
  melee: boolean;
  /** It cannot be parried. */
  flexible?: boolean;
  /** The id of the attacker's weapon, if a power field could destroy it: an item that has no such field itself. */
  breakable?: string | undefined;
  /** It can be neither dodged nor parried, as after a feint. */
  unavoidable?: boolean;
  /** For an area: how many metres the subject must move to be out of it. */
  edge?: number | undefined;
}

/** There is one reaction a round. */
const cannotReact = (actor: Character, round: string | null): boolean =>
  incapacity(actor) !== undefined || (round !== null && attemptsIn(actor, "reaction", round) > 0);

/** Best first. */
function reactionsOf(actor: Character, melee: boolean, view: WorldView): { trials: Trial[]; round: string | null } {
  const round = roundOf(view.clock, actor.uuid);
  if (cannotReact(actor, round)) return { trials: [], round };
  const arm = melee ? parryingArm(actor) : undefined;
  const trials: Trial[] = [{ stat: "dodge", terms: [], tags: [] }];
  if (arm) trials.push({ stat: "parry", terms: [{ label: arm.name, value: arm.system.parry ?? 0 }], tags: [] });
  return {
    trials: trials.sort((first, second) => targetOf(actor, second).value - targetOf(actor, first).value),
    round,
  };
}

/** How many hits the subject avoids: one for a pass, and one more for each degree. */
export function* react(threat: Threat | boolean, scope: Scope): Rule<number> {
  const melee = typeof threat === "boolean" ? threat : threat.melee;
  const { subject } = scope;
  const { trials, round } = yield* read("reactions", subject, (actor: Character, view) =>
    reactionsOf(actor, melee, view),
  );
  const [best] = trials;
  if (!best) return 0;
  const choices = [
    ...trials.map(({ stat }) => ({ id: stat, label: label(stat) })),
    { id: "none", label: t("dh.hit.stand"), diceless: true },
  ];
  const question = { actor: subject, prompt: t("dh.hit.react"), choices, fallback: best.stat, dice: D100 };
  const answer = yield* askUnless((view) => cannotReact(view.actor<CharacterData>(subject), round), question);
  const trial = trials.find(({ stat }) => stat === answer?.choice);
  if (!trial) return 0;
  yield* branch(spendRound(subject, round, ["reaction"]), { consentOf: subject });
  const { passed, degrees } = yield* takeTest(trial, scope, { roll: answer?.faces[0] });
  return passed ? 1 + degrees : 0;
}
