import { SYSTEM_ID } from "../constants.ts";
import type { Whereabouts } from "./card-data.ts";
import { liveCombats } from "./clock.ts";
import type { EngineActor } from "./documents.ts";

/** Finds tokens without searching the scenes each time. */

interface TokenIndex {
  /** Each by the id of the actor that they are made from. */
  linked: Map<string | null, TokenDocument[]>;
  unlinked: Map<string | null, TokenDocument[]>;
  vanished: Map<string, TokenDocument[]>;
  summoned: TokenDocument[];
}

let index: TokenIndex | undefined;

function tokenIndex(): TokenIndex {
  if (index) return index;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const byActor = (linked: boolean): TokenIndex["linked"] =>
    Map.groupBy(
      tokens.filter(({ actorLink }) => actorLink === linked),
      ({ actorId }) => actorId,
    );
  const flagged = (flag: "vanished" | "summonedBy"): TokenDocument[] =>
    tokens.filter((token) => token.getFlag(SYSTEM_ID, flag));
  return (index = {
    linked: byActor(true),
    unlinked: byActor(false),
    vanished: Map.groupBy(flagged("vanished"), actorUuidOf),
    summoned: flagged("summonedBy"),
  });
}

for (const event of ["createToken", "deleteToken", "createScene", "deleteScene"] as const) {
  Hooks.on(event, () => void (index = undefined));
}
Hooks.on(
  "updateToken",
  (_token, changes) => void (["actorId", "actorLink", "flags"].some((name) => name in changes) && (index = undefined)),
);
Hooks.on("updateScene", (_scene, changes) => void ("tokens" in changes && (index = undefined)));

/** In every scene. */
export const unlinkedTokensMadeFrom = (actorId: string | null): TokenDocument[] =>
  tokenIndex().unlinked.get(actorId) ?? [];

export const vanishedTokensOf = ({ uuid }: Actor): TokenDocument[] => tokenIndex().vanished.get(uuid) ?? [];

export const summonedTokens = (): TokenDocument[] => tokenIndex().summoned;

export const tokensOf = (actor: EngineActor): TokenDocument[] =>
  actor.token ? [actor.token] : (tokenIndex().linked.get(actor.id) ?? []);

/** Without building the token's actor, which is costly. */
export const actorUuidOf = ({ actorLink, actorId, uuid }: TokenDocument): string =>
  actorLink ? `Actor.${actorId}` : `${uuid}.Actor.${actorId}`;

export const selectedTokens = (): TokenDocument[] => canvas.tokens?.controlled.map((token) => token.document) ?? [];

/** The actor's token in the combat that moved last, of those that it is in. */
function fightingToken(tokens: TokenDocument[]): { token: TokenDocument; since: number } | undefined {
  const fights = liveCombats().flatMap(({ turns, _stats }) =>
    turns.flatMap(({ token }) => (token && tokens.includes(token) ? { token, since: _stats.modifiedTime ?? 0 } : [])),
  );
  return fights.sort((first, second) => second.since - first.since)[0];
}

/** Where an actor acts when this user clicks. One that is not on screen, on the active scene or fighting has no token. */
export function whereaboutsOf(actor?: EngineActor): Whereabouts {
  const scenes = [game.scenes.viewed, game.scenes.active];
  const tokens = actor ? tokensOf(actor) : [];
  const token =
    actor?.token ??
    selectedTokens().find((selected) => tokens.includes(selected)) ??
    scenes.flatMap((scene) => tokens.filter(({ parent }) => parent === scene))[0] ??
    fightingToken(tokens)?.token;
  return { scene: (token?.parent ?? scenes[0] ?? scenes[1])?.id ?? "", token: token?.id ?? "" };
}

/** Where time passes for an actor, whichever scene the GM is looking at: in its fight, unless play has moved on. */
export function presentSceneOf(actor: EngineActor): string {
  const { active } = game.scenes;
  const tokens = tokensOf(actor);
  const fight = tokens.length > 1 ? fightingToken(tokens) : undefined;
  const onActive = tokens.find(({ parent }) => parent === active);
  const movedOn = onActive && (active?._stats.modifiedTime ?? 0) > (fight?.since ?? 0);
  const token = movedOn ? onActive : (fight?.token ?? onActive ?? tokens[0]);
  return (token?.parent ?? active)?.id ?? "";
}

/** A scene that the GM is preparing: it is not active, and no player has a token on it. */
export function isBackstage(sceneId: string): boolean {
  const scene = game.scenes.get(sceneId);
  return (
    scene !== undefined && !scene.active && !scene.tokens.some(({ baseActor }) => baseActor?.hasPlayerOwner ?? false)
  );
}
