import type { PerformOptions } from "../../types/psykana.d.ts";
import { recipientsFor, type Recipients, type RollMode } from "../compat.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import { checkFormat } from "../format.ts";
import { actionOf, vet, type Intent } from "../rules/core/action.ts";
import type { Audience } from "../rules/core/audience.ts";
import { advance } from "../rules/core/card/advance.ts";
import { newCard, type Card } from "../rules/core/card/card.ts";
import { refuse, Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Phrase } from "../rules/core/text.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { toCardData } from "./card-changes.ts";
import type { Whereabouts } from "./card-data.ts";
import { authorityOver, checkAuthor, rollsToShow } from "./cards.ts";
import { now } from "./clock.ts";
import { actorAt, cardAt, type CardMessage, type EngineActor } from "./documents.ts";
import { finish } from "./finish.ts";
import { placeOf } from "./measure.ts";
import { audienceOf, isAmong, isRevealed, reader } from "./readers.ts";
import { isBackstage } from "./tokens.ts";
import { playersOf } from "./users.ts";
import { gameOfIntent } from "./world.ts";

/** What set a card off. */
export type Origin = Pick<Card, "cause" | "skipped">;

export interface Posting {
  ruleset: Ruleset;
  intent: Intent;
  whereabouts: Whereabouts;
  mode: RollMode;
  /** A GM goes ahead although a rule forbids it. */
  override?: boolean;
  /** Rolls that Foundry has already made for it. */
  rolls?: Roll[];
  origin?: Origin;
}

type Target = string | Actor | TokenDocument | foundry.canvas.placeables.Token;

function uuidOf(target: Target): string | undefined {
  if (typeof target === "string") return target;
  return (target instanceof Actor ? target : target.actor)?.uuid;
}

/** The actors of these targets, each once. */
export const uuidsOf = (targets: Iterable<string | object>): string[] => [
  ...new Set([...targets].flatMap((target) => uuidOf(target as Target) ?? [])),
];

/** A token stands for its centre. Anything that is not a point is left for the rules to refuse. */
function coordinatesOf(given: unknown): unknown {
  const token = given instanceof foundry.canvas.placeables.Token ? given.document : given;
  if (typeof token !== "object") return token;
  const {
    x = "",
    y = "",
    elevation,
  } = (token instanceof TokenDocument ? placeOf(token) : token) as Record<string, unknown>;
  const whole = (value: unknown): unknown => (typeof value === "number" ? Math.round(value) : value);
  return { x: whole(x), y: whole(y), ...(elevation !== undefined && { elevation: whole(elevation) }) };
}

export function intentOf(
  ruleset: Ruleset,
  actor: EngineActor | undefined,
  action: string,
  given: PerformOptions,
): Intent {
  const {
    item = "",
    targets = game.user.targets,
    dialog: _dialog,
    careful: _careful,
    mode: _mode,
    override: _override,
    point,
    toward,
    actors,
    ...options
  } = given;
  const placed = { ...(point && { point: coordinatesOf(point) }), ...(toward && { toward: coordinatesOf(toward) }) };
  const uuids = point ? [] : uuidsOf(targets);
  return {
    ruleset: ruleset.id,
    action,
    actor: actor?.uuid ?? "",
    item,
    targets: uuids,
    options: { ...options, ...placed, ...(actors && { actors: uuidsOf(actors) }) },
  };
}

const tokenAt = ({ scene, token }: Whereabouts): TokenDocument | undefined => game.scenes.get(scene)?.tokens.get(token);

function speakerFor({ actor: uuid }: Card, whereabouts: Whereabouts): object {
  const [actor, token] = [actorAt(uuid), tokenAt(whereabouts)];
  if (!actor) return { alias: game.system.title };
  return token?.hidden
    ? { alias: game.i18n.localize("PSYKANA.card.unknownSource") }
    : ChatMessage.getSpeaker({ actor, token } as never);
}

/** The secret that an action follows from: that of the effect which it names, or of where its actor stands. */
function inheritedAudience(id: string, { intent, whereabouts }: Posting): Audience | null {
  const effects = actorAt(intent.actor)?.snapshot.system.effects ?? [];
  const { audience } = effects.find((effect) => effect.id === intent.options.effect) ?? {};
  // One who does not know the secret gets a card like any outsider's, on which the effect goes unnamed.
  if (audience && isAmong(game.user, audience) && !isRevealed(cardAt(audience.card))) return audience;
  const token = tokenAt(whereabouts);
  const unseen = token && (token.hidden || isBackstage(whereabouts.scene));
  return unseen ? { card: id, readers: playersOf(intent.actor).map((user) => user.id) } : null;
}

function secrecyOf(id: string, posting: Posting): Recipients & Pick<Card, "audience"> {
  const chosen = recipientsFor(posting.mode);
  if (chosen.whisper.length) return { ...chosen, audience: audienceOf({ id, ...chosen, author: game.user }) };
  const audience = inheritedAudience(id, posting);
  if (!audience) return { ...chosen, audience };
  return {
    blind: false,
    audience,
    whisper: game.users.filter((user) => isAmong(user, audience)).map((user) => user.id),
  };
}

export interface Envelope extends Recipients {
  whereabouts: Whereabouts;
  rolls: Roll[];
  silent?: boolean;
}

export async function createMessage(
  card: Card,
  { whereabouts, rolls, silent, whisper, blind }: Envelope,
): Promise<CardMessage> {
  const shown = rollsToShow(rolls, card);
  const data = {
    _id: card.id,
    type: "card",
    speaker: speakerFor(card, whereabouts),
    ...{ whisper, blind },
    rolls: shown,
    ...(shown.length && { sound: CONFIG.sounds.dice }),
    system: { ...toCardData(card), ...whereabouts, silent, playedAt: now() },
  };
  return (await ChatMessage.create(data as never, { keepId: true })) ?? refuse("refusal.notPosted");
}

/**
 * Checks an intent, rolls its dice and posts its card. The card's runner, in its queue, also applies it. Anyone else
 * works it out as the runner will, so that the runner has nothing to add before it writes.
 */
export async function post(posting: Posting, asRunner: boolean): Promise<CardMessage> {
  const { ruleset, intent, whereabouts, override = false, rolls = [], origin } = posting;
  checkFormat(actorAt(intent.actor)?.format);
  const played = await gameOfIntent(ruleset, whereabouts, intent);
  const id = foundry.utils.randomID();
  const { audience, ...recipients } = secrecyOf(id, posting);
  const runs = asRunner && (game.user.isGM || !recipients.blind);
  const blank = { ...newCard(id, intent), ...origin, audience, unattended: runs && !game.user.isGM };
  checkAuthor(blank, game.user, played);
  const view = new WorldView(played.world, { knows: reader().knows });
  const overridden = (await vet(intent, ruleset, played.rules, view)) ?? null;
  if (overridden && !(override && game.user.isGM)) throw new Refusal(overridden);

  const own = authorityOver({ author: game.user, blind: recipients.blind });
  const authority = runs ? own : { ...own, writes: () => true, automatic: false };
  const result = await advance({ ...blank, overridden }, played, authority);
  const [first, second] = result.card.lines;
  if (first?.kind === "problem" && !second) throw new Refusal(first.text as Phrase);

  const card: Card = runs ? result.card : { ...result.card, state: "new" };
  const onlyChanges = card.lines.every(({ kind }) => kind === "change" || kind === "fact");
  const silent = actionOf(played.rules, intent.action).silent === true && onlyChanges;
  // A silent card is deleted when it finishes. Until then it counts as unfinished, so an interruption leaves none behind.
  const posted: Card = silent && card.state === "done" ? { ...card, state: "writing" } : card;
  const message = await createMessage(posted, {
    ...recipients,
    whereabouts,
    silent,
    rolls: [...rolls, ...played.world.rolls],
  });
  if (message.rolls.length) await diceLanded(id);
  if (runs) await finish(message, result, authority);
  return message;
}
