import { attemptsIn, recordAttempt } from "../core/actor.ts";
import { roundOf } from "../core/clock.ts";
import { change, newId, type Rule } from "../core/rule.ts";
import { label, t, type Text } from "../core/text.ts";
import type { WorldView } from "../core/world-view.ts";
import type { Character } from "./shapes.ts";
import { bonusOf, characteristicOf, grantOf, statOf } from "./statistics.ts";

/** How many of a turn's two Half Actions each kind of action takes. An Extended Action fills every turn that it lasts. */
const HALVES = { freeAction: 0, reactionAction: 0, halfAction: 1, fullAction: 2, extendedAction: 2 };
export type Cost = keyof typeof HALVES;

const TIMED = ["halfAction", "fullAction", "extendedAction"] as const;

/** The round's one reaction may be anything. Talents add others that are good for one thing only. */
export const REACTIONS = ["reaction", "extraDodge", "extraParry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Turn {
  /** Half Actions, from 0 to 2. */
  halves: number;
  /** What keeps the turn to one Half Action, if anything does. */
  limitedBy: Text | null;
  /** A power that takes focus counts as the attack. */
  attacked: boolean;
}

export const initiativeBonus = (actor: Character): number => statOf(actor, "initiative", bonusOf(actor, "agility"));

/** The more agile character wins a tie. */
export const tiebreak = (actor: Character): number => characteristicOf(actor, "agility");

/** Notes that these parts of a combat round, such as its `power` or its `reaction`, have been used. */
export function* spendRound(actor: string, round: string | null, kinds: string[], text: Text | null = null): Rule {
  if (!round || !kinds.length) return;
  const id = yield* newId();
  yield* change(
    actor,
    text,
    (draft) => {
      for (const kind of kinds) recordAttempt(draft, { id: `${id}${kind}`, kind, period: round });
    },
    { cost: true },
  );
}

/** Spends an action, with any other parts of the round that it uses, such as its `attack`. */
export function spendTurn(
  actor: string,
  round: string | null,
  cost: Cost,
  kinds: string[] = [],
  text: Text | null = null,
): Rule {
  const spent = cost === "reactionAction" ? ["reaction"] : HALVES[cost] ? [cost] : [];
  return spendRound(actor, round, [...kinds, ...spent], text);
}

/** The kind of attempt that an action notes when it takes a character somewhere. */
export const MOVED = "moved";

export function hasMoved(actor: Character, { clock }: WorldView): boolean {
  const round = roundOf(clock, actor.uuid);
  return round !== null && attemptsIn(actor, MOVED, round) > 0;
}

/** What is left of this round's turn. Outside combat nothing is counted, so all of it is. */
export function turnLeft(actor: Character, { clock }: WorldView): Turn {
  const round = roundOf(clock, actor.uuid);
  const used = (kind: string): number => (round ? attemptsIn(actor, kind, round) : 0);
  const limitedBy = grantOf(actor, "halfActionsOnly")?.label ?? null;
  const spent = TIMED.reduce((sum, cost) => sum + HALVES[cost] * used(cost), 0);
  return { halves: Math.max(0, (limitedBy ? 1 : 2) - spent), limitedBy, attacked: used("attack") + used("focus") > 0 };
}

/** How many of each kind are left, whether or not the character is in a state to use them. */
export function reactionsLeft(actor: Character, round: string | null): Record<Reaction, number> {
  const left = (kind: Reaction, base = 0): number =>
    Math.max(0, statOf(actor, kind, base) - (round ? attemptsIn(actor, kind, round) : 0));
  return { reaction: left("reaction", 1), extraDodge: left("extraDodge"), extraParry: left("extraParry") };
}

export const costText = (cost: Cost, after?: Cost): Text =>
  after ? t("dh.turn.both", { first: label(after), second: label(cost) }) : label(cost);

export const halvesText = (halves: number): Text =>
  t(halves > 1 ? "dh.turn.fullLeft" : halves ? "dh.turn.halfLeft" : "dh.turn.noneLeft");

export interface Undertaking {
  attack?: boolean;
  /** Another action that it declares, such as an aim. */
  after?: Cost | undefined;
}

/** For a dialog. The turn warns and never refuses, because the table knows of much that the sheet does not. */
export function turnWarnings(
  actor: Character,
  view: WorldView,
  cost: Cost,
  { attack, after }: Undertaking = {},
): Text[] {
  const { halves, limitedBy, attacked } = turnLeft(actor, view);
  const warnings: Text[] = attack && attacked ? [t("dh.turn.secondAttack")] : [];
  const disarmedBy = attack && grantOf(actor, "noAttacks")?.label;
  if (disarmedBy) warnings.push(t("dh.turn.noAttacks", { name: disarmedBy }));
  if (limitedBy && HALVES[cost] > 1) warnings.push(t("dh.turn.limited", { name: limitedBy }));
  else if (HALVES[cost] > halves) warnings.push(t(halves ? "dh.turn.onlyHalf" : "dh.turn.over", { cost: label(cost) }));
  else if (after && roundOf(view.clock, actor.uuid) && HALVES[after] + HALVES[cost] > halves)
    warnings.push(t("dh.turn.tooMuch", { costs: costText(cost, after) }));
  if (cost === "reactionAction" && !reactionsLeft(actor, roundOf(view.clock, actor.uuid)).reaction)
    warnings.push(t("dh.turn.noReaction"));
  return warnings;
}
