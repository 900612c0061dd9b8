import type { Outcome } from "../../../types/psykana.d.ts";
import type { Reader } from "../../rules/core/audience.ts";
import type { Card } from "../../rules/core/card/card.ts";
import { appliedChanges, untold, walk, without } from "../../rules/core/card/lines.ts";
import type { Line, Question, RollLine } from "../../rules/core/card/lines.ts";
import { label, t, type Phrase } from "../../rules/core/text.ts";
import { changesOf, remarksOf, tallyOf } from "./crowd.ts";
import { digest, isActor, isLong, isQuiet, isThrow, joinSums, type Section } from "./digest.ts";
import { controls, isMine, notice, status, waitingFor, type Participant } from "./footer.ts";
import { nextQuestion, toneOf, verdictOf, worstOf } from "./head.ts";

export interface CardReader extends Participant {
  /** What this reader has folded or unfolded by hand, by key. */
  folds: ReadonlyMap<string, boolean>;
  enrich(html: string): Promise<string>;
  /** For a reader's own part of a secret, which comes without its heading. */
  nameOf(actor: string): string;
  /** Nobody is online who could answer for an actor. */
  away(actor: string | null): boolean;
}

interface Reading extends CardReader {
  /** The actors that the card has changed, who cannot be left out of it. */
  changed: Set<string>;
  /** The card is too long to show every actor's dice unasked. */
  long: boolean;
  /** The card has little to tell but what the power does. */
  quiet: boolean;
}

/** Beyond this many choices, they become a menu. */
const FEW = 4;
/** Beyond this many actors, they become a tally. */
const CROWD = 6;
/** Beyond this many lines, what a folded crowd suffers is put in a box that scrolls. */
const CROWD_LINES = 8;
/** Beyond this many lines, the head of a card says what matters and holds its buttons. */
const TALL = 16;

function diceView({ faces, mark, total }: Pick<RollLine, "faces" | "mark" | "total">): object {
  const dice = faces.map((face) => ({ face, marked: mark?.includes(face) ?? false }));
  const bare = dice.length === 1 && faces[0] === total && !dice[0]?.marked;
  return { bare, dice: bare ? [] : dice };
}

function questionView(key: string, question: Question, reader: CardReader): object {
  const { actor, dice, skippableBy, optional, fallback } = question;
  const mine = isMine(question, reader);
  if (optional && !mine) return {};
  const skips = !mine && skippableBy !== undefined && reader.owns(skippableBy) && reader.away(actor);
  return {
    ...question,
    ...{ kind: "question", key, mine },
    choices: question.choices.map((choice) => ({ ...choice, rolls: dice !== undefined && !choice.diceless })),
    menu: question.choices.length > FEW,
    skip: skips && { fallback },
    waiting: !mine && waitingFor([actor], reader),
  };
}

async function actorView({ heading, lines }: Section, key: string, reader: Reading): Promise<object> {
  const foldable = reader.long && lines.some(isThrow);
  const open = !foldable || (reader.folds.get(key) ?? false);
  const answerable = (line: Line): boolean => line.kind === "question" && isMine(line.question, reader);
  const { results, below } = open ? { results: [], below: lines } : digest(joinSums(told(lines)), answerable);
  return {
    ...heading,
    ...{ kind: "section", key: foldable && key, open },
    title: heading.title ?? reader.nameOf(heading.actor ?? ""),
    caption:
      heading.times && heading.times > 1
        ? t(heading.unit ? "duration.hours" : "ui.card.times", { count: heading.times })
        : heading.caption,
    results: results.length > 0 && { lines: results },
    lines: await linesView(below, key, reader),
  };
}

/** What the warp sends is news, and is read out. A power's own description gives way to other news. */
async function proseView({ heading, lines }: Section, key: string, reader: Reading): Promise<object> {
  const { title, img, description = "", warp, passing } = heading;
  const foldable = description !== "" && (!warp || passing === true);
  const open = !foldable || (reader.folds.get(key) ?? reader.quiet);
  return {
    ...heading,
    ...{ kind: "section", key: foldable && key, open },
    title: title ?? (foldable && label("description")),
    img: !foldable && img,
    description: open && description && (await reader.enrich(description)),
    lines: await linesView(lines, key, reader),
  };
}

async function lineView(line: Line, path: string, reader: Reading): Promise<object> {
  switch (line.kind) {
    case "roll":
      return { ...line, ...diceView(line), tone: toneOf(line) };
    case "amount":
      return { ...line, ...diceView(line) };
    case "question":
      return questionView(line.key, line.question, reader);
    case "roster": {
      const { key, entries } = line;
      const open = reader.folds.get(key) ?? !entries.length;
      const caught = t(entries.length ? "ui.card.roster" : "ui.card.nobody", {
        ticked: entries.filter(({ ticked }) => ticked).length,
        count: entries.length,
      });
      return {
        kind: "roster",
        key,
        open,
        caught,
        entries: open
          ? entries.map((entry) => ({ ...entry, locked: entry.ticked && reader.changed.has(entry.actor) }))
          : [],
      };
    }
    case "section":
      return (line.heading.actor === undefined ? proseView : actorView)(line, path, reader);
    default:
      return line;
  }
}

const told = (lines: Line[]): Line[] => lines.filter((line) => !untold(line));

/** A section is known by whom it is about, so that it stays open when lines come and go around it. */
function pathsOf(lines: Line[], path: string): Map<Line, string> {
  const sections = lines.filter((line) => line.kind === "section");
  const namesakes = [...Map.groupBy(sections, ({ heading }) => heading.actor ?? "")];
  return new Map(namesakes.flatMap(([actor, found]) => found.map((line, nth) => [line, `${path}/${actor}.${nth}`])));
}

const isCrowd = (sections: Section[]): boolean => new Set(sections.map(({ heading }) => heading.actor)).size > CROWD;

/** In a crowd a player's own actors are drawn. The rest are a tally until it is unfolded. */
async function linesView(all: Line[], path: string, reader: Reading): Promise<object[]> {
  const lines = joinSums(told(all));
  const paths = pathsOf(lines, path);
  const others = lines.filter(isActor).filter(({ heading }) => reader.gm || !reader.owns(heading.actor ?? ""));
  const crowd = isCrowd(others) ? others : [];
  const folded = new Set<Line>(crowd);
  const draw = (line: Line): Promise<object> => lineView(line, paths.get(line) ?? path, reader);
  const views = await Promise.all(lines.filter((line) => !folded.has(line)).map(draw));
  if (!crowd.length) return views;

  const key = `${path}.crowd`;
  const open = reader.folds.get(key) ?? false;
  const shown = open ? await Promise.all(crowd.map(draw)) : [...changesOf(crowd), ...remarksOf(crowd)];
  const after = lines.findLastIndex((line) => folded.has(line)) + 1 - crowd.length;
  const scrolls = !open && shown.length > CROWD_LINES;
  return views.toSpliced(after, 0, { kind: "crowd", key, open, scrolls, caption: tallyOf(crowd), lines: shown });
}

/** What befalls one of a crowd is not what the card is about. */
const withoutCrowd = (lines: Line[]): Line[] =>
  isCrowd(lines.filter(isActor)) ? lines.filter((line) => !isActor(line)) : lines;

/** The rule names its actor, who may be hidden or in disguise, so others learn only that there was one. */
function overriding({ overridden: rule, actor }: Card, viewer: Reader): Phrase | undefined {
  if (!rule) return undefined;
  return viewer.gm || viewer.owns(actor) ? t("ui.card.overridden", { rule }) : t("ui.card.overriddenUnsaid");
}

/** The card must hold only this reader's parts. */
export async function cardView(card: Card, outcome: Outcome, reader: CardReader): Promise<object> {
  const { title, img, state } = card;
  const undone = state === "undone";
  const lines = without(card.lines, ({ kind }) => undone && kind === "question");
  const changed = new Set(appliedChanges(lines).map(({ actor }) => actor));
  const long = isLong(lines);
  const tall = long || told([...walk(lines)]).length > TALL;
  return {
    tall,
    opened: [...reader.folds.values()].some(Boolean),
    ...(tall && {
      verdict: verdictOf(lines),
      worst: worstOf(withoutCrowd(lines), outcome),
      next: state === "waiting" && nextQuestion(lines, reader),
    }),
    ...{ title, img, undone },
    overridden: overriding(card, reader),
    status: status(card, reader),
    notice: notice(card),
    lines: await linesView(lines, "", { ...reader, changed, long, quiet: isQuiet(lines) }),
    controls: controls(card, reader),
  };
}
