import type { Keyed } from "../keyed.ts";
import type { Audience } from "../rules/core/audience.ts";
import { emptyJournal, newCard, type Card, type Journal } from "../rules/core/card/card.ts";
import type { Heading, Line } from "../rules/core/card/lines.ts";
import { fromFormat1, type Format1Card } from "./card-format-1.ts";

/** Where a card was played: the ids of the scene and of its actor's token. Either may be blank. */
export interface Whereabouts {
  scene: string;
  token: string;
}

export const PLAIN = [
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

export const PART = { detail: "d", lines: "l", heading: "h", roster: "r", applied: "a", journal: "j", ticks: "t" };

/** Cards are full of labels, so each is stored by its name alone, as `{"$":"damage"}`. */
const decode = (json = "[]"): never =>
  JSON.parse(json.replace(/\{"\$":"(\w+)"\}/g, '{"key":"label.$1","fallback":"$1"}')) as never;

function readLines(name: string, parts: Keyed, seen = new Set<string>()): Line[] {
  const read = (key: string): never => decode(parts[key]);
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

const readAll = (prefix: string, parts: Keyed): Record<string, never> =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([key, json]) => (key[0] === prefix ? [[key.slice(1), decode(json)]] : [])),
  );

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
