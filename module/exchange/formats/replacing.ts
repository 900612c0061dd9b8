import { valueAt } from "../../rules/core/foreign.ts";
import { same } from "../../rules/core/same.ts";
import type { Values } from "../../rules/core/spreadsheet.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { excerpt } from "../../rules/core/wording.ts";
import { matchByName } from "./clashes.ts";
import { overlaid, pathsIn } from "./paths.ts";
import type { Draft, Patch } from "./reading.ts";

/** A document's source, or that of one within it. */
export type Named = Values & { name: string; type?: string; _id?: string };

/** One value that replacing would change. */
export interface Change {
  field: Text;
  from: Text;
  to: Text;
}

export interface Replacement {
  /** The old document with what the file gives laid over it, and without the documents within it. */
  document: Named;
  /** The file's items or rows, each laid over the old one of its name, if there is one. */
  within: { old: Named | undefined; source: Named }[];
  /** The rows of a table that the file lacks. An actor keeps its other items. */
  dropped: Named[];
}

const namedIn = (data: object, key: string): Named[] => (valueAt(data, key) ?? []) as Named[];

/** What becomes of a document that is replaced. Whatever the file does not give stays as it was. */
export function replacementOf(old: Named, { source, patch, prose, consequent }: Draft<object>): Replacement {
  const { items, results, ...given } = patch;
  const { items: _items, results: _results, ...bare } = old;
  let document = overlaid(overlaid(bare as Named, consequent?.(old) ?? {}), given);
  const text = prose && (valueAt(document, `system.${prose.key}`) as string);
  if (prose && !text?.includes(prose.html)) {
    document = overlaid(document, { system: { [prose.key]: `${text ?? ""}${prose.html}` } });
  }

  const key = results ? "results" : "items";
  const patches: Patch[] = results ?? items ?? [];
  const [fresh, held] = [namedIn(source, key), namedIn(old, key)];
  // A row's type says only whether it is a link.
  const take = matchByName(held, !results);
  const within = fresh.map((each, index) => {
    const match = take(each);
    return { old: match, source: match ? overlaid(match, patches[index] ?? {}) : each };
  });
  const kept = new Set(within.map((each) => each.old));
  return { document, within, dropped: results ? held.filter((each) => !kept.has(each)) : [] };
}

function shown(value: unknown): Text {
  if (typeof value === "boolean") return t(value ? "exchange.change.yes" : "exchange.change.no");
  if (typeof value === "number") return String(value);
  if (Array.isArray(value) && value.length) {
    const brief = value.every((entry) => typeof entry !== "object");
    return brief ? excerpt(value.join(", ")) : t("exchange.change.entries", { count: value.length });
  }
  if (typeof value !== "string" || !value) return "—";
  const words = excerpt(value.replace(/<[^<>]*>/g, " ").trim());
  return /^[a-z]\w*$/.test(words) ? label(words) : words;
}

function differences(old: Named, fresh: Named, owner?: string): Change[] {
  return pathsIn(fresh).flatMap((key): Change[] => {
    const [from, to] = [valueAt(old, key), valueAt(fresh, key)];
    // A table row's weight only follows from its range.
    if (key === "weight" || same(from ?? "", to ?? "")) return [];
    const names = key.replace(/^system\.|^flags\.psykana\./, "").split(".");
    const field = t("exchange.change.field", { names: [...(owner ? [excerpt(owner)] : []), ...names.map(label)] });
    return [{ field, from: shown(from), to: shown(to) }];
  });
}

/** Old and new, for the preview. */
export function changesOf(old: Named, draft: Draft<object>): Change[] {
  const { document, within, dropped } = replacementOf(old, draft);
  const whole = ({ name }: Named, change: string): Change => ({
    field: excerpt(name),
    from: "",
    to: t(`exchange.change.${change}`),
  });
  return [
    ...differences(old, document),
    ...dropped.map((each) => whole(each, "dropped")),
    ...within.flatMap(({ old: was, source }) => (was ? differences(was, source, source.name) : whole(source, "added"))),
  ];
}
