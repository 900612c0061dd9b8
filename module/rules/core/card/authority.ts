/** An answer that some user has sent to a card. */
export interface Reply {
  key: string;
  answer: unknown;
  /** Null stands for the GM. */
  speaksFor(actor: string | null): boolean;
}

/** What one run of a card may believe and do. */
export interface Authority {
  /**
   * How much of the journal to believe. A GM's client believes only the `dice` of a card that a player has just posted,
   * and of one that the player ran alone, only what concerns the player's `own` actors.
   */
  trust: "all" | "own" | "dice";
  /** Whether the card's author owns an actor. */
  authorOwns(actor: string): boolean;
  /** Whether this client is the one that writes to an actor. */
  writes(actor: string): boolean;
  /** Changes nothing, but goes on as if the card's own actor had changed, so that all its dice are rolled. */
  rehearsal: boolean;
  /** A GM has clicked Apply. */
  consent: boolean;
  /** A GM has asked for every open question to take its fallback. */
  resolveAll: boolean;
  /** The keys of seals that a GM has stopped waiting for. No other seal is ever given up. */
  overdue?: string[] | undefined;
  /** The world applies changes to others without a click, and rolls for actors whose players are away. */
  automatic: boolean;
  replies: Reply[];
}
