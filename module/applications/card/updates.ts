import type { PsykanaMessage } from "../../documents/chat-message.ts";
import { visibleCard } from "../../engine/readers.ts";
import { owns, playersOf } from "../../engine/users.ts";
import { localize } from "../../localize.ts";
import { walk } from "../../rules/core/card/lines.ts";
import type { Text } from "../../rules/core/text.ts";
import { inUse } from "../card.ts";
import { copiesOf, POP_UPS, watchCopies } from "./copies.ts";

/** The keys of the questions that this user has been told of. */
const told = new WeakMap<PsykanaMessage, Set<string>>();

/** A GM may answer anything, but is asked only what no player can answer. */
const isAsked = (actor: string | null): boolean =>
  game.user.isGM ? !playersOf(actor).some(({ active }) => active) : owns(game.user, actor ?? "");

/** The prompts of this user's questions that are new since the last call. */
export function newQuestions(message: PsykanaMessage): Text[] {
  if (message.cardData.state === "done" || message.cardData.state === "undone") return [];
  const known = told.get(message) ?? new Set<string>();
  told.set(message, known);
  return [...walk(visibleCard(message).lines)].flatMap((line) => {
    if (line.kind !== "question" || known.has(line.key)) return [];
    const { actor, optional, reveals, prompt } = line.question;
    if (optional || reveals || !isAsked(actor)) return [];
    known.add(line.key);
    return [prompt];
  });
}

/** Foundry shows its pip or pop-up only for a new message (its issue 13720), and a card asks much by updates. */
export function noteUpdate(message: PsykanaMessage): void {
  watchCopies(message);
  const [prompt] = newQuestions(message);
  if (prompt === undefined || inUse.has(message) || !message.visible) return;
  const poppedUp = copiesOf(message).some((copy) => copy.closest(POP_UPS) && copy.checkVisibility());
  (ui.chat as unknown as { notify(message: ChatMessage, options: object): void }).notify(message, {
    newMessage: !poppedUp,
  });
  if (game.messages.contents.findLast(({ visible }) => visible) === message) return;
  ui.notifications.info("PSYKANA.ui.card.asked", { format: { prompt: localize(prompt) }, console: false });
}
