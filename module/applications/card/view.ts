import type { Card } from "../../rules/core/card/card.ts";
import { appliedChanges, outstanding, untold, visibleTo } from "../../rules/core/card/lines.ts";
import type { Line, Question, RollLine, Viewer } from "../../rules/core/card/lines.ts";
import { t, type Phrase } from "../../rules/core/text.ts";

type Section = Extract<Line, { kind: "section" }>;

export interface Reader extends Viewer {
  author: boolean;
  /** What this reader has folded or unfolded by hand, by key. */
  folds: ReadonlyMap<string, boolean>;
  enrich(html: string): Promise<string>;
}

/** Beyond this many actors or choices, a list is folded or becomes a menu. */
const FEW = 4;

const isActor = (line: Line): line is Section => line.kind === "section" && line.heading.actor !== undefined;

const dice = ({ faces, mark }: Pick<RollLine, "faces" | "mark">): object[] =>
  faces.map((face) => ({ face, marked: mark?.includes(face) ?? false }));

function questionView(key: string, question: Question, reader: Reader): object {
  const { actor, choices, skippableBy, optional, fallback, reveals } = question;
  const mine = !reveals && (reader.gm || (actor !== null && reader.owns(actor)));
  const skips = !mine && !optional && skippableBy !== undefined && reader.owns(skippableBy);
  if (optional && !mine) return {};
  return { ...question, kind: "question", key, mine, skip: skips && { fallback }, menu: choices.length > FEW };
}

async function lineView(line: Line, path: string, reader: Reader): Promise<object> {
  switch (line.kind) {
    case "roll":
      return { ...line, dice: dice(line), tone: line.success === undefined ? "" : line.success ? "good" : "bad" };
    case "amount":
      return { ...line, dice: dice(line) };
    case "question":
      return questionView(line.key, line.question, reader);
    case "roster": {
      const { key, entries } = line;
      const open = reader.folds.get(key) ?? (entries.length <= 2 * FEW && !entries.some(({ locked }) => locked));
      const caught = t(entries.length ? "ui.card.roster" : "ui.card.nobody", {
        ticked: entries.filter(({ ticked }) => ticked).length,
        count: entries.length,
      });
      return { kind: "roster", key, open, caught, entries: open ? entries : [] };
    }
    case "section": {
      const { description } = line.heading;
      const lines = await linesView(line.lines, path, reader);
      return {
        ...line.heading,
        kind: "section",
        description: description && (await reader.enrich(description)),
        lines,
      };
    }
    default:
      return line;
  }
}

/** In a crowd, a player's own actors and the first few are drawn. The rest are drawn only when unfolded. */
async function linesView(all: Line[], path: string, reader: Reader): Promise<object[]> {
  const lines = all.filter((line) => !untold(line));
  const others = lines.filter(isActor).filter(({ heading }) => reader.gm || !reader.owns(heading.actor ?? ""));
  const crowd = new Set<Line>(others.length > FEW + 1 ? others.slice(FEW) : []);
  const draw = (line: Line, index: number): Promise<object> => lineView(line, `${path}.${index}`, reader);
  const views = await Promise.all(lines.flatMap((line, index) => (crowd.has(line) ? [] : [draw(line, index)])));
  if (!crowd.size) return views;

  const key = `${path}.crowd`;
  const open = reader.folds.get(key) ?? false;
  const waiting = [...crowd].filter((line) => Object.values(outstanding([line])).some(Boolean)).length;
  const caption = t(waiting ? "ui.card.moreWaiting" : "ui.card.more", { count: crowd.size, waiting });
  const folded = open
    ? await Promise.all([...crowd].map((line, index) => lineView(line, `${key}.${index}`, reader)))
    : [];
  const after = lines
    .slice(
      0,
      lines.findLastIndex((line) => crowd.has(line)),
    )
    .filter((line) => !crowd.has(line)).length;
  return views.toSpliced(after, 0, { kind: "crowd", key, open, caption, lines: folded });
}

interface Control {
  action: "apply" | "resolveAll" | "retry" | "undo";
  label: Phrase;
  icon: string;
}

function controls({ state }: Card, lines: Line[], { gm, author }: Reader): Control[] {
  const control = (action: Control["action"], name: string, icon: string): Control => ({
    action,
    label: t(`ui.card.${name}`),
    icon,
  });
  const undo = control("undo", "undo", "rotate-left");
  const { changes, questions, problems } = outstanding(lines);
  const retry = control("retry", "retry", "rotate-right");
  if (!gm) return author && problems && state === "waiting" ? [retry] : [];
  if (state === "refused") return [control("apply", "anyway", "gavel")];
  if (state === "undone") return [control("apply", "again", "rotate-right")];
  if (state === "undoing") return [undo];
  const applied = appliedChanges(lines).some(({ kept }) => !kept);
  return [
    changes > 0 && control("apply", "apply", "check"),
    (problems > 0 || (state === "new" && !changes)) && retry,
    questions > 0 && control("resolveAll", "resolveAll", "dice"),
    applied && undo,
  ].filter((found) => found !== false);
}

/** A player's status comes from the lines that they can see, so that it gives nothing hidden away. */
function status({ state }: Card, lines: Line[], { gm }: Viewer): Phrase | undefined {
  if (state === "undone" || state === "refused") return t(`ui.card.${state}`);
  return !gm && outstanding(lines).changes ? t("ui.card.waitingForGm") : undefined;
}

/** The rule names its actor, who may be hidden or in disguise, so others learn only that there was one. */
function overriding({ overridden: rule, actor }: Card, { gm, owns }: Viewer): Phrase | undefined {
  if (!rule) return undefined;
  return gm || owns(actor) ? t("ui.card.overridden", { rule }) : t("ui.card.overriddenUnsaid");
}

export async function cardView(card: Card, reader: Reader): Promise<object> {
  const { title, img, state } = card;
  const lines = visibleTo(reader, card.lines);
  return {
    ...{ title, img },
    overridden: overriding(card, reader),
    undone: state === "undone",
    status: status(card, lines, reader),
    lines: await linesView(lines, "", reader),
    controls: controls(card, lines, reader),
  };
}
