import type { Outcome } from "../../../types/psykana.d.ts";
import type { Reader } from "../../rules/core/audience.ts";
import { walk, type Heading, type Line, type RollLine } from "../../rules/core/card/lines.ts";
import { t, type Text } from "../../rules/core/text.ts";

/** What the head of a long card says, so that nobody has to read the card to know what to do. */

export const toneOf = ({ success }: RollLine): string => (success === undefined ? "" : success ? "good" : "bad");

export function verdictOf(lines: Line[]): object | undefined {
  const roll = [...walk(lines)].findLast((line): line is RollLine => line.kind === "roll" && line.main === true);
  return roll && { total: roll.total, text: roll.notes?.[0], tone: toneOf(roll) };
}

/** A peril if there was one, and otherwise the last thing that the warp sent. Among several actors, it says whose it is. */
export function worstOf(lines: Line[], { draws = [] }: Outcome): Heading | undefined {
  const sections = [...walk(lines)].filter((line) => line.kind === "section");
  const sent = sections.filter(({ heading }) => heading.warp && !heading.passing);
  const perils = draws.filter(({ peril }) => peril).map(({ name }): unknown => name);
  const worst = sent.findLast(({ heading }) => perils.includes(heading.title)) ?? sent.at(-1);
  if (!worst) return undefined;
  const actors = sections.filter(({ heading }) => heading.actor !== undefined);
  const name = actors.findLast((section) => [...walk(section.lines)].includes(worst))?.heading.title;
  const alone = new Set(actors.map(({ heading }) => heading.actor)).size === 1;
  const { title = "" } = worst.heading;
  return { ...worst.heading, title: name && !alone ? t("ui.card.worstFor", { name, title }) : title };
}

/** A player's first question. With one way to answer it the head's button does so; otherwise it leads to the question. */
export function nextQuestion(
  lines: Line[],
  reader: Reader,
): { key: string; prompt: Text; choice?: string } | undefined {
  for (const line of reader.gm ? [] : walk(lines)) {
    if (line.kind !== "question") continue;
    const { actor, optional, reveals, prompt, choices, amounts } = line.question;
    if (optional || reveals || !reader.owns(actor ?? "")) continue;
    const [only] = choices.length === 1 && !amounts?.length ? choices : [];
    return { key: line.key, prompt, choice: only?.id };
  }
  return undefined;
}
