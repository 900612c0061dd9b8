import { branch, pin, type Rule } from "../../core/rule.ts";
import { about, CORE_VARIABLES, enact, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Wound } from "../harm/wound.ts";
import type { CharacterData } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { abilitiesOf, originFrom } from "./abilities.ts";

type Occasion = "eachTurn" | "onWounding" | "whenHurt" | "whenHarming";

/** One talent's or trait's steps for an occasion, with its holder's figures. */
export interface Response extends Pick<Scope, "origin" | "variables"> {
  id: string;
  steps: Consequence[];
}

export function responsesOf(holder: string, occasion: Occasion, view: WorldView): Response[] {
  const stored = view.stored(holder);
  const items = stored ? abilitiesOf(stored).filter(({ system }) => system[occasion].length) : [];
  if (!items.length || !view.alive(holder)) return [];
  const variables = { ...CORE_VARIABLES, ...variablesOf(view.actor<CharacterData>(holder)) };
  return items.map((item) => ({ id: item.id, origin: originFrom(item), variables, steps: item.system[occasion] }));
}

/** Whatever set it off, what a trait does is its holder's doing, and no power. */
export function respond({ id, origin, variables, steps }: Response, holder: string, scope: Scope): Rule<unknown> {
  const own = { ...scope, caster: holder, origin, variables, psychic: false, source: null, running: null };
  return branch(enact(steps, own), { name: id });
}

function* respondTo(occasion: Occasion, holder: string, scope: Scope, subject = holder): Rule {
  // The harm that a trait does itself never sets it off again.
  const found = yield* pin(`${occasion} ${holder}`, (view) =>
    responsesOf(holder, occasion, view).filter(({ origin }) => origin.identifier !== scope.origin.identifier),
  );
  function* all(): Rule {
    for (const response of found) yield* respond(response, holder, { ...scope, subject });
  }
  if (!found.length) return;
  yield* subject === scope.subject ? all() : about(subject, all(), { follows: scope.subject, key: occasion });
}

/** What the caster's traits do once the subject has taken damage or Insanity. */
export function* afterHarming(scope: Scope): Rule {
  if (scope.caster !== scope.subject) yield* respondTo("whenHarming", scope.caster, scope);
}

/** What the traits of both do once the subject has taken damage. */
export function* afterWound({ melee }: Wound, scope: Scope): Rule {
  yield* respondTo("whenHurt", scope.subject, scope);
  yield* afterHarming(scope);
  if (melee) yield* respondTo("onWounding", scope.caster, scope, scope.subject);
}
