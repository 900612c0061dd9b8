/** Each is far above real use. Input beyond one is refused; `docs/homebrew.md` lists them. */
export const LIMITS = {
  dice: 100,
  faces: 1_000_000,
  formulaLength: 200,
  /** Consequences inside consequences, as written. */
  nesting: 10,
  /** Tables that lead to tables. */
  tableChain: 6,
  /** Entries in any one list of a document. */
  listLength: 200,
  /** Passes of the `times` and `targets` verbs. */
  repetitions: 100,
  /** Requests that one card may make, which stops tables that multiply one another. */
  cardSteps: 100_000,
  oddsReplays: 200_000,
  /** Repeats of one effect, after which it repeats only in a combat: more than a day of rounds. */
  repeats: 20_000,
  /** Cards that an actor remembers, and so can undo: this many of its own, and as many that time brought. */
  receipts: 50,
  /** Characters in the receipts of earlier cards that time brought. The latest few are kept whatever their size. */
  timedText: 25_000,
  fewestTimed: 5,
} as const;
