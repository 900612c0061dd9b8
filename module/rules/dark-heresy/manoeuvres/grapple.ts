import type { Effect } from "../../core/effects.ts";
import { iconPath } from "../../core/ids.ts";
import { beginEffect, endEffects } from "../../core/lasting.ts";
import { change, newId, read, say, type Rule } from "../../core/rule.ts";
import { about, verb, type Scope } from "../../core/scope.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Character } from "../shapes.ts";

/** A grapple is one effect that two characters share, so what ends it for one ends it for both. */

const ORIGIN = { identifier: "grapple", name: label("grapple"), img: iconPath("grab") };

export interface Grip {
  id: string;
  other: string;
  /** This character controls the grapple. */
  holds: boolean;
}

const isGrip = ({ data, sharedWith }: Effect): boolean => typeof data.holds === "boolean" && sharedWith.length > 0;

export function gripOf({ effects }: Character): Grip | null {
  const effect = effects.find(isGrip);
  return effect ? { id: effect.id, other: effect.sharedWith[0] ?? "", holds: effect.data.holds === true } : null;
}

const roleOf = (holds: boolean): Text => t(holds ? "dh.grapple.holds" : "dh.grapple.held");

export function* seize(scope: Scope): Rule {
  const { caster, subject } = scope;
  const busy = (uuid: string): Rule<boolean> => read("grip", uuid, (actor: Character) => gripOf(actor) !== null);
  if (caster === subject || (yield* busy(subject)) || (yield* busy(caster))) return yield* say(t("dh.grapple.noHold"));
  const id = yield* newId();
  function enter(holder: string, other: string): Rule<unknown> {
    const holds = holder === caster;
    const text = t("change.effect", { what: [roleOf(holds)], duration: label("untilEnded") });
    return beginEffect({ ...scope, subject: holder, origin: ORIGIN }, text, () => ({
      id,
      name: roleOf(holds),
      statuses: ["grappled"],
      brokenBy: ["dead", "unconscious"],
      sharedWith: [other],
      data: { holds },
    }));
  }
  // The caster's half follows the subject's, which may have to wait for consent.
  yield* enter(subject, caster);
  yield* about(caster, enter(caster, subject));
}

/** The caster takes control of a grapple from the subject. */
export function* takeControl(id: string, { caster, subject }: Scope): Rule {
  const assign = (holder: string, holds: boolean): Rule =>
    change(holder, roleOf(holds), ({ system }) => {
      const effect = system.effects.find((held) => held.id === id);
      if (effect) Object.assign(effect, { name: roleOf(holds), data: { holds } });
    });
  yield* assign(subject, false);
  yield* about(caster, assign(caster, true), { follows: subject });
}

export const breakGrip = (scope: Scope): Rule => endEffects(scope, ({ statuses }) => statuses.includes("grappled"));

/** The caster takes hold of the subject, and controls the grapple. */
export const grappleVerb = verb({ fields: {}, run: (_, scope) => seize(scope) });
