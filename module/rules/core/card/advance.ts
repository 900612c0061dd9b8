import { vet } from "../action.ts";
import { stableId } from "../ids.ts";
import { refuse, Refusal } from "../refusal.ts";
import type { Game } from "../ruleset.ts";
import { same } from "../same.ts";
import { t, type Phrase } from "../text.ts";
import { WorldView } from "../world-view.ts";
import type { World } from "../world.ts";
import { receiptFor, withReceipts } from "./applied.ts";
import { PREVIEW, type Authority } from "./authority.ts";
import { cardRule } from "./card-rule.ts";
import { emptyJournal, type Card, type Journal } from "./card.ts";
import { Drafts } from "./drafts.ts";
import { appliedChanges, marked, outstanding, pendingChanges, walk, without, type Line } from "./lines.ts";
import type { Write } from "./receipts.ts";
import { RuleRunner, type Mode } from "./runner.ts";

/** Store the card, then make the writes, then store `settled(card, …)`. In that order, a retry repeats nothing. */
export interface Advance {
  card: Card;
  writes: Write[];
}

export function settled(card: Card, world: World): Card {
  const lines = withReceipts(card.lines, card.id, world);
  const { changes, questions, problems } = outstanding(lines);
  const waiting = card.undoAsked || (!card.closed && changes + questions + problems > 0);
  return { ...card, lines, state: waiting ? "waiting" : "done" };
}

/** Stands for what a card says that it will do to these actors. */
export function fingerprint(lines: Line[], covers: (actor: string) => boolean): string {
  const pending = new Set<string>();
  const shown = [...walk(lines)].flatMap((line): unknown[] => {
    if (line.kind === "text" && line.actor !== undefined && pending.has(line.actor)) return [line.text];
    if (line.kind !== "change" || line.applied || line.text === null || !covers(line.actor)) return [];
    pending.add(line.actor);
    return [line.actor, line.text];
  });
  return stableId(JSON.stringify(shown));
}

/** Whether a card would now do what its user saw. What it showed for an actor that has since been deleted is no matter. */
function asSeen(
  lines: Line[],
  stored: Line[],
  seen: string | undefined,
  covers: (actor: string) => boolean,
  world: World,
): boolean {
  if (seen !== undefined && seen !== fingerprint(stored, covers)) return seen === fingerprint(lines, covers);
  const remains = (actor: string): boolean => covers(actor) && world.actor(actor) !== undefined;
  return fingerprint(lines, remains) === fingerprint(stored, remains);
}

const awaited = (lines: Line[]): string[] =>
  [...walk(lines)].flatMap((line) =>
    line.kind === "question" ? line.key : line.kind === "problem" ? JSON.stringify(line.text) : [],
  );

/** Whether a card that stood still would land a change that it has not shown, although nothing has let it go further. */
function surprises(card: Card, next: Card, writes: Write[]): boolean {
  if (!writes.length || (card.state !== "waiting" && card.state !== "done")) return false;
  const stillAwaited = awaited(next.lines);
  if (awaited(card.lines).some((each) => !stillAwaited.includes(each))) return false;
  const shown = new Map(pendingChanges(card.lines).map(({ key, text }) => [key, text]));
  const landing = new Set(writes.flatMap(({ after }) => receiptFor(after, card.id)?.steps ?? []));
  return pendingChanges(next.lines).some(
    ({ key, text }) => landing.has(key) && text !== null && !same(shown.get(key), text),
  );
}

async function run(
  card: Card,
  game: Game,
  authority: Authority,
  mode: Mode,
): Promise<Advance & { runner: RuleRunner }> {
  const drafts = new Drafts(game.world, card.id);
  const runner = new RuleRunner(card, drafts, authority, mode);
  const heading = { title: card.title, img: card.img };
  await runner.run(cardRule(card, game, heading));
  const { journal, lines, edited } = runner;
  if (edited.length && outstanding(lines).changes) lines.push({ kind: "text", text: t("card.edited", { edited }) });
  return { card: { ...card, ...heading, journal, lines }, writes: drafts.writes(card.action === "time"), runner };
}

function keepsApplied(before: Card, after: Card): boolean {
  const remaining = new Set(appliedChanges(after.lines).map(({ key }) => key));
  return appliedChanges(before.lines).every(({ key }) => remaining.has(key));
}

/** Whether a replay tells all that a card of format 1 told. */
function tellsTheSame(before: Card, after: Card): boolean {
  const told = ({ lines }: Card): string[] =>
    [...walk(lines)].flatMap((line) => {
      if (line.kind === "roll" || line.kind === "amount") return JSON.stringify([line.faces, line.total]);
      if (line.kind === "change") return JSON.stringify([line.key, line.text]);
      return line.kind === "question" ? line.key : [];
    });
  const now = new Set(told(after));
  return told(before).every((line) => now.has(line));
}

/** Runs a card from its journal alone. Gives the reads that are open, or nothing if today's rule is not the card's. */
async function replay(card: Card, game: Game): Promise<ReadonlySet<string> | undefined> {
  if (!Object.keys(card.journal.entries).length) return new Set();
  try {
    const { card: again, runner } = await run(card, game, PREVIEW, { replay: true });
    const faithful = keepsApplied(card, again) && (!card.positional || tellsTheSame(card, again));
    return faithful ? runner.reads.open : undefined;
  } catch (error) {
    // A journal that another release or a player wrote can hold what the rule does not expect.
    if (card.positional || card.unattended) return undefined;
    throw error;
  }
}

/** A change that is new on a card opens other reads of its actor. They are made now, so that the next click lands. */
async function refreshed(card: Card, game: Game, authority: Authority, made: ReadonlySet<string>): Promise<Card> {
  const open = (await replay(card, game)) ?? made;
  if ([...open].every((key) => made.has(key))) return card;
  const { card: again } = await run(card, game, authority, { replay: false, open });
  return refreshed(again, game, authority, new Set([...made, ...open]));
}

function withTick({ entries, ticks }: Journal, { key, actors, ticked }: NonNullable<Authority["tick"]>): Journal {
  const changed = Object.fromEntries(actors.map((uuid) => [uuid, ticked]));
  return { entries, ticks: { ...ticks, [key]: { ...ticks[key], ...changed } } };
}

const outdated = (card: Card): Card => ({
  ...card,
  closed: "outdated",
  lines: without(card.lines, ({ kind }) => kind === "question" || kind === "problem"),
});

/**
 * Runs a card as far as it can go. Nothing is stored. Consent covers only what its user saw: if the card now comes out
 * differently, it is redrawn with the same dice and nothing lands.
 */
export async function advance(given: Card, game: Game, authority: Authority): Promise<Advance> {
  const { world } = game;
  const trusted = authority.trust === "all";
  const claimed = trusted ? given.lines : marked(given.lines, () => false);
  let card = { ...given, lines: withReceipts(claimed, given.id, world) };
  if (card.closed || card.undoAsked) return { card: settled(card, world), writes: [] };
  const open = trusted ? await replay(card, game) : new Set<string>();
  if (!open) return { card: settled(outdated(card), world), writes: [] };

  const mode = { replay: false, open } as const;
  const { consent, onlyAsShown, tick } = authority;
  if (tick) card = { ...card, journal: withTick(card.journal, tick) };
  const previewing = { ...PREVIEW, onlyAsShown, showsOptional: !onlyAsShown };
  const redrawn = async (preview: Card): Promise<Advance> => ({
    card: settled({ ...(await refreshed(preview, game, previewing, open)), redrawn: true }, world),
    writes: [],
  });
  if (consent || onlyAsShown) {
    const covers = (actor: string): boolean => (consent?.covers(actor) ?? true) && authority.writes(actor);
    const { card: preview } = await run(card, game, previewing, mode);
    if (!asSeen(preview.lines, card.lines, consent?.seen, covers, world)) return redrawn(preview);
    card = { ...card, journal: preview.journal, redrawn: false };
  }
  const { card: next, writes } = await run(card, game, authority, mode);
  const unasked = writes.filter(({ after }) => !consent?.covers(after.uuid));
  if (!tick && surprises(card, next, unasked))
    return redrawn((await run({ ...card, journal: next.journal }, game, previewing, mode)).card);
  // Undo finds its actors by the card's lines, so none that has been applied may leave.
  if (trusted && !keepsApplied(card, next)) refuse("refusal.displaces");
  return { card: writes.length ? { ...next, state: "writing" } : settled(next, world), writes };
}

/** Why a card that has changed nothing yet may not go ahead: two people can each pass the same check at once. */
export async function objection(card: Card, { ruleset, rules, world }: Game): Promise<Phrase | undefined> {
  if (receiptFor(world.actor(card.actor), card.id)) return undefined;
  try {
    const rule = await vet(card, ruleset, rules, new WorldView(world));
    return card.overridden ? undefined : rule;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

export const refused = (card: Card, text: Phrase): Card => ({
  ...card,
  state: "refused",
  lines: [{ kind: "problem", text }],
  journal: emptyJournal(),
});
