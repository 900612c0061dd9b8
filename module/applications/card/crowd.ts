import { asks, untold, walk, type ChangeLine, type Line, type RollLine } from "../../rules/core/card/lines.ts";
import { amountsIn, patternOf } from "../../rules/core/card/amounts.ts";
import { t, type Phrase, type Text } from "../../rules/core/text.ts";
import type { Section } from "./digest.ts";

/** Many actors' sections, told as a few counts. */

const firstTest = ({ lines }: Section): RollLine | undefined =>
  [...walk(lines)].find((line): line is RollLine => line.kind === "roll" && line.success !== undefined);

/** Such as "7 failed, 5 passed". An actor with several sections counts once. */
export function tallyOf(crowd: Section[]): Phrase {
  const actorsWhere = (holds: (section: Section) => boolean): number =>
    new Set(crowd.filter(holds).map(({ heading }) => heading.actor)).size;
  const counts = {
    failed: actorsWhere((section) => firstTest(section)?.success === false),
    passed: actorsWhere((section) => firstTest(section)?.success === true),
    toRoll: actorsWhere(({ heading, lines }) => asks(lines, [heading.actor ?? null, null])),
  };
  const results = Object.entries(counts).flatMap(([name, count]) =>
    count ? t(`ui.card.crowd.${name}`, { count }) : [],
  );
  return t(results.length ? "ui.card.crowd.tally" : "ui.card.crowd.size", { count: actorsWhere(() => true), results });
}

function totalOf([first, ...rest]: [ChangeLine, ...ChangeLine[]]): ChangeLine {
  const texts = [first, ...rest]
    .map(({ text }): Text => text ?? "")
    .sort((one, other) => amountsIn(one) - amountsIn(other));
  const [least = "", most = least] = [texts[0], texts.at(-1)];
  const change = amountsIn(least) === amountsIn(most) ? least : t("ui.card.crowd.range", { least, most });
  return { ...first, text: t("ui.card.crowd.change", { change, count: texts.length }) };
}

/** One line for each kind of change, so that the folded crowd still shows all that Apply would do. */
export function changesOf(crowd: Section[]): Line[] {
  const changes = [...walk(crowd)].filter((line): line is ChangeLine => line.kind === "change" && !untold(line));
  const kinds = Map.groupBy(changes, ({ applied, text }) => JSON.stringify([applied, patternOf(text)]));
  return [...kinds.values()].map((lines) => totalOf(lines as [ChangeLine, ...ChangeLine[]]));
}

/** What needs the GM's attention is never folded away. Each is said once. */
export function remarksOf(crowd: Section[]): Line[] {
  const remarks = [...walk(crowd)].flatMap((line) =>
    line.kind === "problem" || (line.kind === "text" && line.tone === "gm") ? line : [],
  );
  return [...new Map(remarks.map((line) => [JSON.stringify(line.text), line])).values()];
}
