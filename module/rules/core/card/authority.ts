/** An answer that some user has sent to a card. */
export interface Reply {
  key: string;
  answer: unknown;
  /** Null stands for the GM. */
  speaksFor(actor: string | null): boolean;
}

/** What one run of a card may believe and do. */
export interface Authority {
  /** Of a card that someone else has just posted, only the dice are believed. The rest is worked out again. */
  trust: "all" | "dice";
  /** Whether the card's author owns an actor. */
  authorOwns(actor: string): boolean;
  /** Whether this client is the one that writes to an actor. */
  writes(actor: string): boolean;
  /** A click on Apply or Accept: whom it covers, and the `fingerprint` of the changes that its user saw. */
  consent?: { covers: (actor: string) => boolean; seen?: string | undefined } | undefined;
  /** Whether the actor's owner accepts every change without a click. */
  acceptsAll(actor: string): boolean;
  /** A GM has put actors into a roster, or left them out. */
  tick?: { key: string; actors: string[]; ticked: boolean } | undefined;
  /** A GM has asked for every open question to take its fallback. */
  resolveAll: boolean;
  /** Likewise, for the questions of actors that no player owns. */
  rollNPCs?: boolean;
  /** The keys of seals that a GM has stopped waiting for. No other seal is ever given up. */
  overdue?: string[] | undefined;
  /** The world applies changes to others without a click, and rolls for actors whose players are away. */
  automatic: boolean;
  /** Only its cost lands without a GM's click, because any other change would give the result away. */
  blind: boolean;
  /** This client cannot update the card, so it rolls nothing and lands only what the card shows. */
  onlyAsShown: boolean;
  /** It shows what a click on Apply would do, and so also the changes that are left out unless they land. */
  showsOptional?: boolean;
  replies: Reply[];
}

/** Works a card out, and lands nothing. */
export const PREVIEW: Authority = {
  trust: "all",
  authorOwns: () => false,
  writes: () => false,
  acceptsAll: () => false,
  resolveAll: false,
  automatic: false,
  blind: false,
  onlyAsShown: false,
  replies: [],
};
