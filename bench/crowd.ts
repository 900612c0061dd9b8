import type { Ruleset } from "../module/rules/core/ruleset.ts";
import { copyOf, firstOf, isPowerOf, setting, type Setting } from "./lab.ts";
import type { Stored } from "./support.js";

export const STORM = "benchmarkPeril00";

/** Only Dark Heresy ships perils that reach a crowd, so every ruleset gets this one. */
function storm({ id }: Ruleset, then: object[]): Record<string, unknown> {
  const flags = { psykana: { consequences: [{ do: "area", radius: "100", who: "others", then }] } };
  const results = [{ _id: STORM, name: "Storm", type: "text", range: [1, 1], flags }];
  return { _id: STORM, name: "Storm", formula: "1d1", results, flags: { psykana: { ruleset: id, role: "perils" } } };
}

export const actorOf = ({ world }: Setting, token: Stored): Stored =>
  firstOf(world.collections.Actor, ({ _id }) => _id === token.actorId);

/** The token of an enemy who has no powers. */
export const minionIn = (place: Setting, ruleset: Ruleset): Stored =>
  firstOf(
    place.scene.tokens,
    (token) => token.disposition < 0 && !actorOf(place, token).items.some(isPowerOf(ruleset)),
  );

/**
 * The psyker in a crowd, and a peril that does `then` to everyone else. Half of the tokens are linked to actors of
 * their own, and half are unlinked copies of one.
 */
export function crowded(ruleset: Ruleset, count: number, then: object[]): Setting {
  const place = setting(ruleset);
  const { world, scene, psyker } = place;
  const model = minionIn(place, ruleset);
  const crowd = Array.from({ length: count }, (_, nth) => {
    const actor = nth % 2 ? actorOf(place, model) : copyOf(actorOf(place, model), nth);
    if (nth % 2 === 0) world.collections.Actor.push(actor);
    const at = { x: (nth % 20) * 100, y: (Math.floor(nth / 20) % 14) * 100 };
    return { ...copyOf(model, nth), ...at, actorId: actor._id, actorLink: nth % 2 === 0 };
  });
  scene.tokens = [firstOf(scene.tokens, ({ actorId }) => actorId === psyker._id), ...crowd];
  world.collections.RollTable = [storm(ruleset, then)];
  return place;
}
