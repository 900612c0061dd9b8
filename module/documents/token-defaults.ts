import { SYSTEM_ID } from "../constants.ts";
import { warn } from "../localize.ts";
import { same } from "../rules/core/same.ts";
import { t } from "../rules/core/text.ts";
import type { PsykanaActor } from "./actor.ts";
import { isWholeDocument } from "./entries.ts";

/**
 * Foundry's defaults suit an enemy: hostile, blind, and unlinked, so that each token has its own Wounds. An actor that
 * a player owns gets the opposite, except where someone has chosen otherwise.
 */

const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

const SETTINGS = {
  link: { path: "actorLink", enemy: false, player: true },
  disposition: { path: "disposition", enemy: HOSTILE, player: FRIENDLY },
  sight: { path: "sight.enabled", enemy: false, player: true },
};

type Setting = keyof typeof SETTINGS;
type Changes = Record<string, unknown>;

const NAMES = Object.keys(SETTINGS) as Setting[];
const BY_HAND = `flags.${SYSTEM_ID}.tokenByHand`;

const valueOf = (token: object | undefined, name: Setting): unknown =>
  foundry.utils.getProperty(token ?? {}, SETTINGS[name].path);

const prototypeIn = (data: object): object | undefined => (data as { prototypeToken?: object }).prototypeToken;

const asEnemy = (token: object | undefined, names: Setting[]): Setting[] =>
  names.filter((name) => valueOf(token, name) === SETTINGS[name].enemy);

const notByHand = (actor: PsykanaActor): Setting[] =>
  NAMES.filter((name) => !foundry.utils.getProperty(actor._source, `${BY_HAND}.${name}`));

const forPlayer = (names: Setting[], prefix = ""): Changes =>
  Object.fromEntries(names.map((name) => [prefix + SETTINGS[name].path, SETTINGS[name].player]));

const marks = (names: Setting[]): Changes => Object.fromEntries(names.map((name) => [`${BY_HAND}.${name}`, true]));

const prototypeForPlayer = (actor: PsykanaActor): Changes =>
  forPlayer(asEnemy(prototypeIn(actor._source), notByHand(actor)), "prototypeToken.");

/** For `_preCreate`. What a macro spells out is a choice; what a copied document happens to hold is not. */
export function setUpToken(actor: PsykanaActor, data: object, { keepId }: { keepId?: unknown }): void {
  const given = prototypeIn(data);
  const [bar1, bar2 = null] = actor.ruleset?.bars ?? [];
  const bars = { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER, bar1: { attribute: bar1 }, bar2: { attribute: bar2 } };
  const chosen = isWholeDocument(data) ? [] : NAMES.filter((name) => valueOf(given, name) !== undefined);
  actor.updateSource({ prototypeToken: { ...bars, ...given }, ...marks(chosen) });
  // A duplicate or a restored actor has had its player all along. A player's own new actor gets its owner later.
  const established = isWholeDocument(data) && actor.hasPlayerOwner && Boolean(keepId || actor._stats.duplicateSource);
  if ((actor.hasPlayerOwner || !game.user.isGM) && !established) actor.updateSource(prototypeForPlayer(actor));
}

/** For `_preUpdate`. Foundry's form sends every setting, so only one that differs has been chosen. */
export function noteChoices(actor: PsykanaActor, changes: object): void {
  const [before, given] = [prototypeIn(actor._source), prototypeIn(changes)];
  const chosen = NAMES.filter((name) => ![undefined, valueOf(before, name)].includes(valueOf(given, name)));
  for (const path of Object.keys(marks(chosen))) foundry.utils.setProperty(changes, path, true);
}

/** Linking would throw away what has happened to the token alone, or make one creature of several. */
function canLink(token: TokenDocument, actor: PsykanaActor, all: TokenDocument[]): boolean {
  const [own, shared] = [token.actor, actor].map((each) => {
    const { system, items } = (each?.toObject() ?? {}) as Changes;
    return { system, items };
  });
  return same(own, shared) && !all.some((other) => other !== token && other.parent === token.parent);
}

/** For an actor that has just gained its first player. Tokens that are already placed follow their prototype. */
export async function handOver(actor: PsykanaActor): Promise<void> {
  const names = asEnemy(prototypeIn(actor._source), notByHand(actor));
  if (!names.length) return;
  await actor.update(prototypeForPlayer(actor), { psykanaDefaults: true } as never);
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  const unlinked = tokens.filter((token) => names.includes("link") && !token.actorLink);
  const apart = new Set<TokenDocument>(unlinked.filter((token) => !canLink(token, actor, tokens)));
  for (const [scene, placed] of Map.groupBy(tokens, ({ parent }) => parent)) {
    const updates = placed.map((token) => {
      const due = asEnemy(token._source, names).filter((name) => name !== "link" || !apart.has(token));
      return { _id: token.id, ...forPlayer(due) };
    });
    await scene?.updateEmbeddedDocuments("Token", updates);
  }
  if (apart.size) warn(t("token.leftUnlinked", { name: actor.name, count: apart.size }));
}
