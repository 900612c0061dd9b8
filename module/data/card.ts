import { emptyJournal, type Card, type Journal } from "../rules/core/card/card.ts";
import type { Line } from "../rules/core/card/lines.ts";

/** Where a card was played: the ids of the scene and of its actor's token. Either may be blank. */
export interface Whereabouts {
  scene: string;
  token: string;
}

export interface CardData extends Omit<Card, "id" | "title" | "overridden" | "private" | "journal">, Whereabouts {
  format: number;
  /** It is deleted once it is done, and never shown. */
  silent: boolean;
  journal: string;
  /** Each `Text` is wrapped in a list, so that an update replaces it instead of merging into it. */
  words: { title?: [Card["title"]]; overridden?: [Card["overridden"]] };
}

/** Foundry refuses data more than 32 levels deep, and each section takes two. */
const SECTIONS_DEEP = 6;

/** A deeper section follows its parent instead, unless the parent is secret and must go on hiding it. */
function shallow(lines: Line[], depth = 1): Line[] {
  return lines.flatMap((line): Line[] => {
    if (line.kind !== "section") return [line];
    if (depth < SECTIONS_DEEP || line.heading.secret) return [{ ...line, lines: shallow(line.lines, depth + 1) }];
    const sections = line.lines.filter(({ kind }) => kind === "section");
    return [{ ...line, lines: line.lines.filter(({ kind }) => kind !== "section") }, ...shallow(sections, depth)];
  });
}

export function toCardData(card: Card): Omit<CardData, keyof Whereabouts | "format" | "silent"> {
  const { ruleset, action, actor, item, targets, options, state, unattended, img, lines, outcome } = card;
  return {
    ...{ ruleset, action, actor, item, targets, options, state, unattended, img, outcome },
    lines: shallow(lines),
    journal: JSON.stringify(card.journal),
    words: { title: [card.title], overridden: [card.overridden] },
  };
}

export function fromCardData(id: string, data: CardData, isPrivate: boolean): Card {
  const { words, journal, ...rest } = data;
  let parsed: Journal | undefined;
  return {
    ...rest,
    id,
    title: words.title?.[0] ?? "",
    overridden: words.overridden?.[0] ?? null,
    private: isPrivate,
    // Drawing a card never needs it.
    get journal() {
      return (parsed ??= { ...emptyJournal(), ...(JSON.parse(journal || "{}") as Partial<Journal>) });
    },
  };
}
