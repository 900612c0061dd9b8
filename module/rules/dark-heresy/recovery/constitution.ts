import type { ActorData } from "../../core/actor.ts";
import { change, read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { counterText } from "../../core/verbs/harm.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";

/** Token bars and macros read the stored maximum, so the statistic `maxWounds` is written into it as it comes and goes. */

const grantedTo = (system: CharacterData): number => system.extraWounds[0]?.count ?? 0;

const owedTo = (actor: Character): number => statOf(actor, "maxWounds") - grantedTo(actor.system);

/** Taking these changes back while their cause stays would only bring them about again. */
const PERMANENT = { permanent: true };

function* settle({ subject }: Scope): Rule {
  const owed = yield* read("extraWounds", subject, owedTo);
  if (!owed) return;
  const moveMaximum = ({ system }: ActorData<CharacterData>): void => {
    const count = grantedTo(system) + owed;
    system.extraWounds = count ? [{ id: "maxWounds", count }] : [];
    system.wounds.max = Math.max(0, system.wounds.max + owed);
  };
  const moveWounds = ({ system: { wounds } }: ActorData<CharacterData>): void => {
    wounds.value = Math.max(0, wounds.value + owed);
  };
  yield* change(
    subject,
    counterText("maxWounds", ({ wounds }: CharacterData) => wounds.max),
    moveMaximum,
    PERMANENT,
  );
  yield* change(
    subject,
    counterText("wounds", ({ wounds }: CharacterData) => wounds.value),
    moveWounds,
    PERMANENT,
  );
}

export const constitution = { due: (actor: Character): boolean => owedTo(actor) !== 0, run: settle };
