import { onLevelOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import type { Write } from "../rules/core/card/receipts.ts";
import { holdersIn } from "./actor-index.ts";
import { actorAt, type EngineActor } from "./documents.ts";
import { summonedTokens, tokensOf } from "./tokens.ts";

/** A copy carries the flag too, and is known by not being the token that the flag names. */
const summoned = (): TokenDocument[] =>
  summonedTokens().filter((token) => (token.getFlag(SYSTEM_ID, "summonedBy")?.token ?? token.uuid) === token.uuid);

/** A summoner whose token was cut and pasted has a new UUID, so its effect is then looked for by id. */
function summonerOf(token: TokenDocument): { actor: EngineActor; effect: string } | undefined {
  const { actor: uuid = "", id = "" } = token.getFlag(SYSTEM_ID, "summonedBy") ?? {};
  const actor = (actorAt(uuid) ? [uuid] : holdersIn())
    .map(actorAt)
    .find((holder) => holder?.snapshot.system.effects.some((effect) => effect.id === id));
  return actor && { actor, effect: id };
}

/** The effects whose creatures have been killed. */
export const slainSummons = (): { actor: EngineActor; effect: string }[] =>
  summoned().flatMap((token) => (token.actor?.statuses.has("dead") && summonerOf(token)) || []);

/** Deletes the tokens whose effects have ended. */
export async function dismissSummons(): Promise<void> {
  const dismissed = game.user.isGM ? summoned().filter((token) => !summonerOf(token)) : [];
  for (const [scene, tokens] of Map.groupBy(dismissed, ({ parent }) => parent)) {
    await scene?.deleteEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => id ?? ""),
    );
  }
}

async function inWorld(uuid: string): Promise<Actor | undefined> {
  const actor: unknown = await fromUuid(uuid);
  if (!(actor instanceof Actor)) return undefined;
  if (!actor.pack) return actor;
  const data = game.actors.fromCompendium(actor as never, { keepId: true });
  return game.actors.get(actor.id ?? "") ?? Actor.create(data as never, { keepId: true });
}

/** Tokens are created only for an effect that a card is adding, never for one that a player could have written. */
export async function summon({ before, after }: Write): Promise<void> {
  if (!game.user.isGM) return;
  for (const { id, summoned: wanted } of after.system.effects) {
    if (!wanted || before.system.effects.some((effect) => effect.id === id)) continue;
    const { at } = wanted;
    const scene = game.scenes.get(at.scene);
    // Known by its flag, because under a derived id one summoned again would pass for the one that other cards hit.
    const placed = summoned().some((token) => token.getFlag(SYSTEM_ID, "summonedBy")?.id === id);
    const creature = scene && !placed ? await inWorld(wanted.actor) : undefined;
    if (!scene || !creature) continue;
    const _id = foundry.utils.randomID();
    const beside = { x: Math.round(at.x + at.width / 2), y: Math.round(at.y - at.height / 2), elevation: at.elevation };
    const flags = { [SYSTEM_ID]: { summonedBy: { actor: after.uuid, id, token: `${scene.uuid}.Token.${_id}` } } };
    const summoner = actorAt(after.uuid);
    const level = onLevelOf(summoner && tokensOf(summoner).find(({ parent }) => parent === scene));
    const token = await creature.getTokenDocument({ ...beside, ...level, actorLink: false, flags }, { parent: scene });
    await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id }], { keepId: true });
  }
}
