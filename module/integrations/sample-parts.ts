/** What the packs and the welcome card agree on about each ruleset's sample fight. */

export const SAMPLE_PARTS = ["psyker", "companion", "foe"] as const;
export type Part = (typeof SAMPLE_PARTS)[number];

/** A compendium actor's `flags.psykana.sample`. */
export interface Sample {
  part: Part;
  /** The column and row of each of its tokens. */
  at: [number, number][];
}

export const SAMPLE_GRID = { columns: 20, rows: 14, square: 100 };
export const GRID_UNITS = { metres: "m", inches: "in" };
