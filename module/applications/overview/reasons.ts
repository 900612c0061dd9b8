import type { Card } from "../../rules/core/card/card.ts";
import { pendingChanges, walk } from "../../rules/core/card/lines.ts";
import { groupBy } from "../../rules/core/group.ts";
import { t, type Text } from "../../rules/core/text.ts";

/** Whom a card waits for, and why, in a few lines however large its crowd is. */

export interface Names {
  ofActor(uuid: string): string;
  /** Those who could answer for an actor. Null stands for the GM. */
  ofAnswerers(uuid: string | null): Text[];
  /** Tells two texts apart. */
  words(text: Text): string;
}

const MOST_NAMED = 3;

const fewOf = (texts: Text[]): Text[] =>
  texts.length > MOST_NAMED
    ? [...texts.slice(0, MOST_NAMED - 1), t("overview.more", { count: texts.length - MOST_NAMED + 1 })]
    : texts;

/** Each thing once, with the actors that it concerns. */
function summed(entries: { actor: string | null; what: Text }[], names: Names): Text[] {
  const groups = [...groupBy(entries, ({ what }) => names.words(what))].map(([what, alike]) => {
    const actors = [...new Set(alike.flatMap(({ actor }) => actor ?? []))].map((uuid) => names.ofActor(uuid));
    return actors.length ? t("overview.concerning", { what, actors: fewOf(actors) }) : what;
  });
  return fewOf(groups);
}

/** Each line names whom the card waits for, and then what for. */
export function reasonsOf(card: Pick<Card, "lines" | "undoAsked" | "redrawn">, names: Names): Text[][] {
  if (card.undoAsked) return [[t("ui.card.undoAsked")]];
  const lines = [...walk(card.lines)];
  const waitsFor = (actor: string | null): Text => t("overview.waitsFor", { names: names.ofAnswerers(actor) });
  const questions = lines.flatMap((line) =>
    line.kind === "question" && !line.question.optional
      ? { actor: line.question.actor, what: line.question.prompt }
      : [],
  );
  const byAnswerers = groupBy(questions, ({ actor }) => names.words(waitsFor(actor)));
  const pending = pendingChanges(card.lines);
  const changes = pending.flatMap(({ actor, text }) => (text ? { actor, what: text } : []));
  const problems = lines.flatMap((line) => (line.kind === "problem" ? { actor: null, what: line.text } : []));
  const reasons = [
    ...[...byAnswerers].map(([who, asked]) => [who, ...summed(asked, names)]),
    ...(pending.length ? [[t("overview.toApply"), ...summed(changes, names)]] : []),
    ...(problems.length ? [[waitsFor(null), ...summed(problems, names)]] : []),
    ...(card.redrawn ? [[t("ui.card.redrawn")]] : []),
  ];
  return reasons.length ? reasons : [[waitsFor(null)]];
}
