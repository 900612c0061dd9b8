import { recordAttempt } from "../core/actor.ts";
import { change, newId, type Rule } from "../core/rule.ts";
import type { Text } from "../core/text.ts";

/** Notes that these parts of a combat round, such as its `power` or its `reaction`, have been used. */
export function* spendRound(actor: string, round: string | null, kinds: string[], text: Text | null = null): Rule {
  if (!round || !kinds.length) return;
  const id = yield* newId();
  yield* change(
    actor,
    text,
    (draft) => {
      for (const kind of kinds) recordAttempt(draft, { id: `${id}${kind}`, kind, period: round });
    },
    { cost: true },
  );
}
