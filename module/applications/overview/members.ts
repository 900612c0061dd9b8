import type { PsykanaActor } from "../../documents/actor.ts";
import { whereaboutsOf } from "../../engine/tokens.ts";
import { gameFor } from "../../engine/world.ts";
import type { Rules, Ruleset } from "../../rules/core/ruleset.ts";
import { WorldView } from "../../rules/core/world-view.ts";
import type { StoredActor } from "../../rules/core/world.ts";

/** Who the overview could list. It reads the Actors directory and one scene, and never another scene's tokens. */

export interface Member {
  actor: PsykanaActor;
  name: string;
  hidden: boolean;
  /** It has a token in the scene. */
  present: boolean;
}

/** One ruleset's members, and the world as they stand in it. */
export interface Roster {
  ruleset: Ruleset;
  rules: Rules;
  view: WorldView;
  members: Member[];
}

/** Each actor once. One whose unlinked tokens are in the scene is only their pattern. */
function membersOf(scene: Scene | undefined): Member[] {
  const members = new Map<PsykanaActor, Member>();
  const placed = new Set<string | null>();
  for (const { actor, actorId, name, hidden } of scene?.tokens ?? []) {
    placed.add(actorId);
    if (actor?.ruleset && (members.get(actor)?.hidden ?? true)) {
      members.set(actor, { actor, name: actor.isToken ? name : actor.name, hidden, present: true });
    }
  }
  const absent = game.actors.filter((actor) => Boolean(actor.ruleset) && !placed.has(actor.id));
  return [...members.values(), ...absent.map((actor) => ({ actor, name: actor.name, hidden: false, present: false }))];
}

export async function rostersIn(scene: Scene | undefined): Promise<Roster[]> {
  const byRuleset = Map.groupBy(membersOf(scene), ({ actor }) => actor.ruleset as Ruleset);
  const rosters = [...byRuleset].map(async ([ruleset, members]) => {
    const about = members.flatMap(({ actor, present }) => (present || actor.hasPlayerOwner ? actor.uuid : []));
    const { rules, world } = await gameFor(ruleset, whereaboutsOf(), { about });
    return { ruleset, rules, view: new WorldView(world), members };
  });
  return Promise.all(rosters);
}

/** The players' first. */
export const inOrder = (first: Member, second: Member): number =>
  Number(second.actor.hasPlayerOwner) - Number(first.actor.hasPlayerOwner) || first.name.localeCompare(second.name);

/** A directory can hold hundreds of actors, of which a click changes one or two. */
const psychic = new WeakMap<StoredActor, boolean>();

/** Whoever has the gift, a power, or something still sustained. */
export function isPsyker({ actor: { snapshot } }: Member, { ruleset, rules, view }: Roster): boolean {
  const known =
    psychic.get(snapshot) ??
    (snapshot.items.some(({ type }) => type === ruleset.power) ||
      snapshot.system.effects.some(({ root }) => root) ||
      rules.traits(view.actor(snapshot.uuid), view).includes("psyker"));
  psychic.set(snapshot, known);
  return known;
}
