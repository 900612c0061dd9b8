import { change, read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, signed, t } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";

/** Token bars and macros read the stored maximum, so the statistic `maxWounds` is written into it as it comes and goes. */

const grantedTo = (system: CharacterData): number => system.extraWounds[0]?.count ?? 0;

const owedTo = (actor: Character): number => statOf(actor, "maxWounds") - grantedTo(actor.system);

function* settle({ subject }: Scope): Rule {
  const owed = yield* read("extraWounds", subject, owedTo);
  const text = t("change.counter", { counter: label("maxWounds"), amount: signed(owed) });
  const move = ({ system }: { system: CharacterData }): void => {
    const { wounds } = system;
    const count = grantedTo(system) + owed;
    system.extraWounds = count ? [{ id: "maxWounds", count }] : [];
    wounds.max = Math.max(0, wounds.max + owed);
    wounds.value = Math.max(0, Math.min(wounds.max, wounds.value + owed));
  };
  // Taking it back while its cause stays would only bring it about again.
  if (owed) yield* change(subject, text, move, { permanent: true });
}

export const constitution = { due: (actor: Character): boolean => owedTo(actor) !== 0, run: settle };
