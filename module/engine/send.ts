import { throwDice } from "../dice/dice-so-nice.ts";
import { PsykanaRoll } from "../dice/roll.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { warn } from "../localize.ts";
import { answers } from "../rules/core/card/answers.ts";
import { visibleTo, walk, type Answer, type Line, type Question } from "../rules/core/card/lines.ts";
import { awaitedSeals, revealing } from "../rules/core/card/seals.ts";
import { refuse, Refusal } from "../rules/core/refusal.ts";
import { t } from "../rules/core/text.ts";
import { checkedByGM } from "./checked.ts";
import { QUERY_TIMEOUT } from "./queue.ts";
import { isCommand, ordersIn, postReply, repliesTo, type Order } from "./replies.ts";
import { owns, run, runnerOf } from "./run.ts";
import { forget, overdueSeals, sealed, secretOf } from "./secrets.ts";

/** Has the card's runner take it further, and waits for that. If the runner is gone, the next one finds the card. */
export async function hand(message: PsykanaMessage): Promise<void> {
  const runner = runnerOf(message);
  if (runner?.isSelf) return run(message);
  const asking = runner?.query("psykana.run", { id: message.id ?? "" }, { timeout: QUERY_TIMEOUT });
  const reason = await asking?.catch(() => null);
  if (reason) throw new Refusal(reason);
}

async function deliver(message: PsykanaMessage, order: Order): Promise<void> {
  const runner = runnerOf(message);
  if (runner?.isSelf) return run(message, [{ order, user: game.user }]);
  await postReply(message.id ?? "", order);
  if (!runner) warn(t("refusal.awaitsGM"));
  await hand(message);
}

/** Resolving can bring seals due, which take a moment to open, so it goes on for as long as the card does. */
async function resolve(message: PsykanaMessage): Promise<void> {
  const overdue = await overdueSeals(message);
  const before = JSON.stringify(message.cardData.lines);
  await deliver(message, { kind: "resolve", overdue });
  const { state, lines } = message.cardData;
  if (state === "waiting" && JSON.stringify(lines) !== before) await resolve(message);
}

export async function send(message: PsykanaMessage, order: Order): Promise<void> {
  if (isCommand(order) && !game.user.isGM) refuse("refusal.gmOnly");
  await (order.kind === "resolve" ? resolve(message) : deliver(message, order));
}

/**
 * Has the GM change who reads a card that a GM has run, and says whether it did. Written by its author, the card would
 * no longer show that the ticks and rolls on it are a GM's.
 */
export async function shareThroughGM(message: PsykanaMessage, whisper: unknown): Promise<boolean> {
  if (game.user.isGM || message.blind || !checkedByGM(message)) return false;
  await deliver(message, { kind: "share", whisper });
  return true;
}

const opening = new Set<string>();

/** Opens this user's seals once the card asks for them. With a GM online, only the GM's word that it is time counts. */
export async function reveal(message: PsykanaMessage): Promise<void> {
  if (!message.isCard || message.cardData.state !== "waiting") return;
  if (game.users.activeGM && !checkedByGM(message)) return;
  for (const { key, seal } of awaitedSeals(message.cardData.lines)) {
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

const speaksFor = (actor: string | null | undefined): boolean => owns(game.user, actor ?? "");

export async function answer(
  message: PsykanaMessage,
  key: string,
  { choice, amounts = {} }: Pick<Answer, "choice"> & Partial<Pick<Answer, "amounts">>,
): Promise<void> {
  const { lines } = message.cardData;
  const question = questionIn(lines, key) ?? refuse("refusal.answered");
  if (!speaksFor(question.actor) && !speaksFor(question.skippableBy)) refuse("refusal.notYours");
  const sent = ordersIn(repliesTo(message.id ?? ""));
  if (sent.some(({ order, user }) => user.isSelf && order.kind === "answer" && order.key === key)) {
    if (!runnerOf(message)) warn(t("refusal.awaitsGM"));
    return hand(message);
  }

  const roll = question.dice && (await PsykanaRoll.pool(question.dice.count, question.dice.sides));
  const given = { choice, amounts, faces: roll?.faces ?? [] };
  if (question.reveals || !answers(given, { ...question, sealed: false })) refuse("refusal.badAnswer");
  const inTheOpen = questionIn(visibleTo({ gm: false, owns: () => false }, lines), key) !== undefined;
  const thrown = roll && !question.choices.some(({ id, diceless }) => id === choice && diceless);
  if (thrown && inTheOpen && !message.whisper.length && speaksFor(question.actor)) await throwDice(roll);
  await send(message, { kind: "answer", key, answer: question.sealed ? sealed(given, question) : given });
}
