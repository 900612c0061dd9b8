import { UNKNOWN_SOURCE, unnamed, type Reader } from "../audience.ts";
import { groupBy } from "../group.ts";
import { iconPath } from "../ids.ts";
import { label, t, type Text } from "../text.ts";
import type { Card } from "./card.ts";
import { outcomeOf, untold, walk, without, type Heading, type Line, type Section } from "./lines.ts";

/** What a card's roll mode lets one reader see: all of it, only what concerns them, or only what has befallen them. */
export type Access = "full" | "own" | "blind";

/** One reader's parts of a card. The chat log, the hooks and the macro API show this and nothing else. */
export interface VisibleCard extends Pick<Card, "title" | "img" | "lines"> {
  outcome: Record<string, unknown>;
  /** Nothing on it is for this reader. */
  blank: boolean;
}

const UNKNOWN_HEADING = { title: UNKNOWN_SOURCE, img: iconPath("suspicious") };

function mayRead({ secret, actor, audience }: Heading, reader: Reader): boolean {
  if (reader.gm) return true;
  return (!audience || reader.knows(audience)) && (!secret || (actor !== undefined && reader.owns(actor)));
}

/** The one line of a secret that a reader sees all the same, because it changes their actor or asks them something. */
function ownLine(line: Line, reader: Reader, access: Access): Line | undefined {
  const owns = (actor: string | null | undefined): boolean =>
    actor !== undefined && (reader.gm || reader.owns(actor ?? ""));
  switch (line.kind) {
    case "change":
      if (!owns(line.actor) || (access === "blind" && !line.applied)) return undefined;
      return { ...line, text: line.text && unnamed(line.text) };
    case "question":
      return owns(line.question.actor) ? line : undefined;
    case "text":
      return owns(line.actor) && access !== "blind" ? { ...line, text: unnamed(line.text) } : undefined;
    case "roll":
    case "amount":
      return owns(line.actor) ? line : undefined;
    case "roster":
    case "problem":
      return reader.gm ? line : undefined;
    default:
      return undefined;
  }
}

const subjectOf = (line: Line): string | undefined =>
  line.kind === "question" ? (line.question.actor ?? undefined) : "actor" in line ? line.actor : undefined;

/** The sections of a secret would tell its shape, so a reader's own lines are grouped afresh, by actor. */
function ownParts(lines: readonly Line[], reader: Reader, access: Access): Line[] {
  const own = [...walk(lines)].flatMap((line) => ownLine(line, reader, access) ?? []).filter((line) => !untold(line));
  return [...groupBy(own, subjectOf)].flatMap(([actor, found]): Line[] =>
    actor === undefined ? found : [{ kind: "section", heading: { actor }, lines: found }],
  );
}

function knownParts(lines: readonly Line[], reader: Reader): Line[] {
  return lines.flatMap((line): Line[] => {
    if (line.kind === "section") return sectionParts(line, reader);
    if (line.kind === "text" && line.tone === "decoy") return reader.gm ? [] : [{ kind: "text", text: line.text }];
    const forGM =
      line.kind === "roster" ||
      (line.kind === "text" && line.tone === "gm") ||
      (line.kind === "question" && line.question.actor === null);
    return forGM && !reader.gm ? [] : [line];
  });
}

function sectionParts(section: Section, reader: Reader): Line[] {
  const { heading } = section;
  if (!mayRead(heading, reader)) return ownParts(section.lines, reader, "own");
  const lines = knownParts(section.lines, reader);
  const onlyAudience = heading.audience && heading.actor === undefined && heading.title === undefined;
  return onlyAudience ? lines : [{ ...section, lines }];
}

/** A card of what fell due is headed by those of its events that the reader may know of. */
function eventTitle(lines: Line[]): Text {
  const events = lines.flatMap((line) => (line.kind === "section" && !untold(line) && line.heading.event) || []);
  const [first = label("effects"), ...others] = new Map(events.map((event) => [JSON.stringify(event), event])).values();
  return others.length ? t("card.andMore", { event: first, count: others.length }) : first;
}

export function visibleTo(reader: Reader, card: Pick<Card, "title" | "img" | "lines">, access: Access): VisibleCard {
  if (access !== "full") {
    const lines = ownParts(card.lines, reader, access);
    return { ...UNKNOWN_HEADING, lines, outcome: {}, blank: !lines.length };
  }
  const lines = knownParts(card.lines, reader);
  const unreadable = (line: Line): boolean => line.kind === "section" && !mayRead(line.heading, reader);
  // The heading of a card that tells only of secrets would name their source.
  const onlySecrets = !card.lines.every(untold) && without(card.lines, unreadable).every(untold);
  return {
    ...(onlySecrets ? UNKNOWN_HEADING : { title: card.title || eventTitle(lines), img: card.img }),
    lines: without(lines, ({ kind }) => kind === "fact"),
    outcome: outcomeOf(lines),
    blank: lines.every(untold) && (!card.title || !card.lines.every(untold)),
  };
}
