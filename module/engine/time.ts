import type { PsykanaActor } from "../documents/actor.ts";
import { isDue } from "../rules/core/actions/time.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { mirror, summonerOf } from "./mirror.ts";
import { intentOf } from "./perform.ts";
import { post } from "./post.ts";
import { writerOf } from "./queue.ts";
import { everyActor, touched, whereaboutsOf } from "./tokens.ts";
import { gameFor } from "./world.ts";

/** The state in which each actor last got a card, so that a write which keeps failing does not flood the log. */
const lastTried = new WeakMap<PsykanaActor, string>();

/** Where time passes for each actor, whichever scene the GM is looking at: a combat's first, then the active one. */
function scenesOfActors(): (actor: PsykanaActor) => string {
  const fighting = game.combats
    .filter(({ started }) => started)
    .flatMap(({ turns }) => turns.map(({ token }) => token));
  const standing = [game.scenes.active, ...game.scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  const scenes = new Map<string | null, string | null | undefined>();
  for (const token of [...fighting, ...standing]) {
    if (token?.actorLink && !scenes.has(token.actorId)) scenes.set(token.actorId, token.parent?.id);
  }
  return (actor) => actor.token?.parent?.id ?? scenes.get(actor.id) ?? game.scenes.active?.id ?? "";
}

async function dismissTheSlain(): Promise<void> {
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const summoner = summonerOf(token);
    const ruleset = summoner?.actor.ruleset;
    if (!summoner || !ruleset || !token.actor?.statuses.has("dead")) continue;
    const intent = intentOf(ruleset, summoner.actor, "end", { effect: summoner.effect, targets: [] });
    await post({ ruleset, intent, whereabouts: whereaboutsOf(summoner.actor), mode: "gm", override: true }, true);
  }
}

/** What is due can depend on who else is there, so each scene is judged by itself. */
async function passTimeIn(scene: string, ruleset: Ruleset, actors: PsykanaActor[]): Promise<void> {
  const whereabouts = { scene, token: "" };
  const { rules, world } = await gameFor(ruleset, whereabouts);
  const view = new WorldView(world);
  const targets: PsykanaActor[] = [];
  for (const actor of actors) {
    if (!isDue(actor.uuid, rules, view)) {
      lastTried.delete(actor);
      continue;
    }
    const { system, items } = actor.snapshot;
    const turns = world.clock.combats.map(({ round, turn }) => [round, turn]);
    const state = JSON.stringify([world.clock.now, turns, system, items]);
    if (lastTried.get(actor) !== state) targets.push(actor);
    lastTried.set(actor, state);
  }
  if (!targets.length) return;
  const intent = intentOf(ruleset, undefined, "time", { targets });
  try {
    await post({ ruleset, intent, whereabouts, mode: "public" }, true);
  } catch (error) {
    // There may be no card to retry from.
    for (const actor of targets) lastTried.delete(actor);
    throw error;
  }
}

/** Posts a card for whatever has come due for this client's actors. Call it in the queue. */
export async function passTime(): Promise<void> {
  const mine = everyActor(touched).filter((actor) => writerOf(actor)?.isSelf);
  const sceneOf = scenesOfActors();
  for (const ruleset of RULESETS) {
    const byScene = new Map<string, PsykanaActor[]>();
    for (const actor of mine.filter((each) => each.ruleset === ruleset)) {
      const scene = sceneOf(actor);
      if (!byScene.get(scene)?.push(actor)) byScene.set(scene, [actor]);
    }
    for (const [scene, actors] of byScene) await passTimeIn(scene, ruleset, actors);
  }
  if (game.user.isActiveGM) await dismissTheSlain();
  await mirror(everyActor(touched).filter((actor) => writerOf(actor)?.isSelf));
}
