import type { Intent } from "../action.ts";
import type { Phrase, Text } from "../text.ts";
import type { Line } from "./lines.ts";

/**
 * - `new`: posted, and not yet seen by its writer.
 * - `writing`: the dice are stored and actors are about to change. A card left so was interrupted.
 * - `undoing`: likewise, for an undo.
 * - `waiting`: for an answer, the GM's consent or a retry.
 */
export const CARD_STATES = ["new", "writing", "waiting", "done", "undoing", "undone", "refused"] as const;
export type CardState = (typeof CARD_STATES)[number];

/** What a card has been told so far. Running its rule against this gives the same card again. */
export interface Journal {
  /** Dice, snapshots and answers, by step. */
  entries: Record<string, unknown>;
  /** The GM's ticks, by roster and actor. */
  ticks: Record<string, Record<string, boolean>>;
  /** Steps known to have been written. An actor's ledger says the same, but forgets old cards. */
  applied: string[];
}

export interface Card extends Intent {
  id: string;
  title: Text;
  img: string;
  state: CardState;
  /** The rule that a GM overrode. */
  overridden: Phrase | null;
  /** A player's client ran it while no GM was online, so nothing of it is applied to others without a GM's click. */
  unattended: boolean;
  private: boolean;
  journal: Journal;
  lines: Line[];
  outcome: Record<string, unknown>;
}

export const emptyJournal = (): Journal => ({ entries: {}, ticks: {}, applied: [] });

export const newCard = (id: string, intent: Intent): Card => ({
  ...intent,
  id,
  title: "",
  img: "",
  state: "new",
  overridden: null,
  unattended: false,
  private: false,
  journal: emptyJournal(),
  lines: [],
  outcome: {},
});
