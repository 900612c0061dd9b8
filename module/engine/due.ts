import { selecting, type Selection } from "../rules/core/actions/time.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { entriesOf, isDue, momentOf, type Entry } from "../rules/core/schedule.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { lagOf, now } from "./clock.ts";
import { actorAt, type EngineActor } from "./documents.ts";
import { awakened, reschedule, takeChanged } from "./schedule.ts";
import { presentSceneOf } from "./tokens.ts";
import { playersOf, writes } from "./users.ts";
import { gameFor, type FoundryGame } from "./world.ts";

/** Actors that share a scene and a clock, and so one timeline. */
export interface Group {
  key: string;
  ruleset: Ruleset;
  scene: string;
  actors: string[];
}

export interface DueGroup extends Group {
  due: Entry[];
}

/** What repeats on an actor must stop when its source does, so it keeps time with the source's holder. */
function timekeeperOf(actor: EngineActor): EngineActor {
  const { source } = actor.snapshot.system.effects.find((effect) => effect.repeat && effect.source) ?? {};
  return (source && actorAt(source.actor)) ?? actor;
}

function placeOf(uuid: string): Omit<Group, "actors"> | undefined {
  const actor = actorAt(uuid);
  const ruleset = actor?.ruleset;
  if (!actor || !ruleset) return undefined;
  const scene = presentSceneOf(timekeeperOf(actor));
  return { key: `${ruleset.id} ${scene} ${lagOf(uuid, scene)}`, ruleset, scene };
}

/** Undefined for an actor that is gone, or that another client writes. */
export const placeInTime = (uuid: string): Omit<Group, "actors"> | undefined =>
  writes(uuid) ? placeOf(uuid) : undefined;

/** With no GM, a change to another player's unit may begin a turn for this client's units too. */
const mayMoveTurn = (uuid: string): boolean => !game.users.activeGM && playersOf(uuid).length > 0;

export const gameOfGroup = ({ ruleset, scene, actors }: Group): Promise<FoundryGame> =>
  gameFor(ruleset, { scene, token: "" }, { clockOf: actors[0], about: actors });

/** The turns that each group was last seen at. Players can move these on by writing to any one unit. */
const turnsSeen = new Map<string, string>();

async function examine(group: Group, selection: Selection): Promise<DueGroup> {
  const { rules, world } = await gameOfGroup(group);
  const { clock } = world;
  const turns = JSON.stringify(clock.combats.map(({ id, round, turn }) => [id, round, turn]));
  const moved = rules.arrange && turnsSeen.get(group.key) !== turns;
  turnsSeen.set(group.key, turns);
  const others = moved ? world.present().filter((uuid) => placeInTime(uuid)?.key === group.key) : [];
  const view = new WorldView(world);
  const ahead = Math.max(0, clock.now - now());
  const due = [...new Set([...group.actors.filter(writes), ...others])].flatMap((uuid) => {
    const entries = entriesOf(uuid, rules, view);
    const times = entries.map((entry) => (isDue(entry, clock) ? -Infinity : (momentOf(entry)?.time ?? 0) - ahead));
    reschedule(uuid, Math.min(...times));
    return entries.filter((entry) => isDue(entry, clock) && selecting(selection)(entry));
  });
  return { ...group, due, actors: [...new Set(due.map(({ holder }) => holder))] };
}

/** Brings the schedule up to date. Gives the groups that have something due, and every actor that had changed. */
export async function findDue(selection: Selection): Promise<{ groups: DueGroup[]; changed: string[] }> {
  const changed = takeChanged();
  const groups = new Map<string, Group>();
  for (const uuid of new Set([...changed, ...(selection.timed ? awakened() : [])])) {
    const place = mayMoveTurn(uuid) ? placeOf(uuid) : placeInTime(uuid);
    if (!place || !writes(uuid)) reschedule(uuid, Infinity);
    if (place && !groups.get(place.key)?.actors.push(uuid)) groups.set(place.key, { ...place, actors: [uuid] });
  }
  const examined: DueGroup[] = [];
  for (const group of groups.values()) examined.push(await examine(group, selection));
  return { groups: examined.filter(({ due }) => due.length), changed: changed.filter(writes) };
}
