import type { Effect } from "../rules/core/effects.ts";
import { areaHoldersIn, everyActor, onActorChange } from "./actor-index.ts";
import { now } from "./clock.ts";
import { actorAt } from "./documents.ts";
import { actorUuidOf } from "./tokens.ts";

/** Which actors need looking at. It is derived from the actors, so that an idle tick reads one number. */

const changed = new Set<string>();
/** When each actor's first entry falls due. */
const wakeTimes = new Map<string, number>();
let earliest = Infinity;
/** Who must be looked at when something changes, by the UUID of an actor or the id of an effect. */
const dependants = new Map<string, Set<string>>();
/** What each actor held when it was last looked at. */
const heldBy = new Map<string, Effect[]>();

/** A step back in a combat can bring an effect back to one who now holds none. */
const everHeld = new Set<string>();

const watchers: (() => void)[] = [];
export const onScheduleChange = (watcher: () => void): void => void watchers.push(watcher);

export function review(uuids: Iterable<string>): void {
  for (const uuid of uuids) changed.add(uuid);
  for (const watcher of watchers) watcher();
}

export const actorsOn = (scene: Scene | null | undefined): string[] => scene?.tokens.map(actorUuidOf) ?? [];

function reviewCombat({ turns, scene }: Combat): void {
  const fighting = turns.flatMap(({ actor }) => actor?.uuid ?? []);
  review([...fighting, ...actorsOn(scene).filter((uuid) => everHeld.has(uuid) || wakeTimes.has(uuid))]);
}

onActorChange((uuid) => review([uuid]));
Hooks.on("updateCombat", (combat, changes) => void (("round" in changes || "turn" in changes) && reviewCombat(combat)));
Hooks.on("deleteCombat", reviewCombat);
for (const event of ["create", "update", "delete"] as const) {
  Hooks.on(`${event}Combatant`, ({ parent, actor }: Combatant) => {
    if (parent.started) reviewCombat(parent);
    if (actor) review([actor.uuid]);
  });
}
// Whoever holds an area may be watching for those who step into it.
for (const event of ["createToken", "updateToken"] as const)
  Hooks.on(event, ({ parent }: TokenDocument) => review(areaHoldersIn(parent?.id ?? "")));
// Who writes an actor depends on who is online.
Hooks.on("userConnected", (user) => void ((user.isGM || !game.users.activeGM) && review(everyActor())));
Hooks.on(
  "updateScene",
  (scene, changes) => void ("active" in changes && review(actorsOn(scene).filter((uuid) => heldBy.has(uuid)))),
);

const tiesOf = ({ source, sharedWith, tether, caster }: Effect): string[] => [
  ...(source ? [source.id] : []),
  ...sharedWith,
  ...(tether === undefined ? [] : [caster]),
];

/** The actors whose effects rest on this one, or on what it held. */
export function dependantsOf(uuid: string): string[] {
  const keys = [uuid, ...(heldBy.get(uuid) ?? []).map(({ id }) => id)];
  return keys.flatMap((key) => [...(dependants.get(key) ?? [])]);
}

/** Notes what an actor holds now, and when it next needs looking at. */
export function reschedule(uuid: string, wakeTime: number): void {
  for (const key of (heldBy.get(uuid) ?? []).flatMap(tiesOf)) {
    if (dependants.get(key)?.delete(uuid) && !dependants.get(key)?.size) dependants.delete(key);
  }
  const actor = actorAt(uuid);
  const effects = actor?.ruleset ? actor.snapshot.system.effects : [];
  for (const key of effects.flatMap(tiesOf)) dependants.set(key, (dependants.get(key) ?? new Set<string>()).add(uuid));
  if (effects.length) heldBy.set(uuid, effects);
  else heldBy.delete(uuid);
  if (effects.length) everHeld.add(uuid);
  else if (!actor) everHeld.delete(uuid);
  if (wakeTime < Infinity) wakeTimes.set(uuid, wakeTime);
  else wakeTimes.delete(uuid);
  earliest = Math.min(earliest, wakeTime);
}

/** The actors that have changed since this was last called, with their dependants. */
export function takeChanged(): string[] {
  const found = [...changed, ...[...changed].flatMap(dependantsOf)];
  changed.clear();
  return found;
}

/** The actors whose time may have come. */
export function awakened(): string[] {
  const time = now();
  if (earliest > time) return [];
  earliest = Infinity;
  const found: string[] = [];
  for (const [uuid, wakeTime] of wakeTimes) {
    if (wakeTime <= time) found.push(uuid);
    earliest = Math.min(earliest, wakeTime);
  }
  return found;
}

export const actorsWithEffects = (): string[] => [...heldBy.keys()];
