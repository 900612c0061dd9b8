import { SYSTEM_ID } from "../constants.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import { actionOf, performersOf } from "../rules/core/action.ts";
import { fingerprint } from "../rules/core/card/advance.ts";
import { PREVIEW, type Authority } from "../rules/core/card/authority.ts";
import type { Card } from "../rules/core/card/card.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Game } from "../rules/core/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { cardChanges } from "./card-changes.ts";
import { currentCard } from "./current-card.ts";
import { actorAt, type CardMessage } from "./documents.ts";
import { acceptsAll, owns, writes } from "./users.ts";
import { gameOfIntent, type FoundryGame } from "./world.ts";

/** Reads and stores the card that a message holds. */

/** More than this on one message would only bury the table in 3D dice. */
const ROLLS_SHOWN = 12;

/** Of a private card only the first roll, because even hidden dice would show that there was more to it. */
export const rollsToShow = (rolls: Roll[], { audience }: Card): Roll[] => rolls.slice(0, audience ? 1 : ROLLS_SHOWN);

export function gameOf({ cardData }: CardMessage): Promise<FoundryGame> {
  const ruleset = RULESETS.find(({ id }) => id === cardData.ruleset) ?? refuse("refusal.actorGone");
  return gameOfIntent(ruleset, cardData, cardData);
}

export function checkAuthor(card: Card, author: User | null, { rules }: Game): void {
  if (actionOf(rules, card.action).gm && !author?.isGM) refuse("refusal.gmOnly");
  for (const uuid of performersOf(card, rules)) {
    const actor = actorAt(uuid);
    if (actor && !owns(author, uuid)) refuse("refusal.notOwner", { name: actor.name });
  }
}

/** What this client may do unasked with a card by this author. */
export const authorityOver = ({ author, blind }: Pick<CardMessage, "author" | "blind">): Authority => ({
  ...PREVIEW,
  authorOwns: (uuid) => owns(author, uuid),
  writes,
  acceptsAll,
  automatic: game.user.isGM && !blind && game.settings.get(SYSTEM_ID, "automatic"),
  blind,
});

/** A user consents for the actors that they own, and only to what they saw. */
export function consentOf(user: User, { seen }: { seen?: string }, card: Card): Authority["consent"] {
  const covers = (uuid: string): boolean => owns(user, uuid);
  return { covers, seen: seen === fingerprint(card.lines, covers) ? undefined : seen };
}

/** Cards whose `system` a player has changed. The server's own record can be hidden by a GM's write that crossed it. */
const edited = new WeakSet<CardMessage>();

Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
  if ("system" in changes && !game.users.get(userId)?.isGM) edited.add(message);
});

const writtenByGM = ({ _stats }: CardMessage): boolean => game.users.get(_stats.lastModifiedBy ?? "")?.isGM ?? false;

/** The server records who last wrote a message, so a player cannot claim that a GM has checked a card. */
export const checkedByGM = (message: CardMessage): boolean =>
  writtenByGM(message) && (!edited.has(message) || message.cardData.unattended);

/** The card as this client may believe it. */
export function trustedCard(message: CardMessage): Card {
  const card = currentCard(message);
  if (checkedByGM(message)) return game.user.isGM ? card : { ...card, unattended: true };
  return { ...card, unattended: true, overridden: game.user.isGM ? null : card.overridden };
}

/** Sends only what has changed. A player's client does not write just to say that it has looked. */
export async function save(message: CardMessage, card: Card, rolled: Roll[] = []): Promise<void> {
  if (!game.messages.has(card.id)) return;
  // An author who has stood in for a slow GM may be behind that GM by now.
  if (!game.user.isGM && game.users.activeGM && writtenByGM(message)) return;
  const { cardData } = message;
  // Only a card that needs nothing more may stay unseen.
  const silent = cardData.silent && card.state !== "waiting" && card.state !== "refused";
  if (silent && card.state === "done") return void (await message.delete());
  const system = { ...cardChanges(cardData, card), ...(silent !== cardData.silent && { silent }) };
  const rolls = rollsToShow([...message.rolls, ...rolled], card);
  const added = rolls.length > message.rolls.length;
  const changed = Object.keys(system).some((name) => game.user.isGM || name !== "unattended");
  if (changed || added) await message.update({ system, ...(added && { rolls }) });
  if (added) await diceLanded(card.id);
}

/** For when a card reads differently although its message has not changed. */
export function redraw(message: CardMessage | undefined): void {
  if (message)
    void (ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> }).updateMessage(message);
}
