import { ROUND_SECONDS, type Encounter } from "../core/clock.ts";
import type { World } from "../core/world.ts";
import type { Soldier } from "./profile.ts";
import { sidesOf } from "./sides.ts";
import { inCombat, OPEN_PLAY, periodOf, type Battle, type Turn } from "./turns.ts";

interface Table {
  units: Map<string, Soldier>;
  sideOf: (uuid: string) => number;
  /** Those that take turns. A side that is wholly hidden has none, which would give it away. */
  sides: number[];
  /** How many each side's turn has. With none, the sides act together. */
  phases: number;
}

/**
 * Players can write only to their own units, so open play is at the furthest turn that any unit has marked. Taking
 * that mark back takes the turn back. What the others remember of a turn counts once its unit has left the table.
 */
function openTurn(units: Table["units"], combats: Encounter[]): Turn {
  const claims = [...units].flatMap(([uuid, { phases, turns }]): Omit<Turn, "id">[] => [
    ...phases.flatMap(({ period }) => {
      const [id, number] = period.split(":");
      return id === OPEN_PLAY ? { number: Number(number), begunBy: uuid } : [];
    }),
    ...turns.flatMap((turn) => {
      if (!inCombat(turn)) return units.has(turn.begunBy ?? "") ? [] : turn;
      // The turn that a combat broke into is over when the combat is.
      const over = !combats.some(({ id }) => id === turn.id);
      return turn.interrupts === undefined ? [] : { number: turn.interrupts + Number(over) };
    }),
  ]);
  const furthest = claims.reduce((best, claim) => (claim.number > best.number ? claim : best), { number: 0 });
  return { ...furthest, id: OPEN_PLAY };
}

/** Neighbours in the tracker that are on one side share a turn. Sides that it leaves out come after them. */
function battleOf(table: Table, turn: Turn, members: string[], tracker?: Encounter): Battle {
  const { units, sideOf, phases } = table;
  const sides: number[] = [];
  const positions: Record<string, number> = {};
  let reached = 0;
  for (const [index, uuid] of tracker?.order.entries() ?? []) {
    if (!units.has(uuid)) continue;
    if (phases && sides.at(-1) !== sideOf(uuid)) sides.push(sideOf(uuid));
    const position = Math.max(0, sides.length - 1);
    positions[uuid] ??= position;
    if (index <= (tracker?.turn ?? 0)) reached = position;
  }
  if (phases) sides.push(...table.sides.filter((side) => !sides.includes(side)));
  for (const uuid of members) positions[uuid] ??= Math.max(0, sides.indexOf(sideOf(uuid)));

  const period = periodOf(turn);
  const order = Object.keys(positions);
  const marked = order.flatMap((uuid) => units.get(uuid)?.phases.filter((mark) => mark.period === period) ?? []);
  const furthest = marked.reduce((best, mark) => Math.max(best, mark.phase), reached * phases);
  const phase = Math.max(0, Math.min(furthest, sides.length * phases - 1));
  const acting = phases && Math.floor(phase / phases);
  const present = { turn, period, phase, sides, side: sides[acting] };
  return { id: turn.id, round: turn.number, turn: acting, order, positions, endless: !tracker, present };
}

/** For `Rules.arrange`. Each turn of open play adds a round to the world's time, which the players cannot move. */
export function arrange(world: World, about: string[], phases: number): Pick<World, "clock" | "side"> {
  const units: Table["units"] = new Map();
  for (const uuid of [...world.present(), ...about]) {
    const actor = world.actor(uuid);
    if (actor) units.set(uuid, actor.system as Soldier);
  }
  const everyone = [...units.keys()];
  const sideOf = sidesOf(world, everyone);
  const seen = everyone.filter((uuid) => !world.hidden(uuid)).map(sideOf);
  const table = { units, sideOf, phases, sides: [...new Set([0, 1, ...seen])].sort() };

  const trackers = world.clock.combats.filter(({ order }) => order.some((uuid) => units.has(uuid)));
  const open = openTurn(units, trackers);
  const tracked = new Set(trackers.flatMap(({ order }) => order));
  const others = everyone.filter((uuid) => !tracked.has(uuid));
  const battles = trackers.map((tracker, index) => {
    const turn = { id: tracker.id, number: tracker.round, interrupts: open.number };
    return battleOf(table, turn, index ? [] : others, tracker);
  });
  const combats = battles.length ? battles : [battleOf(table, open, others)];
  return { clock: { now: world.clock.now + open.number * ROUND_SECONDS, combats }, side: sideOf };
}
