import type { Field, Shape } from "../../rules/core/shape.ts";
import { fold, spellings, synonyms } from "../../rules/core/spelling.ts";
import { label } from "../../rules/core/text.ts";
import type { Context } from "./reading.ts";

export interface Column {
  /** The path to the field, as `overbleed.step`. Exports use it as the header, so they read in any language. */
  key: string;
  field: Field;
}

export interface Match {
  key: string;
  /** When two headers name one column, the lower rank has it. */
  rank: number;
  /** Only a column that says so holds HTML. Any other is text. */
  html: boolean;
}

/** The fields that a user may set. Replacing a document leaves the others as they are. */
export const settable = (shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).filter(([, { internal }]) => !internal));

/** A column for each field that a user may set. A group is spread over several. */
export const columnsOf = (shape: Shape, prefix = ""): Column[] =>
  Object.entries(settable(shape)).flatMap(([name, field]) =>
    field.kind === "group" ? columnsOf(field.fields, `${prefix}${name}.`) : [{ key: prefix + name, field }],
  );

export const headerOf = ({ key, field }: Column): string => (field.kind === "html" ? `${key} (HTML)` : key);

/**
 * Gives a function that finds the column that a header names, by its key, its label or a synonym. A synonym may hold
 * for one kind of sheet only, as `weapons-name` does.
 */
export function headerMatcher(keys: string[], kind: string, context: Context): (header: string) => Match | undefined {
  const labelled = (name: string): string => context.localize(label(name));
  const ways: ((path: string[]) => string[])[] = [
    (path) => synonyms([kind, ...path].join("-"), context),
    (path) => [path.join(" ")],
    (path) => [path.map(labelled).join(" ")],
    (path) => synonyms(path.join("-"), context),
    (path) => spellings(path.at(-1) ?? "", context),
  ];
  const known = new Map<string, Omit<Match, "html">>();
  ways.forEach((way, order) => {
    const claims = keys.flatMap((key) => way(key.split(".")).map((word) => ({ word: fold(word), key })));
    // A kind's synonym claims its word first, but yields its column to a header that is the key itself.
    const rank = order || ways.length;
    for (const { word, key } of claims) {
      const shared = claims.some((other) => other.key !== key && other.word === word);
      if (!shared && !known.has(word)) known.set(word, { key, rank });
    }
  });

  return (header) => {
    const [plain = "", aside = ""] = header.split("(", 2);
    const match = known.get(fold(header)) ?? known.get(fold(plain));
    return match && { ...match, html: fold(aside) === "html" };
  };
}
