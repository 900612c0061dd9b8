import { attemptsIn, recordAttempt, type Item } from "../core/actor.ts";
import { applying, effectModifiers, modified } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { change, newId, type Rule } from "../core/rule.ts";
import type { WorldView } from "../core/world-view.ts";
import type { Sequence } from "../wargame/sequence.ts";
import { isOwnTurn, presentOf, recordTurn } from "../wargame/turns.ts";
import { abilitiesOf, isPsyker, refuseWhile, type Unit } from "./psyker.ts";
import type { Ability, GeminiUnit, UnitData } from "./shapes.ts";

/**
 * What attempts record: an action, something free in the unit's own turn, a turn given up, a point regained, an ability
 * that worked, a phurba's action.
 */
export type Deed = "action" | "stir" | "idle" | "rest" | `ability ${string}` | `flight ${string}`;

/** Limits go by the turn's name, so a new one restores nothing. Psykers only remember it, for the other units. */
export const sequence: Sequence<GeminiUnit> = {
  phases: ["whole"],
  turnAction: "newTurn",
  takesTurns: isPsyker,
  enterTurn: (turn, { subject }, options) =>
    change<GeminiUnit>(subject, null, (draft) => recordTurn(draft, turn), options),
};

/** What a unit has done, and may do, in the present turn. */
export interface Turn {
  period: string;
  /** Its side is acting. One that keeps still in its own turn may still defend itself in the enemy's. */
  own: boolean;
  actions: { value: number; max: number };
  abilities: { value: number; max: number };
  count(deed: Deed): number;
}

export function turnOf(actor: Unit, view: WorldView): Turn {
  const { period } = presentOf(actor.uuid, view);
  const count = (deed: Deed): number => attemptsIn(actor, deed, period);
  const allowed = (stat: string, base: number): number => modified(base, applying(effectModifiers(actor), stat));
  const used = actor.system.attempts.filter((each) => each.period === period && each.kind.startsWith("ability "));
  return {
    period,
    own: isOwnTurn(actor.uuid, view),
    count,
    actions: { value: count("action"), max: allowed("actionsPerTurn", Number(view.world.settings.actionsPerTurn)) },
    abilities: { value: used.length, max: allowed("abilitiesPerTurn", actor.system.abilitiesPerTurn) },
  };
}

/** Gives the edit that records these deeds, for use inside a change. */
export function* recording(period: string, ...deeds: Deed[]): Rule<(draft: UnitData) => void> {
  const id = yield* newId();
  return (draft) => {
    deeds.forEach((kind, index) => recordAttempt(draft, { id: `${id}${index}`, kind, period }));
  };
}

export function checkOwnTurn({ own }: Pick<Turn, "own">): void {
  if (!own) refuse("gemini.refusal.enemyTurn");
}

export function checkActions(actor: Unit, { actions, ...turn }: Turn, count = 1): void {
  checkOwnTurn(turn);
  refuseWhile(actor, "failedActivation");
  if (turn.count("idle")) refuse("gemini.refusal.idle");
  const left = Math.max(0, actions.max - actions.value);
  if (left < count) refuse("gemini.refusal.actions", { count, left });
}

export function checkIdle(actor: Unit, turn: Turn): void {
  checkOwnTurn(turn);
  refuseWhile(actor, "failedActivation");
  if (actor.statuses.includes("inCloseCombat")) refuse("gemini.refusal.fighting");
  if (turn.actions.value || turn.count("stir")) refuse("gemini.refusal.acted");
}

/** For what takes no action, but is not keeping still either. */
export function checkStirring(turn: Turn): void {
  if (turn.own && turn.count("idle")) refuse("gemini.refusal.idle");
}

export const takesTheTurn = ({ usage }: Ability): boolean => usage === "onceATurn" || usage === "repeatable";

/** Free and never barred, as Psychic Sense is, so using it disturbs nothing. */
export const isPassive = ({ usage, alongside }: Ability): boolean => usage === "freeUse" && alongside;

export const drawnAbility = (actor: Unit, { period }: Turn): Item<Ability> | undefined =>
  abilitiesOf(actor).find(({ id }) => id === actor.system.drawn.item && actor.system.drawn.turn === period);

/** Refuses an ability that the turn has no room for. */
export function checkTurn(actor: Unit, { id, name, system }: Item<Ability>, turn: Turn): void {
  if (system.usage === "wholeTurn") checkIdle(actor, turn);
  else if (!isPassive(system)) checkStirring(turn);
  // What answers an attack, or follows a blow in close combat, belongs in anyone's turn.
  if (!system.resistsAttacks && !system.needsForceWeapon && !isPassive(system)) checkOwnTurn(turn);
  if (!takesTheTurn(system)) return;
  if (turn.abilities.value >= turn.abilities.max) refuse("gemini.refusal.abilities", { count: turn.abilities.max });
  if (system.usage === "onceATurn" && turn.count(`ability ${id}`)) refuse("gemini.refusal.twice", { name });
  checkActions(actor, turn);
  if (!actor.system.randomAbility) return;
  const drawn = drawnAbility(actor, turn) ?? refuse("gemini.refusal.drawFirst");
  if (drawn.id !== id) refuse("gemini.refusal.notDrawn", { name: drawn.name });
}
