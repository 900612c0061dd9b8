import { ROUND_SECONDS } from "../module/rules/core/clock.ts";
import { blankEffect, type Effect } from "../module/rules/core/effects.ts";
import { iconPath } from "../module/rules/core/ids.ts";
import type { Ruleset } from "../module/rules/core/ruleset.ts";
import { label } from "../module/rules/core/text.ts";
import { actorOf, minionIn } from "./crowd.ts";
import { copyOf, firstOf, setting, type Setting } from "./lab.ts";
import { listChanges, statusEffectId, type Stored } from "./support.js";

const TOKENS_A_SCENE = 30;
const DEAD_A_SCENE = 10;
const ACTORS_A_SCENE = 3;
const WEEK = 7 * 24 * 3600;

const moment = (time: number) => ({ time, anchor: null, edge: "start" });

const DEAD = { name: label("dead"), origin: "dead", statuses: ["dead"] };
const DEAD_ICON = {
  ...{ _id: statusEffectId("dead"), name: "Dead", img: iconPath("suspicious"), statuses: ["dead"] },
  flags: { psykana: { status: "dead" } },
};
const BURN = {
  name: "Burning",
  repeat: { next: moment(0), every: ROUND_SECONDS, left: null, consequences: [{ do: "damage" }], paused: true },
};
const CURSE = { name: "Curse", ends: moment(104 * WEEK) };
/** It bears on others, so the system must know of it from any scene. */
const AURA = { name: "Aura", area: { radius: 3, at: null, covers: "everyone" } };

/** An unlinked token whose actor has these effects, stored as the system stores them. */
function bearing(token: Stored, scene: Stored, given: Pick<Effect, "name">[]): Stored {
  const uuid = `Scene.${scene._id}.Token.${token._id}.Actor.${token.actorId}`;
  const effects = given.map((effect, nth) =>
    blankEffect({ id: copyOf(token, nth)._id, img: iconPath("suspicious"), caster: uuid, ...effect }),
  );
  const system = listChanges({ records: {}, holder: "" }, { effects }, uuid);
  return { ...token, delta: { system, effects: given.includes(DEAD) ? [DEAD_ICON] : [] } };
}

/**
 * A week into a campaign. Each scene has the party's tokens and a fight's leavings: the dead with their effects, a
 * living enemy with an aura, and in every second scene a combat that nobody ended. The first scene is the active one.
 */
export function livedIn(ruleset: Ruleset, sceneCount: number): Setting {
  const place = setting(ruleset);
  const { collections } = place.world;
  const model = { ...minionIn(place, ruleset), actorLink: false };
  const party = place.scene.tokens.filter(({ disposition }) => disposition > 0);
  collections.Scene = Array.from({ length: sceneCount }, (_, nth) => {
    const scene = { ...copyOf(place.scene, nth), name: `Scene ${nth + 1}`, active: nth === 0 };
    const cast = nth ? party : place.scene.tokens;
    const extras = Array.from({ length: TOKENS_A_SCENE - cast.length }, (_, index) => {
      const token = { ...copyOf(model, nth * TOKENS_A_SCENE + index), x: 100 * (index % 20), y: index < 20 ? 0 : 100 };
      if (index > DEAD_A_SCENE) return token;
      return bearing(token, scene, index < DEAD_A_SCENE ? [DEAD, BURN, CURSE] : [AURA]);
    });
    return { ...scene, tokens: [...cast, ...extras] };
  });
  const forgotten = collections.Scene.filter((_scene, nth) => nth % 2);
  collections.Combat = forgotten.map(({ _id, tokens }) => ({
    ...{ scene: _id, round: 3, turn: 0, flags: { psykana: { movedAt: 0 } } },
    combatants: tokens.slice(0, 10).map((token) => ({ sceneId: _id, tokenId: token._id, actorId: token.actorId })),
  }));
  const minion = actorOf(place, model);
  collections.Actor.push(...Array.from({ length: sceneCount * ACTORS_A_SCENE }, (_, nth) => copyOf(minion, nth)));
  return { ...place, world: { ...place.world, worldTime: WEEK }, scene: firstOf(collections.Scene) };
}
