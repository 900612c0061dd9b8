import type { Reader } from "../../rules/core/audience.ts";
import type { Card } from "../../rules/core/card/card.ts";
import {
  appliedChanges,
  outstanding,
  pendingChanges,
  walk,
  type Line,
  type Question,
} from "../../rules/core/card/lines.ts";
import { t, type Phrase, type Text } from "../../rules/core/text.ts";

/** What a card waits for, and the reader's next click. It comes from the reader's own parts, so it gives nothing away. */

export interface Participant extends Reader {
  author: boolean;
  /** A GM is online. */
  refereed: boolean;
  may: { apply: boolean; undo: boolean };
  /** The names of the players who own an actor. */
  players(actor: string | null): string[];
}

export const isMine = ({ actor, reveals }: Question, reader: Reader): boolean =>
  !reveals && (reader.gm || (actor !== null && reader.owns(actor)));

/** Null stands for the GM, who also answers for an actor that no player owns. */
export function waitingFor(actors: (string | null)[], reader: Participant): Phrase | undefined {
  const players = [...new Set(actors)].map((actor) => reader.players(actor));
  const names: Text[] = [...new Set(players.flat())];
  if (!reader.gm && players.some(({ length }) => !length)) names.push(t("ui.card.gm"));
  return names.length ? t("ui.card.waitingFor", { names }) : undefined;
}

/** Whom the card waits for an answer from. */
const asked = (lines: Line[]): (string | null)[] =>
  [...walk(lines)].flatMap((line) =>
    line.kind === "question" && !line.question.optional ? [line.question.actor] : [],
  );

const BUTTONS = {
  apply: { action: "apply", icon: "check" },
  accept: { action: "apply", icon: "check" },
  acceptAll: { action: "acceptAll", icon: "check-double", minor: true },
  anyway: { action: "apply", icon: "gavel" },
  again: { action: "apply", icon: "rotate-right" },
  resolveAll: { action: "resolveAll", icon: "dice" },
  rollNPCs: { action: "rollNPCs", icon: "robot" },
  retry: { action: "retry", icon: "rotate-right" },
  undo: { action: "undo", icon: "rotate-left", minor: true },
  agree: { action: "undo", icon: "rotate-left" },
};

type Button = keyof typeof BUTTONS | false;

function gmButtons({ state, lines, closed, skipped, undoAsked, actor }: Card, reader: Participant): Button[] {
  if (state === "refused") return ["anyway"];
  if (state === "undone") return [!closed && "again"];
  if (state === "undoing") return ["undo"];
  const { changes, questions, problems } = outstanding(lines);
  const reversible = appliedChanges(lines).some(({ permanent }) => !permanent || skipped > 0);
  if (closed) return [reversible && "undo"];
  if (undoAsked) return ["again", "agree"];
  const isPlayed = (uuid: string | null): boolean => reader.players(uuid).length > 0;
  const playersInvolved = [actor, ...asked(lines)].some(isPlayed);
  return [
    changes > 0 && "apply",
    (problems > 0 || (state === "new" && !changes)) && "retry",
    playersInvolved && asked(lines).some((uuid) => uuid !== null && !isPlayed(uuid)) && "rollNPCs",
    questions > 0 && "resolveAll",
    reversible && "undo",
  ];
}

function playerButtons({ state, lines, undoAsked }: Card, { author, may, owns }: Participant): Button[] {
  if (state === "undone") return [may.apply && "again"];
  if (state !== "waiting" && state !== "done") return [];
  if (undoAsked) return [may.undo ? "agree" : may.apply && "again"];
  const accepts = may.apply && pendingChanges(lines).some(({ actor }) => owns(actor));
  return [
    accepts && "accept",
    accepts && "acceptAll",
    author && outstanding(lines).problems > 0 && "retry",
    may.undo && "undo",
  ];
}

export function controls(card: Card, reader: Participant): object[] {
  const names = (reader.gm ? gmButtons(card, reader) : playerButtons(card, reader)).filter((name) => name !== false);
  // Beside Roll NPCs, rolling for the players too is the exception.
  const outranked = (name: string): boolean => name === "resolveAll" && names.includes("rollNPCs");
  return names.map((name) => ({ minor: outranked(name), ...BUTTONS[name], label: t(`ui.card.${name}`) }));
}

export function status({ state, lines, closed, undoAsked }: Card, reader: Participant): Phrase | undefined {
  if (state === "undone" || state === "refused") return t(`ui.card.${state}`);
  const others = (actors: (string | null)[]): (string | null)[] =>
    actors.filter((actor) => reader.gm || !reader.owns(actor ?? ""));
  if (undoAsked)
    return waitingFor(
      others(appliedChanges(lines).flatMap(({ actor, permanent }) => (permanent ? [] : actor))),
      reader,
    );
  if (closed) return undefined;
  // With a GM online, one click of theirs covers every actor.
  const consenting = pendingChanges(lines).map(({ actor }) => (reader.refereed ? null : actor));
  return waitingFor(others([...asked(lines), ...consenting]), reader);
}

export function notice({ closed, redrawn, undoAsked, lines, state }: Card): Phrase | undefined {
  if (undoAsked) return t("ui.card.undoAsked");
  if (closed === "outdated" && state !== "undone") return t("ui.card.outdated");
  return redrawn && Object.values(outstanding(lines)).some(Boolean) ? t("ui.card.redrawn") : undefined;
}
