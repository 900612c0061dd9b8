import { hasAura } from "../rules/core/auras.ts";
import { reachesOthers } from "../rules/core/effects.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { actorAt } from "./documents.ts";
import { actorUuidOf, unlinkedTokensMadeFrom } from "./tokens.ts";

/** Follows the documents' events, so that no click and no tick has to search the world. */

/** Building a token's actor is costly, and one that nothing has happened to can be left unbuilt. */
function hasHistory(token: TokenDocument): boolean {
  const { delta } = token._source as { delta?: { system?: object; items?: unknown[] } | null };
  const changed = Object.keys(delta?.system ?? {}).length > 0 || Boolean(delta?.items?.length);
  return changed || Boolean(actorAt(`Actor.${token.actorId}`)?.snapshot.system.effects.length);
}

const unlinkedActors = (tokens: TokenDocument[]): string[] =>
  tokens.filter((token) => !token.actorLink && hasHistory(token)).map(actorUuidOf);

/** The UUIDs of all actors that could have anything running. */
export const everyActor = (): string[] => [
  ...game.actors.map(({ uuid }) => uuid),
  ...unlinkedActors(game.scenes.contents.flatMap((scene) => scene.tokens.contents)),
];

const listeners: ((uuid: string) => void)[] = [];

/** Calls back for each actor that is created, changed, moved or deleted. */
export const onActorChange = (listener: (uuid: string) => void): void => void listeners.push(listener);

function announce(uuids: string[]): void {
  for (const uuid of uuids) for (const listener of listeners) listener(uuid);
}

function noteActor(actor: unknown): void {
  if (!(actor instanceof Actor) || actor.pack) return;
  const heirs = actor.isToken ? [] : unlinkedTokensMadeFrom(actor.id);
  announce([
    actor.uuid,
    ...heirs.filter((token) => hasHistory(token) || holding.has(actorUuidOf(token))).map(actorUuidOf),
  ]);
}

/** A token that has just been linked or unlinked was another actor before. */
const noteToken = (token: TokenDocument): void =>
  announce(token.actorLink ? [actorUuidOf(token), `${token.uuid}.Actor.${token.actorId}`] : [actorUuidOf(token)]);

for (const event of ["create", "update", "delete"] as const) {
  Hooks.on(`${event}Actor`, noteActor);
  Hooks.on(`${event}Token`, noteToken);
  Hooks.on(`${event}Item`, ({ parent }: Item) => noteActor(parent));
  Hooks.on(`${event}ActiveEffect`, ({ parent }: ActiveEffect) =>
    noteActor(parent instanceof Item ? parent.parent : parent),
  );
}
for (const event of ["createScene", "deleteScene"] as const) {
  Hooks.on(event, ({ tokens }: Scene) =>
    announce(tokens.filter((token) => token.actorLink || hasHistory(token)).map(actorUuidOf)),
  );
}

const holding = new Map<string, Ruleset>();
/** The holders of areas, by the scene in which each area lies. */
const areasIn = new Map<string, Set<string>>();
/** Where an area lies that moves with a linked actor, who can have a token in any scene. */
const ANYWHERE = "*";
/** The actors that have an item with an aura. A token that nothing has happened to goes by its prototype. */
const radiating = new Set<string>();
const unread = new Set(everyActor());
onActorChange((uuid) => unread.add(uuid));

function readChanges(): void {
  for (const uuid of unread) {
    if (holding.delete(uuid)) for (const holders of areasIn.values()) holders.delete(uuid);
    const actor = actorAt(uuid);
    if (actor?.ruleset && hasAura(actor.snapshot)) radiating.add(uuid);
    else radiating.delete(uuid);
    if (!actor?.ruleset || !actor.snapshot.system.effects.some(reachesOthers)) continue;
    holding.set(uuid, actor.ruleset);
    for (const { area } of actor.snapshot.system.effects) {
      const scene = area && (area.at?.scene ?? actor.token?.parent?.id ?? ANYWHERE);
      if (scene !== null) areasIn.set(scene, (areasIn.get(scene) ?? new Set<string>()).add(uuid));
    }
  }
  unread.clear();
}

/** The actors, in any scene, that hold an effect which bears on others. */
export function holdersIn(ruleset?: Ruleset): string[] {
  readChanges();
  return [...holding].flatMap(([uuid, own]) => (!ruleset || own === ruleset ? uuid : [])).sort();
}

export function areaHoldersIn(scene: string): string[] {
  readChanges();
  return [...(areasIn.get(scene) ?? []), ...(areasIn.get(ANYWHERE) ?? [])].sort();
}

/** Of the holders, those who stand in a scene or have left an area in it. */
export function holdersOn(scene: Scene): string[] {
  readChanges();
  const standing = scene.tokens.map(actorUuidOf).filter((uuid) => holding.has(uuid));
  return [...new Set([...standing, ...(areasIn.get(scene.id ?? "") ?? [])])];
}

/** At least those in a scene who have an aura. No token's actor is built to find them. */
export function auraHoldersIn(scene: string): string[] {
  readChanges();
  const tokens = radiating.size ? (game.scenes.get(scene)?.tokens.contents ?? []) : [];
  const found = tokens.filter((token) => radiating.has(`Actor.${token.actorId}`) || radiating.has(actorUuidOf(token)));
  return [...new Set(found.map(actorUuidOf))].sort();
}

const parties = new Map<Ruleset, string[]>();
for (const event of ["createActor", "deleteActor", "createUser", "updateUser", "deleteUser"] as const) {
  Hooks.on(event, () => parties.clear());
}
Hooks.on(
  "updateActor",
  (_actor, changes) => void (Object.keys(changes).some((key) => /ownership|type/.test(key)) && parties.clear()),
);

/** The players' own actors. */
export function partyIn(ruleset: Ruleset): string[] {
  const party =
    parties.get(ruleset) ??
    game.actors.filter((actor) => actor.ruleset === ruleset && actor.hasPlayerOwner).map(({ uuid }) => uuid);
  parties.set(ruleset, party);
  return party;
}
