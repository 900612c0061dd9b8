/** Words for a reader. A plain string is a user's own text; anything else is translated on each reader's client. */
export type Text = string | Phrase;

export interface Phrase {
  /** A key under `PSYKANA` in `lang/`. */
  key: string;
  /** A list is joined in the reader's language. */
  args?: Record<string, Text | number | Text[]>;
  /** Shown when the key has no translation, as for a skill that a GM invented. */
  fallback?: Text;
}

export const t = (key: string, args?: Phrase["args"]): Phrase => (args ? { key, args } : { key });

/** The name of a field, choice, statistic, condition or verb. All rulesets share these. */
export const label = (name: string): Phrase => ({ key: `label.${name}`, fallback: name });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
