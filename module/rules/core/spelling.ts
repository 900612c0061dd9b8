import { slugify } from "./ids.ts";
import { label, type Text } from "./text.ts";

export interface Language {
  localize: (text: Text) => string;
}

/** What is left of a name without case, accents, spaces and punctuation. */
export const fold = (text: string): string => slugify(text).replaceAll("-", "") || text.trim();

/** The other words that people use for a field or a choice. A translation may add its own. */
export function synonyms(name: string, { localize }: Language): string[] {
  return localize({ key: `exchange.synonyms.${name}`, fallback: "" })
    .split("|")
    .filter(Boolean);
}

export const spellings = (name: string, language: Language): string[] => [
  name,
  language.localize(label(name)),
  ...synonyms(name, language),
];

/** Each choice by its folded spellings. A choice's own name wins over another's label or synonym. */
export function bySpelling(choices: readonly string[], language: Language): Map<string, string> {
  const spelled = choices.flatMap((choice) =>
    spellings(choice, language).map((word, rank) => ({ word: fold(word), choice, rank })),
  );
  return new Map(spelled.sort((a, b) => b.rank - a.rank).map(({ word, choice }) => [word, choice]));
}

const UNITS = {
  metres: /(?<=[\d)])\s?(?:m|metres?|meters?|mètres?)\.?$/i,
  inches: /(?<=[\d)])\s?(?:["″”]|in|inch(?:es)?)$/i,
};

/** A length without the ruleset's own unit after it. Any other unit stays, to be refused. */
export function withoutUnit(text: string, unit: keyof typeof UNITS): string {
  return (unit === "metres" ? text.replace(/^(\d+)\s?km$/i, (_all, length: string) => `${length}000`) : text).replace(
    UNITS[unit],
    "",
  );
}
