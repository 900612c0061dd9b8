import type { Intent } from "../action.ts";
import type { Audience } from "../audience.ts";
import type { Phrase, Text } from "../text.ts";
import type { Line } from "./lines.ts";

/**
 * - `new`: posted, and not yet seen by the client that runs it.
 * - `writing`: the dice are stored and actors are about to change. A card left so was interrupted.
 * - `undoing`: likewise, for an undo.
 * - `waiting`: for an answer, someone's consent or a retry.
 */
export const CARD_STATES = ["new", "writing", "waiting", "done", "undoing", "undone", "refused"] as const;
export type CardState = (typeof CARD_STATES)[number];

/** What a card has been told so far. Running its rule against this gives the same card again. */
export interface Journal {
  /** Dice, answers, sources and what was read of the world, by key. */
  entries: Record<string, unknown>;
  /** The GM's ticks, by roster and actor. */
  ticks: Record<string, Record<string, boolean>>;
}

export interface Card extends Intent {
  id: string;
  /** Blank on a card that is headed by its events. */
  title: Text;
  img: string;
  state: CardState;
  /** The rule that a GM overrode. */
  overridden: Phrase | null;
  /** A player's client has written its journal, so it changes other people's actors only as they consent. */
  unattended: boolean;
  /** Null when it is public. */
  audience: Audience | null;
  /** It was posted in format 1; see `Keys`. */
  positional: boolean;
  /** The last click on Apply found that the result had changed, and wrote nothing. */
  redrawn: boolean;
  /** An owner has taken back their part, and asks the others to take back theirs. */
  undoAsked: boolean;
  /** Its rule runs no more, so it can only be undone. An `outdated` card is one that today's rules do not give. */
  closed: "outdated" | "final" | null;
  /** The card, or the skip of time, that brought it about. Undoing that undoes this. */
  cause: string;
  /** The seconds by which undoing it sets the clock back. */
  skipped: number;
  journal: Journal;
  lines: Line[];
}

export const emptyJournal = (): Journal => ({ entries: {}, ticks: {} });

export const newCard = (id: string, intent: Intent): Card => ({
  ...intent,
  id,
  title: "",
  img: "",
  state: "new",
  overridden: null,
  unattended: false,
  audience: null,
  positional: false,
  redrawn: false,
  undoAsked: false,
  closed: null,
  cause: "",
  skipped: 0,
  journal: emptyJournal(),
  lines: [],
});
