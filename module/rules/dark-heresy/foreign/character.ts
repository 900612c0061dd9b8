import { entriesAt, numberAt, textAt, valueAt } from "../../core/foreign.ts";
import type { ExportedActor, ForeignCharacter, ForeignItem } from "../../core/foreign.ts";
import { label, t, type Text } from "../../core/text.ts";
import { CHARACTERISTICS } from "../shapes.ts";
import { FRENCH_CHARACTERISTICS } from "./french.ts";
import { frenchSkillsFrom, itemFrom, skillsFrom } from "./items.ts";

/** How one family of systems keeps a character. */
export interface Dialect {
  keys: readonly string[];
  /** The parts of a characteristic, and what each point of them is worth. */
  parts: Record<string, number>;
  /** What comes before the paths of Wounds, Fate, Corruption and Insanity. */
  prefix: string;
  psyRating: string;
  fatigue: string;
  notes: string;
  /** What `wounds.value` counts. */
  wounds: "left" | "lost" | "unknown";
  skills: (system: unknown, notes: Text[]) => ForeignItem[];
}

const ENGLISH = {
  keys: CHARACTERISTICS,
  prefix: "",
  psyRating: "psy.rating",
  fatigue: "fatigue.value",
  notes: "bio.notes",
};
const FLAT: Dialect = {
  ...ENGLISH,
  parts: { base: 1, advance: 1 },
  wounds: "lost",
  skills: (system, notes) => skillsFrom(system, (advance) => advance, notes),
};
const STEPPED: Dialect = {
  ...ENGLISH,
  parts: { base: 1, advance: 5, modifier: 1 },
  wounds: "left",
  skills: (system, notes) => skillsFrom(system, (advance) => 10 * (advance - 1), notes),
};
const FRENCH: Dialect = {
  keys: FRENCH_CHARACTERISTICS,
  parts: { value: 1 },
  prefix: "resources.",
  psyRating: "psyRating",
  fatigue: "resources.fatigue",
  notes: "biography",
  wounds: "unknown",
  skills: frenchSkillsFrom,
};

function dialectOf({ origin, system }: ExportedActor): Dialect | undefined {
  const has = (path: string): boolean => valueAt(system, `characteristics.${path}`) !== undefined;
  if (has("forceMentale.value")) return FRENCH;
  if (!has("willpower.base")) return undefined;
  if (origin === "dark-heresy-2nd") return STEPPED;
  if (origin === "dark-heresy" || origin === "dark-heresy-1e") return FLAT;
  // Other games have a Willpower too, and count its advances in their own ways.
  if (origin) return undefined;
  return has("willpower.modifier") ? STEPPED : FLAT;
}

/** Several times what any of these systems has. */
const FIELDS_LISTED = 200;

const holdsSomething = (value: unknown, depth = 3): boolean =>
  typeof value === "object"
    ? depth > 0 && entriesAt(value).some(([, inner]) => holdsSomething(inner, depth - 1))
    : Boolean(value);

/** The paths of whatever is filled in, but was not read. */
function unread(data: unknown, read: string[], prefix = ""): string[] {
  return entriesAt(data).flatMap(([name, value]) => {
    const path = prefix + name;
    if (read.includes(path)) return [];
    if (read.some((other) => other.startsWith(`${path}.`))) return unread(value, read, `${path}.`);
    return holdsSomething(value) ? [path] : [];
  });
}

function characteristicsFrom(system: unknown, { keys, parts }: Dialect, leftOut: Text[]): Record<string, number> {
  const entries = CHARACTERISTICS.flatMap((name, index): [string, number][] => {
    const stored = valueAt(system, `characteristics.${keys[index] ?? name}`);
    if (!stored) leftOut.push(t("exchange.foreign.missing", { name: label(name) }));
    if (numberAt(stored, "unnatural")) leftOut.push(t("exchange.foreign.unnatural", { name: label(name) }));
    const values = Object.entries(parts).map(([part, worth]) => worth * (numberAt(stored, part) ?? 0));
    return stored ? [[name, values.reduce((sum, value) => sum + value)]] : [];
  });
  return Object.fromEntries(entries);
}

function woundsFrom(stored: unknown, { wounds }: Dialect, notes: Text[]): { value: number; max: number } | undefined {
  const max = numberAt(stored, "max");
  const value = numberAt(stored, "value");
  if (max === undefined) return undefined;
  if (wounds === "unknown" && value !== undefined) notes.push(t("exchange.foreign.wounds", { value, max }));
  if (wounds === "unknown" || value === undefined) return { value: max, max };
  return { value: Math.max(0, wounds === "left" ? value : max - value), max };
}

/** Reads an actor from `dark-heresy`, `dark-heresy-1e`, `dark-heresy-2nd` or `dark-heresy-v1`. */
export function readCharacter(actor: ExportedActor): ForeignCharacter | undefined {
  const dialect = dialectOf(actor);
  if (!dialect) return undefined;
  const notes: Text[] = [];
  const leftOut: Text[] = [];
  const read = [dialect.notes, ...dialect.keys.map((key) => `characteristics.${key}`), `${dialect.prefix}wounds`];
  const figure = (path: string): number | undefined => {
    read.push(path);
    return numberAt(actor.system, path);
  };
  const resource = (path: string): number | undefined => figure(dialect.prefix + path);

  const system = {
    characteristics: characteristicsFrom(actor.system, dialect, leftOut),
    wounds: woundsFrom(valueAt(actor.system, `${dialect.prefix}wounds`), dialect, notes),
    critical: resource("wounds.critical"),
    fate: { value: resource("fate.value"), max: resource("fate.max") },
    corruption: resource("corruption"),
    insanity: resource("insanity"),
    fatigue: figure(dialect.fatigue),
    psyRating: figure(dialect.psyRating),
    notes: textAt(actor.system, dialect.notes),
  };
  const skills = dialect.skills(actor.system, notes);
  const fields = unread(actor.system, [...read, "skills"]).slice(0, FIELDS_LISTED);
  if (fields.length) leftOut.push(t("exchange.foreign.fields", { fields }));
  return { type: "dhCharacter", system, items: [...actor.items.map(itemFrom), ...skills], notes, leftOut };
}
