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
  /** Missed repeats of one effect that are played out when time is skipped. */
  catchUp: 30,
  /** Cards that an actor remembers, and so can undo. */
  ledger: 50,
} as const;
