import { emptyJournal, type Card, type Journal } from "../rules/core/card/card.ts";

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

export function toCardData(card: Card): Omit<CardData, keyof Whereabouts | "format" | "silent"> {
  const { ruleset, action, actor, item, targets, options, state, unattended, img, lines, outcome } = card;
  return {
    ...{ ruleset, action, actor, item, targets, options, state, unattended, img, lines, outcome },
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
