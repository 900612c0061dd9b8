import type { Audience } from "../audience.ts";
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
  /** It only says where its lines come from, so it is no news by itself. */
  attribution?: boolean;
  /** Whom it is about. The title defaults to the actor's name. */
  actor?: string;
  /** For the GM and that actor's owners only. A hidden actor's section always is. */
  secret?: boolean;
  /** It follows from a secret, and is for that secret's audience. */
  audience?: Audience;
  /** What fell due. A card of such events is headed by them. */
  event?: Text;
  /** How many events a summary has made this one section of. */
  times?: number;
  /** Each of those events is one of these, and the card counts them so. */
  unit?: "hours";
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
  /** Whole numbers to fill in, from 0 to `max`, and together at most `budget`. A `checkbox` gives 0 or 1. */
  amounts?: { id: string; label: Text; max: number; cost?: number; checkbox?: boolean }[];
  budget?: number;
  /** An offer: the card is finished without it, and resolving everything leaves it open. */
  optional?: boolean;
  /** An offer that would alter what follows it. It is withdrawn once any later change but a cost lands. */
  lapses?: boolean;
  /**
   * An offer that the rule goes on without, as if it were moot. The rest of its section then lands only by a click.
   * That click withdraws it, and so does its actor's next answer there.
   */
  provisional?: boolean;
  /** The owners of this other actor may go on with the fallback while nobody who could answer is online. */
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

/** The actor whose answer or change a line tells of. Its owners see the line even within a secret. */
interface Concerning {
  actor?: string;
}

export interface RollLine extends Concerning {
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
  /**
   * A `decoy` is what players would have been told, were a hidden actor not there. A `lead` names the lines from it to
   * the next, such as one attacker's hits. A summary adds up a `tally`.
   */
  | ({
      kind: "text";
      text: Text;
      tone?: "good" | "bad" | "gm" | "decoy" | "lead" | undefined;
      tally?: boolean;
    } & Concerning)
  | ({ kind: "amount"; label: Text; faces: number[]; total: number } & Concerning)
  | { kind: "section"; id?: string; heading: Heading; lines: Line[] }
  /** Never drawn. It is part of the card's outcome, for whoever may see the lines around it. */
  | { kind: "fact"; facts: Record<string, unknown>; append?: boolean }
  /** A `permanent` change survives undo. */
  | { kind: "change"; key: string; actor: string; text: Text | null; applied: boolean; permanent?: boolean }
  | { kind: "question"; key: string; question: Question }
  /** For the GM only. */
  | { kind: "roster"; key: string; entries: { actor: string; name: string; ticked: boolean }[] }
  | { kind: "problem"; text: Text };

export function* walk(lines: readonly Line[]): Generator<Line> {
  for (const line of lines) {
    yield line;
    if (line.kind === "section") yield* walk(line.lines);
  }
}

export type ChangeLine = Extract<Line, { kind: "change" }>;

export type Section = Extract<Line, { kind: "section" }>;

export const marked = (lines: readonly Line[], applied: (line: ChangeLine) => boolean): Line[] =>
  lines.map((line) => {
    if (line.kind === "section") return { ...line, lines: marked(line.lines, applied) };
    return line.kind === "change" ? { ...line, applied: applied(line) } : line;
  });

export const without = (lines: readonly Line[], unwanted: (line: Line) => boolean): Line[] =>
  lines
    .filter((line) => !unwanted(line))
    .map((line) => (line.kind === "section" ? { ...line, lines: without(line.lines, unwanted) } : line));

export function outcomeOf(lines: readonly Line[]): Record<string, unknown> {
  const outcome: Record<string, unknown> = {};
  for (const line of walk(lines)) {
    if (line.kind !== "fact") continue;
    for (const [name, value] of Object.entries(line.facts)) {
      outcome[name] = line.append ? [...((outcome[name] ?? []) as unknown[]), value] : value;
    }
  }
  return outcome;
}

export const appliedChanges = (lines: readonly Line[]): ChangeLine[] =>
  [...walk(lines)].filter((line): line is ChangeLine => line.kind === "change" && line.applied);

export const pendingChanges = (lines: readonly Line[]): ChangeLine[] =>
  [...walk(lines)].filter((line): line is ChangeLine => line.kind === "change" && !line.applied);

/** Whether one of these has a question to answer. Null stands for the GM. */
export const asks = (lines: readonly Line[], actors: (string | null)[]): boolean =>
  [...walk(lines)].some(
    (line) => line.kind === "question" && !line.question.optional && actors.includes(line.question.actor),
  );

/** Whether a line is only bookkeeping, with nothing in it for a reader. */
export function untold(line: Line): boolean {
  if (line.kind === "change") return line.text === null;
  if (line.kind !== "section") return line.kind === "fact";
  const { actor, audience, attribution } = line.heading;
  return (actor !== undefined || audience !== undefined || attribution === true) && line.lines.every(untold);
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
