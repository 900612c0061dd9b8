import { emptyJournal, type Card, type Journal } from "../rules/core/card/card.ts";
import { walk, type Line } from "../rules/core/card/lines.ts";

/** The fields in which format 1 kept a card. They are read until the card is next saved. */
export interface Format1Card {
  lines: Line[];
  journal: string;
  outcome: { draws?: { actor: string }[] };
  words: { title?: [Card["title"]]; overridden?: [Card["overridden"]] };
}

const upgraded = (lines: Line[]): Line[] =>
  lines.map((line) => {
    if (line.kind === "section") return { ...line, lines: upgraded(line.lines) };
    if (!("kept" in line)) return line;
    const { kept, ...change } = line;
    return { ...change, permanent: kept === true };
  });

/** A draw that befell a hidden actor is as secret as that actor's section. */
function factsOf({ lines, outcome: { draws, ...facts } }: Format1Card): Line[] {
  const hidden = [...walk(lines)].flatMap(
    (line) => (line.kind === "section" && line.heading.secret && line.heading.actor) || [],
  );
  const drawn = (draws ?? []).map((draw): Line => {
    const fact: Line = { kind: "fact", facts: { draws: draw }, append: true };
    return hidden.includes(draw.actor)
      ? { kind: "section", heading: { actor: draw.actor, secret: true }, lines: [fact] }
      : fact;
  });
  return [{ kind: "fact", facts }, ...drawn];
}

export const fromFormat1 = (blank: Card, data: Format1Card): Card => ({
  ...blank,
  positional: true,
  title: data.words.title?.[0] ?? "",
  overridden: data.words.overridden?.[0] ?? null,
  lines: [...upgraded(data.lines), ...factsOf(data)],
  journal: { ...emptyJournal(), ...(JSON.parse(data.journal || "{}") as Partial<Journal>) },
});
