import { createScene } from "../canvas/scenes.ts";
import { SYSTEM_ID } from "../constants.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import { localize } from "../localize.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t } from "../rules/core/text.ts";
import { GRID_UNITS, SAMPLE_GRID, type Part } from "./sample-parts.ts";

/** The characters and the fight that the welcome card brings out of the compendia. */

/** The first player who has no character. */
export const waitingPlayer = (): User | undefined => game.users.find(({ isGM, character }) => !isGM && !character);

async function castOf({ id }: Ruleset, part: Part): Promise<[PsykanaActor, ...PsykanaActor[]]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Actor" && collection.startsWith(`${SYSTEM_ID}.${id}-`),
  );
  const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as PsykanaActor[];
  const [first, ...rest] = actors.filter((actor) => actor.getFlag(SYSTEM_ID, "sample")?.part === part);
  return [first ?? refuse("welcome.noSample", { ruleset: label(id) }), ...rest];
}

async function bringIn(packed: PsykanaActor, player?: User): Promise<PsykanaActor> {
  const data = game.actors.fromCompendium(packed as never) as { ownership?: object };
  const ownership = { ...data.ownership, ...(player?.id && { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }) };
  const actor = (await Actor.create({ ...data, ownership } as never)) ?? refuse("exchange.refusal.vetoed");
  if (player && !player.character) await player.update({ character: actor.id });
  return actor;
}

export async function createSample(ruleset: Ruleset, part: Part, player?: User): Promise<PsykanaActor> {
  return bringIn((await castOf(ruleset, part))[0], player);
}

/** A character that the card has made already joins the fight, and keeps its player. */
async function tokensFor(ruleset: Ruleset, part: Part, player?: User): Promise<object[]> {
  const tokens: object[] = [];
  for (const packed of await castOf(ruleset, part)) {
    const made = game.actors.find(({ _stats, id }) => _stats.compendiumSource === packed.uuid || id === packed.id);
    const actor = made ?? (await bringIn(packed, player));
    for (const [column, row] of packed.getFlag(SYSTEM_ID, "sample")?.at ?? []) {
      const token = await actor.getTokenDocument({ x: column * SAMPLE_GRID.square, y: row * SAMPLE_GRID.square });
      tokens.push(token.toObject());
    }
  }
  return tokens;
}

async function sampleScene({ id, unit }: Ruleset): Promise<Scene.Stored> {
  const { columns, rows, square } = SAMPLE_GRID;
  const scene = await createScene({
    name: localize(t("welcome.scene", { ruleset: label(id) })),
    width: columns * square,
    height: rows * square,
    padding: 0,
    grid: { size: square, distance: 1, units: GRID_UNITS[unit] },
    // It has no lights, so a player would see nothing.
    tokenVision: false,
    flags: { [SYSTEM_ID]: { sample: id } },
  });
  return scene ?? refuse("exchange.refusal.vetoed");
}

/** Shows everyone the ruleset's sample fight, and makes it if the world has none. The GM begins its combat. */
export async function stageFight(ruleset: Ruleset, player?: User): Promise<void> {
  const staged = game.scenes.find(
    (scene) => scene.getFlag(SYSTEM_ID, "sample") === ruleset.id && scene.tokens.size > 0,
  );
  if (staged) return void (await staged.activate());
  const cast = [
    ...(await tokensFor(ruleset, "psyker", player)),
    ...(await tokensFor(ruleset, "companion", player && waitingPlayer())),
    ...(await tokensFor(ruleset, "foe")),
  ];
  const scene = await sampleScene(ruleset);
  await scene.createEmbeddedDocuments("Token", cast);
  await scene.activate();
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
}
