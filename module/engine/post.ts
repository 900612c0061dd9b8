import { audienceFor, type Audience, type RollMode } from "../compat.ts";
import { toCardData, type Whereabouts } from "../data/card.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { checkFormat } from "../format.ts";
import { actionOf, vet, type Intent } from "../rules/core/action.ts";
import { advance } from "../rules/core/card/advance.ts";
import { newCard, type Card } from "../rules/core/card/card.ts";
import { untold } from "../rules/core/card/lines.ts";
import { refuse, Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import type { Phrase } from "../rules/core/text.ts";
import { authorityOver, checkAuthor, finish, rollsToShow } from "./run.ts";
import { actorAt, gameFor } from "./world.ts";

export interface Posting {
  ruleset: Ruleset;
  intent: Intent;
  whereabouts: Whereabouts;
  mode: RollMode;
  /** A GM goes ahead although a rule forbids it. */
  override?: boolean;
  /** Rolls that Foundry has already made for it. */
  rolls?: Roll[];
}

function speakerFor({ actor: uuid }: Card, { scene, token: id }: Whereabouts): object {
  const [actor, token] = [actorAt(uuid), game.scenes.get(scene)?.tokens.get(id)];
  if (!actor) return { alias: game.system.title };
  return token?.hidden
    ? { alias: game.i18n.localize("PSYKANA.card.unknownSource") }
    : ChatMessage.getSpeaker({ actor, token });
}

/** A card that is all secret sections would give them away just by appearing. */
function narrowed(audience: Audience, card: Card): Audience {
  const lines = card.lines.filter((line) => !untold(line));
  const about = lines.flatMap((line) =>
    line.kind === "section" && line.heading.secret ? [line.heading.actor ?? ""] : [],
  );
  if (audience.whisper.length || !about.length || about.length < lines.length) return audience;
  const readers = game.users.filter(
    (user) => user.isGM || about.some((uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER")),
  );
  return { blind: false, whisper: readers.map(({ id }) => id) };
}

/**
 * Checks an intent, rolls its dice and posts its card. In the queue of the actor's writer (`writing`) it also applies
 * the card; otherwise the card is left `new` for its runner.
 */
export async function post(posting: Posting, writing: boolean): Promise<PsykanaMessage> {
  const { ruleset, intent, whereabouts, mode, override = false, rolls = [] } = posting;
  checkFormat(actorAt(intent.actor)?.format);
  const played = await gameFor(ruleset, whereabouts);
  const audience = audienceFor(mode);
  const blank = { ...newCard(foundry.utils.randomID(), intent), private: audience.whisper.length > 0 };
  checkAuthor(blank, game.user, played);
  const overridden = (await vet(intent, ruleset, played.rules, new WorldView(played.world))) ?? null;
  if (overridden && !(override && game.user.isGM)) throw new Refusal(overridden);

  const authority = authorityOver(blank, game.user, audience.blind || !writing);
  const result = await advance({ ...blank, overridden }, played, authority);
  const [first, second] = result.card.lines;
  if (first?.kind === "problem" && !second) throw new Refusal(first.text as Phrase);

  const runsIt = writing && (game.user.isGM || !audience.blind);
  const card: Card = runsIt ? result.card : { ...result.card, state: "new" };
  const silent =
    (intent.action === "time" && card.lines.every(untold)) ||
    (actionOf(played.rules, intent.action).silent === true && card.lines.every(({ kind }) => kind === "change"));
  const shown = rollsToShow([...rolls, ...played.world.rolls], card.private);
  const data = {
    _id: card.id,
    type: "card",
    speaker: speakerFor(card, whereabouts),
    ...narrowed(audience, card),
    rolls: shown,
    ...(shown.length && { sound: CONFIG.sounds.dice }),
    system: { ...toCardData(card), ...whereabouts, silent },
  };
  const message = (await ChatMessage.create(data as never, { keepId: true })) ?? refuse("refusal.notPosted");
  if (runsIt) {
    if (shown.length) await diceLanded(card.id);
    await finish(message, result, authority);
  }
  return message;
}
