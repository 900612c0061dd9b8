import { entriesAt, firstText, numberAt, valueAt } from "../../core/foreign.ts";
import type { ExportedActor, Finder, ForeignCharacter, ForeignItem } from "../../core/foreign.ts";
import { fold } from "../../core/spelling.ts";
import { label, t, type Text } from "../../core/text.ts";
import { CHARACTERISTICS, LOCATIONS, type Location } from "../shapes.ts";
import { BACKGROUND_PATHS, backgroundOf, experienceOf, listedOn, unnatural } from "./background.ts";
import { FRENCH_CHARACTERISTICS, FRENCH_LOCATIONS } from "./french.ts";
import { itemsFrom } from "./items.ts";
import { stem } from "./names.ts";
import { naturalArmourAt } from "./protection.ts";
import { frenchSkillsFrom, skillsFrom } from "./skills.ts";

/** How one family of systems keeps a character. */
export interface Dialect {
  keys: readonly string[];
  /** The parts of a characteristic, and what each point of them is worth. */
  parts: Record<string, number>;
  /** What comes before the paths of Wounds, Fate, Corruption and Insanity. */
  prefix: string;
  psyRating: string;
  fatigue: string;
  notes: string[];
  /** What `wounds.value` counts. */
  wounds: "left" | "lost" | "unknown";
  skills: (system: unknown, find: Finder, notes: Text[]) => ForeignItem[];
}

const ENGLISH = {
  keys: CHARACTERISTICS,
  prefix: "",
  psyRating: "psy.rating",
  fatigue: "fatigue.value",
  notes: ["bio.notes", "notes"],
};
const FLAT: Dialect = {
  ...ENGLISH,
  parts: { base: 1, advance: 1 },
  wounds: "lost",
  skills: (system, find, notes) => skillsFrom(system, (advance) => advance, find, notes),
};
const STEPPED: Dialect = {
  ...ENGLISH,
  parts: { base: 1, advance: 5, modifier: 1 },
  wounds: "left",
  skills: (system, find, notes) => skillsFrom(system, (advance) => 10 * (advance - 1), find, notes),
};
const FRENCH: Dialect = {
  keys: FRENCH_CHARACTERISTICS,
  parts: { value: 1 },
  prefix: "resources.",
  psyRating: "psyRating",
  fatigue: "resources.fatigue",
  notes: ["biography"],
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

/** An advance is worth this much of a characteristic, and this edition has four of them. */
const ADVANCE = { worth: 5, most: 4 };

function characteristicsFrom(
  system: unknown,
  { keys, parts }: Dialect,
  find: Finder,
  { notes, leftOut }: Pick<ForeignCharacter, "notes" | "leftOut">,
): { characteristics: Record<string, number>; advances: Record<string, number>; traits: ForeignItem[] } {
  const found: ReturnType<typeof characteristicsFrom> = { characteristics: {}, advances: {}, traits: [] };
  for (const [index, name] of CHARACTERISTICS.entries()) {
    const stored = valueAt(system, `characteristics.${keys[index] ?? name}`);
    if (!stored) {
      leftOut.push(t("exchange.foreign.missing", { name: label(name) }));
      continue;
    }
    const worthOf = (part: string): number => (parts[part] ?? 0) * (numberAt(stored, part) ?? 0);
    const value = Object.keys(parts).reduce((sum, part) => sum + worthOf(part), 0);
    const extra = numberAt(stored, "unnatural") ?? 0;
    found.characteristics[name] = value;
    if (parts.advance) found.advances[name] = Math.min(ADVANCE.most, Math.floor(worthOf("advance") / ADVANCE.worth));
    if (extra > 0) found.traits.push(unnatural(name, value, extra, find, notes));
  }
  return found;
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
export function readCharacter(actor: ExportedActor, find: Finder): ForeignCharacter | undefined {
  const dialect = dialectOf(actor);
  if (!dialect) return undefined;
  const notes: Text[] = [];
  const leftOut: Text[] = [];
  const read = [...dialect.notes, ...dialect.keys.map((key) => `characteristics.${key}`), `${dialect.prefix}wounds`];
  const figure = (path: string): number | undefined => {
    read.push(path);
    return numberAt(actor.system, path);
  };
  const resource = (path: string): number | undefined => figure(dialect.prefix + path);
  const armourAt = (location: Location): number | undefined =>
    naturalArmourAt(location, figure(`armour.${FRENCH_LOCATIONS[location]}.value`), actor);

  const { traits, ...profile } = characteristicsFrom(actor.system, dialect, find, { notes, leftOut });
  const system = {
    ...profile,
    armour: Object.fromEntries(LOCATIONS.map((each) => [each, armourAt(each)])),
    thrones: resource("thrones"),
    earlierExperience: experienceOf(actor),
    wounds: woundsFrom(valueAt(actor.system, `${dialect.prefix}wounds`), dialect, notes),
    critical: resource("wounds.critical"),
    fate: { value: resource("fate.value"), max: resource("fate.max") },
    corruption: resource("corruption"),
    insanity: resource("insanity"),
    fatigue: figure(dialect.fatigue),
    psyRating: figure(dialect.psyRating),
    notes: firstText(actor.system, ...dialect.notes) || undefined,
  };
  const skills = dialect.skills(actor.system, find, notes);
  const fields = unread(actor.system, [...read, ...BACKGROUND_PATHS, "skills"]).slice(0, FIELDS_LISTED);
  if (fields.length) leftOut.push(t("exchange.foreign.fields", { fields }));
  const items = [...actor.items, ...listedOn(actor.system)].flatMap((item) => itemsFrom(item, find, notes));
  // A size or an unnatural bonus may be there both as a figure and as a trait, and must count once.
  const figures = [...traits, ...backgroundOf(actor.system, find)];
  const others = items.filter(
    ({ name, type }) => !figures.some((each) => each.type === type && fold(stem(each.name)) === fold(stem(name))),
  );
  return { type: "dhCharacter", system, items: [...others, ...skills, ...figures], notes, leftOut };
}
