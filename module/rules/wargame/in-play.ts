import type { Effect } from "../core/effects.ts";
import { endEffects, sustain } from "../core/lasting.ts";
import type { Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import type { Text } from "../core/text.ts";

/** The powers that an actor has in play. */
export const inPlay = (uuid: string, view: WorldView): Effect[] => view.held(uuid).filter(({ root }) => root);

/** Ends every casting of a power that the scope's subject has in play. */
export const recall = (origin: string, scope: Scope): Rule =>
  endEffects(scope, (effect) => effect.root && effect.origin === origin);

/** Keeps the power in play, by default while its caster lives, and gives the scope in which its effects hang on it. */
export const putInPlay = (scope: Scope, text: Text, data: Effect["data"] = {}, brokenBy = ["dead"]): Rule<Scope> =>
  sustain(scope, text, () => ({ statuses: ["sustaining"], brokenBy, data }));
