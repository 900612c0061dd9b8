import { refuse } from "../refusal.ts";
import type { Game } from "../ruleset.ts";
import type { World } from "../world.ts";
import { advance } from "./advance.ts";
import { PREVIEW, type Authority } from "./authority.ts";
import type { Card } from "./card.ts";
import { appliedChanges, marked, type ChangeLine } from "./lines.ts";
import { takenBack, type Write } from "./receipts.ts";
import { receiptFor, withReceipts } from "./applied.ts";

export interface Undoing {
  /** Whose parts to take back. */
  covers: (actor: string) => boolean;
  /** Its cause is being undone, so its permanent changes go too and it cannot be applied again. */
  wholly: boolean;
}

const reversible = (card: Card, world: World, wholly: boolean): ChangeLine[] =>
  appliedChanges(withReceipts(card.lines, card.id, world)).filter(({ permanent }) => wholly || !permanent);

const remembered = ({ actor, key }: ChangeLine, card: string, world: World): boolean =>
  receiptFor(world.actor(actor), card)?.steps.includes(key) ?? false;

/**
 * Refuses when an actor has forgotten the card, because undoing the rest and applying again would hit it twice. The
 * card's action may have a reason of its own.
 */
export function checkUndoable(card: Card, { rules, world }: Game): void {
  if (card.state === "undoing" || card.undoAsked) return;
  const lines = reversible(card, world, false);
  for (const line of lines) {
    const actor = world.actor(line.actor);
    if (actor && !remembered(line, card.id, world))
      refuse("refusal.tooOld", { name: world.appearance(actor.uuid)?.name ?? "" });
  }
  for (const uuid of new Set(lines.map(({ actor }) => actor))) {
    const actor = world.actor(uuid);
    const receipt = receiptFor(actor, card.id);
    if (actor && receipt) rules.actions[card.action]?.checkUndo?.(actor, receipt.changes, rules);
  }
}

/** The writes that take a card back. They visit only the actors that it names, and never a copy of one. */
export function undoWrites(card: Card, world: World, { covers, wholly }: Undoing): Write[] {
  const actors = new Set(reversible(card, world, true).map(({ actor }) => actor));
  return [...actors].filter(covers).flatMap((uuid) => {
    const actor = world.actor(uuid);
    return (actor && takenBack(actor, card.id, wholly)) ?? [];
  });
}

/** Shows an undone card as applying it again would now turn out. */
export async function previewed(card: Card, game: Game, tick?: Authority["tick"]): Promise<Card> {
  const { card: preview } = await advance(card, game, { ...PREVIEW, tick, showsOptional: true });
  return { ...preview, state: "undone", redrawn: false };
}

/** The card once those writes have been made. It is undone only when no actor still holds a part of it. */
export async function afterUndo(card: Card, game: Game, { wholly }: Pick<Undoing, "wholly">): Promise<Card> {
  const { world } = game;
  // A permanent change stays applied, so that applying the card again finds in its journal what time had brought.
  const stays = (line: ChangeLine): boolean => line.permanent === true && line.applied && !wholly;
  const lines = marked(
    withReceipts(card.lines, card.id, world),
    (line) => stays(line) || remembered(line, card.id, world),
  );
  const next: Card = { ...card, lines, closed: wholly ? (card.closed ?? "final") : card.closed };
  if (reversible(next, world, wholly).length) return { ...next, state: card.undoAsked ? "waiting" : "done" };
  return previewed({ ...next, undoAsked: false }, game);
}
