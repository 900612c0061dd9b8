import { keyedChanges, type Keyed } from "../keyed.ts";
import { newCard, type Card } from "../rules/core/card/card.ts";
import type { Line } from "../rules/core/card/lines.ts";
import { same } from "../rules/core/same.ts";
import { PART, PLAIN, type CardData } from "./card-data.ts";

/** Writes the form that `card-data.ts` reads. */

const DETAILS = ["title", "overridden", "audience", "positional", "redrawn", "undoAsked", "closed", "skipped"] as const;

const encode = (value: unknown): string =>
  JSON.stringify(value).replace(/\{"key":"label\.(\w+)","fallback":"\1"\}/g, '{"$":"$1"}');

/** Sections and rosters are parts of their own, so that one actor's answer rewrites only that actor's lines. */
function storeLines(lines: Line[], name: string, parts: Keyed): void {
  parts[PART.lines + name] = "";
  const stored = lines.map((line, index): unknown => {
    if (line.kind === "change") {
      const { applied, ...change } = line;
      if (applied) parts[PART.applied + line.key] = "true";
      return change;
    }
    if (line.kind === "roster") {
      parts[PART.roster + line.key] = encode(line.entries);
      return { kind: line.kind, key: line.key };
    }
    if (line.kind !== "section") return line;
    // Two sections can share an id. What follows the underscore tells them apart.
    let child = line.id ?? "";
    for (let nth = index; PART.lines + child in parts; nth++) child = `${line.id ?? ""}_${nth}`;
    parts[PART.heading + child] = encode(line.heading);
    storeLines(line.lines, child, parts);
    return child;
  });
  parts[PART.lines + name] = encode(stored);
}

const storeAll = (prefix: string, values: object): Keyed =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, encode(value)]));

export function toCardData(card: Card): Pick<CardData, (typeof PLAIN)[number] | "parts"> {
  const blank = newCard(card.id, card);
  const details = DETAILS.filter((name) => !same(card[name], blank[name])).map((name) => [name, card[name]] as const);
  const parts = {
    ...storeAll(PART.detail, Object.fromEntries(details)),
    ...storeAll(PART.journal, card.journal.entries),
    ...storeAll(PART.ticks, card.journal.ticks),
  };
  storeLines(card.lines, "", parts);
  return { ...(Object.fromEntries(PLAIN.map((name) => [name, card[name]])) as unknown as Card), parts };
}

/** The update to `system` that stores a card. It is empty when the card is stored already. */
export function cardChanges(stored: CardData, card: Card): Record<string, unknown> {
  const next = toCardData(card);
  const parts = keyedChanges(stored.parts, next.parts);
  return {
    ...Object.fromEntries(PLAIN.filter((name) => !same(stored[name], next[name])).map((name) => [name, next[name]])),
    ...(Object.keys(parts).length && { parts }),
    ...(stored.format < 2 && { format: 2, lines: [], journal: "" }),
  };
}
