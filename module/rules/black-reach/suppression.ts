import type { Action } from "../core/action.ts";
import { coreActions } from "../core/actions/index.ts";
import type { Actor, ActorData } from "../core/actor.ts";
import { blankEffect } from "../core/effects.ts";
import { iconPath, stableId } from "../core/ids.ts";
import type { Term } from "../core/modifiers.ts";
import { change, read, type ChangeOptions, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { counterText } from "../core/verbs/harm.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import type { Sequence } from "../wargame/sequence.ts";
import { hasBegun, inCombat, lastBegun, recordTurn, turnOf, type Turn } from "../wargame/turns.ts";
import { SUPPRESSED_STATUS, type Settings, type Unit } from "./ruleset.ts";

/** The id of the effect that shows the status on the token. */
export const SUPPRESSED = stableId("suppressed");

export const settingsOf = ({ world }: WorldView): Settings => world.settings as Settings;

export const penaltyTerm = (count: number, each: number): Term => ({
  label: t("blackReach.markers", { count }),
  value: 0 - count * each,
});

export const markersText = counterText<Unit>("suppressed", ({ suppressed }) => suppressed.value);

const showsStatus = ({ effects }: Unit): boolean => effects.some(({ id }) => id === SUPPRESSED);

/** Moves the count, and keeps the token's status in step with it. Gives the new count. */
export function addMarkers({ uuid, system }: ActorData<Unit>, amount: number): number {
  system.suppressed.value = Math.max(0, system.suppressed.value + amount);
  if (!system.suppressed.value) system.effects = system.effects.filter(({ id }) => id !== SUPPRESSED);
  else if (!showsStatus(system)) {
    const shown = { name: label("suppressed"), img: iconPath(SUPPRESSED_STATUS.icon), statuses: ["suppressed"] };
    system.effects.push(blankEffect({ id: SUPPRESSED, caster: uuid, origin: "suppressed", ...shown }));
  }
  return system.suppressed.value;
}

export function* suppress(amount: number, { subject }: Scope): Rule {
  if (!amount) return;
  yield* change<Unit>(
    subject,
    markersText,
    (draft, view) => {
      // Turns pass by a unit that has no markers. It is owed no supply phase for those.
      if (!showsStatus(draft.system)) recordTurn(draft, turnOf(subject, view));
      addMarkers(draft, amount);
    },
    // The markers lie on the table, and one effect stands for them all.
    { overt: true },
  );
}

/** A supply phase ends each turn, so there is none before a combat's first round, nor for markers only just typed in. */
function recovered(system: Unit, turn: Turn, view: WorldView): number {
  if (hasBegun(system, turn) || !showsStatus(system) || (inCombat(turn) && turn.number === 1)) return 0;
  const last = lastBegun(system, turn);
  const missed = last || !inCombat(turn) ? turn.number - last : 1;
  return Math.min(system.suppressed.value, missed * settingsOf(view).supplyRecovery);
}

export const markersIn = (system: Unit, turn: Turn, view: WorldView): number =>
  system.suppressed.value - recovered(system, turn, view);

/** The count can also be edited by hand or undone, which leaves the status behind. */
export const statusIsStale = (system: Unit): boolean => showsStatus(system) !== system.suppressed.value > 0;

/** Brings the subject into a turn, through any supply phase that it has missed. */
export function* enterTurn(turn: Turn, { subject }: Scope, options: ChangeOptions): Rule {
  const markers = yield* read("supply", subject, ({ system }: Actor<Unit>, view) =>
    !hasBegun(system, turn) || statusIsStale(system) ? recovered(system, turn, view) : null,
  );
  if (markers === null) return;
  yield* change<Unit>(
    subject,
    (before, after) => {
      const count = before.suppressed.value - after.suppressed.value;
      return count ? t("blackReach.supplied", { count }) : null;
    },
    (draft, view) => {
      addMarkers(draft, -recovered(draft.system, turn, view));
      recordTurn(draft, turn);
    },
    options,
  );
}

/** The two sides' activations alternate within a turn, so neither has one of its own. */
export const sequence: Sequence<Unit> = {
  phases: [],
  turnAction: "supplyPhase",
  takesTurns: ({ system }) => system.psykerLevel > 0 || system.suppressed.value > 0,
  enterTurn,
};

const usual = coreActions.condition as Action;

/** In the token HUD, Suppressed gives one marker or takes them all away. */
export const condition: Action = {
  ...usual,
  check: (call) => (call.options.status === "suppressed" ? undefined : usual.check?.(call)),
  *run(plan, scope, source) {
    const { status, active } = plan as { status: string; active: boolean };
    if (status !== "suppressed") return yield* usual.run(plan, scope, source);
    const held = yield* read("markers", scope.subject, ({ system }: Actor<Unit>) => system.suppressed.value);
    yield* suppress(active ? 1 : -held, scope);
  },
};
