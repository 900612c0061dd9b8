import type { PsykanaActor } from "../documents/actor.ts";
import { isDue } from "../rules/core/actions/time.ts";
import { Stage } from "../rules/core/stage.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { mirror, summonerOf } from "./mirror.ts";
import { intentOf } from "./perform.ts";
import { post } from "./post.ts";
import { writerOf } from "./queue.ts";
import { everyActor, tokensIn, touched, whereaboutsOf } from "./tokens.ts";
import { gameFor } from "./world.ts";

/** The state in which each actor last got a card, so that a write which keeps failing does not flood the log. */
const lastTried = new WeakMap<PsykanaActor, string>();

/** Where an actor's repeating effects happen, whichever scene the GM is looking at. */
function sceneOf(actor: PsykanaActor): string {
  const fighting = game.combats.filter(({ started, turns }) => started && turns.some((turn) => turn.actor === actor));
  const scenes = [...fighting.map(({ scene }) => scene), game.scenes.active, ...game.scenes];
  const scene =
    actor.token?.parent ?? scenes.find((candidate) => tokensIn(candidate, actor).length) ?? game.scenes.active;
  return scene?.id ?? "";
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

/** Posts a card for whatever has come due for this client's actors. Call it in the queue. */
export async function passTime(): Promise<void> {
  const mine = everyActor(touched).filter((actor) => writerOf(actor)?.isSelf);
  for (const ruleset of RULESETS) {
    const actors = mine.filter((actor) => actor.ruleset === ruleset);
    if (!actors.length) continue;
    const { rules, world } = await gameFor(ruleset, whereaboutsOf());
    const stage = new Stage(world);
    const byScene = new Map<string, PsykanaActor[]>();
    for (const actor of actors.filter(({ uuid }) => isDue(uuid, rules, stage))) {
      const state = JSON.stringify([
        world.clock.now,
        world.clock.combats.map(({ round, turn }) => [round, turn]),
        actor.snapshot.system,
      ]);
      if (lastTried.get(actor) === state) continue;
      lastTried.set(actor, state);
      const scene = sceneOf(actor);
      byScene.set(scene, [...(byScene.get(scene) ?? []), actor]);
    }
    for (const [scene, targets] of byScene) {
      const intent = intentOf(ruleset, undefined, "time", { targets });
      await post({ ruleset, intent, whereabouts: { scene, token: "" }, mode: "public" }, true);
    }
  }
  if (game.user.isActiveGM) await dismissTheSlain();
  await mirror(everyActor(touched).filter((actor) => writerOf(actor)?.isSelf));
}
