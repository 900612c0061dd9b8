import type { Term } from "../modifiers.ts";
import type { Text } from "../text.ts";

export interface Heading {
  title?: Text;
  caption?: Text;
  img?: string;
  /** HTML, which must be sanitised before it is shown. */
  description?: string;
  house?: boolean;
  /** Drawn in the warp's colour. */
  warp?: boolean;
  /** It only leads to the next result, so it takes one line. */
  passing?: boolean;
  /** Whom it is about. The title defaults to the actor's name. */
  actor?: string;
  /** For the GM and that actor's owners only. A hidden actor's section always is. */
  secret?: boolean;
}

export interface Question {
  /** Its owners answer. Null asks the GM. */
  actor: string | null;
  prompt: Text;
  /** A `diceless` choice makes no use of the question's dice, so none are shown for it. */
  choices: { id: string; label: Text; diceless?: boolean }[];
  /** The choice that stands when the GM resolves everything outstanding. */
  fallback: string;
  /** Whoever answers rolls these. */
  dice?: { count: number; sides: number };
  /** Whole numbers to fill in, from 0 to `max`, and together at most `budget`. */
  amounts?: { id: string; label: Text; max: number; cost?: number }[];
  budget?: number;
  /** An offer: the card is finished without it, and resolving everything leaves it open. */
  optional?: boolean;
  /** The owners of this other actor may go on without an answer, taking the fallback. */
  skippableBy?: string;
  /** The answer carries a `seal` in place of its amounts; see `askInSecret`. */
  sealed?: boolean;
  /** The seal to open. The client that made it answers by itself, so there is nothing to choose. */
  reveals?: string;
}

export interface Answer {
  choice: string;
  amounts: Record<string, number>;
  faces: number[];
  seal?: string;
  /** With the amounts, it opens a seal. */
  salt?: string;
}

export interface RollLine {
  kind: "roll";
  label: Text;
  faces: number[];
  /** Faces to mark, as the 9s of a Power Roll. */
  mark?: readonly number[];
  /** What was added to the dice or, in a roll-under test, what makes up the target. */
  terms: Term[];
  total: number;
  target?: Term;
  success?: boolean;
  /** The verdict, margin, overbleed and the like. */
  notes?: Text[];
  /** The card's main roll, shown large with its terms open. */
  main?: boolean;
}

/** A card is drawn from these and from nothing else. */
export type Line =
  | RollLine
  | { kind: "text"; text: Text; tone?: "good" | "bad" | "gm" | undefined }
  | { kind: "amount"; label: Text; faces: number[]; total: number }
  | { kind: "section"; heading: Heading; lines: Line[] }
  /** A `kept` change survives undo. */
  | { kind: "change"; key: string; actor: string; text: Text | null; applied: boolean; kept?: boolean }
  | { kind: "question"; key: string; question: Question }
  /** For the GM only. An entry is locked once something has been applied to that actor. */
  | { kind: "roster"; key: string; entries: { actor: string; name: string; ticked: boolean; locked: boolean }[] }
  | { kind: "problem"; text: Text };

export function* walk(lines: readonly Line[]): Generator<Line> {
  for (const line of lines) {
    yield line;
    if (line.kind === "section") yield* walk(line.lines);
  }
}

export type ChangeLine = Extract<Line, { kind: "change" }>;

export const appliedChanges = (lines: readonly Line[]): ChangeLine[] =>
  [...walk(lines)].filter((line): line is ChangeLine => line.kind === "change" && line.applied);

/** Whether this actor or the GM has a question to answer. */
export const asks = (lines: readonly Line[], actor: string): boolean =>
  [...walk(lines)].some(
    (line) => line.kind === "question" && !line.question.optional && (line.question.actor ?? actor) === actor,
  );

/** Whether a line is only bookkeeping, with nothing in it for a reader. */
export function untold(line: Line): boolean {
  if (line.kind === "change") return line.text === null;
  return line.kind === "section" && line.heading.actor !== undefined && line.lines.every(untold);
}

export interface Viewer {
  gm: boolean;
  owns: (actor: string) => boolean;
}

/** Leaves out, without a trace, what this viewer must not know. */
export function visibleTo(viewer: Viewer, lines: readonly Line[]): Line[] {
  if (viewer.gm) return [...lines];
  return lines.flatMap((line): Line[] => {
    if (line.kind === "roster" || (line.kind === "text" && line.tone === "gm")) return [];
    if (line.kind === "question" && line.question.actor === null) return [];
    if (line.kind !== "section") return [line];
    const { secret, actor } = line.heading;
    return secret && !(actor && viewer.owns(actor)) ? [] : [{ ...line, lines: visibleTo(viewer, line.lines) }];
  });
}

export interface Outstanding {
  changes: number;
  questions: number;
  problems: number;
}

export function outstanding(lines: readonly Line[]): Outstanding {
  const counts = { changes: 0, questions: 0, problems: 0 };
  for (const line of walk(lines)) {
    if (line.kind === "change" && !line.applied) counts.changes++;
    if (line.kind === "question" && !line.question.optional) counts.questions++;
    if (line.kind === "problem") counts.problems++;
  }
  return counts;
}
