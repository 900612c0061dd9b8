import { throwDice } from "../dice/dice-so-nice.ts";
import { PsykanaRoll } from "../dice/roll.ts";
import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import { fingerprint } from "../rules/core/card/advance.ts";
import { answers } from "../rules/core/card/answers.ts";
import { walk, type Answer, type Line, type Question } from "../rules/core/card/lines.ts";
import { awaitedSeals, revealing } from "../rules/core/card/seals.ts";
import { checkUndoable } from "../rules/core/card/undo.ts";
import { visibleTo } from "../rules/core/card/visible.ts";
import { refuse, Refusal } from "../rules/core/refusal.ts";
import { t } from "../rules/core/text.ts";
import { attend } from "./attend.ts";
import { checkedByGM, gameOf } from "./cards.ts";
import { currentCard } from "./current-card.ts";
import { actorAt, type CardMessage } from "./documents.ts";
import { enqueue } from "./queue.ts";
import { ordersIn, postReply, refusalOf, unheardReplies, type Order } from "./replies.ts";
import { mayApply, mayUndo } from "./permissions.ts";
import { forget, overdueSeals, sealed, secretOf } from "./seals.ts";
import { inThisTab } from "./tab.ts";
import { owns, runnerOf, writes } from "./users.ts";
import { until } from "./waiting.ts";

/** What a user does with a card. Each resolves once the card's runner has dealt with it. */

/** The order still stands after this. Only the wait for it ends. */
const PATIENCE_MS = 15_000;

const isMine = (actor: string | null | undefined): boolean => owns(game.user, actor ?? "");

async function deliver(message: CardMessage, order: Order): Promise<void> {
  checkFormat(message.cardData.format);
  const { user } = game;
  const changes = [...walk(message.card.lines)].filter((line) => line.kind === "change");
  // Another owner who writes one of this user's actors must hear of it too.
  const shared = !game.users.activeGM && changes.some(({ actor }) => isMine(actor) && !writes(actor));
  if (runnerOf(message)?.isSelf && !shared) return inThisTab(() => attend(message, { order, user }));

  const reply = (await postReply(message.id ?? "", order)) ?? refuse("refusal.notPosted");
  const writesOwnPart = !game.users.activeGM && (order.kind === "apply" || order.kind === "undo");
  if (writesOwnPart || runnerOf(message)?.isSelf) await inThisTab(() => attend(message, { order, user, reply }));
  else if (!runnerOf(message)) warn(t("refusal.awaitsRunner"));
  const heard = (): boolean =>
    !runnerOf(message) || !game.messages.has(message.id ?? "") || !unheardReplies(message).includes(reply);
  await until(heard, PATIENCE_MS);
  // What this user chose lands on their own actors as soon as the card shows it.
  if (!game.users.activeGM) await enqueue(() => Promise.resolve());
  const reason = refusalOf(reply);
  if (reason) throw new Refusal(reason);
}

const seenOn = (message: CardMessage): string => fingerprint(currentCard(message).lines, isMine);

/** Resolving can bring seals due, which take a moment to open, so it goes on for as long as the card does. */
async function resolve(message: CardMessage, asShown: boolean): Promise<void> {
  const seen = seenOn(message);
  const overdue = await overdueSeals(message);
  const before = message.card;
  await deliver(message, { kind: "apply", seen: asShown ? seen : seenOn(message), resolveAll: true, overdue });
  const { state, lines, redrawn } = message.card;
  const moved = JSON.stringify(lines) !== JSON.stringify(before.lines) || (redrawn && !before.redrawn);
  if ((state === "waiting" || redrawn) && moved && !(redrawn && asShown)) await resolve(message, false);
}

/** With `asShown`, resolving stops at a card that has had to be redrawn, as Apply always does. */
export async function apply(message: CardMessage, { resolveAll = false, asShown = false }): Promise<void> {
  if (resolveAll) return game.user.isGM ? resolve(message, asShown) : refuse("refusal.gmOnly");
  const card = currentCard(message);
  if (!mayApply(game.user, message, card)) refuse("refusal.notYoursToAccept");
  await deliver(message, { kind: "apply", seen: seenOn(message) });
}

export async function undo(message: CardMessage): Promise<void> {
  const card = currentCard(message);
  if (!mayUndo(game.user, card)) refuse(game.users.activeGM ? "refusal.gmOnly" : "refusal.notYoursToUndo");
  if (!game.user.isGM) checkUndoable(card, await gameOf(message));
  await deliver(message, { kind: "undo" });
}

export async function tick(message: CardMessage, key: string, actors: string[], ticked: boolean): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  await deliver(message, { kind: "tick", key, actors, ticked });
}

export async function rollNPCs(message: CardMessage): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  await deliver(message, { kind: "rollNPCs" });
}

export const retry = (message: CardMessage): Promise<void> => deliver(message, { kind: "retry" });

const opening = new Set<string>();

/** Opens this user's seals once the card asks for them. With a GM online, only the GM's word that it is time counts. */
export async function openSeals(message: CardMessage): Promise<void> {
  if (message.cardData.state !== "waiting" || (game.users.activeGM && !checkedByGM(message))) return;
  for (const { key, seal } of awaitedSeals(message.card.lines)) {
    const secret = secretOf(seal);
    if (!secret || opening.has(seal)) continue;
    opening.add(seal);
    try {
      await deliver(message, { kind: "answer", key, answer: revealing(secret) });
      forget(seal);
    } finally {
      opening.delete(seal);
    }
  }
}

function questionIn(lines: readonly Line[], key: string): Question | undefined {
  for (const line of walk(lines)) if (line.kind === "question" && line.key === key) return line.question;
  return undefined;
}

const OUTSIDER = { gm: false, owns: () => false, knows: () => false };

export async function answer(
  message: CardMessage,
  key: string,
  { choice, amounts = {} }: Pick<Answer, "choice"> & Partial<Pick<Answer, "amounts">>,
): Promise<void> {
  const { card } = message;
  const question = questionIn(card.lines, key) ?? refuse("refusal.answered");
  if (!isMine(question.actor) && !isMine(question.skippableBy)) refuse("refusal.notYours");
  const sent = ordersIn(unheardReplies(message));
  if (sent.some(({ order, user }) => user.isSelf && order.kind === "answer" && order.key === key)) {
    if (runnerOf(message)) await retry(message);
    else warn(t("refusal.awaitsRunner"));
    return;
  }

  const roll = question.dice && (await PsykanaRoll.pool(question.dice.count, question.dice.sides));
  const given = { choice, amounts, faces: roll?.faces ?? [] };
  if (question.reveals || !answers(given, { ...question, sealed: false })) refuse("refusal.badAnswer");
  const inTheOpen = !message.whisper.length && questionIn(visibleTo(OUTSIDER, card, "full").lines, key) !== undefined;
  const thrown = roll && !question.choices.some(({ id, diceless }) => id === choice && diceless);
  if (thrown && inTheOpen && isMine(question.actor))
    await throwDice(roll, ChatMessage.getSpeaker({ actor: actorAt(question.actor ?? "") } as never));
  await deliver(message, { kind: "answer", key, answer: question.sealed ? sealed(given, question) : given });
}
