import { keyedChanges, type Keyed } from "../keyed.ts";
import type { Audience } from "../rules/core/audience.ts";
import { emptyJournal, newCard, type Card, type Journal } from "../rules/core/card/card.ts";
import type { Heading, Line } from "../rules/core/card/lines.ts";
import { same } from "../rules/core/same.ts";
import { fromFormat1, type Format1Card } from "./card-format-1.ts";

/** Where a card was played: the ids of the scene and of its actor's token. Either may be blank. */
export interface Whereabouts {
  scene: string;
  token: string;
}

const PLAIN = [
  "ruleset",
  "action",
  "actor",
  "item",
  "targets",
  "options",
  "state",
  "unattended",
  "img",
  "cause",
] as const;
const DETAILS = ["title", "overridden", "audience", "positional", "redrawn", "undoAsked", "closed", "skipped"] as const;

/** The `system` of a message of type `card`. */
export interface CardData extends Pick<Card, (typeof PLAIN)[number]>, Whereabouts, Format1Card {
  format: number;
  /** It is deleted once it is done, and never shown. */
  silent: boolean;
  /** The time on the rules' clock when it was posted. */
  playedAt: number;
  /** The replies that a player's client has dealt with, and may not delete. */
  heard: string[];
  /** The rest of the card. The first letter of a key is one of `PART`. */
  parts: Keyed;
}

const PART = { detail: "d", lines: "l", heading: "h", roster: "r", applied: "a", journal: "j", ticks: "t" };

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
      parts[PART.roster + line.key] = JSON.stringify(line.entries);
      return { kind: line.kind, key: line.key };
    }
    if (line.kind !== "section") return line;
    // Two sections can share an id. What follows the underscore tells them apart.
    let child = line.id ?? "";
    for (let nth = index; PART.lines + child in parts; nth++) child = `${line.id ?? ""}_${nth}`;
    parts[PART.heading + child] = JSON.stringify(line.heading);
    storeLines(line.lines, child, parts);
    return child;
  });
  parts[PART.lines + name] = JSON.stringify(stored);
}

function readLines(name: string, parts: Keyed, seen = new Set<string>()): Line[] {
  const read = (key: string): never => JSON.parse(parts[key] ?? "[]") as never;
  // A message's author can store anything in it, such as a section that holds itself.
  if (seen.has(name)) return [];
  seen.add(name);
  return (read(PART.lines + name) as (Line | string)[]).map((line): Line => {
    if (typeof line === "string") {
      const [id] = line.split("_");
      const heading: Heading = read(PART.heading + line);
      return { kind: "section", ...(id && { id }), heading, lines: readLines(line, parts, seen) };
    }
    if (line.kind === "roster") return { ...line, entries: read(PART.roster + line.key) };
    return line.kind === "change" ? { ...line, applied: PART.applied + line.key in parts } : line;
  });
}

const storeAll = (prefix: string, values: object): Keyed =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, JSON.stringify(value)]));

const readAll = (prefix: string, parts: Keyed): Record<string, never> =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([key, json]) =>
      key[0] === prefix ? [[key.slice(1), JSON.parse(json) as never]] : [],
    ),
  );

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

export const wasPostedInSecret = ({ parts }: CardData): boolean => `${PART.detail}audience` in parts;

/** `audience` is who may read the message now. A card that inherited a secret names that secret's instead. */
export function fromCardData(id: string, data: CardData, audience: Audience | null): Card {
  const { parts } = data;
  const plain = Object.fromEntries(PLAIN.map((name) => [name, data[name]])) as unknown as Card;
  const blank = { ...newCard(id, plain), ...plain, audience };
  if (data.format < 2) return fromFormat1(blank, data);
  const details: Partial<Card> = readAll(PART.detail, parts);
  let journal: Journal | undefined;
  return {
    ...blank,
    ...details,
    id,
    audience: audience && (details.audience ?? audience),
    lines: readLines("", parts),
    // Drawing a card never needs it.
    get journal() {
      return (journal ??= {
        ...emptyJournal(),
        entries: readAll(PART.journal, parts),
        ticks: readAll(PART.ticks, parts),
      });
    },
  };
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
