import type { Write } from "../rules/core/card/receipts.ts";
import { redraw } from "./cards.ts";
import { actorAt, type CardMessage } from "./documents.ts";
import { actorsWithEffects } from "./schedule.ts";
import { store } from "./store.ts";
import { runnerOf, writes } from "./users.ts";

function madePublic(uuid: string, card: string): Write[] {
  const before = actorAt(uuid)?.snapshot;
  if (!before?.system.effects.some(({ audience }) => audience?.card === card)) return [];
  const effects = before.system.effects.map((effect) =>
    effect.audience?.card === card ? { ...effect, audience: null } : effect,
  );
  return [{ before, after: { ...before, system: { ...before.system, effects } } }];
}

/** Once a card has been revealed, so is all that followed from it: its effects, and the cards that inherited its secret. */
export async function revealFollowers({ id }: CardMessage): Promise<void> {
  await store(
    actorsWithEffects()
      .filter(writes)
      .flatMap((uuid) => madePublic(uuid, id ?? "")),
  );
  const followers = game.messages.filter(
    (message) =>
      message.isCard &&
      message.whisper.length > 0 &&
      message.card.audience?.card === id &&
      runnerOf(message)?.isSelf === true,
  );
  if (followers.length)
    await ChatMessage.updateDocuments(followers.map((message) => ({ _id: message.id, whisper: [], blind: false })));
}

/** Cards of what time brought are public, and hide the sections that follow from the secret. They must be drawn again. */
export function redrawFollowers({ id }: CardMessage): void {
  const mentions = ({ cardData }: CardMessage): boolean =>
    Object.values(cardData.parts).some((part) => part.includes(`"card":"${id}"`));
  for (const message of game.messages) if (message.isCard && message.id !== id && mentions(message)) redraw(message);
}
