import { outstanding, walk, type Line, type RollLine } from "../../rules/core/card/lines.ts";
import { t } from "../../rules/core/text.ts";

export type Section = Extract<Line, { kind: "section" }>;

/** With more rolls and questions than this under its actors' names, a card shows only each actor's results. */
const SHORT = 4;

export const isActor = (line: Line): line is Section => line.kind === "section" && line.heading.actor !== undefined;

export const isThrow = ({ kind }: Line): boolean => kind === "roll" || kind === "amount";

const isTest = (line: Line): line is RollLine & { success: boolean } =>
  line.kind === "roll" && line.success !== undefined;

export const isLong = (lines: Line[]): boolean =>
  [...walk(lines)]
    .filter(isActor)
    .flatMap((section) => section.lines)
    .filter((line) => isThrow(line) || (line.kind === "question" && !line.question.optional)).length > SHORT;

/** Nothing came from the warp, and nobody is rolled for or asked anything that the card waits for. */
export const isQuiet = (lines: Line[]): boolean =>
  !outstanding(lines).questions &&
  ![...walk(lines)].some((line) => line.kind === "section" && (line.heading.warp === true || line.lines.some(isThrow)));

/** Makes one line of an amount and the sum that starts from it, such as damage and what armour leaves of it. */
export function joinSums(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const sum = line.kind === "roll" && !line.faces.length && line.success === undefined && line;
    if (sum && last?.kind === "amount" && sum.terms[0]?.value === last.total) {
      joined.splice(-1, 1, { ...sum, label: last.label, faces: last.faces });
    } else joined.push(line);
  }
  return joined;
}

const nameOf = ({ label }: RollLine): string => JSON.stringify(label);

/** One phrase for all the tests of one name. */
function tally([first, ...rest]: [RollLine, ...RollLine[]]): Line {
  const { label, total, success } = first;
  const passed = [first, ...rest].filter((test) => test.success).length;
  const text = rest.length
    ? t("ui.card.tally", { label, passed, count: rest.length + 1 })
    : t(success ? "ui.card.passed" : "ui.card.failed", { label, total });
  return { kind: "text", text, tone: passed ? (rest.length ? undefined : "good") : "bad" };
}

interface Digest {
  results: Line[];
  below: Line[];
}

function digestOne(lines: Line[], answerable: (line: Line) => boolean): Digest {
  const tests = lines.filter(isTest);
  const names = tests.map(nameOf);
  const lastChange = lines.findLastIndex(({ kind }) => kind === "change");
  const results: Line[] = [];
  const below: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const asked = isThrow(line) && next !== undefined && answerable(next);
    if (asked) below.push(line);
    if (isTest(line)) {
      const name = nameOf(line);
      const [first, ...rest] = tests.filter((_, nth) => names[nth] === name);
      if (line === first && (rest.length || !asked)) results.push(tally([first, ...rest]));
    } else if (line.kind === "roll" || line.kind === "amount") {
      const { label, total } = line;
      const verdict = line.kind === "roll" && !total ? line.notes?.[0] : undefined;
      // Dice that led to a change are told by that change. Those that came to nothing led to none.
      const told = asked || (index < lastChange && total !== 0 && (line.kind === "roll" || line.faces.length > 0));
      if (!told) results.push({ kind: "text", text: verdict ?? t("ui.card.amount", { label, total }) });
    } else (line.kind === "text" || line.kind === "change" ? results : below).push(line);
  }
  return { results, below };
}

/**
 * What a folded section still shows: its `results`, beside the name, and `below` them whatever needs attention.
 * A question that this reader can answer keeps the roll that it is about.
 */
export function digest(lines: Line[], answerable: (line: Line) => boolean): Digest {
  const starts = lines.flatMap((line, index) =>
    !index || (line.kind === "text" && line.tone === "lead") ? index : [],
  );
  const parts = starts.map((start, nth) => digestOne(lines.slice(start, starts[nth + 1]), answerable));
  return { results: parts.flatMap(({ results }) => results), below: parts.flatMap(({ below }) => below) };
}
