import { SYSTEM_ID } from "../constants.ts";
import { toCardData } from "../data/card.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { checkFormat } from "../format.ts";
import { actionOf } from "../rules/core/action.ts";
import { advance, objection, refused, settled, undo, type Advance } from "../rules/core/card/advance.ts";
import type { Authority, Reply } from "../rules/core/card/authority.ts";
import { emptyJournal, type Card } from "../rules/core/card/card.ts";
import { entryFor } from "../rules/core/card/ledger.ts";
import { appliedChanges } from "../rules/core/card/lines.ts";
import { same } from "../rules/core/card/patches.ts";
import { reasonAgainst, refuse, Refusal } from "../rules/core/refusal.ts";
import type { Phrase } from "../rules/core/text.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { checkedByGM, rewrite } from "./checked.ts";
import { inTurn, writerOf } from "./queue.ts";
import { discard, isCommand, ordersIn, repliesTo, type Order, type SignedOrder } from "./replies.ts";
import { outdated, store } from "./store.ts";
import { everyActor, touched } from "./tokens.ts";
import { actorAt, gameFor, type FoundryGame } from "./world.ts";

/** More than this on one message would only bury the table in 3D dice. */
const ROLLS_SHOWN = 12;
const ATTEMPTS = 3;

export const owns = (user: User | null | undefined, uuid: string): boolean =>
  Boolean(user && (user.isGM || actorAt(uuid)?.testUserPermission(user, "OWNER")));

/** The active GM; with none, the card's author, unless a GM has taken the card over. */
export function runnerOf(message: PsykanaMessage): User | undefined {
  const { author } = message;
  const alone = author?.active && !message.blind && !checkedByGM(message);
  return game.users.activeGM ?? (alone ? author : undefined);
}

export function authorityOver(card: Card, author: User | null, rehearsal: boolean): Authority {
  const writer = writerOf(actorAt(card.actor)) ?? game.user;
  return {
    trust: "all",
    authorOwns: (uuid) => owns(author, uuid),
    writes: (uuid) => game.user.isGM || (owns(game.user, uuid) && writerOf(actorAt(uuid)) === writer),
    rehearsal,
    consent: false,
    resolveAll: false,
    automatic: game.user.isGM && !rehearsal && game.settings.get(SYSTEM_ID, "automatic"),
    replies: [],
  };
}

/** Of a private card only the first roll, because even hidden dice would show that there was more to it. */
export const rollsToShow = (rolls: Roll[], isPrivate: boolean): Roll[] => rolls.slice(0, isPrivate ? 1 : ROLLS_SHOWN);

export function checkAuthor(card: Card, author: User | null, { rules }: FoundryGame): void {
  if (actionOf(rules, card.action).gm && !author?.isGM) refuse("refusal.gmOnly");
  const actor = actorAt(card.actor);
  if (actor && !owns(author, card.actor)) refuse("refusal.notOwner", { name: actor.name });
}

function gameOf({ cardData }: PsykanaMessage): Promise<FoundryGame> {
  const ruleset = RULESETS.find(({ id }) => id === cardData.ruleset) ?? refuse("refusal.actorGone");
  return gameFor(ruleset, cardData);
}

async function save(message: PsykanaMessage, card: Card, rolled: Roll[] = []): Promise<void> {
  if (!game.messages.has(card.id)) return;
  const stored: Record<string, unknown> = { ...message.cardData };
  const data = toCardData(card);
  const changed = Object.entries(data).some(([name, value]) => !same(value, stored[name]));
  const rolls = rollsToShow([...message.rolls, ...rolled], card.private);
  const added = rolls.length > message.rolls.length;
  // Only a card that needs nothing more may stay unseen.
  const silent = message.cardData.silent && card.state !== "waiting" && card.state !== "refused";
  if (silent && card.state === "done") return void (await message.delete());
  if (changed || added) await rewrite(message, { ...data, silent }, added ? { rolls } : {});
  if (added) await diceLanded(card.id);
}

/** Makes the writes of a run whose dice the message already holds. */
export async function finish(message: PsykanaMessage, first: Advance, authority: Authority): Promise<void> {
  let { card, writes } = first;
  for (let attempt = 1; attempt < ATTEMPTS && outdated(writes); attempt++) {
    const game = await gameOf(message);
    ({ card, writes } = await advance(card, game, { ...authority, trust: "all" }));
    await save(message, card, game.world.rolls);
  }
  if (writes.length) await store(writes);
  await save(message, settled(card, (await gameOf(message)).world));
}

/** A change to a roster must not take a line off the card while its actor keeps the change. */
function checkNothingDropped(before: Card, after: Card): void {
  const remaining = new Set(appliedChanges(after.lines).map(({ key }) => key));
  if (appliedChanges(before.lines).some(({ key }) => !remaining.has(key))) refuse("refusal.displaces");
}

async function step(
  message: PsykanaMessage,
  card: Card,
  authority: Partial<Authority>,
  check?: typeof checkNothingDropped,
): Promise<void> {
  const game = await gameOf(message);
  const full = { ...authorityOver(card, message.author, message.blind && !authority.consent), ...authority };
  const result = await advance(card, game, full);
  check?.(card, result.card);
  await save(message, result.card, game.world.rolls);
  await finish(message, result, full);
}

/** The first run by this client of a card that a player's client wrote. */
async function adopt(message: PsykanaMessage, replies: Reply[]): Promise<void> {
  const fresh = message.cardData.state === "new";
  const card = { ...message.card, overridden: message.author?.isGM ? message.card.overridden : null };
  const played = await gameOf(message);
  const forbidden = reasonAgainst(() => checkAuthor(card, message.author, played));
  const reason = forbidden ?? (fresh ? await objection(card, played) : undefined);
  if (reason) return save(message, refused({ ...card, journal: emptyJournal() }, reason));
  if (fresh && message.rolls.length) await diceLanded(card.id);
  await step(message, { ...card, unattended: !fresh }, { trust: fresh ? "dice" : "own", replies });
}

async function takeBack(message: PsykanaMessage): Promise<void> {
  const actors = everyActor(touched).map(({ uuid }) => uuid);
  const { card } = undo(message.card, (await gameOf(message)).world, actors);
  await save(message, { ...card, state: "undoing" });
  await store(undo(card, (await gameOf(message)).world, actors).writes);
  const { world } = await gameOf(message);
  await save(message, actors.some((uuid) => entryFor(world.actor(uuid), card.id)) ? settled(card, world) : card);
}

async function obey(message: PsykanaMessage, order: Order, replies: Reply[]): Promise<void> {
  const { card } = message;
  if (order.kind === "undo") return takeBack(message);
  if (order.kind === "tick") {
    const { ticks } = card.journal;
    ticks[order.key] = { ...ticks[order.key], ...Object.fromEntries(order.actors.map((uuid) => [uuid, order.ticked])) };
    if (card.state !== "undone") return step(message, card, { replies }, checkNothingDropped);
    const { card: preview } = await advance(card, await gameOf(message), authorityOver(card, message.author, true));
    return save(message, { ...preview, state: "undone" });
  }
  const [first] = card.lines;
  const overridden = card.state === "refused" && first?.kind === "problem" ? (first.text as Phrase) : card.overridden;
  const resolving = order.kind === "resolve" && { resolveAll: true, overdue: order.overdue };
  await step(message, { ...card, overridden }, { replies, consent: true, ...resolving });
}

/** Never for a card that is unchecked, which the GM's write would make look checked. */
async function share(message: PsykanaMessage, { order, user }: SignedOrder): Promise<void> {
  if (order.kind !== "share" || user !== message.author || message.blind || !checkedByGM(message)) return;
  const readers: unknown[] = Array.isArray(order.whisper) ? order.whisper : [];
  const whisper = game.users.filter(({ id }) => readers.includes(id)).map(({ id }) => id);
  await rewrite(message, {}, { whisper });
}

async function work(message: PsykanaMessage, own: SignedOrder[]): Promise<void> {
  checkFormat(message.cardData.format);
  const sent = repliesTo(message.id ?? "");
  const orders = [...ordersIn(sent), ...own];
  const replies = orders.flatMap(({ order, user }): Reply[] =>
    order.kind === "answer" ? [{ ...order, speaksFor: (uuid) => (uuid === null ? user.isGM : owns(user, uuid)) }] : [],
  );
  const commands = orders.filter(({ order, user }) => user.isGM && isCommand(order));
  const { state } = message.cardData;
  const nudged = orders.length > commands.length && (state === "waiting" || state === "done");
  // An author's edit of an undone card must not set it going again.
  const dormant = !commands.length && (state === "undone" || state === "refused");

  if (state === "new" || (game.user.isGM && !checkedByGM(message) && !dormant)) await adopt(message, replies);
  else if (state === "undoing" && game.user.isGM) await takeBack(message);
  else if (state === "writing" || nudged) await step(message, message.card, { replies });
  try {
    for (const { order } of commands) await obey(message, order, replies);
    for (const signed of orders) await share(message, signed);
  } finally {
    await discard(sent);
  }
}

/** Does whatever a card is waiting for that can now be done, if this client is the one to do it. */
export function run(message: PsykanaMessage, own: SignedOrder[] = []): Promise<void> {
  return inTurn(actorAt(message.cardData.actor), async () => {
    if (game.messages.has(message.id ?? "") && runnerOf(message)?.isSelf) await work(message, own);
  });
}

/** Answers a query. Anyone may ask, because it does only what the card and its replies already call for. */
export async function runForOthers({ id }: { id: string }): Promise<Phrase | null> {
  const message = game.messages.get(id);
  try {
    if (message?.isCard) await run(message);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}
