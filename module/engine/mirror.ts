import { alwaysShowIcon, onLevelOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { PsykanaActor } from "../documents/actor.ts";
import { localize } from "../localize.ts";
import type { Write } from "../rules/core/card/ledger.ts";
import { same } from "../rules/core/card/patches.ts";
import { iconPath } from "../rules/core/ids.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { label } from "../rules/core/text.ts";
import { statusEffectId } from "../statuses.ts";
import { writeAll, type Operation } from "./batch.ts";
import { tokensIn } from "./tokens.ts";
import { actorAt, FoundryWorld } from "./world.ts";

/**
 * Icons, hidden tokens and summoned tokens only mirror `system.effects`. Bringing them into line is safe to repeat,
 * so an interrupted write mends itself.
 */

function iconChanges(actor: PsykanaActor, ruleset: Ruleset, statuses: Set<string>): Operation[] {
  const stale = actor.effects.filter((effect) => {
    const status = effect.getFlag(SYSTEM_ID, "status");
    return status !== undefined && !statuses.has(status);
  });
  const missing = Object.entries(ruleset.statuses)
    .filter(([status]) => statuses.has(status) && !actor.effects.has(statusEffectId(status)))
    .map(([status, { icon }]) => ({
      _id: statusEffectId(status),
      name: localize(label(status)),
      img: iconPath(icon),
      statuses: [status],
      flags: { [SYSTEM_ID]: { status }, core: { overlay: status === "dead" } },
      ...alwaysShowIcon(),
    }));
  const icons = { documentName: "ActiveEffect", parent: actor } as const;
  const changes: Operation[] = [];
  if (stale.length) changes.push({ ...icons, action: "delete", ids: stale.map(({ id }) => id ?? "") });
  if (missing.length) changes.push({ ...icons, action: "create", data: missing, keepId: true });
  return changes;
}

export function summonerOf(token: TokenDocument): { actor: PsykanaActor; effect: string } | undefined {
  const { actor: uuid = "", id } = token.getFlag(SYSTEM_ID, "summonedBy") ?? {};
  const actor = actorAt(uuid);
  return actor && id && actor.snapshot.system.effects.some((effect) => effect.id === id)
    ? { actor, effect: id }
    : undefined;
}

async function mirrorTokens(scene: Scene, vanished: Map<string, boolean>): Promise<void> {
  const updates = scene.tokens.contents.flatMap((token) => {
    const flagged = token.getFlag(SYSTEM_ID, "vanished");
    const uuid = token.actorLink ? `Actor.${token.actorId}` : `${token.uuid}.Actor.${token.actorId}`;
    const wanted = vanished.get(uuid);
    if (wanted === undefined || wanted === Boolean(flagged)) return [];
    // A token that the GM had already hidden stays so afterwards.
    const flag = wanted && (token.hidden ? "hidden" : "shown");
    return [{ _id: token.id, hidden: wanted || flagged === "hidden", flags: { [SYSTEM_ID]: { vanished: flag } } }];
  });
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates as never);
  const dismissed = scene.tokens.filter(
    (token) => token.getFlag(SYSTEM_ID, "summonedBy") !== undefined && !summonerOf(token),
  );
  if (dismissed.length)
    await scene.deleteEmbeddedDocuments(
      "Token",
      dismissed.map(({ id }) => id ?? ""),
    );
}

export async function mirror(actors: PsykanaActor[]): Promise<void> {
  const views = new Map<Ruleset, WorldView>();
  const vanished = new Map<string, boolean>();
  const icons = actors.flatMap((actor) => {
    const { ruleset, uuid } = actor;
    if (!ruleset) return [];
    const view = views.get(ruleset) ?? new WorldView(new FoundryWorld(ruleset, { scene: "", token: "" }));
    views.set(ruleset, view);
    const held = actor.holdsEffects ? view.held(uuid) : [];
    const statuses = held.flatMap((effect) => (effect.area ? [] : effect.statuses));
    vanished.set(
      uuid,
      statuses.some((status) => ruleset.statuses[status]?.vanishes),
    );
    return iconChanges(actor, ruleset, new Set(statuses));
  });
  // Apart, because a write cannot see what an earlier one in its batch has done to the same token.
  for (const action of ["delete", "create"]) await writeAll(icons.filter((change) => change.action === action));
  if (game.user.isGM) for (const scene of game.scenes) await mirrorTokens(scene, vanished);
}

async function inWorld(uuid: string): Promise<PsykanaActor | undefined> {
  const actor: unknown = await fromUuid(uuid);
  if (!(actor instanceof PsykanaActor)) return undefined;
  if (!actor.pack) return actor;
  const data = game.actors.fromCompendium(actor, { keepId: true });
  return game.actors.get(actor.id ?? "") ?? Actor.create(data as never, { keepId: true });
}

/** Tokens are created only for an effect that a card is adding, never for one that a player could have written. */
export async function summon({ before, after }: Write): Promise<void> {
  if (!game.user.isGM) return;
  for (const { id, summoned } of after.system.effects) {
    if (!summoned || before.system.effects.some((effect) => effect.id === id)) continue;
    const { at } = summoned;
    const [scene, summonedBy] = [game.scenes.get(at.scene), { actor: after.uuid, id }];
    // Known by its flag, because under a derived id one summoned again would pass for the one that other cards hit.
    const placed = scene?.tokens.some((token) => same(token.getFlag(SYSTEM_ID, "summonedBy"), summonedBy));
    const creature = scene && !placed ? await inWorld(summoned.actor) : undefined;
    if (!scene || !creature) continue;
    const beside = { x: Math.round(at.x + at.width / 2), y: Math.round(at.y - at.height / 2), elevation: at.elevation };
    const flags = { [SYSTEM_ID]: { summonedBy } };
    const summoner = actorAt(after.uuid);
    const level = onLevelOf(summoner && (summoner.token ?? tokensIn(scene, summoner)[0]));
    const token = await creature.getTokenDocument({ ...beside, ...level, actorLink: false, flags }, { parent: scene });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}
